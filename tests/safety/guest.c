/* Loads the library that the argument names, makes a context, unloads it, and goes on with GL. */
#include "examples/support/headless.h"

#include <GL/gl.h>
#include <GL/nvpr_emu.h>
#include <dlfcn.h>
#include <stdio.h>
#include <sys/auxv.h>

#define FROM(library, name) ((__typeof__(&(name)))dlsym(library, #name))

/* libglvnd takes no vendors from a privileged program's environment, but this way stays open. */
static void attach_with_own_loader(void *library)
{
    NvprEmuContext *context = FROM(library, nvprEmuCreateContext)(eglGetProcAddress, NULL, 0);
    FROM(library, nvprEmuMakeCurrent)(context);
}

int main(int count, char **arguments)
{
    void *library = count > 1 ? dlopen(arguments[1], RTLD_NOW) : NULL;
    if (!library || !headless_make_current(headless_context(PROFILE_CORE, EGL_NO_CONTEXT)))
        return 1;
    printf("%s%s\n", getauxval(AT_SECURE) ? "privileged " : "",
           FROM(library, nvprEmuIsEmulated)() ? "emulated" : "plain");
    if (getauxval(AT_SECURE)) {
        attach_with_own_loader(library);
        puts(FROM(library, nvprEmuIsEmulated)() ? "emulated" : "plain");
    }
    dlclose(library);
    glFinish();
    return glGetError() || !eglReleaseThread();
}
