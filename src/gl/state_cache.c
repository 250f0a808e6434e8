#include "gl/state_cache.h"

void state_cache_init(GlStateCache *cache, const Driver *driver)
{
    *cache = (GlStateCache){
        .invalid = STATE_ALL, .driver = driver, .supported_enables = get_supported_enables(driver)};
    matrix_stack_init(&cache->modelview);
    matrix_stack_init(&cache->projection);
}

void state_cache_free(GlStateCache *cache)
{
    vertex_fetch_free(&cache->vertices);
}

void state_cache_collect(GlStateCache *cache)
{
    unsigned groups = cache->invalid;
    cache->invalid = 0;
    cache->unknown |= groups;
    state_cache_mark_changed(cache, groups);

    if (groups & (STATE_MATRICES | STATE_FIXED_FUNCTION))
        cache->knows_texcoord_transform = false;
    BindingCache *bindings = &cache->bindings;
    if (groups & STATE_TEXTURE_BINDINGS)
        memset(bindings->known, 0, BINDING_UNIFORM_BUFFER * sizeof *bindings->known);
    if (groups & STATE_BUFFER_BINDINGS)
        cache->array_buffer = bindings->known[BINDING_UNIFORM_BUFFER] = 0;
    if (groups & STATE_VERTEX_FORMAT)
        vertex_fetch_invalidate_formats(&cache->vertices);
    if (groups & STATE_BUFFER_DATA)
        vertex_fetch_invalidate_buffer(&cache->vertices, 0);
    if (groups & STATE_TEXTURE_DATA)
        name_cache_clear(&cache->texture_formats);
    if (groups & STATE_OBJECT_NAMES) {
        name_cache_clear(&bindings->textures);
        name_cache_clear(&bindings->samplers);
        name_cache_clear(&bindings->buffers);
        name_cache_clear(&cache->programs);
        name_cache_clear(&cache->vertex_arrays);
        name_cache_clear(&cache->pipelines);
    }
}

static GLenum get_enum(const Driver *driver, GLenum name)
{
    return (GLenum)driver_get_integer(driver, name);
}

static GLuint read_color_mask(const Driver *driver)
{
    GLboolean channels[4] = {0};
    driver->gl.GetBooleanv(GL_COLOR_WRITEMASK, channels);
    return make_color_mask(channels[0], channels[1], channels[2], channels[3]);
}

static void read_operations(FragmentState *state, const Driver *driver)
{
    driver->gl.GetFloatv(GL_BLEND_COLOR, state->operations.blend_color);
    if (!driver->is_es)
        state->operations.logic_op = get_enum(driver, GL_LOGIC_OP_MODE);
    if (driver->has_fixed_function) {
        state->operations.alpha_func = get_enum(driver, GL_ALPHA_TEST_FUNC);
        driver->gl.GetFloatv(GL_ALPHA_TEST_REF, &state->operations.alpha_reference);
    }
}

static void read_polygon_state(GlAttributes *attributes, const Driver *driver)
{
    FragmentState *state = &attributes->fragment;
    state->polygon.front_face = get_enum(driver, GL_FRONT_FACE);
    state->polygon.cull_face = get_enum(driver, GL_CULL_FACE_MODE);
    driver->gl.GetFloatv(GL_POLYGON_OFFSET_FACTOR, &state->polygon.offset_factor);
    driver->gl.GetFloatv(GL_POLYGON_OFFSET_UNITS, &state->polygon.offset_units);
    GLint modes[2] = {GL_FILL, GL_FILL}; /* a core context has, and may report, only one */
    if (!driver->is_es)
        driver->gl.GetIntegerv(GL_POLYGON_MODE, modes);
    attributes->fills_polygons = modes[0] == GL_FILL && modes[1] == GL_FILL;
}

