/* The state that the extension adds to a context. */
#include "tests/support/path_objects.h"

static int count_in_list(const char *extension)
{
    int found = 0;
    for (GLint i = 0; i < state_integer(GL_NUM_EXTENSIONS); i++)
        found += !strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), extension);
    return found;
}

static void the_extension_is_listed_once(void **state)
{
    (void)state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        assert_int_equal(count_in_list("GL_NV_path_rendering"), 1);
        assert_null(glGetStringi(GL_EXTENSIONS, (GLuint)state_integer(GL_NUM_EXTENSIONS)));
        assert_gl_error(GL_INVALID_VALUE);
        if (profile != PROFILE_CORE)
            assert_non_null(
                strstr((const char *)glGetString(GL_EXTENSIONS), " GL_NV_path_rendering "));
        close_context(context);
    }
}

static void every_type_of_query_converts(void **state)
{
    (void)state;
    glPathStencilDepthOffsetNV(-1.5f, 1e30f);
    assert_int_equal(state_integer(GL_PATH_STENCIL_DEPTH_OFFSET_FACTOR_NV), -1);
    assert_int_equal(state_integer(GL_PATH_STENCIL_DEPTH_OFFSET_UNITS_NV), INT32_MAX);
    assert_int_equal(state_integer(GL_PATH_STENCIL_VALUE_MASK_NV), -1);
    GLint64 mask = 0;
    GLdouble factor = 0;
    GLboolean has_reference = GL_TRUE;
    glGetInteger64v(GL_PATH_STENCIL_VALUE_MASK_NV, &mask);
    glGetDoublev(GL_PATH_STENCIL_DEPTH_OFFSET_FACTOR_NV, &factor);
    glGetBooleanv(GL_PATH_STENCIL_REF_NV, &has_reference);
    assert_int_equal(mask, UINT32_MAX);
    assert_near(factor, -1.5, 0);
    assert_false(has_reference);
}

/* One bit for each attribute group whose path state is not the initial one. */
static GLbitfield changed_groups(void)
{
    GLint color = 0, texture = 0;
    glGetPathColorGenivNV(GL_SECONDARY_COLOR_NV, GL_PATH_GEN_MODE_NV, &color);
    glGetPathTexGenivNV(GL_TEXTURE3, GL_PATH_GEN_COMPONENTS_NV, &texture);
    return (color ? GL_LIGHTING_BIT : 0) | (texture ? GL_TEXTURE_BIT : 0) |
           (state_integer(GL_PATH_FOG_GEN_MODE_NV) != GL_FRAGMENT_DEPTH ? GL_FOG_BIT : 0) |
           (state_integer(GL_PATH_STENCIL_REF_NV) ? GL_STENCIL_BUFFER_BIT : 0) |
           (state_integer(GL_PATH_STENCIL_DEPTH_OFFSET_UNITS_NV) ? GL_POLYGON_BIT : 0) |
           (state_integer(GL_PATH_COVER_DEPTH_FUNC_NV) != GL_LESS ? GL_DEPTH_BUFFER_BIT : 0);
}

static void each_attribute_bit_restores_its_own_state(void **state)
{
    (void)state;
    const GLbitfield groups[] = {GL_LIGHTING_BIT, GL_TEXTURE_BIT,        GL_FOG_BIT,
                                 GL_POLYGON_BIT,  GL_STENCIL_BUFFER_BIT, GL_DEPTH_BUFFER_BIT};
    GLbitfield expected = 0;
    for (int i = 0; i < 6; i++) {
        glPushAttrib(groups[i]);
        expected |= groups[i];
    }
    glPathColorGenNV(GL_SECONDARY_COLOR_NV, GL_CONSTANT, GL_ALPHA, (float[]){1});
    glPathTexGenNV(GL_TEXTURE3, GL_OBJECT_LINEAR, 1, (float[]){1, 2, 3});
    glPathFogGenNV(GL_FOG_COORDINATE);
    glPathStencilFuncNV(GL_EQUAL, 1, 1);
    glPathStencilDepthOffsetNV(1, 1);
    glPathCoverDepthFuncNV(GL_ALWAYS);
    for (int i = 5; i >= 0; i--) {
        assert_int_equal(changed_groups(), expected);
        glPopAttrib();
        expected &= ~groups[i];
    }
    assert_int_equal(changed_groups(), 0);
    glPopAttrib();
    assert_gl_error(GL_STACK_UNDERFLOW);
}

