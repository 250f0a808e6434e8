#include "mixed/side_effects.h"

#include "gl/saved_state.h"
#include "gl/vertex_arrays.h"
#include "mixed/reduction.h"
#include "shaders.h"

/* Queries */

typedef struct {
    GLenum target;
    GLuint name; /* 0 if none is active */
} Query;

static Query get_active_query(const Driver *driver, QueryKind kind)
{
    const GladGLContext *gl = &driver->gl;
    const GLenum targets[QUERY_KIND_COUNT][3] = {
        [QUERY_KIND_SAMPLES] = {driver->is_es ? 0 : GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED,
                                driver->is_es || gl->VERSION_4_3
                                    ? GL_ANY_SAMPLES_PASSED_CONSERVATIVE
                                    : 0},
        [QUERY_KIND_PRIMITIVES] = {!driver->is_es || gl->ES_VERSION_3_2 ? GL_PRIMITIVES_GENERATED
                                                                        : 0},
    };
    for (size_t i = 0; i < COUNT_OF(targets[kind]); i++) {
        GLint name = 0;
        if (targets[kind][i])
            gl->GetQueryiv(targets[kind][i], GL_CURRENT_QUERY, &name);
        if (name)
            return (Query){targets[kind][i], (GLuint)name};
    }
    return (Query){0};
}

static GLuint read_query_result(const Driver *driver, GLuint query)
{
    StateGuard guard = {.driver = driver};
    if (driver->gl.ARB_query_buffer_object) {
        save_buffer_binding(&guard, GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING);
        driver->gl.BindBuffer(GL_QUERY_BUFFER, 0);
    }
    GLuint result = 0;
    driver->gl.GetQueryObjectuiv(query, GL_QUERY_RESULT, &result);
    guard_end(&guard);
    return result;
}

static void begin_query(const GladGLContext *gl, const SavedState *saved)
{
    gl->BeginQuery(saved->target, saved->index);
}

void override_query_paused(StateGuard *guard, SuspendedQueries *queries, QueryKind kind)
{
    Query query = get_active_query(guard->driver, kind);
    if (!query.name)
        return;
    guard->driver->gl.EndQuery(query.target);
    push_saved_state(guard, begin_query, query.target, query.name);
    if (queries->saved_counts[kind].query != query.name)
        queries->saved_counts[kind].count = 0;
    queries->saved_counts[kind].query = query.name;
    queries->saved_counts[kind].count += read_query_result(guard->driver, query.name);
}

static void draw_rectangles(const Driver *driver, GLuint64 width, GLuint64 height,
                            GLuint64 repeat_count)
{
    StateGuard guard = {.driver = driver};
    override_viewport(&guard, (const GLfloat[]){0, 0, (float)width, (float)height});
    while (width && height && repeat_count--)
        driver->gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    guard_end(&guard);
}

static void draw_samples(const Driver *driver, GLuint64 count)
{
    GLuint64 rows = count / DUMMY_FRAMEBUFFER_SIZE;
    draw_rectangles(driver, DUMMY_FRAMEBUFFER_SIZE, DUMMY_FRAMEBUFFER_SIZE,
                    rows / DUMMY_FRAMEBUFFER_SIZE);
    draw_rectangles(driver, DUMMY_FRAMEBUFFER_SIZE, rows % DUMMY_FRAMEBUFFER_SIZE, 1);
    draw_rectangles(driver, count % DUMMY_FRAMEBUFFER_SIZE, 1, 1);
}

static void draw_primitives(StateGuard *guard, GLuint64 count)
{
    enum { MAX_POINTS_PER_DRAW = 1 << 20 };
    override_enable(guard, GL_RASTERIZER_DISCARD, true);
    for (; count > MAX_POINTS_PER_DRAW; count -= MAX_POINTS_PER_DRAW)
        guard->driver->gl.DrawArrays(GL_POINTS, 0, MAX_POINTS_PER_DRAW);
    guard->driver->gl.DrawArrays(GL_POINTS, 0, (GLsizei)count);
}

bool restore_query_count(SuspendedQueries *queries, MixedResources *resources, GLenum target)
{
    static const ProgramSource source = {
        .name = "blank.frag", .vertex = shader_viewport_vert, .fragment = shader_blank_frag};
    const Device *device = &resources->device;
    QueryKind kind = target == GL_PRIMITIVES_GENERATED ? QUERY_KIND_PRIMITIVES : QUERY_KIND_SAMPLES;
    Query query = get_active_query(device->driver, kind);
    if (query.target != target)
        return true;
    GLuint64 count =
        queries->saved_counts[kind].query == query.name ? queries->saved_counts[kind].count : 0;
    queries->saved_counts[kind].count = 0;
    if (!count)
        return true;

    StateGuard guard;
    guard_begin(&guard, device->driver);
    override_draw_restrictions_off(&guard, resources->condition);
    override_to_fill_viewport(&guard);
    override_blending_off(&guard);
    bool ok = override_with_dummy_framebuffer(&guard, resources) &&
              program_cache_use(device, &source, (ProgramFeatures){0}) &&
              bind_bare_vertex_array(device, &queries->vertex_array);
    if (ok) {
        if (kind == QUERY_KIND_PRIMITIVES) {
            draw_primitives(&guard, count);
        } else {
            override_query_paused(&guard, queries, QUERY_KIND_PRIMITIVES);
            draw_samples(device->driver, count);
        }
    }
    guard_end(&guard);
    return ok;
}