static void read_stencil_state(GlAttributes *attributes, const Driver *driver)
{
    attributes->has_selected_faces = driver->gl.EXT_stencil_two_side &&
                                     driver->has_fixed_function &&
                                     (driver->gl.IsEnabled(GL_STENCIL_TEST_TWO_SIDE_EXT) ||
                                      get_enum(driver, GL_ACTIVE_STENCIL_FACE_EXT) != GL_FRONT);
    attributes->fragment.stencil[0] = read_stencil_face(driver, GL_FRONT);
    attributes->fragment.stencil[1] = read_stencil_face(driver, GL_BACK);
}

static void read_fragment_state(GlStateCache *cache, unsigned groups)
{
    const Driver *driver = cache->driver;
    FragmentState *state = &cache->attributes.fragment;
    if (groups & STATE_ENABLES)
        state->enables = read_enables(driver, cache->supported_enables);
    if (groups & STATE_COLOR_MASK)
        state->color_mask = read_color_mask(driver);
    if (groups & STATE_BLEND)
        state->blend = read_blend(driver);
    if (groups & STATE_OPERATIONS)
        read_operations(state, driver);
    if (groups & STATE_DEPTH) {
        state->depth.func = get_enum(driver, GL_DEPTH_FUNC);
        state->depth.writes = driver_get_integer(driver, GL_DEPTH_WRITEMASK) != 0;
    }
    if (groups & STATE_POLYGON)
        read_polygon_state(&cache->attributes, driver);
    if (groups & STATE_STENCIL)
        read_stencil_state(&cache->attributes, driver);
}

/* Changes the active texture unit. */
static void read_texturing(GlAttributes *attributes, const Driver *driver)
{
    const GladGLContext *gl = &driver->gl;
    for (int unit = min(driver->fixed_texture_units, MAX_FIXED_TEXTURE_UNITS) - 1; unit >= 0;
         unit--) {
        gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        uint8_t targets = 0;
        for (BindingKind kind = 0; kind <= BINDING_TEXTURE_CUBE_MAP; kind++)
            targets |= (uint8_t)(gl->IsEnabled(get_binding_target(kind)) << kind);
        attributes->texturing.enabled_targets[unit] = targets;
    }
    GLint function = 0;
    gl->GetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &function);
    attributes->texturing.function = (GLenum)function;
    attributes->texturing.clamps_color = get_enum(driver, GL_CLAMP_VERTEX_COLOR) == GL_TRUE;
}

static void read_fixed_function(GlStateCache *cache, unsigned groups)
{
    const Driver *driver = cache->driver;
    const GladGLContext *gl = &driver->gl;
    if (groups & STATE_COLOR)
        gl->GetFloatv(GL_CURRENT_COLOR, cache->attributes.color);
    for (int i = 0; groups & STATE_CLIP_PLANES && i < min(driver->max_clip_planes, MAX_CLIP_PLANES);
         i++)
        gl->GetClipPlane(GL_CLIP_PLANE0 + (GLenum)i, cache->clip_planes[i]);
    if (groups & STATE_MATRICES) {
        cache->attributes.matrix_mode = get_enum(driver, GL_MATRIX_MODE);
        matrix_stack_read(&cache->modelview, driver, GL_MODELVIEW);
        matrix_stack_read(&cache->projection, driver, GL_PROJECTION);
    }
    if (!(groups & (STATE_TEXTURING | STATE_TEXCOORD)))
        return;
    GLenum active_unit = get_enum(driver, GL_ACTIVE_TEXTURE);
    if (groups & STATE_TEXTURING)
        read_texturing(&cache->attributes, driver);
    gl->ActiveTexture(GL_TEXTURE0);
    gl->GetFloatv(GL_CURRENT_TEXTURE_COORDS, cache->attributes.texcoord);
    gl->ActiveTexture(active_unit);
}

