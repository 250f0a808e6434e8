/* Commands that change context state, or fail to. */
#include "tests/support/interleaving/commands.h"

void set_paint(Scene *scene, const unsigned *bits)
{
    float alpha = bits[0] % 2 ? 1 : pick_float(bits[0], 0.3f, 0.9f);
    float color[] = {pick_float(bits[1], 0, alpha), pick_float(bits[2], 0, alpha),
                     pick_float(bits[3], 0, alpha), alpha};
    GLubyte bytes[] = {(GLubyte)bits[1], (GLubyte)bits[2], (GLubyte)bits[3], 255};
    if (bits[4] % 2)
        glUniform4fv(TINT_LOCATION, 1, color); /* an error without a program */
    else
        glProgramUniform4f(scene->programs[bits[4] / 2 % PROGRAM_COUNT], TINT_LOCATION, color[0],
                           color[1], color[2], alpha);
    if (scene->profile != PROFILE_COMPATIBILITY)
        return;
    switch (bits[5] % 8) {
    case 0: glColor3fv(color); break;
    case 1: glColor3d(color[0], color[1], color[2]); break;
    case 2: glColor4ubv(bytes); break;
    case 3: glColor3ubv(bytes); break;
    case 4: glColor3s((GLshort)(bytes[0] * 128), 9000, 20000); break;
    default: glColor4fv(color);
    }
}

static void reset_state(Scene *scene, const unsigned *bits)
{
    (void)bits;
    reset_fragment_state(scene);
}

static GLenum pick_face(unsigned word)
{
    return PICK(word, GL_FRONT, GL_BACK, GL_FRONT_AND_BACK);
}

static GLenum pick_operation(unsigned word)
{
    return PICK(word, GL_KEEP, GL_KEEP, GL_ZERO, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT,
                GL_INCR_WRAP, GL_DECR_WRAP);
}

static void set_stencil_function(Scene *scene, const unsigned *bits)
{
    (void)scene;
    GLenum function = pick_comparison(bits[0]);
    GLint reference = pick_stencil_value(bits[1]);
    GLuint mask = pick_stencil_mask(bits[2]);
    switch (bits[3] % 4) {
    case 0: glStencilFuncSeparate(pick_face(bits[4]), function, reference, mask); break;
    case 1: glPathStencilFuncNV(function, reference, mask); break;
    default: glStencilFunc(function, reference, mask);
    }
}

static void set_stencil_operation(Scene *scene, const unsigned *bits)
{
    (void)scene;
    if (bits[3] % 2)
        glStencilOp(pick_operation(bits[0]), pick_operation(bits[1]), pick_operation(bits[2]));
    else
        glStencilOpSeparate(pick_face(bits[4]), pick_operation(bits[0]), pick_operation(bits[1]),
                            pick_operation(bits[2]));
}

static void set_write_mask(Scene *scene, const unsigned *bits)
{
    (void)scene;
    switch (bits[0] % 5) {
    case 0: glStencilMask(pick_stencil_mask(bits[1])); break;
    case 1: glStencilMaskSeparate(pick_face(bits[2]), pick_stencil_mask(bits[1])); break;
    case 2: glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE); break;
    case 3: glColorMask(bits[1] & 1, GL_TRUE, bits[1] & 2, bits[1] & 4); break;
    default: glDepthMask(bits[1] % 2);
    }
}

static GLenum pick_factor(unsigned word)
{
    return PICK(word, GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR,
                GL_ONE_MINUS_DST_ALPHA, GL_CONSTANT_COLOR);
}

static void set_blend(Scene *scene, const unsigned *bits)
{
    (void)scene;
    set_capability(GL_BLEND, bits[0] % 4);
    switch (bits[1] % 8) {
    case 0: glBlendFunc(pick_factor(bits[2]), PICK(bits[3], GL_ZERO, GL_SRC_ALPHA)); break;
    case 1:
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, pick_factor(bits[2]),
                            pick_factor(bits[3]));
        break;
    case 2: /* Mesa 22 does not pop the alpha equation if only that has changed */
        glBlendEquationSeparate(PICK(bits[2], GL_MAX, GL_FUNC_SUBTRACT),
                                PICK(bits[3], GL_MIN, GL_FUNC_ADD));
        break;
    case 3: glBlendColor(pick_float(bits[2], 0, 1), 0.5f, 0.25f, 0.75f); break;
    default:
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(PICK(bits[2], GL_ONE, GL_SRC_ALPHA), GL_ONE_MINUS_SRC_ALPHA);
    }
}

