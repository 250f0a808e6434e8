#include "bench/workloads.h"

#include "bench/garden.h"

#include <math.h>

static GLuint shapes, extra, program;
static GLint paint;
static const float (*colors)[4];

static void load_shapes(void)
{
    shapes = paths_of(the_garden()->flowers, FLOWERS);
    colors = the_garden()->colors;
}

static void fill(GLuint path, GLuint mask)
{
    glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, mask, GL_BOUNDING_BOX_NV);
}

static void fill_shapes(GLuint first, GLuint count, GLuint mask)
{
    for (GLuint i = first; i < first + count; i++) {
        if (program)
            glUniform4fv(paint, 1, colors[i]);
        else
            glColor4fv(colors[i]);
        fill(shapes + i, mask);
    }
}

static void load_plain(void)
{
    program = 0;
    load_shapes();
}

static void draw_all(int frame)
{
    (void)frame;
    fill_shapes(0, FLOWERS, 0xFF);
}

static void draw_one(int frame)
{
    fill_shapes((GLuint)frame % FLOWERS, 1, 0xFF);
}

static void draw_in_two_calls(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        glStencilFillPathNV(shapes + i, GL_COUNT_UP_NV, 0x1F);
        glStencilFunc(GL_NOTEQUAL, 0, 0x1F);
        glColor4fv(colors[i]);
        glCoverFillPathNV(shapes + i, GL_CONVEX_HULL_NV);
    }
}

static void load_list(void)
{
    load_plain();
    extra = glGenLists(1);
    glNewList(extra, GL_COMPILE);
    draw_all(0);
    glEndList();
}

static void draw_list(int frame)
{
    (void)frame;
    glCallList(extra);
}

static void use_shader(const char *version, const char *body)
{
    const char *source[] = {version, "precision highp float; uniform vec4 paint; out vec4 color;",
                            body};
    load_shapes();
    program = glCreateShaderProgramv(GL_FRAGMENT_SHADER, 3, source);
    paint = glGetUniformLocation(program, "paint");
    glUseProgram(program);
}

static void load_core(void)
{
    use_shader("#version 330\n", "void main() { color = paint; }");
}

static void load_es(void)
{
    use_shader("#version 310 es\n", "void main() { color = paint; }");
}

static void load_shaded_gradients(void)
{
    use_shader("#version 330\n", "in vec2 uv; void main() { color = paint * (1 - length(uv)); }");
    glProgramPathFragmentInputGenNV(
        program, glGetProgramResourceLocation(program, GL_FRAGMENT_INPUT_NV, "uv"),
        GL_PATH_OBJECT_BOUNDING_BOX_NV, 2, (float[]){1, 0, -0.5f, 0, 1, -0.5f});
}

static void load_fixed_gradients(void)
{
    load_plain();
    glPathColorGenNV(GL_PRIMARY_COLOR, GL_PATH_OBJECT_BOUNDING_BOX_NV, GL_RGB,
                     (float[]){0.5f, 0, 0, 0, 0.5f, 0, 0, 0, 0.3f});
}

static GLuint textures[2];

static void make_textures(void)
{
    glGenTextures(2, textures);
    for (int i = 0; i < 2; i++) {
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 16, 16, 0, GL_RGBA, GL_FLOAT,
                     colors + 256 * (size_t)i);
    }
}

static void load_textured(void)
{
    load_plain();
    make_textures();
    glEnable(GL_TEXTURE_2D);
    glPathTexGenNV(GL_TEXTURE0, GL_PATH_OBJECT_BOUNDING_BOX_NV, 2, (float[]){1, 0, 0, 0, 1, 0});
}

static void load_shaded_textures(void)
{
    use_shader("#version 330\n", "uniform sampler2D image; void main() {"
                                 "color = paint * texture(image, gl_FragCoord.xy / 64); }");
    make_textures();
}

/* As an SVG viewer draws a file in which some paths have gradients. */
static void draw_with_some_gradients(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        glUseProgram(i % 10 ? 0 : program);
        if (i % 10)
            glColor4fv(colors[i]);
        else
            glUniform4fv(paint, 1, colors[i]);
        fill(shapes + i, 0xFF);
    }
}

