/*
 * glPushAttrib and glPopAttrib save and restore the extensions' state, and the state cache. A pop
 * affects only the groups that commands have changed since the push, so it seldom needs a flush.
 */
#include "api/display_list/compiler.h"
#include "api/intercept/command.h"
#include "context/errors.h"
#include "hooks.h"

#define POPPED_STATE (STATE_UNKNOWN | STATE_MATRICES)
#define CACHED_MEMBER(member) offsetof(GlAttributes, member), sizeof((GlAttributes *)NULL)->member

/* The attribute bits that restore a part of each state group, and its cached value if they restore
 * all. */
static const struct {
    GLbitfield mask;
    unsigned group;
    size_t offset, size;
} restored_state[] = {
    {GL_COLOR_BUFFER_BIT, STATE_COLOR_MASK, CACHED_MEMBER(fragment.color_mask)},
    {GL_COLOR_BUFFER_BIT, STATE_BLEND, CACHED_MEMBER(fragment.blend)},
    {GL_COLOR_BUFFER_BIT, STATE_OPERATIONS, CACHED_MEMBER(fragment.operations)},
    {GL_DEPTH_BUFFER_BIT, STATE_DEPTH, CACHED_MEMBER(fragment.depth)},
    {GL_STENCIL_BUFFER_BIT, STATE_STENCIL, CACHED_MEMBER(fragment.stencil)},
    {GL_VIEWPORT_BIT, STATE_VIEWPORT, CACHED_MEMBER(viewport)},
    {GL_SCISSOR_BIT, STATE_SCISSOR, CACHED_MEMBER(scissor)},
    {GL_CURRENT_BIT, STATE_COLOR, CACHED_MEMBER(color)},
    {GL_CURRENT_BIT, STATE_TEXCOORD, CACHED_MEMBER(texcoord)},
    {GL_TRANSFORM_BIT, STATE_MATRICES, CACHED_MEMBER(matrix_mode)},
    {GL_TEXTURE_BIT, STATE_TEXTURING, CACHED_MEMBER(texturing.function)},
    {GL_TEXTURE_BIT | GL_ENABLE_BIT, STATE_TEXTURING, CACHED_MEMBER(texturing.enabled_targets)},
    {GL_POLYGON_BIT, STATE_POLYGON, 0, 0},
    {GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, STATE_CLEAR_VALUES, 0, 0},
    {GL_TRANSFORM_BIT, STATE_CLIP_PLANES, 0, 0},
    {GL_TEXTURE_BIT, STATE_TEXTURE_BINDINGS | STATE_TEXTURE_DATA | STATE_SHADER_RESOURCES, 0, 0},
    {GL_ALL_ATTRIB_BITS, STATE_FIXED_FUNCTION | STATE_SAMPLE_OPERATIONS, 0, 0},
};

/* Declares `i`. Unrolled, each row is a test of constants. */
#define FOR_EACH_RESTORED_STATE()                                                                  \
    _Pragma("GCC unroll 32") for (size_t i = 0; i < COUNT_OF(restored_state); i++)

/* Levels that were pushed or popped unseen restore none of the library's state. */
static bool synchronize_depth(Context *context)
{
    GlStateCache *state = &context->renderer.state;
    if (state_cache_knows(state, STATE_ATTRIBUTE_STACK))
        return true;
    size_t depth = (size_t)driver_get_integer(&context->driver, GL_ATTRIB_STACK_DEPTH);
    if (!array_reserve(&context->attributes, depth + 1))
        return false;
    for (size_t level = 0; level < depth; level++) {
        if (level >= context->attributes.count)
            context->attributes.items[level] = (SavedAttributes){0};
        context->attributes.items[level].is_uncertain = true;
    }
    context->attributes.count = depth;
    state_cache_require(state, STATE_ATTRIBUTE_STACK);
    return true;
}

/* Pushing */

/* Values that are known here need no query after the pop. */
static void require_saved_state(Context *context, GLbitfield mask)
{
    Renderer *renderer = &context->renderer;
    unsigned groups = STATE_ENABLES;
    FOR_EACH_RESTORED_STATE ()
        groups |=
            mask & restored_state[i].mask && restored_state[i].size ? restored_state[i].group : 0;
    if (!state_cache_knows(&renderer->state, groups & STATE_STENCIL) &&
        (!is_target_bound(context) || !renderer->target.stencil_bits ||
         renderer->target.has_mixed_samples))
        groups &= ~(unsigned)STATE_STENCIL;
    state_cache_require(&renderer->state, groups);
}

