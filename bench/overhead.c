/* What GL costs a program that draws no paths. It is built both with the library and without. */
#include "bench/clock.h"
#include "examples/support/gl.h"
#include "examples/support/headless.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CALLS = 1000000, ROUNDS = 15 };

int main(void)
{
    double start = seconds();
    EGLContext context = headless_context(PROFILE_CORE, EGL_NO_CONTEXT);
    if (context == EGL_NO_CONTEXT || !headless_make_current(context)) {
        fputs("no context could be made\n", stderr);
        return EXIT_FAILURE;
    }
    double to_first_context = seconds() - start, best = INFINITY;
    gladLoadGL(eglGetProcAddress);

    for (int round = 0; round < ROUNDS; round++) {
        start = seconds();
        for (int i = 0; i < CALLS; i++)
            glDepthFunc(GL_LESS);
        best = fmin(best, seconds() - start);
    }
    printf("%-18s %6.2f ns a call, %6.2f ms to the first context\n",
           GLAD_GL_NV_path_rendering ? "with paths" : "without", 1e9 * best / CALLS,
           1e3 * to_first_context);
    return EXIT_SUCCESS;
}
