#include "examples/support/viewer.h"

#include "examples/support/snapshot.h"

#include <GL/nvpr_emu.h>
#include <GLFW/glfw3.h>
#include <err.h>
#include <getopt.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 8, SMALLEST_WINDOW = 600, LARGEST_WINDOW = 1200, EXIT_USAGE = 2 };

typedef struct {
    double x, y; /* the point in the middle, from the middle of the drawing */
    double zoom; /* 1 fits the whole of it */
} Camera;

static const Camera whole = {.zoom = 1};

typedef struct {
    Drawing *drawing;
    const char *operand, *output;
    long width; /* as asked for, or 0 */
    Camera camera;
    bool shows_tiles, runs_freely, is_damaged;
    double cursor_x, cursor_y; /* from the middle of the window */
} Viewer;

static double units_per_pixel(const Viewer *viewer, int width, int height)
{
    const Drawing *drawing = viewer->drawing;
    return fmax(drawing->width / width, drawing->height / height) / viewer->camera.zoom;
}

static void clear(uint32_t color)
{
    glClearColor((float)(color >> 16) / 255, (float)(color >> 8 & 0xFF) / 255,
                 (float)(color & 0xFF) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void draw(const Viewer *viewer, int width, int height, double seconds)
{
    const Drawing *drawing = viewer->drawing;
    double units = units_per_pixel(viewer, width, height);
    double left = viewer->camera.x + (drawing->width - units * width) / 2;
    double top = viewer->camera.y + (drawing->height - units * height) / 2;
    glViewport(0, 0, width, height);
    clear(drawing->background);
    glMatrixLoadIdentityEXT(GL_PATH_PROJECTION_NV);
    glMatrixOrthoEXT(GL_PATH_PROJECTION_NV, left, left + units * width, top + units * height, top,
                     -1, 1);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    nvprEmuShowTiles(viewer->shows_tiles);
    drawing->draw(&(Frame){width, height, left, top, units, seconds});
}

static void open_drawing(const Viewer *viewer, GLADloadfunc loader)
{
    if (!gladLoadGL(loader) || !GLAD_GL_NV_path_rendering)
        errx(EXIT_FAILURE, "this context has no NV_path_rendering");
    if (!viewer->drawing->open(viewer->drawing, viewer->operand))
        exit(EXIT_FAILURE);
}

static void close_drawing(const Viewer *viewer)
{
    if (viewer->drawing->close)
        viewer->drawing->close();
}

/* The width that was asked for, if any, takes the place of `scale`. */
static void choose_size(const Viewer *viewer, double scale, int *width, int *height)
{
    const Drawing *drawing = viewer->drawing;
    if (viewer->width)
        scale = (double)viewer->width / drawing->width;
    double across = fmax(round(drawing->width * scale), 1);
    double down = fmax(round(drawing->height * scale), 1);
    GLint most = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &most);
    if (fmax(across, down) > most)
        errx(EXIT_FAILURE, "%g by %g pixels is more than the driver's %d; give a smaller --width",
             across, down, most);
    *width = (int)across, *height = (int)down;
}

/* In a window */

static double window_units_per_pixel(GLFWwindow *window)
{
    int width, height;
    glfwGetWindowSize(window, &width, &height);
    return units_per_pixel(glfwGetWindowUserPointer(window), width, height);
}

static void on_cursor(GLFWwindow *window, double x, double y)
{
    Viewer *viewer = glfwGetWindowUserPointer(window);
    int width, height;
    glfwGetWindowSize(window, &width, &height);
    x -= width / 2.0, y -= height / 2.0;
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) {
        double units = units_per_pixel(viewer, width, height);
        viewer->camera.x -= (x - viewer->cursor_x) * units;
        viewer->camera.y -= (y - viewer->cursor_y) * units;
    }
    viewer->cursor_x = x, viewer->cursor_y = y;
}

/* The point under the cursor stays where it is. */
static void on_scroll(GLFWwindow *window, double sideways, double steps)
{
    (void)sideways;
    Viewer *viewer = glfwGetWindowUserPointer(window);
    Camera *camera = &viewer->camera;
    double before = window_units_per_pixel(window);
    camera->zoom = fmin(fmax(camera->zoom * pow(1.2, steps), 0.25), 1000);
    double change = before - window_units_per_pixel(window);
    camera->x += viewer->cursor_x * change;
    camera->y += viewer->cursor_y * change;
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers)
{
    (void)scancode, (void)modifiers;
    Viewer *viewer = glfwGetWindowUserPointer(window);
    switch (action == GLFW_PRESS ? key : GLFW_KEY_UNKNOWN) {
    case GLFW_KEY_T: viewer->shows_tiles = !viewer->shows_tiles; break;
    case GLFW_KEY_R: viewer->camera = whole; break;
    case GLFW_KEY_SPACE: viewer->runs_freely = !viewer->runs_freely; break;
    case GLFW_KEY_ESCAPE: glfwSetWindowShouldClose(window, true); break;
    default: break;
    }
}

static void on_damage(GLFWwindow *window)
{
    ((Viewer *)glfwGetWindowUserPointer(window))->is_damaged = true;
}

