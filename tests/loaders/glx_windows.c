/* GLX calls that the layer must act on. The argument names the scenario to try. */
#define GL_GLEXT_PROTOTYPES
#include <GL/glx.h>
#include <GL/nvpr_emu.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH = 7, SIZE = 32 };

typedef struct {
    Display *display;
    XVisualInfo *visual;
    Window window;
    GLXContext context;
} Session;

static Session open_window(void)
{
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, GLX_STENCIL_SIZE, 8, None};
    Display *display = XOpenDisplay(NULL);
    XVisualInfo *visual = display ? glXChooseVisual(display, 0, wanted) : NULL;
    if (!visual)
        exit(EXIT_FAILURE);
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    Window window = XCreateWindow(display, root, 0, 0, SIZE, SIZE, 0, visual->depth, InputOutput,
                                  visual->visual, CWColormap, &attributes);
    XMapWindow(display, window);
    GLXContext context = glXCreateContext(display, visual, NULL, True);
    glXMakeCurrent(display, window, context);
    return (Session){display, visual, window, context};
}

static void start_green_square(void)
{
    static const char square[] = "M-1 -1H1V1H-1Z";
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glColor3f(0, 1, 0);
    glPathStringNV(PATH, GL_PATH_FORMAT_SVG_NV, sizeof square - 1, square);
    glStencilThenCoverFillPathNV(PATH, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
}

static bool swap_shows_the_square(Session *session)
{
    start_green_square();
    glXSwapBuffers(session->display, session->window);
    XImage *image = XGetImage(session->display, session->window, 1, 1, 1, 1, AllPlanes, ZPixmap);
    bool is_green = (XGetPixel(image, 0, 0) & 0xFFFFFF) == 0x00FF00;
    XDestroyImage(image);
    return is_green;
}

static bool has_the_square(Session *session, GLXContext shared)
{
    GLXContext context = glXCreateContext(session->display, session->visual, shared, True);
    glXMakeCurrent(session->display, session->window, context);
    glXDestroyContext(session->display, context);
    return glIsPathNV(PATH);
}

static bool only_sharers_have_the_square(Session *session)
{
    start_green_square();
    return has_the_square(session, session->context) && !has_the_square(session, NULL);
}

static bool closing_the_display_releases(Session *session)
{
    start_green_square();
    XFree(session->visual);
    XCloseDisplay(session->display);
    bool is_released = !nvprEmuIsEmulated();
    *session = open_window();
    return is_released && !glIsPathNV(PATH) && swap_shows_the_square(session);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        bool (*holds)(Session *session);
    } scenarios[] = {{"swap", swap_shows_the_square},
                     {"share", only_sharers_have_the_square},
                     {"close", closing_the_display_releases}};
    Session session = open_window();
    for (size_t i = 0; count == 2 && i < sizeof scenarios / sizeof *scenarios; i++)
        if (!strcmp(arguments[1], scenarios[i].name))
            puts(scenarios[i].holds(&session) ? "holds" : "does not hold");
    XFree(session.visual);
    return 0;
}
