#include "examples/support/gl.h"

#include "tests/loaders/clients/draw.h"

#include <SDL2/SDL.h>

const char *client_run(bool uses_egl)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, uses_egl ? "1" : "0");
    if (SDL_VideoInit("x11"))
        return NULL;
    SDL_Window *window =
        SDL_CreateWindow("client", 0, 0, CLIENT_SIZE, CLIENT_SIZE, SDL_WINDOW_OPENGL);
    const char *outcome = NULL;
    if (window && SDL_GL_CreateContext(window) && gladLoadGL((GLADloadfunc)SDL_GL_GetProcAddress))
        outcome = client_draw(SDL_GL_ExtensionSupported("GL_NV_path_rendering"));
    SDL_VideoQuit();
    return outcome;
}
