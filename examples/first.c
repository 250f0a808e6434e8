/* A heart and a star, drawn with NV_path_rendering. Nothing here knows of the emulation. */
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <string.h>

static GLuint make_path(const char *svg)
{
    GLuint path = glGenPathsNV(1);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, (GLsizei)strlen(svg), svg);
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, 8);
    glPathParameteriNV(path, GL_PATH_JOIN_STYLE_NV, GL_ROUND_NV);
    return path;
}

/* Each call marks the path's samples in the stencil buffer, then covers them with the colour. */
static void draw_path(GLuint path, GLubyte red, GLubyte green, GLubyte blue)
{
    glColor3ub(red, green, blue);
    glStencilThenCoverFillPathNV(path, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glColor3ub(255, 255, 255);
    glStencilThenCoverStrokePathNV(path, 1, 0xFF, GL_BOUNDING_BOX_NV);
}

int main(void)
{
    glfwInit();
    glfwWindowHint(GLFW_SAMPLES, 4);
    GLFWwindow *window = glfwCreateWindow(640, 360, "Paths", NULL, NULL);
    glfwMakeContextCurrent(window);
    if (!window || !gladLoadGL(glfwGetProcAddress) || !GLAD_GL_NV_path_rendering) {
        fputs("cannot open a window with NV_path_rendering\n", stderr);
        return 1;
    }

    GLuint heart = make_path("M180 300 C-40 150 110 0 180 120 C250 0 400 150 180 300 Z");
    GLuint star = make_path("M460 60 L536 295 L336 150 L584 150 L384 295 Z");

    /* A cover paints where the stencil buffer is marked, and clears the mark for the next path. */
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glMatrixOrthoEXT(GL_PROJECTION, 0, 640, 360, 0, -1, 1);
    glClearColor(0.07f, 0.06f, 0.18f, 1);

    while (!glfwWindowShouldClose(window)) {
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        draw_path(heart, 242, 96, 79);
        draw_path(star, 255, 196, 107);
        glfwSwapBuffers(window);
        glfwWaitEvents();
    }
    glfwTerminate();
    return 0;
}