static void set_scissor(Scene *scene, const unsigned *bits)
{
    (void)scene;
    glScissor((GLint)(bits[0] % 40) - 4, (GLint)(bits[1] % 40) - 4, (GLsizei)(bits[2] % 70),
              (GLsizei)(bits[3] % 70));
    set_capability(GL_SCISSOR_TEST, bits[4] % 4);
}

/* The sizes are powers of two, which keep the vertices of primitives exact. */
static void set_viewport(Scene *scene, const unsigned *bits)
{
    (void)scene;
    if (bits[0] % 2)
        glViewport(0, 0, SCENE_SIZE, SCENE_SIZE);
    else
        glViewport((GLint)(bits[1] % 40) - 8, (GLint)(bits[2] % 40) - 8, SCENE_SIZE >> bits[3] % 2,
                   SCENE_SIZE >> bits[4] % 2);
}

static void set_depth_state(Scene *scene, const unsigned *bits)
{
    (void)scene;
    set_capability(GL_DEPTH_TEST, bits[0] % 8);
    switch (bits[1] % 8) {
    case 0: glDepthFunc(pick_comparison(bits[2])); break;
    case 1: glPathCoverDepthFuncNV(pick_comparison(bits[2])); break;
    case 2: glPathCoverDepthFuncNV(GL_ALWAYS); break;
    case 3: glPathStencilDepthOffsetNV(0, bits[2] % 2 ? 0 : -1e6f); break;
    case 4: glDepthRangef(bits[2] % 2 ? 0 : 0.0501f, 1); break;
    case 5:
        glPolygonOffset(0, bits[2] % 2 ? 7e5f : -9e5f);
        glEnable(GL_POLYGON_OFFSET_FILL);
        break;
    default: glDepthMask(bits[2] % 2);
    }
}

static void set_rasterization(Scene *scene, const unsigned *bits)
{
    switch (bits[0] % 8) {
    case 0: glFrontFace(PICK(bits[1], GL_CW, GL_CCW)); break;
    case 1: glCullFace(pick_face(bits[1])); break;
    case 2: glSampleMaski(0, bits[1] % 16); break;
    case 3:
        set_capability(scene->profile == PROFILE_ES ? GL_DITHER : GL_MULTISAMPLE, bits[1] % 2);
        break;
    case 4: set_capability(GL_STENCIL_TEST, bits[1] % 4 == 0); break;
    default:
        set_capability(
            PICK(bits[1], GL_CULL_FACE, GL_SAMPLE_MASK, GL_RASTERIZER_DISCARD, GL_DEBUG_OUTPUT),
            bits[2] % 4);
    }
}

static void set_indexed_state(Scene *scene, const unsigned *bits)
{
    switch (bits[0] % (scene->profile == PROFILE_ES ? 3 : 5)) {
    case 0: (bits[1] % 2 ? glEnablei : glDisablei)(GL_BLEND, bits[2] % 2); break;
    case 1: glColorMaski(bits[2] % 2, bits[1] & 1, GL_TRUE, GL_TRUE, bits[1] & 2); break;
    case 2: glBlendFunci(bits[2] % 2, pick_factor(bits[1]), GL_ZERO); break;
    case 3: glScissorIndexed(bits[2] % 2, (GLint)(bits[1] % 30), 5, 30, 40); break;
    default: glViewportIndexedf(bits[2] % 2, (float)(bits[1] % 9), 0, SCENE_SIZE, SCENE_SIZE);
    }
}

