/* The stencil tracker must never report a value that a simulated stencil buffer does not have. */
#include "draw/stencil_tracker.h"
#include "tests/testing.h"
#include "util/array.h"

#include <string.h>

enum { SIZE = 8, COLOR_IMAGE_COUNT = 3, FRAMEBUFFER_COUNT = 2 * TRACKED_STENCIL_COUNT };

/* Textures 1 and 2 are views of one storage. */
static const struct {
    ImageName name;
    int storage;
} stencil_images[] = {
    {{GL_RENDERBUFFER, 1}, 0}, {{GL_TEXTURE, 1}, 1},      {{GL_TEXTURE, 2}, 1},
    {{GL_TEXTURE, 3}, 2},      {{GL_RENDERBUFFER, 2}, 3}, {{GL_FRAMEBUFFER_DEFAULT, 0}, 4},
};

/* Indices of the attached images. The smallest of them limits what can be drawn to. */
typedef struct {
    int stencil, color, depth;
    bool has_more_draw_buffers; /* the second is colour image 0 */
} Framebuffer;

static Driver contexts[2];
static struct {
    StencilTracker tracker;
    Random random;
    int framebuffer_count;
    Framebuffer framebuffers[FRAMEBUFFER_COUNT];
    int image_sizes[COLOR_IMAGE_COUNT]; /* these images serve as depth images too */
    int values[COUNT_OF(stencil_images)][SIZE][SIZE];
} simulation;

static int pick_below(int limit)
{
    return random_below(&simulation.random, limit);
}

static StencilView get_view(int index)
{
    return (StencilView){.context = &contexts[index % 2], .framebuffer = (GLuint)index / 2};
}

static ImageName get_color_image(int index)
{
    return (ImageName){.type = GL_RENDERBUFFER, .name = 10 + (GLuint)index};
}

static PixelBox get_framebuffer_box(const Framebuffer *framebuffer)
{
    const int *sizes = simulation.image_sizes;
    int size = min(sizes[framebuffer->color], sizes[framebuffer->depth]);
    size = framebuffer->has_more_draw_buffers ? min(size, sizes[0]) : size;
    return (PixelBox){.right = size, .top = size};
}

static void attach_random_images(Framebuffer *framebuffer)
{
    framebuffer->stencil = pick_below(COUNT_OF(stencil_images));
    framebuffer->color = pick_below(COLOR_IMAGE_COUNT);
    framebuffer->depth = pick_below(COLOR_IMAGE_COUNT);
    framebuffer->has_more_draw_buffers = !pick_below(4);
}

/* It may be empty, or larger than every image. */
static PixelBox make_random_box(void)
{
    if (!pick_below(3))
        return (PixelBox){.right = 2 * SIZE, .top = 2 * SIZE};
    PixelBox box;
    box.left = max(pick_below(SIZE + 3) - 3, 0);
    box.bottom = max(pick_below(SIZE + 3) - 3, 0);
    box.right = min(box.left + pick_below(SIZE + 3), SIZE);
    box.top = min(box.bottom + pick_below(SIZE + 3), SIZE);
    return box;
}

static int make_random_bits(void)
{
    static const int masks[] = {-1, 0xFF, 0x80, 0x7F, 0x01};
    return pick_below(4) ? masks[pick_below(COUNT_OF(masks))] : pick_below(256);
}

/* A negative `value` stands for a random one in each pixel. */
static void write_values(int image, PixelBox box, int bits, int value)
{
    for (int y = box.bottom; y < box.top; y++)
        for (int x = box.left; x < box.right; x++) {
            int *stored = &simulation.values[stencil_images[image].storage][y][x];
            *stored = (*stored & ~bits) | ((value < 0 ? pick_below(256) : value) & bits & 0xFF);
        }
}

static void simulate_write(int index, bool is_clear)
{
    const Framebuffer *framebuffer = &simulation.framebuffers[index];
    const RenderTarget target = {.stencil_image = stencil_images[framebuffer->stencil].name,
                                 .color_image = get_color_image(framebuffer->color),
                                 .depth_image = get_color_image(framebuffer->depth),
                                 .has_more_draw_buffers = framebuffer->has_more_draw_buffers};
    PixelBox box = make_random_box();
    int bits = make_random_bits(), value = pick_below(2) ? 0 : pick_below(512);
    write_values(framebuffer->stencil, pixel_box_intersect(box, get_framebuffer_box(framebuffer)),
                 bits, is_clear ? value : -1);
    if (is_clear)
        stencil_tracker_mark_cleared(&simulation.tracker, get_view(index), &target, bits, value,
                                     box);
    else
        stencil_tracker_mark_foreign(&simulation.tracker, target.stencil_image, bits, box);
}

