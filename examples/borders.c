/*
 * A map with 1 colour sample and 16 stencil samples, without and with GL_SHARED_EDGE_NV. On the
 * left the sea leaks through every border. On the right it does not, and the coast is still smooth.
 */
#include "examples/regions.h"
#include "examples/support/snapshot.h"

#include <GLFW/glfw3.h>
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 2 * MAP_SIZE, HEIGHT = MAP_SIZE, RASTER_SAMPLES = 16, EM = 20 };
enum { LENS_PIXELS = 24, ZOOM = 7, LENS_SIZE = LENS_PIXELS * ZOOM };

static const char usage[] =
    "usage: borders [-o FILE]\n\n"
    "  -o FILE  write a PNG file; with no display, borders.png is written anyway\n";

typedef struct {
    Target maps;    /* mixed samples */
    Target picture; /* the maps with their lenses */
    GLuint regions[2], glyphs;
} Scene;

static Scene open_scene(GLADloadfunc loader)
{
    if (!gladLoadGL(loader) || !GLAD_GL_NV_framebuffer_mixed_samples ||
        !GLAD_GL_NV_path_rendering_shared_edge)
        errx(EXIT_FAILURE, "this context has no mixed samples or no shared edges");
    Scene scene = {.picture = target_create(WIDTH, HEIGHT, 0),
                   .regions = {regions_create(false), regions_create(true)},
                   .glyphs = glGenPathsNV(128)};
    glPathGlyphRangeNV(scene.glyphs, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 0, 128,
                       GL_SKIP_MISSING_GLYPH_NV, 0, EM);

    scene.maps = target_create(WIDTH, HEIGHT, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    glBindRenderbuffer(GL_RENDERBUFFER, scene.maps.renderbuffers[1]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, RASTER_SAMPLES, GL_STENCIL_INDEX8, WIDTH,
                                     HEIGHT);
    return scene;
}

static void draw_label(GLuint glyphs, const char *text)
{
    GLfloat offsets[32] = {0};
    GLsizei length = (GLsizei)strlen(text);
    glGetPathSpacingNV(GL_ACCUM_ADJACENT_PAIRS_NV, length, GL_UNSIGNED_BYTE, text, glyphs, 1, 1,
                       GL_TRANSLATE_X_NV, offsets + 1);
    glMatrixTranslatefEXT(GL_MODELVIEW, EM, HEIGHT - 1.5f * EM, 0);
    glColor3f(1, 1, 1);
    glStencilThenCoverFillPathInstancedNV(length, GL_UNSIGNED_BYTE, text, glyphs, GL_COUNT_UP_NV,
                                          0xFF, GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV,
                                          GL_TRANSLATE_X_NV, offsets);
}

static void draw_maps(const Scene *scene)
{
    glBindFramebuffer(GL_FRAMEBUFFER, scene->maps.framebuffer);
    glClearColor(0.04f, 0.13f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glCoverageModulationNV(GL_RGBA);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glMatrixLoadIdentityEXT(GL_PROJECTION);
    glMatrixOrthoEXT(GL_PROJECTION, 0, WIDTH, 0, HEIGHT, -1, 1);
    for (int side = 0; side < 2; side++) {
        glMatrixLoadIdentityEXT(GL_MODELVIEW);
        glMatrixTranslatefEXT(GL_MODELVIEW, (float)(side * MAP_SIZE), 0, 0);
        regions_draw(scene->regions[side]);
        draw_label(scene->glyphs, side ? "With GL_SHARED_EDGE_NV" : "Without");
    }
}

static void copy(GLuint from, GLuint to, int width, int height)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/* The place is within either map. */
static void show_lenses(const Scene *scene, int x, int y)
{
    copy(scene->maps.framebuffer, scene->picture.framebuffer, WIDTH, HEIGHT);
    glClearColor(1, 1, 1, 1);
    glEnable(GL_SCISSOR_TEST);
    for (; x < WIDTH; x += MAP_SIZE) {
        int seen = LENS_PIXELS / 2, shown = LENS_SIZE / 2, rim = shown + 2;
        glScissor(x - rim, y - rim, 2 * rim, 2 * rim);
        glClear(GL_COLOR_BUFFER_BIT);
        glBlitFramebuffer(x - seen, y - seen, x + seen, y + seen, x - shown, y - shown, x + shown,
                          y + shown, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glDisable(GL_SCISSOR_TEST);
}

/* False if there is no display. */
static bool show_window(void)
{
    GLFWwindow *window =
        glfwInit() ? glfwCreateWindow(WIDTH, HEIGHT, "libnvpr-emu: point to magnify", NULL, NULL)
                   : NULL;
    if (window) {
        glfwMakeContextCurrent(window);
        Scene scene = open_scene(glfwGetProcAddress);
        draw_maps(&scene);
        while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
            double x, y;
            int width, height;
            glfwGetCursorPos(window, &x, &y);
            glfwGetWindowSize(window, &width, &height);
            show_lenses(&scene, (int)fabs(x * WIDTH / fmax(width, 1)) % MAP_SIZE,
                        HEIGHT - (int)(y * HEIGHT / fmax(height, 1)));
            glfwGetFramebufferSize(window, &width, &height);
            copy(scene.picture.framebuffer, 0, width, height);
            glfwSwapBuffers(window);
            glfwWaitEvents();
        }
    }
    glfwTerminate();
    return window;
}

static bool write_picture(const char *file)
{
    snapshot_open_context(PROFILE_COMPATIBILITY);
    Scene scene = open_scene(eglGetProcAddress);
    draw_maps(&scene);
    show_lenses(&scene, 105, 92);
    return snapshot_write(&scene.picture, file);
}

int main(int count, char **arguments)
{
    if (count == 3 && !strcmp(arguments[1], "-o"))
        return write_picture(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (count > 1) {
        bool asks = !strcmp(arguments[1], "-h");
        fputs(usage, asks ? stdout : stderr);
        return asks ? EXIT_SUCCESS : 2;
    }
    return show_window() || write_picture("borders.png") ? EXIT_SUCCESS : EXIT_FAILURE;
}
