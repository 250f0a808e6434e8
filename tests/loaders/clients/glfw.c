#include "examples/support/gl.h"

#include "tests/loaders/clients/draw.h"

#include <GLFW/glfw3.h>

static const char *draw_in_window(bool uses_egl)
{
    if (!glfwInit())
        return NULL;
    glfwWindowHint(GLFW_CONTEXT_CREATION_API,
                   uses_egl ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
    GLFWwindow *window = glfwCreateWindow(CLIENT_SIZE, CLIENT_SIZE, "client", NULL, NULL);
    glfwMakeContextCurrent(window);
    const char *outcome = NULL;
    if (window && gladLoadGL(glfwGetProcAddress))
        outcome = client_draw(glfwExtensionSupported("GL_NV_path_rendering"));
    glfwTerminate();
    return outcome;
}

/* GLFW unloads libglvnd when it terminates, so the second window has to load it again. */
const char *client_run(bool uses_egl)
{
    const char *first = draw_in_window(uses_egl);
    return first == draw_in_window(uses_egl) ? first : "the two windows differ";
}
