/* The application's GL state, as far as path draws depend on it. */
#pragma once

#include "gl/bindings.h"
#include "gl/fragment_state.h"
#include "gl/matrix_stack.h"
#include "gl/texture_format.h"
#include "gl/vertex_fetch.h"
#include "gl/viewport.h"

/* Bits for the groups of GL state. build-aux/command_classes.py lists those of each command. */
typedef enum {
    /* The cache holds these, and a draw takes a snapshot of what it needs of them. */
    STATE_ENABLES = 1 << 0,
    STATE_COLOR_MASK = 1 << 1,
    STATE_BLEND = 1 << 2,
    STATE_OPERATIONS = 1 << 3, /* the blend colour, the alpha function and the logic operation */
    STATE_DEPTH = 1 << 4,
    STATE_POLYGON = 1 << 5,
    STATE_STENCIL = 1 << 6,
    STATE_VIEWPORT = 1 << 7,
    STATE_SCISSOR = 1 << 8,
    STATE_CLEAR_VALUES = 1 << 9,
    STATE_COLOR = 1 << 10,
    STATE_TEXCOORD = 1 << 11, /* of unit 0 */
    STATE_CLIP_PLANES = 1 << 12,
    STATE_MATRICES = 1 << 13,
    STATE_PROGRAM = 1 << 14,
    STATE_TEXTURING = 1 << 15, /* fixed function's enabled targets and texture function */
    STATE_TEXTURE_BINDINGS = 1 << 16,
    STATE_BUFFER_BINDINGS = 1 << 17,
    STATE_VERTEX_ARRAY = 1 << 18, /* the binding */
    STATE_VERTEX_FORMAT = 1 << 19,
    STATE_FRAMEBUFFER = 1 << 20, /* the binding */

    /* Draws read these from the driver when they run, so those that need them are flushed first. */
    STATE_TARGET = 1 << 21,         /* see RenderTarget */
    STATE_FIXED_FUNCTION = 1 << 22, /* fog, texture environment, current attributes and the like */
    STATE_SAMPLE_OPERATIONS = 1 << 23, /* stipple, sample masks, depth range and depth bounds */
    STATE_TEXTURE_DATA = 1 << 24,
    STATE_BUFFER_DATA = 1 << 25,
    STATE_PROGRAM_DATA = 1 << 26,
    STATE_SHADER_RESOURCES = 1 << 27, /* bindings of images, storage buffers and rarer textures */

    STATE_OBJECT_NAMES = 1 << 28, /* which names are valid, and what pipelines contain */
    STATE_UNIFORMS = 1 << 29,     /* cached with their programs */

    STATE_ATTRIBUTE_STACK = 1 << 30, /* its depth and contents */

    STATE_ALL = INT32_MAX,
    /* What a command without a class may change. All commands that change the others have one. */
    STATE_UNKNOWN = STATE_ALL & ~(STATE_MATRICES | STATE_UNIFORMS | STATE_ATTRIBUTE_STACK),
    /* The members of FragmentState, except the stencil faces. */
    STATE_FRAGMENT = STATE_ENABLES | STATE_COLOR_MASK | STATE_BLEND | STATE_OPERATIONS |
                     STATE_DEPTH | STATE_POLYGON,
} StateGroup;

enum { MAX_CLIP_PLANES = 8, MAX_FIXED_TEXTURE_UNITS = 8 };

/* The cached state that glPushAttrib saves. */
typedef struct {
    FragmentState fragment;
    bool fills_polygons; /* of STATE_POLYGON */
    bool
        has_selected_faces; /* of STATE_STENCIL: EXT_stencil_two_side makes the faces meaningless */
    Viewport viewport;
    GLint scissor[4];
    GLfloat clear_color[4];
    GLint clear_stencil;
    GLfloat color[4], texcoord[4];
    GLenum matrix_mode;
    struct {
        uint8_t enabled_targets[MAX_FIXED_TEXTURE_UNITS]; /* a bit for each BindingKind */
        GLenum function;                                  /* of unit 0 */
        bool clamps_color;
    } texturing;
} GlAttributes;

