/* Finds what shades a cover, and logs the state that it reads. */
#pragma once

#include "draw/classify.h"
#include "draw/renderer.h"

/* What the inputs of a cover's fragments are generated from. */
typedef struct {
    const PathTransform *transform;
    const Instance *instances; /* NULL for a primitive */
    size_t instance_count;
    bool as_one;                     /* the inputs refer to the box of all instances */
    const InputCoefficients *inputs; /* of a primitive: one for each input that can be generated */
} InputSource;

typedef enum {
    SHADER_NONE,     /* fixed function itself, or in core and ES an undefined colour */
    SHADER_STAND_IN, /* an internal shader that does what fixed function would */
    SHADER_APPLICATION,
} CoverShaderKind;

typedef struct {
    CoverShaderKind kind;
    FixedFunctionKey key;   /* of a stand-in */
    LinkedProgram *program; /* of a stand-in, only once it is prepared */
    const char *error;      /* why the application's program cannot shade a cover, or NULL */

    /* Set by prepare_cover_program. */
    CoverProgram *cover_program;
    CoverProgramVariant variant;
} CoverShader;

/* Describes the current shading. A primitive ignores the extension's generators. */
Status describe_shading(Renderer *renderer, const InputSource *source, Shading *shading,
                        CoverShader *shader);

/* Builds the cover program, and adds to `shading` the obstacles that only this shows. */
Status prepare_cover_program(Renderer *renderer, CoverShader *shader, CoverProgramVariant variant,
                             Shading *shading);

/* Adds to the state log and to the dependencies of the draw list. Requires prepare_cover_program.
 */
Status log_shading(Renderer *renderer, const CoverShader *shader, const InputSource *source,
                   const FragmentState *state, PassShading *result);

/* Returns the geometry of the cover of `shape`. */
Cover make_cover(const Renderer *renderer, const InputSource *source, PathShape shape);