static void set_fixed_function(Scene *scene, const unsigned *bits)
{
    (void)scene;
    switch (bits[0] % 4) {
    case 0:
        glAlphaFunc(PICK(bits[1], GL_GREATER, GL_LESS, GL_NEVER),
                    PICK(bits[2], 0, 1) ? 0.95f : 0.05f);
        glEnable(GL_ALPHA_TEST);
        break;
    case 1:
        glLogicOp(PICK(bits[1], GL_INVERT, GL_COPY_INVERTED));
        glEnable(GL_COLOR_LOGIC_OP);
        break;
    case 2:
        glClipPlane(GL_CLIP_PLANE0, (double[]){1, 0.37, 0, pick_float(bits[1], -40, -10)});
        glEnable(GL_CLIP_PLANE0);
        break;
    default:
        glFogfv(GL_FOG_COLOR, (float[]){pick_float(bits[1], 0, 1), 0.5f, 0, 1});
        glEnable(GL_FOG);
    }
}

static void set_texturing(Scene *scene, const unsigned *bits)
{
    (void)scene;
    set_capability(GL_TEXTURE_2D, bits[0] % 4);
    switch (bits[1] % 5) {
    case 0:
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE,
                  (GLint)PICK(bits[2], GL_MODULATE, GL_REPLACE, GL_DECAL, GL_BLEND));
        break;
    case 1:
        glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE,
                  (float)PICK(bits[2], GL_MODULATE, GL_REPLACE));
        break;
    case 2:
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR,
                   (float[]){pick_float(bits[2], 0, 1), 0, 1, 1});
        break;
    case 3: glTexCoord2f(pick_float(bits[2], 0, 1), 0.3f); break;
    default:
        glPathTexGenNV(GL_TEXTURE0 + bits[2] % 2, GL_OBJECT_LINEAR, 2,
                       (float[]){0.01f, 0, pick_float(bits[3], 0, 1), 0, 0.02f, 0});
    }
}

/* Matrices */

static void load_view(Scene *scene, const unsigned *bits)
{
    (void)scene;
    Random random = random_from(bits[0]);
    float view[9];
    random_view(&random, SCENE_SIZE, view);
    switch (bits[1] % 6) {
    case 0: glMatrixLoadIdentityEXT(GL_PATH_MODELVIEW_NV); break;
    case 1: glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, view[0], view[1], 0); break;
    default: glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV, view);
    }
}

static void change_legacy_matrix(Scene *scene, const unsigned *bits)
{
    (void)scene;
    float x = pick_float(bits[1], -9, 9), y = pick_float(bits[2], 0.7f, 1.3f);
    const float floats[16] = {y, 0.1f, [5] = 1, [10] = 1, [12] = x, [15] = 1};
    const double doubles[16] = {1, [3] = x / 2000, [5] = y, [10] = 1, [13] = x, [15] = 1};
    switch (bits[0] % 16) {
    case 0: glPushMatrix(); break;
    case 1: glPopMatrix(); break;
    case 2: glLoadIdentity(); break;
    case 3: glLoadMatrixf(floats); break;
    case 4: glLoadMatrixd(doubles); break;
    case 5: glMultMatrixf(floats); break;
    case 6: glMultMatrixd(doubles); break;
    case 7: glTranslatef(x, y, 0); break;
    case 8: glTranslated(y, x, 0); break;
    case 9: glScalef(y, 1, 1); break;
    case 10: glScaled(1, y, 1); break;
    case 11: glRotatef(x, 0, 0, 1); break;
    case 12: glRotated(x, 0, 0, -2); break;
    case 13: glMultTransposeMatrixf((float[16]){1, [3] = x, [5] = 1, [10] = 1, [15] = 1}); break;
    case 14: glMatrixMode(PICK(bits[3], GL_MODELVIEW, GL_MODELVIEW, GL_TEXTURE)); break;
    default:
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        glOrtho(0, SCENE_SIZE, bits[3] % 2 * SCENE_SIZE, (1 - bits[3] % 2) * SCENE_SIZE, -1, 1);
        glMatrixMode(GL_MODELVIEW);
    }
}

/* Attribute stacks */

static void change_attribute_stack(Scene *scene, const unsigned *bits)
{
    unsigned word = scene->pops_nested_levels ? bits[1] : scene->seed * 2654435761u >> 4;
    GLbitfield mask = PICK(word, GL_ALL_ATTRIB_BITS, GL_ENABLE_BIT, word >> 4 & 0xFFFFF,
                           ~word >> 6 & 0xFFFFF, word >> 4 & word >> 8 & 0xFFFFF);
    for (int count = bits[4] % 16 ? 1 : 17; count > 0;
         count--) /* 17 levels overflow Mesa's stack */
        bits[0] % 2 ? glPushAttrib(mask) : glPopAttrib();
}