/* As in the library, a write to a texture that has views invalidates all textures. */
static void simulate_upload(int image)
{
    ImageName pattern = stencil_images[image].name;
    if (stencil_images[image].storage == 1)
        pattern.name = 0;
    write_values(image, (PixelBox){.right = SIZE, .top = SIZE}, 0xFF, -1);
    stencil_tracker_invalidate_image(&simulation.tracker, pattern, false);
}

static void simulate_command(void)
{
    int index = pick_below(simulation.framebuffer_count), choice = pick_below(60);
    if (choice == 0) {
        simulate_upload(simulation.framebuffers[index].stencil);
    } else if (choice == 1) {
        int image = pick_below(COLOR_IMAGE_COUNT);
        simulation.image_sizes[image] = SIZE - pick_below(4);
        stencil_tracker_invalidate_image(&simulation.tracker, get_color_image(image), true);
    } else if (choice == 2) {
        attach_random_images(&simulation.framebuffers[index]);
        stencil_tracker_invalidate_view(&simulation.tracker, get_view(index));
    } else {
        simulate_write(index, choice >= 15);
    }
}

/* Returns the number of bits that the tracker reports as known in `box`. */
static int check_known_bits(int index, PixelBox box, unsigned seed)
{
    const Framebuffer *framebuffer = &simulation.framebuffers[index];
    box = pixel_box_intersect(box, get_framebuffer_box(framebuffer));
    if (pixel_box_is_empty(box))
        return 0;
    const StencilContents *contents = stencil_tracker_find(&simulation.tracker, get_view(index));
    int known_bits = ~get_foreign_bits(contents, box) & 0xFF;
    assert_true(!known_bits || simulation.tracker.knows_any);
    for (int y = box.bottom; y < box.top; y++)
        for (int x = box.left; x < box.right; x++) {
            int stored = simulation.values[stencil_images[framebuffer->stencil].storage][y][x];
            if ((stored ^ contents->value) & known_bits)
                fail_msg("seed %u, framebuffer %d, (%d, %d): the value is %#x, but the tracker "
                         "reports %#x in bits %#x",
                         seed, index, x, y, stored, contents->value, known_bits);
        }
    return __builtin_popcount((unsigned)known_bits);
}

static void begin_simulation(unsigned seed)
{
    memset(&simulation, 0, sizeof simulation);
    simulation.random = random_from(seed);
    simulation.framebuffer_count = seed % 8 ? 1 + (int)seed % 4 : FRAMEBUFFER_COUNT;
    for (int i = 0; i < simulation.framebuffer_count; i++)
        attach_random_images(&simulation.framebuffers[i]);
    for (int i = 0; i < COLOR_IMAGE_COUNT; i++)
        simulation.image_sizes[i] = SIZE - pick_below(4);
    for (int i = 0; i < (int)COUNT_OF(stencil_images); i++)
        simulate_upload(i);
}

static void known_bits_match_the_simulated_buffers(void **state)
{
    (void)state;
    long query_count = 0, known_bit_count = 0;
    for (unsigned seed = 0; seed < 300; seed++) {
        begin_simulation(seed);
        for (int command = 0; command < 200; command++) {
            simulate_command();
            for (int index = 0; index < simulation.framebuffer_count; index++) {
                known_bit_count += check_known_bits(index, make_random_box(), seed);
                query_count++;
                for (int y = 0; y < SIZE; y++)
                    for (int x = 0; x < SIZE; x++)
                        check_known_bits(
                            index, (PixelBox){.left = x, .bottom = y, .right = x + 1, .top = y + 1},
                            seed);
            }
        }
    }
    /* A tracker that reports nothing would be sound too. */
    assert_true(known_bit_count > query_count / 2);
}

static void a_clear_restores_the_bits_that_drawing_made_foreign(void **state)
{
    (void)state;
    StencilTracker tracker = {0};
    const RenderTarget target = {.stencil_image = stencil_images[0].name};
    const PixelBox whole = {.right = 100, .top = 100}, left = {.right = 50, .top = 100};
    const PixelBox right = {.left = 50, .right = 100, .top = 100};
    stencil_tracker_mark_cleared(&tracker, get_view(0), &target, 0xFF, 0x21, whole);
    stencil_tracker_mark_foreign(&tracker, target.stencil_image, 0x03, left);
    stencil_tracker_mark_foreign(&tracker, (ImageName){GL_RENDERBUFFER, 2}, 0xFF, whole);
    const StencilContents *contents = stencil_tracker_find(&tracker, get_view(0));
    assert_int_equal(get_foreign_bits(contents, left), 0x03);
    assert_int_equal(get_foreign_bits(contents, right), 0);

    stencil_tracker_mark_cleared(&tracker, get_view(0), &target, 0xFF, 0x21, left);
    contents = stencil_tracker_find(&tracker, get_view(0));
    assert_int_equal(get_foreign_bits(contents, whole), 0);
    assert_int_equal(contents->value, 0x21);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_bits_match_the_simulated_buffers),
        cmocka_unit_test(a_clear_restores_the_bits_that_drawing_made_foreign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