static void read_program(GlStateCache *cache)
{
    const Driver *driver = cache->driver;
    cache->program = get_enum(driver, GL_CURRENT_PROGRAM);
    cache->pipeline =
        driver->gl.BindProgramPipeline ? get_enum(driver, GL_PROGRAM_PIPELINE_BINDING) : 0;
    cache->fragment_program =
        cache->program ? cache->program : driver_get_stage_program(driver, GL_FRAGMENT_SHADER);
    cache->has_unlinked_program =
        cache->program && !driver_get_program_integer(driver, cache->program, GL_LINK_STATUS);
    if (cache->program)
        name_cache_set(&cache->programs, cache->program, !cache->has_unlinked_program);
    else if (cache->pipeline)
        name_cache_set(&cache->pipelines, cache->pipeline, 1 + cache->fragment_program);
}

void state_cache_read(GlStateCache *cache, unsigned groups)
{
    const Driver *driver = cache->driver;
    GlAttributes *attributes = &cache->attributes;
    state_cache_collect(cache);
    groups &= cache->unknown;
    cache->unknown &= ~groups;
    cache->changed |= groups;

    read_fragment_state(cache, groups);
    if (driver->has_fixed_function)
        read_fixed_function(cache, groups);
    if (groups & STATE_VIEWPORT)
        attributes->viewport = read_viewport(driver);
    if (groups & STATE_SCISSOR)
        driver->gl.GetIntegerv(GL_SCISSOR_BOX, attributes->scissor);
    if (groups & STATE_CLEAR_VALUES) {
        driver->gl.GetFloatv(GL_COLOR_CLEAR_VALUE, attributes->clear_color);
        attributes->clear_stencil = driver_get_integer(driver, GL_STENCIL_CLEAR_VALUE);
    }
    if (groups & STATE_PROGRAM)
        read_program(cache);
    if (groups & STATE_TEXTURE_BINDINGS)
        cache->active_unit = get_enum(driver, GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
    if (groups & STATE_VERTEX_ARRAY) {
        cache->vertex_array = get_enum(driver, GL_VERTEX_ARRAY_BINDING);
        name_cache_set(&cache->vertex_arrays, cache->vertex_array, true);
    }
    if (groups & STATE_FRAMEBUFFER)
        cache->draw_framebuffer = get_enum(driver, GL_DRAW_FRAMEBUFFER_BINDING);
}

bool state_cache_transforms_texcoords(GlStateCache *cache)
{
    static const GLfloat identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    const GladGLContext *gl = &cache->driver->gl;
    state_cache_require(cache, STATE_MATRICES | STATE_FIXED_FUNCTION | STATE_TEXTURE_BINDINGS);
    if (cache->knows_texcoord_transform)
        return cache->transforms_texcoords;
    GLfloat matrix[16];
    gl->ActiveTexture(GL_TEXTURE0);
    gl->GetFloatv(GL_TEXTURE_MATRIX, matrix);
    cache->transforms_texcoords = !is_bitwise_equal(matrix, identity, sizeof matrix);
    for (GLenum coordinate = GL_TEXTURE_GEN_S; coordinate <= GL_TEXTURE_GEN_Q; coordinate++)
        cache->transforms_texcoords |= gl->IsEnabled(coordinate);
    gl->ActiveTexture(GL_TEXTURE0 + cache->active_unit);
    cache->knows_texcoord_transform = true;
    return cache->transforms_texcoords;
}

TextureFormat state_cache_get_texture_format(GlStateCache *cache, BindingKind kind)
{
    const GladGLContext *gl = &cache->driver->gl;
    GLuint name = (GLuint)state_cache_get_binding(cache, kind, 0).name;
    state_cache_require(cache, STATE_TEXTURE_DATA);
    TextureFormat format = name_cache_get(&cache->texture_formats, name);
    if (format)
        return format;
    gl->ActiveTexture(GL_TEXTURE0);
    format = read_texture_format(gl, get_binding_target(kind));
    gl->ActiveTexture(GL_TEXTURE0 + cache->active_unit);
    if (name) /* each target has its own default texture */
        name_cache_set(&cache->texture_formats, name, format);
    return format;
}
