/* The mixed-sample functions that the thunks and the other hooks call. */
#pragma once

#include "api/display_list/compiler.h"
#include "api/intercept/clears.h"
#include "api/intercept/command.h"

static inline MixedSampleContext *context_get_mixed(Context *context)
{
    return &context->renderer.mixed;
}

/*
 * Returns false if the application has never had a multisampled depth or stencil image, in which
 * case this check is the only overhead.
 */
static inline bool may_have_mixed_framebuffers(const Context *context)
{
    return __builtin_expect(context->group->rendering.images.was_ever_populated, false);
}

static inline bool may_mix_samples(const Context *context)
{
    return may_have_mixed_framebuffers(context) || context->renderer.mixed.state.raster.is_enabled;
}

/* Framebuffers */

/* Each returns NULL unless the framebuffer is mixed. */
const Framebuffer *find_mixed_framebuffer(Context *context, GLuint name);
const Framebuffer *find_bound_mixed_framebuffer(Context *context, GLenum target);

/* Returns the result of glCheckFramebufferStatus, where `status` is the driver's result. */
GLenum compute_framebuffer_status(Context *context, const Framebuffer *framebuffer, GLenum status);

/* The arguments of a call that attaches an image to a framebuffer. */
typedef struct {
    const char *call;
    GLenum target; /* GL_NONE if `framebuffer` names the framebuffer */
    GLuint framebuffer;
    GLenum point;
    GLint layer;
    bool is_tracked;
} AttachmentCall;

/* Call these before and after the driver's command. */
void attachment_begin(Context *context, AttachmentCall *call);
void attachment_end(Context *context, const AttachmentCall *call);

/* The sample counts of the draw framebuffer, as GL reports them. */
typedef struct {
    int color, depth, stencil, samples;
} SampleCounts;

SampleCounts get_draw_sample_counts(Context *context);

/* Raises a warning for each limitation that was encountered and is not yet reported. */
void report_limitations(Context *context);

/* Storage */

/* Identifies an image by `name`, or by the binding of `target` if `name` is 0. */
typedef struct {
    GLenum target;
    GLuint name;
} ImageArgument;

/* The arguments of a command that allocates the storage of an image. */
typedef struct {
    const char *call;
    ImageArgument image;
    ImageShape shape;
    bool is_tracked;
} StorageCall;

/*
 * Call these before and after the driver's command. storage_begin may change `samples`, `width` and
 * `height` to those of a placeholder.
 */
void storage_begin(Context *context, StorageCall *call, GLsizei *samples, GLsizei *width,
                   GLsizei *height);
void storage_end(Context *context, const StorageCall *call);

/* Returns true and sets `value` if `image` is a placeholder whose parameter `name` is emulated. */
bool query_placeholder(Context *context, ImageArgument image, GLenum name, GLint *value);

/* Drawing and reading */

Raster get_current_raster(Context *context);

/* Raises an error and returns false if the raster sample count is invalid for the framebuffer. */
bool require_raster_samples(Context *context);

bool begin_passes(Context *context, const char *call, DrawKind kind);
bool begin_next_pass(Context *context);

/* Runs the following statement once per pass. A non-mixed framebuffer needs one pass. */
#define FOR_EACH_PASS(context, call, kind)                                                         \
    for (bool has_pass = !may_mix_samples(context) || begin_passes(context, call, kind); has_pass; \
         has_pass = (context)->is_replaying && begin_next_pass(context))

static inline DrawKind get_pixel_draw_kind(GLenum format)
{
    return format == GL_STENCIL_INDEX || format == GL_DEPTH_STENCIL || format == GL_STENCIL
               ? DRAW_STENCIL_PIXELS
               : DRAW_PIXELS;
}

/* Call after glEnd if Context.primitive_list is set. */
void draw_recorded_primitive(Context *context);

typedef struct {
    StateGuard guard;
    OpenList list;
} FramebufferRead;

/* Between these calls, the driver can read the colour buffers of the read framebuffer. */
void begin_framebuffer_read(Context *context, FramebufferRead *read, bool is_never_compiled);
void end_framebuffer_read(Context *context, FramebufferRead *read);

/* If framebuffer `read` or `draw` is mixed, initialises `guard`, binds both and returns true. */
bool bind_if_mixed(Context *context, StateGuard *guard, GLuint read, GLuint draw);

void clear_mixed_framebuffer(Context *context, const Framebuffer *framebuffer,
                             const ClearCall *call);

/* Display lists */

static inline void lists_start_isolating(Context *context)
{
    lists_start_splitting(context);
    context->group->lists.isolates_draws = true;
}

static inline unsigned get_draw_effect(DrawKind kind)
{
    return (unsigned)EFFECT_FIRST_DRAW << kind;
}

void prepare_driver_list_for_draw(Context *context, unsigned effects);
void end_isolated_driver_list(Context *context);

/* Call these before and after a command that draws or reads, and that may be compiled. */
static inline void before_framebuffer_use(Context *context, unsigned effects)
{
    if (context->open_list.name)
        prepare_driver_list_for_draw(context, effects);
}

static inline void after_framebuffer_use(Context *context)
{
    if (context->open_list.mode_after_draw)
        end_isolated_driver_list(context);
    else if (context->primitive_list && !context->inside_begin_end)
        draw_recorded_primitive(context);
}

/* Calls `driver_list`, whose commands have the Effect bits `effects`, once per pass. */
void execute_driver_list(Context *context, GLuint driver_list, unsigned effects);
