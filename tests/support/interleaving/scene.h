/* The GL objects that interleaved commands use, and the values that they read back. */
#pragma once

#include "tests/support/pictures.h"

enum {
    SCENE_SIZE = 64,
    SCENE_PIXELS = SCENE_SIZE * SCENE_SIZE,
    FIRST_PATH = 100,
    PATH_COUNT = 4,
    FRAMEBUFFER_COUNT = 3,
    OBJECT_COUNT = 2, /* of textures, samplers, lists and so on */
    VERTEX_COUNT = 12,
    UNIFORM_BUFFER_SIZE = 512,
    MAX_OBSERVATIONS = 1024
};

/* Uniform locations, which are the same in all programs. */
enum { TINT_LOCATION, PLACEMENT_LOCATION, SAMPLER_LOCATION };

typedef enum {
    PROGRAM_SOLID,
    PROGRAM_GRADIENT,
    PROGRAM_TEXTURED,
    PROGRAM_BLOCK,
    PROGRAM_INPUT,
    PROGRAM_DISCARDING,
    PROGRAM_SEPARABLE, /* of the pipeline */
    PROGRAM_COUNT
} ProgramKind;

typedef enum { VALUES_EXACT, VALUES_COLOR, VALUES_DEPTH_STENCIL } ValueKind;

typedef struct {
    const char *name;
    ValueKind kind;
    int command_index;
    size_t count;
    uint32_t *values;
} Observation;

typedef struct {
    Profile profile;
    int samples;
    EGLContext context;
    bool has_direct_state_access;
    bool pops_nested_levels; /* otherwise all levels of the attribute stack must have one mask */

    /* The first two framebuffers share a stencil image. The last has textures, if single-sampled.
     */
    GLuint framebuffers[FRAMEBUFFER_COUNT], color_images[FRAMEBUFFER_COUNT];
    GLuint stencil_images[OBJECT_COUNT];
    Target resolved;
    GLuint textures[OBJECT_COUNT], samplers[OBJECT_COUNT], uniform_buffers[OBJECT_COUNT];
    GLuint vertex_arrays[OBJECT_COUNT], vertex_buffers[OBJECT_COUNT], index_buffer;
    GLuint programs[PROGRAM_COUNT], pipeline;
    GLuint conditions[2], query; /* the first condition is false */

    bool varies_depth, is_query_active, is_conditional;
    unsigned seed;
    int command_index;
    size_t observation_count;
    Observation observations[MAX_OBSERVATIONS];
} Scene;

/* Creates a context with the scene's objects. Skips the test below OpenGL 4.3 or ES 3.2. */
Scene *open_scene(Profile profile, Setting setting);
void free_scene(Scene *scene);

void create_scene_texture(Scene *scene, unsigned index);
void create_scene_sampler(Scene *scene, unsigned index);
void create_scene_uniform_buffer(Scene *scene, unsigned index);
void create_scene_vertex_array(Scene *scene, unsigned index);
void create_scene_framebuffer(Scene *scene, unsigned index);
void create_scene_program(Scene *scene, ProgramKind kind);
void initialize_scene_program(const Scene *scene, ProgramKind kind);

/* An `index` of OBJECT_COUNT detaches the image. */
void attach_stencil_image(const Scene *scene, GLenum target, unsigned index);

/* Restores the per-fragment state of an ordinary cover. */
void reset_fragment_state(const Scene *scene);
void end_scene_queries(Scene *scene);

static inline GLenum get_query_target(const Scene *scene)
{
    return scene->profile == PROFILE_ES ? GL_ANY_SAMPLES_PASSED : GL_SAMPLES_PASSED;
}

/* These append to the scene's observations. */
void observe_value(Scene *scene, const char *name, uint32_t value);
void observe_pixels(Scene *scene, GLuint framebuffer, ValueKind kind);
void observe_state(Scene *scene);

/* Observes the state and every image. */
void finish_scene(Scene *scene);
