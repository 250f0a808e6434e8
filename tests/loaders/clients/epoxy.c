#include <epoxy/gl.h>

#include "tests/loaders/clients/draw.h"

const char *client_run(bool uses_egl)
{
    if (!client_open_context(uses_egl))
        return NULL;
    return client_draw(epoxy_has_gl_extension("GL_NV_path_rendering"));
}
