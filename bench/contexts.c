#include "bench/contexts.h"

#include <GL/nvpr_emu.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

EGLContext open_context(Profile profile, Implementation implementation)
{
    setenv("NVPR_EMU_FORCE", implementation == EMULATION ? "1" : "0", true);
    EGLContext context = headless_context(profile, EGL_NO_CONTEXT);
    if (context == EGL_NO_CONTEXT || !headless_make_current(context))
        return EGL_NO_CONTEXT;
    (profile == PROFILE_ES ? gladLoadGLES2 : gladLoadGL)(eglGetProcAddress);
    if (GLAD_GL_NV_path_rendering && nvprEmuIsEmulated() == (implementation == EMULATION))
        return context;
    close_context(context);
    return EGL_NO_CONTEXT;
}

void close_context(EGLContext context)
{
    GLenum error = glGetError();
    if (error) {
        fprintf(stderr, "the benchmark raised GL error 0x%04X\n", error);
        exit(EXIT_FAILURE);
    }
    headless_make_current(EGL_NO_CONTEXT);
    eglDestroyContext(headless_display(), context);
}

double allocated_megabytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}