/* It stays hidden until the size of the drawing is known. NULL if there is no display. */
static GLFWwindow *create_window(Viewer *viewer)
{
    if (!glfwInit())
        return NULL;
    glfwWindowHint(GLFW_VISIBLE, false);
    glfwWindowHint(GLFW_SAMPLES, SAMPLES);
    if (viewer->drawing->profile == PROFILE_CORE) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    }
    GLFWwindow *window = glfwCreateWindow(SMALLEST_WINDOW, SMALLEST_WINDOW, "", NULL, NULL);
    if (!window) {
        glfwTerminate();
        return NULL;
    }
    glfwSetWindowUserPointer(window, viewer);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetKeyCallback(window, on_key);
    glfwSetWindowRefreshCallback(window, on_damage);
    glfwMakeContextCurrent(window);
    return window;
}

static void show_frame(GLFWwindow *window, const Viewer *viewer, unsigned long number)
{
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    double start = glfwGetTime();
    if (width && height)
        draw(viewer, width, height, start);
    glFinish(); /* so that the time is that of the drawing, and not of the screen's refresh */
    char title[256];
    snprintf(title, sizeof title,
             "%.100s: frame %lu, %.1f ms (drag to pan, scroll to zoom, T for tiles, R to reset)",
             viewer->operand ? basename(viewer->operand) : viewer->drawing->name, number,
             (glfwGetTime() - start) * 1000);
    glfwSetWindowTitle(window, title);
    glfwSwapBuffers(window);
}

/* Changing the title is itself an event, so a frame is drawn only when it would differ. */
static void wait_for_change(GLFWwindow *window, Viewer *viewer)
{
    const Viewer shown = *viewer;
    viewer->is_damaged = false;
    glfwPollEvents();
    while (!glfwWindowShouldClose(window) && !viewer->runs_freely && !viewer->is_damaged &&
           viewer->shows_tiles == shown.shows_tiles && viewer->camera.x == shown.camera.x &&
           viewer->camera.y == shown.camera.y && viewer->camera.zoom == shown.camera.zoom)
        glfwWaitEvents();
}

static void run_window(GLFWwindow *window, Viewer *viewer)
{
    open_drawing(viewer, glfwGetProcAddress);
    double side = fmax(viewer->drawing->width, viewer->drawing->height);
    int width, height;
    choose_size(viewer, fmin(fmax(side, SMALLEST_WINDOW), LARGEST_WINDOW) / side, &width, &height);
    glfwSetWindowSize(window, width, height);
    glfwShowWindow(window);
    for (unsigned long number = 1; !glfwWindowShouldClose(window); number++) {
        show_frame(window, viewer, number);
        wait_for_change(window, viewer);
    }
    close_drawing(viewer);
    glfwTerminate();
}

/* To a file */

static bool write_picture(const Viewer *viewer, const char *file)
{
    snapshot_open_context(viewer->drawing->profile);
    open_drawing(viewer, eglGetProcAddress);
    int width, height;
    choose_size(viewer, 1, &width, &height);
    Target target = snapshot_create(width, height, SAMPLES);
    draw(viewer, width, height, 0);
    bool is_written = snapshot_write(&target, file);
    close_drawing(viewer);
    return is_written;
}

/* The command line */

_Noreturn static void exit_with_usage(const Drawing *drawing, int status)
{
    fprintf(status ? stderr : stdout,
            "usage: %s [OPTION...] %s\n\n"
            "  -o, --output FILE   write a PNG file; with no display, %s.png is written anyway\n"
            "  -w, --width PIXELS  the width of the picture or the window\n"
            "  -t, --tiles         show the tiles\n\n"
            "In the window: drag to pan, scroll to zoom, T for tiles, R to reset,\n"
            "Space to draw continuously, Escape to quit.\n",
            drawing->name, drawing->operand ? drawing->operand : "", drawing->name);
    exit(status);
}

static long read_width(const char *text)
{
    char *end;
    long width = strtol(text, &end, 10);
    if (*end || width < 1)
        errx(EXIT_USAGE, "the width must be a number of pixels, not '%s'", text);
    return width;
}

static void read_command_line(Viewer *viewer, int count, char **arguments)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'}, {"width", required_argument, NULL, 'w'},
        {"tiles", no_argument, NULL, 't'},        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},      {0}};
    const Drawing *drawing = viewer->drawing;
    for (int option; (option = getopt_long(count, arguments, "o:w:th", options, NULL)) != -1;)
        switch (option) {
        case 'o': viewer->output = optarg; break;
        case 'w': viewer->width = read_width(optarg); break;
        case 't': viewer->shows_tiles = true; break;
        case 'V': printf("%s %s\n", drawing->name, nvprEmuVersion()); exit(EXIT_SUCCESS);
        default: exit_with_usage(drawing, option == 'h' ? EXIT_SUCCESS : EXIT_USAGE);
        }
    if (count - optind != (drawing->operand != NULL))
        exit_with_usage(drawing, EXIT_USAGE);
    viewer->operand = arguments[optind];
}

int viewer_main(Drawing *drawing, int count, char **arguments)
{
    Viewer viewer = {.drawing = drawing, .camera = whole, .runs_freely = drawing->is_animated};
    read_command_line(&viewer, count, arguments);
    GLFWwindow *window = viewer.output ? NULL : create_window(&viewer);
    if (window) {
        run_window(window, &viewer);
        return EXIT_SUCCESS;
    }
    char named_after_it[NAME_MAX];
    snprintf(named_after_it, sizeof named_after_it, "%s.png", drawing->name);
    bool is_written = write_picture(&viewer, viewer.output ? viewer.output : named_after_it);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
