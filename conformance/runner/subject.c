#include "conformance/runner/subject.h"

#include "conformance/runner/isolation.h"

#include <GL/nvpr_emu.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool subject_advertises(const char *extension)
{
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        const char *name = (const char *)glGetStringi(GL_EXTENSIONS, i);
        if (name && !strncmp(name, "GL_", 3) && !strcmp(name + 3, extension))
            return true;
    }
    return false;
}

const char *subject_open(const Subject *subject, Profile profile)
{
    headless_choose_device(subject->device);
    if (!headless_display())
        return "EGL has no such device, or none that works without a display";
    EGLContext context = headless_context(profile, EGL_NO_CONTEXT);
    if (!context || !headless_make_current(context) ||
        !(profile == PROFILE_ES ? gladLoadGLES2 : gladLoadGL)(eglGetProcAddress))
        return "the driver has no context of this profile";
    /* Unless it is forced, the library steps in only where the driver lacks the extension. */
    if (subject->is_native && (nvprEmuIsEmulated() || !subject_advertises("NV_path_rendering")))
        return "the driver has no NV_path_rendering of its own";
    if (!subject->is_native && !nvprEmuIsEmulated())
        return "the emulation did not attach; running under nvpr-run prints the reason";
    if (!subject_advertises("NV_path_rendering"))
        return "the emulation does not advertise NV_path_rendering";
    return NULL;
}

void subject_close(void)
{
    EGLContext context = eglGetCurrentContext();
    if (!context)
        return;
    headless_make_current(EGL_NO_CONTEXT);
    eglDestroyContext(headless_display(), context);
}

static void copy_string(char *to, size_t size, GLenum name)
{
    const char *string = (const char *)glGetString(name);
    snprintf(to, size, "%s", string ? string : "");
}

static void examine(void *user, size_t job)
{
    (void)job;
    Subject *subject = user;
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
        const char *fault = subject_open(subject, profile);
        if (eglGetCurrentContext() && glGetString) {
            copy_string(subject->vendor, sizeof subject->vendor, GL_VENDOR);
            copy_string(subject->renderer, sizeof subject->renderer, GL_RENDERER);
            copy_string(subject->version, sizeof subject->version, GL_VERSION);
            glGetIntegerv(GL_MAX_SAMPLES, &subject->max_samples);
        }
        subject_close();
        snprintf(subject->fault, sizeof subject->fault, "%s", fault ? fault : "");
        if (!fault)
            return;
    }
}

static void note_accident(void *user, size_t job, const char *accident)
{
    (void)job;
    Subject *subject = user;
    if (accident)
        snprintf(subject->fault, sizeof subject->fault, "making a context: %s", accident);
}

static bool try_device(Subject *subject, const Options *options, int device)
{
    *subject = (Subject){.is_native = options->is_native, .device = device};
    isolation_run(&(Jobs){1, options->timeout, subject, examine, note_accident});
    return !*subject->fault;
}

Subject *subject_find(const Options *options)
{
    if (setenv("NVPR_EMU_FORCE", options->is_native ? "0" : "1", true) ||
        unsetenv("NVPR_EMU_SAMPLES"))
        err(EXIT_CANNOT_TEST, "cannot set the environment");
    Subject *subject = isolation_share(sizeof *subject);
    if (try_device(subject, options, options->device))
        return subject;

    /* The default device need not be the one that has the extension. */
    Subject first = *subject;
    if (options->device == HEADLESS_ANY_DEVICE)
        for (int device = 0; device < HEADLESS_MOST_DEVICES; device++) {
            if (try_device(subject, options, device))
                return subject;
            if (!*subject->renderer)
                break;
        }
    errx(EXIT_CANNOT_TEST, "%s%s%s", first.renderer, *first.renderer ? ": " : "", first.fault);
}
