/* The application's state at the time of each shaded draw in a draw list. */
#pragma once

#include "draw/cover.h"
#include "program/generator.h"
#include "program/uniform_mirror.h"

typedef struct {
    size_t first, count;
} Range;

/* What one pass reads from the log. */
typedef struct {
    size_t fragment_state;
    Range uniforms; /* those that have changed since the program's previous pass */
    Range bindings, coefficients;
} StateSnapshot;

/* Passes refer to it by index. Zeroed, it is empty. */
typedef struct {
    uint64_t id; /* unique to these contents, or 0 until state_log_get_id */
    ARRAY(FragmentState) fragment_states;
    UniformValues uniforms;
    ARRAY(Binding) bindings;
    ARRAY(InputCoefficients) coefficients;
    ARRAY(CoverPolygon) polygons;
} StateLog;

uint64_t state_log_get_id(StateLog *log);

/* Sets `index` to that of a recent or new copy of `state`. Returns false on allocation failure. */
bool state_log_add_fragment_state(StateLog *log, const FragmentState *state, size_t *index);

/* If `latest` equals `previous`, removes its entries from the log and returns true. */
bool state_log_merge(StateLog *log, const StateSnapshot *previous, const StateSnapshot *latest);

/* Whether a pass binds the object. `type` is GL_TEXTURE, GL_SAMPLER or GL_BUFFER. */
bool state_log_uses_object(const StateLog *log, GLenum type, GLuint name);

/* Empties the log and keeps its memory. */
void state_log_clear(StateLog *log);
void state_log_free(StateLog *log);