/* Commands without an effect on draws */

static void call_irrelevant_command(Scene *scene, const unsigned *bits)
{
    switch (bits[0] % 6) {
    case 0: glLineWidth(1); break;
    case 1: glPixelStorei(GL_UNPACK_ALIGNMENT, 1 << bits[1] % 3); break;
    case 2: glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 1, -1, "group"); break;
    case 3: glPopDebugGroup(); break;
    case 4: glHint(GL_FRAGMENT_SHADER_DERIVATIVE_HINT, GL_NICEST); break;
    default: glIsTexture(scene->textures[0]);
    }
}

static void call_failing_command(Scene *scene, const unsigned *bits)
{
    enum { BAD_ENUM = 0x1234, BAD_NAME = 987654 };
    switch (bits[0] % 22) {
    case 0: glStencilFunc(BAD_ENUM, 1, 1); break;
    case 1: glStencilOp(GL_INVERT, BAD_ENUM, GL_INCR); break;
    case 2: glStencilMaskSeparate(BAD_ENUM, 0); break;
    case 3: glBlendFunc(GL_ZERO, BAD_ENUM); break;
    case 4: glBlendEquation(BAD_ENUM); break;
    case 5: glDepthFunc(BAD_ENUM); break;
    case 6: glEnable(BAD_ENUM); break;
    case 7: glViewport(3, 3, -1, 9); break;
    case 8: glScissor(3, 3, 9, -1); break;
    case 9: glUseProgram(BAD_NAME); break;
    case 10: glBindProgramPipeline(BAD_NAME); break;
    case 11: glActiveTexture(GL_TEXTURE0 + 9999); break;
    case 12: glBindTexture(GL_TEXTURE_3D, scene->textures[0]); break;
    case 13: glBindSampler(0, BAD_NAME); break;
    case 14: glBindVertexArray(BAD_NAME); break;
    case 15: glBindFramebuffer(BAD_ENUM, scene->framebuffers[1]); break;
    case 16: glBindBufferRange(GL_UNIFORM_BUFFER, 0, scene->uniform_buffers[0], 1, 16); break;
    case 17: glBufferSubData(GL_ARRAY_BUFFER, 0, 1024, (char[1024]){0}); break;
    case 18: glUniform1i(TINT_LOCATION, 1); break;
    case 19: glClear(GL_STENCIL_BUFFER_BIT | 1); break;
    case 20: glDrawArrays(BAD_ENUM, 0, 3); break;
    default: glStencilFillPathNV(FIRST_PATH, GL_COUNT_UP_NV, 0x05);
    }
}

static void query_state(Scene *scene, const unsigned *bits)
{
    if (scene->observation_count < MAX_OBSERVATIONS / 2 && bits[0] % 2)
        observe_state(scene);
}

const CommandType state_commands[] = {
    COMMAND(reset_state, 5, IN_EVERY_SEED),
    COMMAND(set_stencil_function, 4, 0),
    COMMAND(set_stencil_operation, 4, 0),
    COMMAND(set_write_mask, 3, 0),
    COMMAND(set_blend, 4, 0),
    COMMAND(set_scissor, 4, 0),
    COMMAND(set_viewport, 2, 0),
    COMMAND(set_depth_state, 7, TESTS_DEPTH),
    COMMAND(set_rasterization, 3, 0),
    COMMAND(set_indexed_state, 1, 0),
    COMMAND(set_fixed_function, 2, NEEDS_COMPATIBILITY),
    COMMAND(set_texturing, 4, NEEDS_COMPATIBILITY),
    COMMAND(load_view, 4, 0),
    COMMAND(change_legacy_matrix, 6, NEEDS_COMPATIBILITY),
    COMMAND(change_attribute_stack, 8, NEEDS_COMPATIBILITY),
    COMMAND(call_irrelevant_command, 2, 0),
    COMMAND(call_failing_command, 4, 0),
    COMMAND(query_state, 1, OUTSIDE_LISTS),
    {0},
};
