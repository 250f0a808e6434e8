/* libnvpr-emu's own calls. An application needs none of them to use NV_path_rendering. */
#ifndef NVPR_EMU_H
#define NVPR_EMU_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* The library's version, such as "0.1.0". */
const char *nvprEmuVersion(void);

/* 1 if the current context's NV_path_rendering is the emulation's, and otherwise 0. */
int nvprEmuIsEmulated(void);

/* A flush passes the pending draws to the driver. nvpr_emu(3) defines each counter in full. */
typedef enum {
    NVPR_EMU_GPU_TILES,      /* tiles of draws that compute shaders rasterised */
    NVPR_EMU_CPU_TILES,      /* tiles of draws that the CPU rasterised */
    NVPR_EMU_CULLED_TILES,   /* tiles of draws that an opaque tile hid */
    NVPR_EMU_BATCHES,        /* flushes that drew a batched cover */
    NVPR_EMU_BATCHED_COVERS, /* cover commands that the tiles can run */
    NVPR_EMU_EXACT_COVERS,   /* cover commands that need the real stencil buffer */
    NVPR_EMU_PLANE_USES,     /* calls that needed a mixed framebuffer's depth or stencil samples */
    NVPR_EMU_EXACT_BATCHES,  /* flushes that ran draws on, or updated, the real stencil buffer */
    NVPR_EMU_COUNTER_COUNT
} NvprEmuCounter;

/*
 * A count since the current context was created; 0 if it is not emulated. This draws what is
 * pending and waits for the GPU.
 */
uint64_t nvprEmuCounter(NvprEmuCounter counter);

/*
 * Antialiases the current context's solid-colour paths in single-sample framebuffers, as
 * NVPR_EMU_SAMPLES does. The count is rounded up to 2, 4, 8 or 16; 0 or 1 turns this off.
 */
void nvprEmuSetSamples(int samples);

/* Tints solid tiles green and masked tiles red in the current context's solid-colour covers. */
void nvprEmuShowTiles(int enabled);

/*
 * The loader, for systems without libglvnd. See nvpr_emu(3).
 *
 *     NvprEmuContext *emu = nvprEmuCreateContext(eglGetProcAddress, NULL, 0);
 *     nvprEmuMakeCurrent(emu);
 *     gladLoadGL(nvprEmuGetProcAddress);
 */
typedef void (*NvprEmuProc)(void);
typedef NvprEmuProc (*NvprEmuLoader)(const char *name);
typedef struct NvprEmuContext NvprEmuContext;

enum {
    /*
     * Lets draws be batched. It is a promise that all of the context's GL calls use pointers from
     * nvprEmuGetProcAddress, and that nvprEmuFlush comes before each swap and change of context.
     */
    NVPR_EMU_SEES_EVERY_CALL = 1
};

/*
 * Stands for one GL context. `shared` is that of a context with which it shares objects, or NULL.
 * Gives NULL if an argument is wrong or memory has run out.
 */
NvprEmuContext *nvprEmuCreateContext(NvprEmuLoader load, NvprEmuContext *shared, unsigned flags);

/* Comes before the GL context is destroyed. */
void nvprEmuDestroyContext(NvprEmuContext *context);

/* Follows each change of the thread's current GL context. NULL is for none. */
void nvprEmuMakeCurrent(NvprEmuContext *context);

/* What to call for a GL command, in all contexts of the current one's loader. NULL without one. */
NvprEmuProc nvprEmuGetProcAddress(const char *name);

/* Hands the current context's pending draws to the driver. */
void nvprEmuFlush(void);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
