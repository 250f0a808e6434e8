/* Sequences of calls through the public API, after which the next draw must be right. */
#include "tests/fuzz/input.h"
#include "tests/support/next_draw.h"

#ifndef GL_PATH_STROKE_BOUND_NV
#define GL_PATH_STROKE_BOUND_NV 0x9086
#endif

enum { SIZE = 16, FIRST_PATH = 100, PATHS = 8, LIST = 1, MOST_CALLS = 12, MOST = 4 };

/* Every call draws on these, so that the order in which arguments are evaluated does not matter. */
typedef struct {
    GLuint path, other;
    GLsizei count; /* from -1 to MOST */
    GLenum transform_type;
    float values[12 * MOST];
    GLubyte names[MOST];
} Arguments;

static Arguments take_arguments(Input *input)
{
    uint8_t paths = take_byte(input);
    Arguments a = {.path = FIRST_PATH + paths % PATHS, .other = FIRST_PATH + paths / PATHS % PATHS};
    a.count = take_byte(input) % (MOST + 2) - 1;
    a.transform_type = take_one_of(input, GL_NONE, GL_TRANSLATE_X_NV, GL_TRANSLATE_3D_NV,
                                   GL_AFFINE_2D_NV, GL_TRANSPOSE_AFFINE_3D_NV, GL_RED);
    take_floats(input, a.values, take_byte(input) % 16);
    for (int i = 0; i < MOST; i++)
        a.names[i] = (GLubyte)((paths + i) % PATHS);
    return a;
}

static void define(Input *input, const Arguments *a)
{
    GLubyte command = take_byte(input);
    switch (take_byte(input) % 8) {
    case 0: glPathCommandsNV(a->path, 4, (const GLubyte *)"MLQC", 14, GL_FLOAT, a->values); break;
    case 1: /* only one count of coordinates is right */
        for (GLsizei coords = 0; coords <= 12; coords++)
            glPathSubCommandsNV(a->path, a->count, 1, 1, &command, coords, GL_FLOAT, a->values);
        break;
    case 2: glPathSubCoordsNV(a->path, command, a->count, GL_FLOAT, a->values); break;
    case 3: glTransformPathNV(a->path, a->other, a->transform_type, a->values); break;
    case 4: glInterpolatePathsNV(a->path, a->path, a->other, a->values[0]); break;
    case 5: glCopyPathNV(a->path, a->other); break;
    case 6: glDeletePathsNV(a->path, a->count); break;
    default:
        glPathGlyphsNV(a->path, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 1, GL_UNSIGNED_BYTE, &command,
                       GL_USE_MISSING_GLYPH_NV, a->other, a->values[0]);
    }
}

static void style(Input *input, const Arguments *a)
{
    switch (take_byte(input) % 4) {
    case 0: glPathParameterfNV(a->path, take_number_parameter(input), a->values[0]); break;
    case 1: glPathParameteriNV(a->path, GL_PATH_END_CAPS_NV, (GLint)take_cap(input)); break;
    case 2: glPathParameteriNV(a->path, GL_PATH_JOIN_STYLE_NV, (GLint)take_join(input)); break;
    default: glPathDashArrayNV(a->path, a->count, a->values);
    }
}

static void draw(Input *input, const Arguments *a)
{
    GLuint mask = take_one_of(input, 0xFF, 1, 0, 0x80);
    GLenum cover = take_one_of(input, GL_BOUNDING_BOX_NV, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV);
    switch (take_byte(input) % 6) {
    case 0: glStencilFillPathNV(a->path, GL_INVERT, mask); break;
    case 1: glCoverStrokePathNV(a->path, cover); break;
    case 2: glStencilThenCoverFillPathNV(a->path, GL_COUNT_UP_NV, mask, cover); break;
    case 3: glStencilThenCoverStrokePathNV(a->path, 1, mask, cover); break;
    case 4:
        glStencilThenCoverFillPathInstancedNV(a->count, GL_UNSIGNED_BYTE, a->names, FIRST_PATH,
                                              GL_COUNT_DOWN_NV, mask, cover, a->transform_type,
                                              a->values);
        break;
    default:
        glStencilThenCoverStrokePathInstancedNV(a->count, GL_UNSIGNED_BYTE, a->names, FIRST_PATH, 1,
                                                mask, cover, a->transform_type, a->values);
    }
}

