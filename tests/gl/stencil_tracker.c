/* A cover is batched when its stencil values are known, and sees the right values either way. */
#include "tests/support/path_objects.h"

enum { SIZE = 32, SQUARE = 1, DIRT = 2, WHITE = 255 };

typedef struct Fixture {
    void (*write)(struct Fixture *);
    bool is_tracked; /* the library knows the values that `write` leaves */
    EGLContext context;
    Target target;
} Fixture;

static void prepare_cover(Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilMask(0xFF);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glClear(GL_COLOR_BUFFER_BIT);
}

/* The path is two small squares, with the pixel at (16, 16) between them and inside its cover. */
static bool is_batched(Target *target, GLuint mask)
{
    uint64_t before = nvprEmuCounter(NVPR_EMU_BATCHED_COVERS);
    prepare_cover(target);
    glStencilFunc(GL_NOTEQUAL, 0, mask);
    glStencilMask(mask);
    glStencilThenCoverFillPathNV(SQUARE, GL_COUNT_UP_NV, mask, GL_BOUNDING_BOX_NV);
    return nvprEmuCounter(NVPR_EMU_BATCHED_COVERS) > before;
}

static void clear_stencil(GLint value)
{
    glClearStencil(value);
    glClear(GL_STENCIL_BUFFER_BIT);
}

static int set_up(void **state)
{
    Fixture *fixture = *state;
    fixture->context = open_context(PROFILE_COMPATIBILITY, "");
    fixture->target = open_target(SIZE, SIZE, 0);
    glPathCommandsNV(SQUARE, 2, (GLubyte[]){GL_RECT_NV, GL_RECT_NV}, 8, GL_BYTE,
                     (GLbyte[]){0, 0, 4, 4, 28, 28, 4, 4});
    glPathCommandsNV(DIRT, 1, (GLubyte[]){GL_RECT_NV}, 4, GL_BYTE, (GLbyte[]){12, 12, 8, 8});
    assert_true(is_batched(&fixture->target, 0xFF));
    return 0;
}

static int tear_down(void **state)
{
    return close_after_test((void *[]){((Fixture *)*state)->context});
}

/* Each of these leaves a stencil value other than zero at (16, 16) of the fixture's target. */

static void clear_to_one(Fixture *fixture)
{
    (void)fixture;
    clear_stencil(1);
}

static void clear_all_but_the_middle(Fixture *fixture)
{
    clear_to_one(fixture);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, SIZE, 8);
    clear_stencil(0);
}

static void clear_all_but_one_bit(Fixture *fixture)
{
    clear_to_one(fixture);
    glStencilMask(0xFE);
    clear_stencil(0);
}

static void clear_while_discarding(Fixture *fixture)
{
    clear_to_one(fixture);
    glEnable(GL_RASTERIZER_DISCARD);
    clear_stencil(0);
    glDisable(GL_RASTERIZER_DISCARD);
}

static void clear_on_a_false_condition(Fixture *fixture)
{
    clear_to_one(fixture);
    GLuint query;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    glBeginConditionalRender(query, GL_QUERY_WAIT);
    clear_stencil(0);
    glEndConditionalRender();
}

static void clear_only_into_a_list(Fixture *fixture)
{
    clear_to_one(fixture);
    glClearStencil(0);
    glNewList(1, GL_COMPILE);
    glClear(GL_STENCIL_BUFFER_BIT);
    glEndList();
}

static void clear_by_buffer(Fixture *fixture)
{
    (void)fixture;
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0x40);
}

static void stencil_a_path(Fixture *fixture)
{
    (void)fixture;
    glStencilFillPathNV(DIRT, GL_COUNT_UP_NV, 0xFF);
}

