#define GLEW_NO_GLU
#include <GL/glew.h>

#include "tests/loaders/clients/draw.h"

const char *client_run(bool uses_egl)
{
    if (!client_open_context(uses_egl))
        return NULL;
    /* A GLEW that is built for GLX complains under EGL, but only after it has loaded GL. */
    GLenum status = glewInit();
    if (status != GLEW_OK && !(uses_egl && status == GLEW_ERROR_NO_GLX_DISPLAY))
        return NULL;
    return client_draw(GLEW_NV_path_rendering);
}