static void eye_planes_go_through_the_inverse_modelview(void **state)
{
    (void)state;
    glMatrixLoad3x2fNV(GL_MODELVIEW, (float[]){2, 0, 0, 4, 10, 20});
    glPathTexGenNV(GL_TEXTURE0, GL_EYE_LINEAR, 2, (float[]){1, 0, 0, 0, 0, 1, 0, 1});
    float planes[16];
    glGetPathTexGenfvNV(GL_TEXTURE0, GL_PATH_GEN_COEFF_NV, planes);
    assert_floats(planes, COORDS(0.5f, 0, 0, -5, 0, 0.25f, 0, -4, 0, 0, 0, 0, 0, 0, 0, 0));
}

static void assert_modelview(const float *expected, size_t count)
{
    float matrix[16];
    glGetFloatv(GL_PATH_TRANSPOSE_MODELVIEW_MATRIX_NV, matrix);
    assert_floats(matrix, expected, count);
}

static void matrices_work_in_every_profile(void **state)
{
    (void)state;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        EGLContext context = open_context(profile, NULL);
        glMatrixOrthoEXT(GL_PATH_MODELVIEW_NV, 0, 4, 0, 2, -1, 1);
        glMatrixPushEXT(GL_PATH_MODELVIEW_NV);
        glMatrixRotatedEXT(GL_PATH_MODELVIEW_NV, 90, 0, 0, 3);
        glMatrixMult3x3fNV(GL_PATH_MODELVIEW_NV, (float[]){1, 0, 0.5f, 0, 1, 0, 6, 8, 1});
        assert_modelview(COORDS(-0.5f, -0.5f, 0, -5, 0.5f, 0, 0, 5, 0, 0, -1, 0, 0.5f, 0, 0, 1));
        assert_int_equal(state_integer(GL_PATH_MODELVIEW_STACK_DEPTH_NV), 2);
        glMatrixPopEXT(GL_PATH_MODELVIEW_NV);
        assert_gl_error(GL_NO_ERROR);

        glMatrixPopEXT(GL_PATH_MODELVIEW_NV);
        assert_gl_error(GL_STACK_UNDERFLOW);
        glMatrixLoadIdentityEXT(GL_BLEND);
        assert_gl_error(GL_INVALID_ENUM);
        glMatrixFrustumEXT(GL_PATH_MODELVIEW_NV, 0, 1, 0, 1, 0, 1);
        assert_gl_error(GL_INVALID_VALUE);
        assert_modelview(COORDS(0.5f, 0, 0, -1, 0, 1, 0, -1, 0, 0, -1, 0, 0, 0, 0, 1));
        close_context(context);
    }
}

static void matrix_commands_leave_the_selectors_alone(void **state)
{
    (void)state;
    glMatrixMode(GL_PROJECTION);
    glMatrixLoad3x2fNV(GL_TEXTURE2, (float[]){5, 0, 0, 5, 0, 0});
    assert_int_equal(state_integer(GL_MATRIX_MODE), GL_PROJECTION);
    assert_int_equal(state_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
    float matrix[16];
    glActiveTexture(GL_TEXTURE2);
    glGetFloatv(GL_TEXTURE_MATRIX, matrix);
    assert_near(matrix[0], 5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extension_is_listed_once),
        context_test(every_type_of_query_converts),
        context_test(each_attribute_bit_restores_its_own_state),
        context_test(eye_planes_go_through_the_inverse_modelview),
        cmocka_unit_test(matrices_work_in_every_profile),
        context_test(matrix_commands_leave_the_selectors_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
