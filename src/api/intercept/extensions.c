/* The extensions that an emulated context reports: the driver's, and then the emulated ones. */

#include "api/intercept/get.h"
#include "hooks.h"

#include <string.h>

/*
 * The driver's versions of these extensions work only with its native paths, so they are filtered
 * from its list.
 */
static const char *const emulated_extensions[] = {
    "GL_NV_path_rendering",
    "GL_NV_path_rendering_shared_edge",
    "GL_NV_framebuffer_mixed_samples",
    "GL_EXT_raster_multisample",
};

static bool is_emulated_extension(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(emulated_extensions); i++)
        if (strlen(emulated_extensions[i]) == length &&
            !memcmp(emulated_extensions[i], name, length))
            return true;
    return false;
}

/* Builds the list of names. Returns false on allocation failure; the driver's list is then used. */
static bool build_name_list(Context *context)
{
    Extensions *extensions = &context->extensions;
    if (extensions->names.count)
        return true;
    GLuint count = (GLuint)driver_get_integer(&context->driver, GL_NUM_EXTENSIONS);
    if (!array_reserve(&extensions->names, count + COUNT_OF(emulated_extensions)))
        return false;

    for (GLuint i = 0; i < count; i++) {
        const char *name = (const char *)context->driver.gl.GetStringi(GL_EXTENSIONS, i);
        if (name && !is_emulated_extension(name, strlen(name)))
            extensions->names.items[extensions->names.count++] = name;
    }
    for (size_t i = 0; i < COUNT_OF(emulated_extensions); i++)
        extensions->names.items[extensions->names.count++] = emulated_extensions[i];
    return true;
}

static char *append_word(char *end, const char *word, size_t length)
{
    end = mempcpy(end, word, length);
    *end++ = ' ';
    return end;
}

/* Extends the driver's string, not its indexed list, which may differ for legacy applications. */
static char *build_extension_string(const char *original)
{
    size_t size = strlen(original) + sizeof " ";
    for (size_t i = 0; i < COUNT_OF(emulated_extensions); i++)
        size += strlen(emulated_extensions[i]) + 1;
    char *string = malloc(size), *end = string;
    if (!string)
        return NULL;

    while (*(original += strspn(original, " "))) {
        size_t length = strcspn(original, " ");
        if (!is_emulated_extension(original, length))
            end = append_word(end, original, length);
        original += length;
    }
    for (size_t i = 0; i < COUNT_OF(emulated_extensions); i++)
        end = append_word(end, emulated_extensions[i], strlen(emulated_extensions[i]));
    *end = '\0';
    return string;
}

const GLubyte *exec_glGetString(Context *context, GLenum name)
{
    const GLubyte *original = context->driver.gl.GetString(name);
    if (name != GL_EXTENSIONS || !original)
        return original;
    if (!context->extensions.string)
        context->extensions.string = build_extension_string((const char *)original);
    return context->extensions.string ? (const GLubyte *)context->extensions.string : original;
}

const GLubyte *exec_glGetStringi(Context *context, GLenum name, GLuint index)
{
    if (name != GL_EXTENSIONS || context->inside_begin_end || !build_name_list(context))
        return context->driver.gl.GetStringi(name, index);
    if (index < context->extensions.names.count)
        return (const GLubyte *)context->extensions.names.items[index];
    return context->driver.gl.GetStringi(name, ~0u); /* makes the driver raise the error */
}

bool query_extensions(Context *context, GLenum name, QueryResult *result)
{
    return name == GL_NUM_EXTENSIONS && build_name_list(context) &&
           query_result_set_number(result, (double)context->extensions.names.count);
}