static void push_level(Context *context, GLbitfield mask)
{
    Renderer *renderer = &context->renderer;
    GlStateCache *state = &renderer->state;
    size_t depth = context->attributes.count;
    if (depth >= (size_t)context->driver.max_attribute_depth)
        return;
    if (!array_reserve(&context->attributes, depth + 1)) {
        state->invalid |= STATE_ATTRIBUTE_STACK;
        raise_out_of_memory(context);
        return;
    }
    if (context->uses_paths && context_tracks_state(context))
        require_saved_state(context, mask);
    state_cache_collect(state);

    SavedAttributes *saved = &context->attributes.items[context->attributes.count++];
    saved->mask = mask;
    saved->is_uncertain = false;
    saved->step_state = renderer->step_state;
    if (saved->mask & (GL_LIGHTING_BIT | GL_TEXTURE_BIT | GL_FOG_BIT))
        saved->generation = renderer->generation;
    saved->raster = renderer->mixed.state.raster;
    saved->cached = state->attributes;
    saved->unknown = state->unknown;
    saved->modified = state->modified;
    state->modified = 0;
}

/* Popping */

static void restore_extension_state(Renderer *renderer, const SavedAttributes *saved)
{
    StepState *step = &renderer->step_state;
    Generation *generation = &renderer->generation;
    if (saved->mask & GL_STENCIL_BUFFER_BIT) {
        step->stencil_func = saved->step_state.stencil_func;
        step->stencil_ref = saved->step_state.stencil_ref;
        step->stencil_mask = saved->step_state.stencil_mask;
    }
    if (saved->mask & GL_POLYGON_BIT) {
        step->depth_offset_factor = saved->step_state.depth_offset_factor;
        step->depth_offset_units = saved->step_state.depth_offset_units;
    }
    if (saved->mask & GL_DEPTH_BUFFER_BIT)
        step->cover_depth_func = saved->step_state.cover_depth_func;
    if (saved->mask & GL_LIGHTING_BIT)
        memcpy(generation->colors, saved->generation.colors, sizeof generation->colors);
    if (saved->mask & GL_TEXTURE_BIT)
        memcpy(generation->textures, saved->generation.textures, sizeof generation->textures);
    if (saved->mask & GL_FOG_BIT)
        generation->fog_mode = saved->generation.fog_mode;
    if (saved->mask & GL_MULTISAMPLE_BIT)
        renderer->mixed.state.raster = saved->raster;
    if (saved->mask & GL_ENABLE_BIT)
        renderer->mixed.state.raster.is_enabled = saved->raster.is_enabled;
}

/* Returns false, with nothing changed, if the enables must be queried. */
static bool restore_enables(Enables *enables, const SavedAttributes *saved)
{
    Enables restored = 0;
    for (Enables changed = *enables ^ saved->cached.fragment.enables; changed;
         changed &= changed - 1) {
        GLbitfield groups = get_attribute_groups((Capability)__builtin_ctzll(changed));
        if (!groups)
            return false;
        restored |= groups & saved->mask ? changed & -changed : 0;
    }
    *enables ^= restored;
    return true;
}

static void restore_cached_state(Context *context, const SavedAttributes *saved)
{
    GlStateCache *state = &context->renderer.state;
    unsigned restored = 0, invalid = 0;
    FOR_EACH_RESTORED_STATE () {
        unsigned groups =
            saved->mask & restored_state[i].mask ? state->modified & restored_state[i].group : 0;
        *(restored_state[i].size && !(groups & saved->unknown) ? &restored : &invalid) |= groups;
    }
    if (saved->cached.has_selected_faces || state->attributes.has_selected_faces)
        invalid |= state->modified & STATE_STENCIL;
    begin_state_change(context, restored | (state->modified & STATE_ENABLES));
    invalidate_state(context, invalid);
    FOR_EACH_RESTORED_STATE ()
        if (saved->mask & restored_state[i].mask && restored & restored_state[i].group)
            memcpy((char *)&state->attributes + restored_state[i].offset,
                   (const char *)&saved->cached + restored_state[i].offset, restored_state[i].size);
    if (state->modified & STATE_ENABLES &&
        (saved->unknown & STATE_ENABLES ||
         !restore_enables(&state->attributes.fragment.enables, saved)))
        state->invalid |= STATE_ENABLES;
}

