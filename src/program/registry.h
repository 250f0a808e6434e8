/* What the library keeps of the application's GLSL programs. The share group's lock guards it. */
#pragma once

#include "program/cover_program.h"
#include "program/generator.h"
#include "program/shader_model.h"
#include "util/hash.h"

#include <stdatomic.h>

/* One link of a program. It has only the source until the program is first used with paths. */
typedef struct LinkedProgram {
    GLuint name; /* 0 for an internal stand-in for fixed function */
    ShaderSources source;
    bool is_known_linked; /* a query has shown that the link succeeded */
    bool is_deleted;      /* by the application, so that its name may become invalid unseen */

    Generator *generators; /* one for each input; NULL until the stage has been read */
    FragmentStage stage;
    UniformCache uniforms;
    ShaderModel model;

    uint64_t revision; /* of the registry, when it was added */
    CoverProgram cover_programs[COVER_VARIANT_COUNT];
    bool is_variant_unavailable[COVER_VARIANT_COUNT]; /* building it has failed */
    UT_hash_handle hh;
} LinkedProgram;

/* What fixed function does to the colour or the alpha of a fragment with the texture of unit 0. */
typedef enum { TEXEL_IGNORED, TEXEL_MODULATES, TEXEL_REPLACES, TEXEL_FUNCTION_COUNT } TexelFunction;

typedef struct {
    BindingKind kind; /* up to BINDING_TEXTURE_RECTANGLE */
    TexelFunction color, alpha;
} FixedFunctionKey;

enum { RECENT_PROGRAM_COUNT = 16 };

typedef struct {
    LinkedProgram *by_name;
    LinkedProgram
        *recent[RECENT_PROGRAM_COUNT]; /* a cache of by_name, by the low bits of the name */
    uint64_t revision;                 /* counts removals, and so programs that are linked again */

    atomic_bool caches_uniforms;    /* from the first UniformCache on */
    _Atomic uint32_t uniform_epoch; /* counts events that may have changed any uniform */

    LinkedProgram
        *fixed_function[BINDING_TEXTURE_RECTANGLE + 1][TEXEL_FUNCTION_COUNT][TEXEL_FUNCTION_COUNT];
    CoverProgram without_shader[2]; /* by whether the context has fixed function */
} ProgramRegistry;

/* Replaces the entry for `name`, and takes over the source. Returns false on allocation failure. */
bool program_registry_add(ProgramRegistry *programs, const Device *device, GLuint name,
                          ShaderSources source);

void program_registry_remove(ProgramRegistry *programs, const Device *device, GLuint name);

/* Calls no GL. */
void program_registry_free(ProgramRegistry *programs);

LinkedProgram *program_registry_find(ProgramRegistry *programs, GLuint name);

/*
 * Returns a program that shades as fixed function does, or NULL on allocation failure. Its inputs
 * are the primary colour and, if it uses a texel, the texture coordinates.
 */
LinkedProgram *program_registry_get_fixed_function(ProgramRegistry *programs, FixedFunctionKey key);

/* Whether the entry that `name` had at this revision of the registry still exists. */
bool program_registry_contains(ProgramRegistry *programs, GLuint name, const LinkedProgram *program,
                               uint64_t revision);

/* Needs no lock. */
static inline void program_registry_invalidate_uniforms(ProgramRegistry *programs)
{
    if (atomic_load_explicit(&programs->caches_uniforms, memory_order_relaxed))
        atomic_fetch_add_explicit(&programs->uniform_epoch, 1, memory_order_relaxed);
}

/* Whether the program's last link has succeeded. */
bool linked_program_is_linked(LinkedProgram *program, const Driver *driver);

/* Makes sure of the stage and the generators. Returns false on allocation failure. */
bool linked_program_read(LinkedProgram *program, const Driver *driver);

/* The same, and makes the uniform cache current. The program must be linked. */
bool linked_program_prepare(LinkedProgram *program, ProgramRegistry *programs,
                            const Driver *driver);

/* Makes sure of a cover program. The program must be prepared. */
Status linked_program_build(LinkedProgram *program, const Device *device,
                            CoverProgramVariant variant);