/* Stores */

static void delete_buffer(const GladGLContext *gl, const SavedState *saved)
{
    gl->DeleteBuffers(1, &saved->index);
}

/*
 * Returns the size in bytes of `range` in the buffer bound to GL_COPY_READ_BUFFER, or 0 if the
 * buffer is not readable.
 */
static GLint64 get_readable_size(const GladGLContext *gl, BufferRange range)
{
    GLint64 size = 0, is_mapped = 0, access = 0;
    gl->GetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    gl->GetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_MAPPED, &is_mapped);
    gl->GetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_ACCESS_FLAGS, &access);
    if (is_mapped && !(access & GL_MAP_PERSISTENT_BIT))
        return 0;
    size -= range.start;
    return range.size && range.size < size ? range.size : size;
}

static StoreResult override_with_copy(StateGuard *guard, const Device *device, GLenum target,
                                      GLuint index)
{
    const GladGLContext *gl = &guard->driver->gl;
    BufferRange range = read_buffer_range(guard->driver, target, index);
    if (!range.name)
        return STORES_NONE;
    gl->BindBuffer(GL_COPY_READ_BUFFER, (GLuint)range.name);
    GLint64 size = get_readable_size(gl, range);
    if (size <= 0)
        return STORES_NONE;

    GLuint copy;
    gl->GenBuffers(1, &copy);
    push_saved_state(guard, delete_buffer, 0, copy);
    save_indexed_buffer_binding(guard, target, index);
    gl->BindBufferBase(target, index, copy);
    if (!buffer_allocate(device, target, (size_t)size, NULL, GL_STREAM_COPY))
        return STORES_OUT_OF_MEMORY;
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyBufferSubData(GL_COPY_READ_BUFFER, target, range.start, 0, size);
    return STORES_REDIRECTED;
}

static StoreResult combine_store_results(StoreResult a, StoreResult b)
{
    return a > b ? a : b;
}

static bool has_capacity(const StateGuard *guard)
{
    return guard->count + 4 <= MAX_SAVED_STATES;
}

static StoreResult override_buffers(StateGuard *guard, const Device *device, GLenum target,
                                    GLenum binding, GLenum limit, GLenum interface)
{
    const Driver *driver = guard->driver;
    GLuint program = (GLuint)driver_get_integer(driver, GL_CURRENT_PROGRAM);
    GLint block_count = 1; /* a pipeline is not queried, and is assumed to have some */
    if (program)
        driver->gl.GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &block_count);
    if (!block_count || !has_capacity(guard))
        return STORES_NONE;

    save_buffer_binding(guard, target, binding);
    StoreResult stores = STORES_NONE;
    GLuint count = (GLuint)driver_get_integer(driver, limit);
    for (GLuint index = 0; index < count && has_capacity(guard); index++)
        stores = combine_store_results(stores, override_with_copy(guard, device, target, index));
    return stores;
}

static bool override_images(StateGuard *guard)
{
    const Driver *driver = guard->driver;
    bool has_writable_image = false;
    GLuint count = (GLuint)driver_get_integer(driver, GL_MAX_IMAGE_UNITS);
    for (GLuint unit = 0; unit < count && has_capacity(guard); unit++) {
        if (driver_get_indexed_integer(driver, GL_IMAGE_BINDING_NAME, unit) &&
            driver_get_indexed_integer(driver, GL_IMAGE_BINDING_ACCESS, unit) != GL_READ_ONLY) {
            save_image_binding(guard, unit);
            driver->gl.BindImageTexture(unit, 0, 0, GL_FALSE, 0, GL_READ_ONLY, GL_R32UI);
            has_writable_image = true;
        }
    }
    return has_writable_image;
}

StoreResult override_stores(StateGuard *guard, const Device *device)
{
    const Driver *driver = guard->driver;
    if (!(driver->gl.VERSION_4_3 || driver->gl.ES_VERSION_3_1) || !driver_has_program(driver))
        return STORES_NONE;
    save_buffer_binding(guard, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
    StoreResult stores = override_images(guard) ? STORES_REDIRECTED : STORES_NONE;
    stores = combine_store_results(stores, override_buffers(guard, device, GL_ATOMIC_COUNTER_BUFFER,
                                                            GL_ATOMIC_COUNTER_BUFFER_BINDING,
                                                            GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS,
                                                            GL_ATOMIC_COUNTER_BUFFER));
    return combine_store_results(stores, override_buffers(guard, device, GL_SHADER_STORAGE_BUFFER,
                                                          GL_SHADER_STORAGE_BUFFER_BINDING,
                                                          GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS,
                                                          GL_SHADER_STORAGE_BLOCK));
}
