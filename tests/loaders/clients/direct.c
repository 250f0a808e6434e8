#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

#include "tests/loaders/clients/draw.h"

const char *client_run(bool uses_egl)
{
    return client_open_context(uses_egl) ? client_draw(is_listed("GL_NV_path_rendering")) : NULL;
}
