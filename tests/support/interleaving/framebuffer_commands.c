/* Commands that clear, switch, copy and read framebuffers. */
#include "tests/support/interleaving/commands.h"

enum { ALL_BUFFERS = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT };

static GLuint pick_framebuffer(const Scene *scene, unsigned word)
{
    return scene->framebuffers[PICK(word, 0, 0, 1, 2)];
}

static void clear_buffers(Scene *scene, const unsigned *bits)
{
    const float color[] = {pick_float(bits[1], 0, 1), pick_float(bits[2], 0, 1), 0.2f, 0.8f};
    GLint value = pick_stencil_value(bits[3]);
    switch (bits[0] % (scene->has_direct_state_access ? 9 : 7)) {
    case 0: glClearBufferiv(GL_STENCIL, 0, &value); break;
    case 1: glClearBufferfv(GL_COLOR, 0, color); break;
    case 2: glClearBufferfi(GL_DEPTH_STENCIL, 0, 0.9f, value); break;
    case 7:
        glClearNamedFramebufferiv(pick_framebuffer(scene, bits[4]), GL_STENCIL, 0, &value);
        break;
    case 8: glClearNamedFramebufferfv(pick_framebuffer(scene, bits[4]), GL_COLOR, 0, color); break;
    default:
        if (bits[5] % 2) {
            glClearColor(color[0], color[1], color[2], color[3]);
            glClearStencil(value);
        }
        glClear(PICK(bits[4], GL_STENCIL_BUFFER_BIT, GL_STENCIL_BUFFER_BIT, ALL_BUFFERS,
                     GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_DEPTH_BUFFER_BIT));
    }
}

static void clear_box(Scene *scene, const unsigned *bits)
{
    glScissor((GLint)(bits[6] % 40) - 4, (GLint)(bits[7] % 40) - 4, (GLsizei)(bits[8] % 70),
              (GLsizei)(bits[9] % 70));
    glEnable(GL_SCISSOR_TEST);
    clear_buffers(scene, bits);
    glDisable(GL_SCISSOR_TEST);
}

static void clear_stencil_to_zero(Scene *scene, const unsigned *bits)
{
    (void)bits;
    reset_fragment_state(scene);
    glClearBufferiv(GL_STENCIL, 0, &(GLint){0});
}

static void bind_framebuffer(Scene *scene, const unsigned *bits)
{
    glBindFramebuffer(PICK(bits[0], GL_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, GL_READ_FRAMEBUFFER),
                      pick_framebuffer(scene, bits[1]));
}

static void change_attachment(Scene *scene, const unsigned *bits)
{
    attach_stencil_image(scene, PICK(bits[0], GL_FRAMEBUFFER, GL_READ_FRAMEBUFFER),
                         PICK(bits[1], 0, 0, 1, 1, OBJECT_COUNT));
}

static void recreate_framebuffer(Scene *scene, const unsigned *bits)
{
    unsigned index = bits[0] % FRAMEBUFFER_COUNT;
    glDeleteFramebuffers(1, &scene->framebuffers[index]);
    create_scene_framebuffer(scene, index);
}

/* The new contents are undefined until the clear. */
static void redefine_stencil_image(Scene *scene, const unsigned *bits)
{
    end_scene_queries(scene);
    reset_fragment_state(scene);
    glBindRenderbuffer(GL_RENDERBUFFER, scene->stencil_images[0]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, scene->samples, GL_DEPTH24_STENCIL8, 1, 1);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, scene->samples, GL_DEPTH24_STENCIL8,
                                     SCENE_SIZE, SCENE_SIZE);
    attach_stencil_image(scene, GL_DRAW_FRAMEBUFFER, 0);
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, pick_stencil_value(bits[0]));
}

static void write_attached_texture(Scene *scene, const unsigned *bits)
{
    if (scene->samples)
        return;
    const GLuint texels[] = {bits[0], bits[1], bits[2], bits[3]};
    GLint x = (GLint)(bits[4] % 60), y = (GLint)(bits[5] % 60);
    bool is_color = bits[6] % 2;
    glBindTexture(GL_TEXTURE_2D, is_color ? scene->color_images[FRAMEBUFFER_COUNT - 1]
                                          : scene->stencil_images[OBJECT_COUNT - 1]);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 2, 2, is_color ? GL_RGBA : GL_DEPTH_STENCIL,
                    is_color ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT_24_8, texels);
    glBindTexture(GL_TEXTURE_2D, scene->textures[0]);
}

static void render_to_texture(Scene *scene, const unsigned *bits)
{
    if (scene->samples)
        return;
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffers[FRAMEBUFFER_COUNT - 1]);
    fill_path(scene, bits);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffers[0]);
    glBindTexture(GL_TEXTURE_2D, scene->color_images[FRAMEBUFFER_COUNT - 1]);
    glUseProgram(scene->programs[PROGRAM_TEXTURED]);
    scene->command_index += 100; /* for another depth */
    fill_path(scene, bits + 1);
    scene->command_index -= 100;
    glBindTexture(GL_TEXTURE_2D, scene->textures[0]);
}

/* Some combinations are errors. Overlapping rectangles of one image would be undefined. */
static void blit_framebuffer(Scene *scene, const unsigned *bits)
{
    GLint half = SCENE_SIZE / 2, from = bits[0] % 2 ? half : 0, to = half - from;
    GLbitfield buffers = PICK(bits[1], GL_COLOR_BUFFER_BIT, GL_STENCIL_BUFFER_BIT, ALL_BUFFERS);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, pick_framebuffer(scene, bits[2]));
    if (scene->has_direct_state_access && bits[3] % 4 == 0)
        glBlitNamedFramebuffer(pick_framebuffer(scene, bits[2]), pick_framebuffer(scene, bits[4]),
                               from, 0, from + half, SCENE_SIZE, to, 0, to + half, SCENE_SIZE,
                               buffers, GL_NEAREST);
    else
        glBlitFramebuffer(from, 0, from + half, SCENE_SIZE, to, 0, to + half, SCENE_SIZE, buffers,
                          GL_NEAREST);
}

static void read_color(Scene *scene, const unsigned *bits)
{
    observe_pixels(scene, pick_framebuffer(scene, bits[0]), VALUES_COLOR);
}

static void read_stencil(Scene *scene, const unsigned *bits)
{
    observe_pixels(scene, pick_framebuffer(scene, bits[0]), VALUES_DEPTH_STENCIL);
}

const CommandType framebuffer_commands[] = {
    COMMAND(clear_buffers, 4, 0),
    COMMAND(clear_box, 4, 0),
    COMMAND(clear_stencil_to_zero, 3, 0),
    COMMAND(bind_framebuffer, 4, 0),
    COMMAND(change_attachment, 1, 0),
    COMMAND(recreate_framebuffer, 1, 0),
    COMMAND(redefine_stencil_image, 1, OUTSIDE_LISTS),
    COMMAND(write_attached_texture, 1, 0),
    COMMAND(render_to_texture, 1, OUTSIDE_LISTS),
    COMMAND(blit_framebuffer, 2, 0),
    COMMAND(read_color, 2, IN_EVERY_SEED | OUTSIDE_LISTS),
    COMMAND(read_stencil, 2, OUTSIDE_LISTS),
    {0},
};