/*
 * A query synchronises a threaded driver, so frequent commands update the cache from their
 * arguments. Every other command only marks its groups as invalid, and state_cache_require queries
 * them when a draw next needs them.
 */
typedef struct {
    unsigned invalid; /* the groups that commands have changed since state_cache_collect */
    unsigned unknown; /* the groups that must be queried */
    unsigned
        changed; /* the groups that may have changed since the renderer last cleared their bits */
    unsigned modified; /* the same, since the last glPushAttrib */

    const Driver *driver;
    Enables supported_enables;
    GlAttributes attributes;
    double clip_planes[MAX_CLIP_PLANES][4]; /* in eye space */
    MatrixStack modelview, projection;

    bool knows_texcoord_transform,
        transforms_texcoords; /* of unit 0; see state_cache_transforms_texcoords */

    GLuint program, pipeline;
    GLuint fragment_program;   /* the GLSL program that has or may have the fragment stage, or 0 */
    bool has_unlinked_program; /* its last link failed, so it cannot be made current again */
    GLuint active_unit;        /* of STATE_TEXTURE_BINDINGS */
    GLuint vertex_array, draw_framebuffer;
    GLuint array_buffer; /* 0 if it is unknown */
    BindingCache bindings;
    VertexFetch vertices;

    NameCache programs, vertex_arrays;
    NameCache pipelines;       /* the value is 1 + its fragment program */
    NameCache texture_formats; /* the value is a TextureFormat */
} GlStateCache;

void state_cache_init(GlStateCache *cache, const Driver *driver);
void state_cache_free(GlStateCache *cache);

/* Moves `invalid` into the other masks, and drops the cached objects that it makes stale. */
void state_cache_collect(GlStateCache *cache);

void state_cache_read(GlStateCache *cache, unsigned groups);

/*
 * Makes the cached values of `groups` valid. GL clamps the stencil reference that it reports to the
 * bits of the draw framebuffer, so STATE_STENCIL needs one with an ordinary stencil buffer.
 */
static inline void state_cache_require(GlStateCache *cache, unsigned groups)
{
    if (__builtin_expect((cache->invalid | cache->unknown) & groups, false))
        state_cache_read(cache, groups);
}

static inline bool state_cache_knows(const GlStateCache *cache, unsigned groups)
{
    return !((cache->invalid | cache->unknown) & groups);
}

/* Records that the caller has changed cached values of `groups`. */
static inline void state_cache_mark_changed(GlStateCache *cache, unsigned groups)
{
    cache->changed |= groups;
    cache->modified |= groups;
}

/* The same, if it has set all their values. */
static inline void state_cache_mark_known(GlStateCache *cache, unsigned groups)
{
    state_cache_mark_changed(cache, groups);
    cache->invalid &= ~groups;
    cache->unknown &= ~groups;
}

/* Returns the name, or for a uniform buffer the range. `index` is below CACHED_BINDING_COUNT. */
static inline BufferRange state_cache_get_binding(GlStateCache *cache, BindingKind kind,
                                                  GLuint index)
{
    state_cache_require(cache, STATE_TEXTURE_BINDINGS | STATE_BUFFER_BINDINGS | STATE_OBJECT_NAMES);
    return binding_cache_get(&cache->bindings, cache->driver, kind, index, cache->active_unit);
}

/* `mode` is GL_MODELVIEW or GL_PROJECTION. */
static inline MatrixStack *state_cache_get_stack(GlStateCache *cache, GLenum mode)
{
    return mode == GL_MODELVIEW ? &cache->modelview : &cache->projection;
}

static inline const float *state_cache_get_matrix(GlStateCache *cache, GLenum mode)
{
    state_cache_require(cache, STATE_MATRICES);
    return matrix_stack_get_top(state_cache_get_stack(cache, mode), cache->driver, mode);
}

/* Whether unit 0 has a texture matrix other than the identity, or generates some coordinate. */
bool state_cache_transforms_texcoords(GlStateCache *cache);

/* Returns the format of the texture that is bound to unit 0. */
TextureFormat state_cache_get_texture_format(GlStateCache *cache, BindingKind kind);