static void draw_blending_only_if_needed(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        (colors[i][3] < 1 ? glEnable : glDisable)(GL_BLEND);
        fill_shapes(i, 1, 0xFF);
    }
}

static void draw_with_a_texture_each(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        glBindTexture(GL_TEXTURE_2D, textures[i % 2]);
        fill_shapes(i, 1, 0xFF);
    }
}

static void load_discarding(void)
{
    use_shader("#version 330\n", "void main() { if (paint.a == 0) discard; color = paint; }");
}

static void load_depth_offset(void)
{
    load_plain();
    glEnable(GL_DEPTH_TEST);
    glPathStencilDepthOffsetNV(-0.05f, -1);
    glPathCoverDepthFuncNV(GL_ALWAYS);
}

/* Gives the scene's target one colour sample and eight of stencil. */
static void mix_samples(void)
{
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    for (int i = 0; i < 2; i++) {
        GLint name = 0;
        glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachments[i],
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, (GLuint)name);
        glRenderbufferStorageMultisample(
            GL_RENDERBUFFER, i ? 8 : 0, i ? GL_DEPTH24_STENCIL8 : GL_RGBA8, SCENE_SIZE, SCENE_SIZE);
    }
    glCoverageModulationNV(GL_RGBA);
}

static void load_mixed(void)
{
    load_plain();
    mix_samples();
}

static void load_mixed_gradients(void)
{
    load_shaded_gradients();
    mix_samples();
}

static void load_depth_tested(void)
{
    load_plain();
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
}

static void load_dashes(void)
{
    load_plain();
    for (GLuint path = shapes; path < shapes + FLOWERS; path++) {
        glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 2);
        glPathParameteriNV(path, GL_PATH_DASH_CAPS_NV, GL_ROUND_NV);
        glPathDashArrayNV(path, 2, (float[]){6, 4});
    }
}

static void draw_strokes(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        glColor4fv(colors[i]);
        glStencilThenCoverStrokePathNV(shapes + i, 1, 0xFF, GL_CONVEX_HULL_NV);
    }
}

static void load_clips(void)
{
    load_plain();
    extra = paths_of(the_garden()->clips, CLIPS);
}

static void load_mixed_clips(void)
{
    load_clips();
    mix_samples();
}

static void draw_clipped(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < CLIPS; i++) {
        glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
        glStencilFillPathNV(extra + i, GL_INVERT, 0x80);
        glPathStencilFuncNV(GL_EQUAL, 0x80, 0x80);
        glStencilFunc(GL_NOTEQUAL, 0, 0x7F);
        glStencilMask(0x7F);
        fill_shapes(i * FLOWERS / CLIPS, FLOWERS / CLIPS, 0x7F);
        glStencilMask(0xFF);
        glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
        glStencilFillPathNV(extra + i, GL_INVERT, 0x80);
    }
}

static void draw_among_rectangles(int frame)
{
    (void)frame;
    for (GLuint first = 0; first < FLOWERS; first += 10) {
        fill_shapes(first, 10, 0xFF);
        glDisable(GL_STENCIL_TEST);
        glRecti((GLint)first, 500, (GLint)first + 8, 540);
        glEnable(GL_STENCIL_TEST);
    }
}

static void load_with_spare_names(void)
{
    load_plain();
    extra = glGenPathsNV(FLOWERS);
}

static void morph(GLuint result, GLuint i, int frame)
{
    glInterpolatePathsNV(result, shapes + i, shapes + i + 1, 0.2f + 0.1f * sinf((float)frame));
}

static void draw_morphs(int frame)
{
    for (GLuint i = 0; i + 1 < FLOWERS; i++) {
        morph(extra, i, frame);
        glColor4fv(colors[i]);
        fill(extra, 0xFF);
    }
}

static void morph_all_then_draw(int frame)
{
    for (GLuint i = 0; i + 1 < FLOWERS; i++)
        morph(extra + i, i, frame);
    for (GLuint i = 0; i + 1 < FLOWERS; i++) {
        glColor4fv(colors[i]);
        fill(extra + i, 0xFF);
    }
}

static void draw_in_perspective(int frame)
{
    glMatrixMult3x3fNV(GL_PATH_MODELVIEW_NV, (float[]){1, 0, 0.0002f, 0, 1, 0.0004f, 0, 0, 0.8f});
    draw_all(frame);
}