static void query(Input *input, const Arguments *a)
{
    float out[32 * MOST]; /* a metric for every bit of a mask */
    GLint integers[4];
    switch (take_byte(input) % 6) {
    case 0: glIsPointInFillPathNV(a->path, 1, a->values[0], a->values[1]); break;
    case 1: glIsPointInStrokePathNV(a->path, a->values[0], a->values[1]); break;
    case 2: glPointAlongPathNV(a->path, 0, a->count, a->values[0], out, NULL, out, NULL); break;
    case 3: glGetPathParameterivNV(a->path, 0x9075u + take_byte(input) % 48, integers); break;
    case 4: glGetPathMetricRangeNV(0x10FF01FF, a->path, a->count, 0, out); break;
    default:
        glGetPathSpacingNV(GL_ACCUM_ADJACENT_PAIRS_NV, a->count, GL_UNSIGNED_BYTE, a->names,
                           FIRST_PATH, a->values[0], a->values[1], GL_TRANSLATE_2D_NV, out);
    }
}

static void change_state(Input *input, const Arguments *a)
{
    switch (take_byte(input) % 8) {
    case 0: glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, a->values); break;
    case 1: glScalef(a->values[0], a->values[1], 1); break;
    case 2: glColor4fv(a->values); break;
    case 3: glEnable(take_one_of(input, GL_BLEND, GL_DEPTH_TEST, GL_CLIP_PLANE0)); break;
    case 4: glClipPlane(GL_CLIP_PLANE0, (double[]){a->values[0], a->values[1], 0, 1}); break;
    case 5: glPathColorGenNV(GL_PRIMARY_COLOR, GL_EYE_LINEAR, GL_RGB, a->values); break;
    case 6: glPathStencilFuncNV(take_one_of(input, GL_EQUAL, GL_ALWAYS), a->count, 0x80); break;
    default: glClear(GL_STENCIL_BUFFER_BIT);
    }
}

static void use_list(Input *input, const Arguments *a)
{
    (void)a;
    switch (take_byte(input) % 3) {
    case 0: glNewList(LIST, take_one_of(input, GL_COMPILE, GL_COMPILE_AND_EXECUTE)); break;
    case 1: glEndList(); break;
    default:
        if (!state_integer(GL_LIST_INDEX)) /* a list that called itself twice would run for ever */
            glCallList(LIST);
    }
}

/* By hand, since Mesa 22's glPopAttrib loses a colour that nothing has used. */
static void reset_state(void)
{
    glEndList();
    glDeleteLists(LIST, 1);
    glDeletePathsNV(FIRST_PATH, PATHS);
    glColor3f(1, 1, 1);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CLIP_PLANE0);
    glClipPlane(GL_CLIP_PLANE0, (double[4]){0});
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_NONE, GL_NONE, NULL);
    glPathStencilFuncNV(GL_ALWAYS, 0, ~0u);
    forget_errors();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const calls[])(Input *, const Arguments *) = {
        define, define, style, draw, draw, change_state, query, use_list};
    static Target target;
    if (!target.width) {
        open_context(PROFILE_COMPATIBILITY, NULL);
        target = open_target(SIZE, SIZE, 0);
        use_usual_cover();
        /* This glyph keeps the font open. */
        glPathGlyphRangeNV(FIRST_PATH - 1, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 'A', 1,
                           GL_USE_MISSING_GLYPH_NV, 0, 1);
    }
    glPathStringNV(FIRST_PATH, GL_PATH_FORMAT_SVG_NV, 21, "M2 2L14 5Q10 20 3 9 Z");
    Input input = {data, data + size};
    for (int i = 0; i < MOST_CALLS && has_more(&input); i++) {
        Arguments arguments = take_arguments(&input);
        calls[take_byte(&input) % (sizeof calls / sizeof *calls)](&input, &arguments);
    }
    reset_state();
    must(next_draw_is_right(&target));
    return 0;
}
