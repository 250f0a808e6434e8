#include "font/library.h"

#include "font/typeface.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <string.h>
#include <utlist.h>

/*
 * Glyphs are read long after the call that names the font, so a file is copied, in case it changes.
 * A larger one is only mapped, so that it costs no more memory than is used of it.
 */
enum { LARGEST_COPIED_FILE = 8 << 20 };

void font_library_free(FontLibrary *library)
{
    font_engine_destroy(library->engine);
    if (library->fontconfig)
        FcConfigDestroy(library->fontconfig);
}

static void destroy(Typeface *typeface)
{
    if (typeface->face)
        FT_Done_Face(typeface->face);
    free(typeface->glyphs);
    free(typeface->data);
    free(typeface);
}

void typeface_release(Typeface *typeface)
{
    if (!typeface || --typeface->references)
        return;
    LL_DELETE(typeface->library->typefaces, typeface);
    destroy(typeface);
}

static FoundTypeface retained(Typeface *typeface)
{
    typeface->references++;
    return (FoundTypeface){GL_FONT_GLYPHS_AVAILABLE_NV, typeface};
}

/* From the typeface's data, or from the file if it has none. */
static FT_Error open_face(Typeface *typeface, const char *file)
{
    FontLibrary *library = typeface->library;
    if (!library->engine && !(library->engine = font_engine_create()))
        return FT_Err_Out_Of_Memory;
    FT_Library freetype = library->engine->freetype;
    FT_Error error = typeface->data
                         ? FT_New_Memory_Face(freetype, typeface->data, (FT_Long)typeface->size,
                                              typeface->face_index, &typeface->face)
                         : FT_New_Face(freetype, file, typeface->face_index, &typeface->face);
    if (font_engine_take_failure(library->engine))
        return FT_Err_Out_Of_Memory;
    if (error)
        return error;

    FT_Face face = typeface->face;
    if (!FT_IS_SCALABLE(face) || !face->units_per_EM || face->num_glyphs < 1)
        return FT_Err_Unknown_File_Format;
    /* FreeType has chosen Unicode if there is such a map. */
    if (!face->charmap && face->num_charmaps)
        FT_Set_Charmap(face, face->charmaps[0]);
    typeface->glyphs = calloc((size_t)face->num_glyphs, sizeof *typeface->glyphs);
    return typeface->glyphs ? FT_Err_Ok : FT_Err_Out_Of_Memory;
}

/* Takes the model's data, whatever happens. */
static FoundTypeface add_typeface(Typeface model, const char *file)
{
    Typeface *typeface = malloc(sizeof *typeface);
    if (!typeface) {
        free(model.data);
        return (FoundTypeface){.status = GL_OUT_OF_MEMORY};
    }
    *typeface = model;
    FT_Error error = open_face(typeface, file);
    if (!error) {
        LL_PREPEND(model.library->typefaces, typeface);
        return retained(typeface);
    }
    destroy(typeface);
    bool lacks_memory = FT_ERROR_BASE(error) == FT_Err_Out_Of_Memory;
    return (FoundTypeface){.status = lacks_memory ? GL_OUT_OF_MEMORY : GL_FONT_UNINTELLIGIBLE_NV};
}

static GLenum read_file(const char *file, Typeface *typeface)
{
    FILE *stream = fopen(file, "rbe");
    if (!stream)
        return GL_FONT_UNAVAILABLE_NV;
    GLenum status = GL_FONT_GLYPHS_AVAILABLE_NV;
    if (typeface->size && typeface->size <= LARGEST_COPIED_FILE) {
        typeface->data = malloc(typeface->size);
        if (typeface->data)
            typeface->size = fread(typeface->data, 1, typeface->size, stream);
        else
            status = GL_OUT_OF_MEMORY;
    }
    fclose(stream);
    return status;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

FoundTypeface font_library_open_file(FontLibrary *library, const char *file, int face_index)
{
    Typeface model = {.library = library, .face_index = face_index};
    if (stat(file, &model.file) != 0 || !S_ISREG(model.file.st_mode))
        return (FoundTypeface){.status = GL_FONT_UNAVAILABLE_NV};
    for (Typeface *open = library->typefaces; open; open = open->next)
        if (open->face_index == face_index && is_same_file(&open->file, &model.file))
            return retained(open);

    model.size = (size_t)model.file.st_size;
    GLenum status = read_file(file, &model);
    return status == GL_FONT_GLYPHS_AVAILABLE_NV ? add_typeface(model, file)
                                                 : (FoundTypeface){.status = status};
}

FoundTypeface font_library_open_memory(FontLibrary *library, const void *data, size_t size,
                                       int face_index)
{
    /* FreeType would take the high bits of the index for an instance of a variable font. */
    if (size == 0 || face_index > UINT16_MAX)
        return (FoundTypeface){.status = GL_FONT_UNINTELLIGIBLE_NV};
    for (Typeface *open = library->typefaces; open; open = open->next)
        if (open->face_index == face_index && open->data && open->size == size &&
            !memcmp(open->data, data, size))
            return retained(open);

    void *copy = malloc(size);
    if (!copy)
        return (FoundTypeface){.status = GL_OUT_OF_MEMORY};
    memcpy(copy, data, size);
    return add_typeface(
        (Typeface){.library = library, .face_index = face_index, .data = copy, .size = size}, NULL);
}