static void cover_without_zeroing(Fixture *fixture)
{
    (void)fixture;
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilThenCoverFillPathNV(DIRT, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
}

static void cover_that_fails_the_alpha_test(Fixture *fixture)
{
    (void)fixture;
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_NEVER, 0);
    glStencilThenCoverFillPathNV(DIRT, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glDisable(GL_ALPHA_TEST);
}

static void draw_geometry(Fixture *fixture)
{
    (void)fixture;
    glStencilOp(GL_INCR, GL_KEEP, GL_KEEP);
    glRecti(12, 12, 20, 20);
}

static void call_a_list(Fixture *fixture)
{
    glNewList(1, GL_COMPILE);
    draw_geometry(fixture);
    glEndList();
    clear_stencil(0);
    glCallList(1);
}

static void draw_pixels(Fixture *fixture)
{
    (void)fixture;
    glWindowPos2i(16, 16);
    glDrawPixels(1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, (GLubyte[4]){9});
}

static void blit(Fixture *fixture)
{
    glClearStencil(3);
    target_create(SIZE, SIZE, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, fixture->target.framebuffer);
    clear_stencil(0); /* making a target made the library forget */
    glBlitFramebuffer(0, 0, SIZE, SIZE, 0, 0, SIZE, SIZE, GL_STENCIL_BUFFER_BIT, GL_NEAREST);
}

static void bind_another_view(const Fixture *fixture)
{
    target_create(SIZE, SIZE, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              fixture->target.renderbuffers[1]);
}

/* Attaching an image makes the library forget, so it is told again before the write. */
static void write_through_another_framebuffer(Fixture *fixture)
{
    bind_another_view(fixture);
    GLuint other = (GLuint)state_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    prepare_cover(&fixture->target);
    clear_stencil(0);
    glBindFramebuffer(GL_FRAMEBUFFER, other);
    draw_geometry(fixture);
}

static void write_in_another_context(Fixture *fixture)
{
    EGLContext other = open_shared_context(PROFILE_COMPATIBILITY, "", fixture->context);
    bind_another_view(fixture);
    assert_true(headless_make_current(fixture->context));
    clear_stencil(0);
    glFinish();
    assert_true(headless_make_current(other));
    clear_stencil(1);
    glFinish();
    assert_true(headless_make_current(fixture->context));
}

static void attach_another_image(Fixture *fixture)
{
    glClearStencil(1);
    Target other = target_create(SIZE, SIZE, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, fixture->target.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              other.renderbuffers[1]);
}

static void upload_to_an_attached_texture(Fixture *fixture)
{
    (void)fixture;
    glBindTexture(GL_TEXTURE_2D, 50);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, SIZE, SIZE, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, NULL);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, 50, 0);
    clear_stencil(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 16, 16, 1, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                    (GLuint[]){7});
}

static void notices(void **state)
{
    Fixture *fixture = *state;
    fixture->write(fixture);
    assert_int_equal(is_batched(&fixture->target, 0xFF), fixture->is_tracked);
    assert_int_equal(color_at(&fixture->target, 16, 16).r, WHITE);
    clear_stencil(0);
    assert_true(is_batched(&fixture->target, 0xFF));
    assert_int_equal(color_at(&fixture->target, 16, 16).r, 0);
}

static void harmless_calls_lose_nothing(void **state)
{
    Target *target = &((Fixture *)*state)->target;
    glRecti(0, 0, SIZE, SIZE);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 9, 9);
    clear_stencil(0);
    glFinish();
    assert_true(is_batched(target, 0xFF));

    glEnable(GL_FOG);
    assert_false(is_batched(target, 0xFF));
    glDisable(GL_FOG);
    assert_true(is_batched(target, 0xFF));
}

static void a_rectangle_that_erases_stored_values_makes_them_known(void **state)
{
    Target *target = &((Fixture *)*state)->target;
    glStencilFillPathNV(DIRT, GL_INVERT, 0x01);
    assert_int_equal(stencil_at(target, 16, 16), 0x01);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glRecti(0, 0, SIZE, SIZE);
    prepare_cover(target);
    assert_true(is_batched(target, 0xFF));
    assert_int_equal(stencil_at(target, 16, 16), 0);
}

static void other_images_are_followed_apart(void **state)
{
    Target *target = &((Fixture *)*state)->target, other = target_create(SIZE, SIZE, 0);
    prepare_cover(target);
    clear_stencil(0);
    prepare_cover(&other);
    draw_geometry(*state);
    assert_true(is_batched(target, 0xFF));
    assert_false(is_batched(&other, 0xFF));
}

static void bits_are_followed_apart(void **state)
{
    Target *target = &((Fixture *)*state)->target;
    glStencilFillPathNV(DIRT, GL_INVERT, 0x80);
    assert_true(is_batched(target, 0x7F));
    assert_int_equal(stencil_at(target, 16, 16), 0x80);
}

#define fixture_test(function)                                                                     \
    cmocka_unit_test_prestate_setup_teardown(function, set_up, tear_down, &(Fixture){0})
#define write_test(function, tracked)                                                              \
    {                                                                                              \
        "notices " #function, notices, set_up, tear_down, &(Fixture)                               \
        {                                                                                          \
            .write = (function), .is_tracked = (tracked)                                           \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(harmless_calls_lose_nothing),
        fixture_test(a_rectangle_that_erases_stored_values_makes_them_known),
        fixture_test(other_images_are_followed_apart),
        fixture_test(bits_are_followed_apart),
        write_test(clear_to_one, true),
        write_test(clear_all_but_the_middle, false),
        write_test(clear_all_but_one_bit, true),
        write_test(clear_while_discarding, false),
        write_test(clear_on_a_false_condition, false),
        write_test(clear_only_into_a_list, true),
        write_test(clear_by_buffer, true),
        write_test(stencil_a_path, true),
        write_test(cover_without_zeroing, true),
        write_test(cover_that_fails_the_alpha_test, false),
        write_test(draw_geometry, false),
        write_test(call_a_list, false),
        write_test(draw_pixels, false),
        write_test(blit, false),
        write_test(write_through_another_framebuffer, false),
        write_test(write_in_another_context, false),
        write_test(attach_another_image, false),
        write_test(upload_to_an_attached_texture, false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