static void pop_level(Context *context, bool is_uncertain)
{
    GlStateCache *state = &context->renderer.state;
    if (!context->attributes.count)
        return;
    const SavedAttributes *saved = &context->attributes.items[--context->attributes.count];
    state_cache_collect(state);
    /* Commands without a class of their own change STATE_TARGET. Draw buffers go by the binding. */
    if (is_uncertain || saved->is_uncertain || state->modified & (STATE_TARGET | STATE_FRAMEBUFFER))
        invalidate_state(context, POPPED_STATE);
    else
        restore_cached_state(context, saved);
    restore_extension_state(&context->renderer, saved);
    state->modified |= saved->modified;
}

/* The commands */

static void forward_push(Context *context, const void *mask)
{
    context->driver.gl.PushAttrib(*(const GLbitfield *)mask);
}

static void forward_pop(Context *context, const void *unused)
{
    (void)unused;
    context->driver.gl.PopAttrib();
}

/* Returns false if the driver will refuse the command, or on allocation failure. */
static bool begin_stack_command(Context *context, const char *call)
{
    context->call = call;
    if (context->inside_begin_end)
        return false;
    if (synchronize_depth(context))
        return true;
    invalidate_state(context, POPPED_STATE);
    raise_out_of_memory(context);
    return false;
}

static void run_push(Context *context, const void *mask)
{
    if (begin_stack_command(context, "glPushAttrib"))
        push_level(context, *(const GLbitfield *)mask);
    forward_push(context, mask);
}

/*
 * If no draw has followed the last change of a current value before the pop, as with a batched
 * cover, Mesa 22 reverts to that value at the next draw. Setting the restored value prevents that.
 */
static void restore_current_values(Context *context, const SavedAttributes *saved,
                                   unsigned modified)
{
    unsigned groups =
        saved->mask & GL_CURRENT_BIT && !saved->is_uncertain ? modified & ~saved->unknown : 0;
    if (groups & STATE_COLOR)
        context->driver.gl.Color4fv(saved->cached.color);
    if (groups & STATE_TEXCOORD)
        context->driver.gl.TexCoord4fv(saved->cached.texcoord);
}

static void run_pop(Context *context, const void *unused)
{
    GlStateCache *state = &context->renderer.state;
    bool pops = begin_stack_command(context, "glPopAttrib") && context->attributes.count;
    state_cache_collect(state);
    unsigned modified = state->modified;
    if (pops)
        pop_level(context, false);
    forward_pop(context, unused);
    if (pops && context_tracks_state(context))
        restore_current_values(context, &context->attributes.items[context->attributes.count],
                               modified);
}

/*
 * In a list that is not split, the driver's command is part of a driver list. If the library later
 * replays that list, these run before that driver list, to keep at least the extensions' state.
 */
static void push_before_driver_list(Context *context, const void *mask)
{
    if (begin_stack_command(context, "glPushAttrib"))
        push_level(context, *(const GLbitfield *)mask);
}

static void pop_before_driver_list(Context *context, const void *unused)
{
    (void)unused;
    if (begin_stack_command(context, "glPopAttrib"))
        pop_level(context, true);
}

void exec_glPushAttrib(Context *context, GLbitfield mask)
{
    if (require_lists(context, "glPushAttrib") &&
        !list_run_or_compile(context,
                             &(ListCommand){run_push, &mask, sizeof mask, .forward = forward_push},
                             (CommandClass){.state = STATE_ATTRIBUTE_STACK}))
        list_add_tracking_action(context, push_before_driver_list, &mask, sizeof mask);
}

void exec_glPopAttrib(Context *context)
{
    if (require_lists(context, "glPopAttrib") &&
        !list_run_or_compile(context, &(ListCommand){run_pop, "", 1, .forward = forward_pop},
                             (CommandClass){.state = POPPED_STATE | STATE_ATTRIBUTE_STACK}))
        list_add_tracking_action(context, pop_before_driver_list, "", 1);
}
