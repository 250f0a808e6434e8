#include "draw/state_log.h"

uint64_t state_log_get_id(StateLog *log)
{
    static _Atomic uint64_t id_count;
    if (!log->id)
        log->id = ++id_count;
    return log->id;
}

bool state_log_add_fragment_state(StateLog *log, const FragmentState *state, size_t *index)
{
    enum { RECENT_STATE_COUNT = 4 };
    size_t count = log->fragment_states.count;
    for (*index = count; *index > 0 && count - *index < RECENT_STATE_COUNT;)
        if (is_bitwise_equal(&log->fragment_states.items[--*index], state, sizeof *state))
            return true;
    *index = count;
    return array_push(&log->fragment_states, *state);
}

static bool are_ranges_equal(const void *items, size_t item_size, Range a, Range b)
{
    return a.count == b.count &&
           (!a.count ||
            is_bitwise_equal((const char *)items + a.first * item_size,
                             (const char *)items + b.first * item_size, a.count * item_size));
}

bool state_log_merge(StateLog *log, const StateSnapshot *previous, const StateSnapshot *latest)
{
    if (latest->uniforms.count || latest->fragment_state != previous->fragment_state ||
        !are_ranges_equal(log->bindings.items, sizeof(Binding), previous->bindings,
                          latest->bindings) ||
        !are_ranges_equal(log->coefficients.items, sizeof(InputCoefficients),
                          previous->coefficients, latest->coefficients))
        return false;
    log->bindings.count = latest->bindings.first;
    log->coefficients.count = latest->coefficients.first;
    return true;
}

bool state_log_uses_object(const StateLog *log, GLenum type, GLuint name)
{
    for (size_t i = 0; i < log->bindings.count; i++) {
        const Binding *binding = &log->bindings.items[i];
        GLenum bound_type = binding->kind == BINDING_UNIFORM_BUFFER ? GL_BUFFER
                            : binding->kind == BINDING_SAMPLER      ? GL_SAMPLER
                                                                    : GL_TEXTURE;
        if (binding->object.name == name && bound_type == type)
            return true;
    }
    return false;
}

void state_log_clear(StateLog *log)
{
    log->id = 0;
    log->fragment_states.count = log->uniforms.count = log->bindings.count = 0;
    log->coefficients.count = log->polygons.count = 0;
}

void state_log_free(StateLog *log)
{
    array_free(&log->fragment_states);
    array_free(&log->uniforms);
    array_free(&log->bindings);
    array_free(&log->coefficients);
    array_free(&log->polygons);
}
