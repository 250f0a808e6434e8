#include "tests/support/random_calls.h"

#include "tests/support/pictures.h"

enum { FIRST_PATH = 1000000, PATHS = 3, CALLS = 80 };

static void random_coords(Random *random, float *coords, int count)
{
    for (int i = 0; i < count; i++)
        coords[i] = random_float(random, -10, CALLS_SIZE + 10);
}

static void define_path(Random *random, GLuint path)
{
    float coords[14];
    random_coords(random, coords, 14);
    glPathCommandsNV(path, 4, (const GLubyte *)"MLQC", 14, GL_FLOAT, coords);
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, random_float(random, 1, 12));
}

static void change_matrix(Random *random)
{
    float view[9];
    random_view(random, CALLS_SIZE, view);
    if (random_below(random, 2))
        glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
    else
        glTranslatef(4 * view[0], 4 * view[1], 0);
}

static void change_blend(Random *random)
{
    GLenum source = ONE_OF(random, GL_ONE, GL_SRC_ALPHA, GL_SRC_ALPHA, GL_DST_COLOR);
    GLenum target = ONE_OF(random, GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO);
    if (random_below(random, 2))
        glBlendFunc(source, target);
    else
        (random_below(random, 3) ? glEnable : glDisable)(GL_BLEND);
}

static void change_stencil_state(Random *random)
{
    GLenum face = ONE_OF(random, GL_FRONT_AND_BACK, GL_FRONT_AND_BACK, GL_FRONT, GL_BACK);
    GLuint mask = ONE_OF(random, 0xFF, 0x7F, 0x80, 0x01), ref = ONE_OF(random, 0, 0, 1, 0x80);
    GLenum func = ONE_OF(random, GL_NOTEQUAL, GL_NOTEQUAL, GL_EQUAL, GL_LESS, GL_ALWAYS);
    GLenum fail = ONE_OF(random, GL_KEEP, GL_KEEP, GL_ZERO, GL_REPLACE);
    GLenum pass = ONE_OF(random, GL_ZERO, GL_KEEP, GL_REPLACE, GL_INCR, GL_INVERT);
    switch (random_below(random, 5)) {
    case 0: glStencilFuncSeparate(face, func, (GLint)ref, mask); break;
    case 1: glStencilOpSeparate(face, fail, GL_KEEP, pass); break;
    case 2: glStencilMaskSeparate(face, mask); break;
    case 3: glPathStencilFuncNV(func, (GLint)ref, mask); break;
    default: glDisable(GL_STENCIL_TEST);
    }
}

#define CAPABILITIES                                                                               \
    GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE, GL_ALPHA_TEST, GL_COLOR_LOGIC_OP, GL_CLIP_PLANE0

static void change_other_state(Random *random)
{
    GLint corner = random_below(random, CALLS_SIZE / 2);
    glScissor(corner, corner / 2, CALLS_SIZE / 2, CALLS_SIZE / 2);
    glAlphaFunc(GL_GREATER, 0.5f);
    glLogicOp(GL_INVERT);
    glClipPlane(GL_CLIP_PLANE0, (double[]){1, 0.5, 0, -corner});
    glColorMask(GL_TRUE, corner % 2 == 0, GL_TRUE, GL_TRUE);
    glEnable(ONE_OF(random, CAPABILITIES));
}

static void return_to_usual_state(void)
{
    static const GLenum capabilities[] = {CAPABILITIES};
    for (size_t i = 0; i < sizeof capabilities / sizeof *capabilities; i++)
        glDisable(capabilities[i]);
    glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
    use_usual_cover();
}

static void draw_rectangle(Random *random)
{
    float corners[4];
    random_coords(random, corners, 4);
    glRectfv(corners, corners + 2);
}

static void make_small_change(Random *random, GLuint path)
{
    switch (random_below(random, 9)) {
    case 0: define_path(random, path); break;
    case 1: change_matrix(random); break;
    case 2:
    case 5: change_blend(random); break;
    case 3: change_stencil_state(random); break;
    case 4: draw_rectangle(random); break;
    default: use_random_color(random, random_below(random, 2));
    }
}

static void draw_instances(Random *random, GLuint mask)
{
    static const GLubyte names[] = {0, 2, 1, 0};
    float offsets[8];
    for (int i = 0; i < 8; i++)
        offsets[i] = random_float(random, -20, 20);
    GLenum cover = ONE_OF(random, GL_BOUNDING_BOX_NV, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV);
    glStencilThenCoverFillPathInstancedNV(4, GL_UNSIGNED_BYTE, names, FIRST_PATH, GL_COUNT_UP_NV,
                                          mask, cover, GL_TRANSLATE_2D_NV, offsets);
}

static GLuint choose_path(Random *random)
{
    return FIRST_PATH + (GLuint)random_below(random, PATHS);
}

void fill_random_path(Random *random)
{
    fill(choose_path(random));
}

void make_random_call(Random *random)
{
    GLuint path = choose_path(random);
    GLuint mask = ONE_OF(random, 0xFF, 0xFF, 0x7F, 0x01);
    GLenum mode = ONE_OF(random, GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT);
    switch (random_below(random, 20)) {
    case 0: glStencilFillPathNV(path, mode, mask); break;
    case 1: glCoverFillPathNV(path, GL_BOUNDING_BOX_NV); break;
    case 2: glStencilThenCoverStrokePathNV(path, 1, mask, GL_CONVEX_HULL_NV); break;
    case 3: draw_instances(random, mask); break;
    case 4: change_other_state(random); break;
    case 5:
    case 6: return_to_usual_state(); break;
    case 7:
    case 8:
        glClearStencil(random_below(random, 8) ? 0 : 0x80);
        glClear(GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        break;
    case 9:
        glPushAttrib(GL_STENCIL_BUFFER_BIT | GL_COLOR_BUFFER_BIT | GL_CURRENT_BIT);
        make_small_change(random, path);
        glStencilThenCoverFillPathNV(path, mode, mask, GL_BOUNDING_BOX_NV);
        glPopAttrib();
        break;
    case 10:
    case 11:
    case 12:
        glStencilFillPathNV(path, mode, mask);
        make_small_change(random, path);
        glCoverFillPathNV(path, GL_CONVEX_HULL_NV);
        break;
    case 13:
    case 14:
    case 15: glStencilThenCoverFillPathNV(path, mode, mask, GL_BOUNDING_BOX_NV); break;
    default: make_small_change(random, path);
    }
}

void start_random_calls(Random *random)
{
    for (GLuint i = 0; i < PATHS; i++)
        define_path(random, FIRST_PATH + i);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void make_random_calls(unsigned seed)
{
    Random random = random_from(seed);
    start_random_calls(&random);
    for (int i = 0; i < CALLS; i++)
        make_random_call(&random);
}