static void load_speck(void)
{
    load_plain();
    extra = paths_of(&the_garden()->speck, 1);
}

static void draw_specks(int frame)
{
    (void)frame;
    for (int i = 0; i < SPECKS; i++) {
        glMatrixPushEXT(GL_PATH_MODELVIEW_NV);
        glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, speck_x(i), speck_y(i), 0);
        glColor4fv(colors[i % FLOWERS]);
        fill(extra, 0xFF);
        glMatrixPopEXT(GL_PATH_MODELVIEW_NV);
    }
}

static const char text[] = TEXT;
static float advances[sizeof text];

static void load_text(void)
{
    extra = glGenPathsNV(128);
    glPathGlyphRangeNV(extra, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 0, 128, GL_USE_MISSING_GLYPH_NV,
                       0, TEXT_SIZE);
    glGetPathSpacingNV(GL_ACCUM_ADJACENT_PAIRS_NV, sizeof text - 1, GL_UNSIGNED_BYTE, text, extra,
                       1, 0, GL_TRANSLATE_X_NV, &advances[1]);
    glColor3f(0, 0, 0);
}

static void draw_text(int frame)
{
    (void)frame;
    for (int line = 0; line < TEXT_LINES; line++) {
        glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, 0, LINE_HEIGHT, 0);
        glStencilThenCoverFillPathInstancedNV(
            sizeof text - 1, GL_UNSIGNED_BYTE, text, extra, GL_COUNT_UP_NV, 0xFF,
            GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV, GL_TRANSLATE_X_NV, advances);
    }
}

const Workload workloads[] = {
    {"combined calls", PROFILE_COMPATIBILITY, load_plain, draw_all},
    {"separate calls", PROFILE_COMPATIBILITY, load_plain, draw_in_two_calls},
    {"display list", PROFILE_COMPATIBILITY, load_list, draw_list},
    {"core", PROFILE_CORE, load_core, draw_all},
    {"ES", PROFILE_ES, load_es, draw_all},
    {"blend on and off", PROFILE_CORE, load_core, draw_blending_only_if_needed},
    {"page of text", PROFILE_COMPATIBILITY, load_text, draw_text},
    {"dashed strokes", PROFILE_COMPATIBILITY, load_dashes, draw_strokes},
    {"GLSL gradients", PROFILE_CORE, load_shaded_gradients, draw_all},
    {"fixed gradients", PROFILE_COMPATIBILITY, load_fixed_gradients, draw_all},
    {"some gradients", PROFILE_COMPATIBILITY, load_shaded_gradients, draw_with_some_gradients},
    {"fixed texture", PROFILE_COMPATIBILITY, load_textured, draw_all},
    {"a texture each", PROFILE_CORE, load_shaded_textures, draw_with_a_texture_each},
    {"discarding shader", PROFILE_CORE, load_discarding, draw_all},
    {"depth offset", PROFILE_COMPATIBILITY, load_depth_offset, draw_all},
    {"depth test", PROFILE_COMPATIBILITY, load_depth_tested, draw_all},
    {"mixed samples", PROFILE_COMPATIBILITY, load_mixed, draw_all},
    {"mixed gradients", PROFILE_CORE, load_mixed_gradients, draw_all},
    {"clip paths", PROFILE_COMPATIBILITY, load_clips, draw_clipped},
    {"mixed clip paths", PROFILE_COMPATIBILITY, load_mixed_clips, draw_clipped},
    {"mixed rectangles", PROFILE_COMPATIBILITY, load_mixed, draw_among_rectangles},
    {"among rectangles", PROFILE_COMPATIBILITY, load_plain, draw_among_rectangles},
    {"morphing", PROFILE_COMPATIBILITY, load_with_spare_names, draw_morphs},
    {"morphing all first", PROFILE_COMPATIBILITY, load_with_spare_names, morph_all_then_draw},
    {"perspective", PROFILE_COMPATIBILITY, load_plain, draw_in_perspective},
    {"one small path", PROFILE_COMPATIBILITY, load_plain, draw_one},
    {"100,000 paths", PROFILE_COMPATIBILITY, load_speck, draw_specks},
};
const size_t workload_count = sizeof workloads / sizeof *workloads;
