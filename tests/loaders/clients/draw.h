/* The drawing that every client does. It is included after the loader's own header. */
#pragma once

#include "tests/loaders/clients/client.h"

#include <string.h>

static bool is_listed(const char *extension)
{
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        if (!strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), extension))
            return true;
    return false;
}

static void attach(GLenum attachment, GLenum format)
{
    GLuint renderbuffer;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, CLIENT_SIZE, CLIENT_SIZE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

/* A green frame on red, which a cover without its stencil step would fill in. */
static void draw_frame(void)
{
    static const char frame[] = "M8 8H56V56H8Z M24 24V40H40V24Z";
    GLuint framebuffer, path = glGenPathsNV(1);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    glViewport(0, 0, CLIENT_SIZE, CLIENT_SIZE);
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glOrtho(0, CLIENT_SIZE, 0, CLIENT_SIZE, -1, 1);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glColor3f(0, 1, 0);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, sizeof frame - 1, frame);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, 0xFF);
    glCoverFillPathNV(path, GL_BOUNDING_BOX_NV);
}

static bool is_in_square(int x, int y, int low, int high)
{
    return x >= low && x < high && y >= low && y < high;
}

static bool shows_frame(void)
{
    static GLubyte pixels[CLIENT_SIZE][CLIENT_SIZE][4];
    static const GLubyte red[] = {255, 0, 0, 255}, green[] = {0, 255, 0, 255};
    glReadPixels(0, 0, CLIENT_SIZE, CLIENT_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < CLIENT_SIZE; y++)
        for (int x = 0; x < CLIENT_SIZE; x++) {
            bool is_inside = is_in_square(x, y, 8, 56) && !is_in_square(x, y, 24, 40);
            if (memcmp(pixels[y][x], is_inside ? green : red, sizeof red) != 0)
                return false;
        }
    return true;
}

static const char *client_draw(bool loader_has_extension)
{
    if (loader_has_extension != is_listed("GL_NV_path_rendering") ||
        loader_has_extension !=
            !!strstr((const char *)glGetString(GL_EXTENSIONS), "GL_NV_path_rendering"))
        return "the lists of extensions disagree";
    if (!loader_has_extension)
        return "plain";
    draw_frame();
    if (!shows_frame())
        return "wrong pixels";
    return glGetError() ? "a GL error" : "drawn";
}
