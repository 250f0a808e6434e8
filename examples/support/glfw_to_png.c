/*
 * Takes GLFW's place in first.c, so that the same source runs with no display. The window is an
 * offscreen target, which is written to first.png at its first swap.
 */
#include "examples/support/snapshot.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

struct GLFWwindow {
    int samples;
    Target target;
    bool is_written;
};

static GLFWwindow only_window;

int glfwInit(void)
{
    snapshot_open_context(PROFILE_COMPATIBILITY);
    return gladLoadGL(eglGetProcAddress) != 0;
}

void glfwTerminate(void)
{
    headless_make_current(EGL_NO_CONTEXT);
}

void glfwWindowHint(int hint, int value)
{
    if (hint == GLFW_SAMPLES)
        only_window.samples = value;
}

GLFWwindow *glfwCreateWindow(int width, int height, const char *title, GLFWmonitor *monitor,
                             GLFWwindow *share)
{
    (void)title, (void)monitor, (void)share;
    only_window.target = snapshot_create(width, height, only_window.samples);
    return &only_window;
}

void glfwMakeContextCurrent(GLFWwindow *window)
{
    glBindFramebuffer(GL_FRAMEBUFFER, window->target.framebuffer);
}

GLFWglproc glfwGetProcAddress(const char *name)
{
    return eglGetProcAddress(name);
}

void glfwGetFramebufferSize(GLFWwindow *window, int *width, int *height)
{
    *width = window->target.width, *height = window->target.height;
}

void glfwSwapBuffers(GLFWwindow *window)
{
    window->is_written = snapshot_write(&window->target, "first.png");
    if (!window->is_written)
        exit(EXIT_FAILURE);
}

int glfwWindowShouldClose(GLFWwindow *window)
{
    return window->is_written;
}

void glfwWaitEvents(void)
{
}
