#include "backend/compute.h"

#include "gl/program_cache.h"
#include "shaders.h"

enum {
    /* One work group loops over all edges of its tile, and a GPU that is busy for long is reset. */
    MAX_EDGES = 1 << 22,
    MAX_FUSED_DRAWS = 32,
    MAX_FUSED_PATH_TILES = 2048,
    MAX_GROUPS_IN_A_ROW = 65535,

    /* With more colour lists, a draw call for each kind of quad would cost more than it saves. */
    MAX_UNMERGED_COLOR_LISTS = 4,
};

/* See shaders/compute/bins.glsl. Each path tile then costs a test of every edge of its draw. */
static bool can_fuse_binning(const Batch *batch)
{
    return batch->draws.count <= MAX_FUSED_DRAWS &&
           batch->totals.max_draw_edges <= MAX_FUSED_EDGES &&
           batch->totals.path_tile_count <= MAX_FUSED_PATH_TILES;
}

static size_t count_record_words(TileConfig config)
{
    return (size_t)count_tiles(config.box) * (size_t)config.tile_words;
}

bool compute_can_run(const ComputeBackend *backend, const Batch *batch)
{
    /* The edge lists are bounded by more entries than there are vertices or shapes' worth of bytes.
     */
    const Driver *driver = backend->base.device->driver;
    size_t limit = (size_t)driver->max_storage_size;
    return driver->has_compute && !backend->has_failed && batch->totals.edge_count <= MAX_EDGES &&
           batch->totals.edge_list_bound * sizeof(ListedEdge) <= limit &&
           batch->totals.path_tile_count * sizeof(PathTile) <= limit &&
           count_record_words(batch_get_config(batch, false)) * sizeof(int) +
                   sizeof(TileStatistics) <=
               limit;
}

/* Bindings */

static void save_bindings(ComputeBackend *backend)
{
    if (backend->knows_bindings)
        return;
    StateGuard *guard = &backend->dispatch_bindings;
    guard_begin_nested(guard, backend->base.device->driver);
    save_buffer_binding(guard, GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING);
    for (GLuint index = 0; index < STORAGE_BINDING_COUNT; index++)
        save_indexed_buffer_binding(guard, GL_SHADER_STORAGE_BUFFER, index);
    for (GLuint unit = 0; unit < TILE_BUFFER_COUNT; unit++)
        save_image_binding(guard, unit);

    guard_begin_nested(&backend->draw_bindings, backend->base.device->driver);
    save_buffer_binding(&backend->draw_bindings, GL_DRAW_INDIRECT_BUFFER,
                        GL_DRAW_INDIRECT_BUFFER_BINDING);
    backend->knows_bindings = true;
}

static void bind_buffers(ComputeBackend *backend)
{
    const GladGLContext *gl = backend->base.device->gl;
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_VERTICES, backend->vertices.buffer.name);
    for (StorageBinding binding = STORAGE_SHAPES; binding <= STORAGE_COMMANDS; binding++)
        bind_buffer_range(gl, GL_SHADER_STORAGE_BUFFER, binding, backend->upload.ranges[binding]);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_TILES, backend->tiles.name);
    if (!backend->fuses_binning) {
        gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_PATH_TILES, backend->path_tiles.name);
        gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_EDGE_LISTS, backend->edge_lists.name);
    }
    for (TileBufferKind kind = 0; kind < TILE_BUFFER_COUNT; kind++)
        gl->BindImageTexture(kind, backend->base.buffers[kind].texture, 0, GL_FALSE, 0,
                             GL_WRITE_ONLY, get_tile_buffer_format(kind));
    backend->is_bound = true;
}

/* The application's shaders may use the same binding points. */
static void restore_dispatch_bindings(ComputeBackend *backend)
{
    if (backend->is_bound)
        guard_restore(&backend->dispatch_bindings);
    backend->is_bound = false;
}

/* Reading back */

/* Copies the range to `data`, and with `clears` zeroes it. Returns false if it cannot be mapped. */
static bool read_buffer(const Device *device, GLuint buffer, GLintptr offset, size_t size,
                        void *data, bool clears)
{
    const GladGLContext *gl = device->gl;
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    StateGuard guard;
    guard_begin(&guard, device->driver);
    save_buffer_binding(&guard, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
    gl->BindBuffer(GL_COPY_READ_BUFFER, buffer);
    void *mapped =
        gl->MapBufferRange(GL_COPY_READ_BUFFER, offset, (GLsizeiptr)size,
                           clears ? GL_MAP_READ_BIT | GL_MAP_WRITE_BIT : GL_MAP_READ_BIT);
    if (mapped) {
        memcpy(data, mapped, size);
        if (clears)
            memset(mapped, 0, size);
        gl->UnmapBuffer(GL_COPY_READ_BUFFER);
    }
    guard_end(&guard);
    return mapped;
}

void compute_gather_statistics(ComputeBackend *backend)
{
    TileStatistics statistics;
    if (backend->tiles.name && read_buffer(backend->base.device, backend->tiles.name, 0,
                                           sizeof statistics, &statistics, true)) {
        backend->base.drawn_tiles += (unsigned)statistics.drawn_tiles;
        backend->base.culled_tiles += (unsigned)statistics.culled_tiles;
    }
}

static int count_dirty_tiles(TileBackend *base)
{
    BufferRange range = ((ComputeBackend *)base)->upload.ranges[STORAGE_COMMANDS];
    BatchCounters counters = {.dirty_tiles = 1};
    read_buffer(base->device, (GLuint)range.name, range.start, sizeof counters, &counters, false);
    return counters.dirty_tiles;
}

/* Binning */

/* The statistics are at the start of the buffer of tile records, and must outlast its growth. */
static bool reserve_tiles(ComputeBackend *backend, size_t word_count)
{
    size_t size = sizeof(TileStatistics) + word_count * sizeof(int);
    if (storage_buffer_holds(&backend->tiles, size))
        return true;
    compute_gather_statistics(backend);
    if (!storage_buffer_reserve(&backend->tiles, backend->base.device, size))
        return false;
    storage_buffer_write(&backend->tiles, backend->base.device, 0, sizeof(TileStatistics),
                         &(TileStatistics){0});
    return true;
}

static bool reserve_bins(ComputeBackend *backend, const Batch *batch, TileConfig config)
{
    const Device *device = backend->base.device;
    if (backend->fuses_binning)
        return reserve_tiles(backend, 1);
    return reserve_tiles(backend, count_record_words(config)) &&
           storage_buffer_reserve(&backend->path_tiles, device,
                                  batch->totals.path_tile_count * sizeof(PathTile)) &&
           storage_buffer_reserve(&backend->edge_lists, device,
                                  batch->totals.edge_list_bound * sizeof(ListedEdge));
}

static bool reserve_output(ComputeBackend *backend, const Batch *batch,
                           const SamplePattern *samples, BandLayout layout)
{
    const Device *device = backend->base.device;
    size_t block_count =
        layout.slots_per_band == layout.slot_count
            ? batch_compute_block_bound(batch, NULL, (ShapeSet){0}, samples)
            : (size_t)layout.slots_per_band * batch_compute_tile_block_bound(batch, samples);
    return batch_upload_plan_lists(&backend->upload, batch, samples, layout.slots_per_band,
                                   backend->merges_color_lists) &&
           tile_buffer_reserve_image(&backend->base.buffers[TILE_BUFFER_QUADS], device,
                                     TILE_BUFFER_QUADS, backend->upload.quad_capacity) &&
           tile_buffer_reserve_image(&backend->base.buffers[TILE_BUFFER_TEXELS], device,
                                     TILE_BUFFER_TEXELS, block_count * TILE_PIXELS);
}

static Status use_program(ComputeBackend *backend, const ProgramSource *source,
                          ProgramFeatures features, Program **program)
{
    Status status = program_cache_get(backend->base.device, source, features, program);
    backend->has_failed |= status == STATUS_SHADER_FAILED;
    if (status == STATUS_OK)
        backend->base.device->gl->UseProgram((*program)->name);
    return status;
}

static void dispatch_groups(const GladGLContext *gl, size_t group_count)
{
    size_t rows = group_count / MAX_GROUPS_IN_A_ROW + 1;
    gl->DispatchCompute((GLuint)((group_count + rows - 1) / rows), (GLuint)rows, 1);
}

static Status run_binning_stages(ComputeBackend *backend, TileConfig config)
{
    static const ProgramSource clear = {.name = "clear.comp", .compute = shader_clear_comp};
    static const ProgramSource walk = {
        .name = "walk.comp", .compute = shader_walk_comp, .features = {"SCATTERS"}};
    static const ProgramSource scan = {.name = "scan.comp", .compute = shader_scan_comp};
    static const ProgramSource cull = {.name = "cull.comp", .compute = shader_cull_comp};
    const struct {
        const ProgramSource *source;
        int scatters, item_count;
    } stages[] = {{&clear, false, max((int)count_record_words(config), config.path_tile_count)},
                  {&walk, false, config.edge_count},
                  {&scan, false, config.column_count},
                  {&cull, false, config.path_tile_count},
                  {&walk, true, config.edge_count}};

    const GladGLContext *gl = backend->base.device->gl;
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        Program *program;
        Status status = use_program(backend, stages[i].source,
                                    (ProgramFeatures){{stages[i].scatters}}, &program);
        if (status != STATUS_OK)
            return status;
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT); /* the first is for the last batch */
        if (stages[i].item_count)
            dispatch_groups(gl, ((size_t)stages[i].item_count + GROUP_SIZE - 1) / GROUP_SIZE);
    }
    return STATUS_OK;
}

static Status bin_batch(TileBackend *base, Batch *batch, const SamplePattern *samples, bool culls,
                        BandLayout *layout)
{
    ComputeBackend *backend = (ComputeBackend *)base;
    TileConfig config = batch_get_config(batch, culls);
    backend->fuses_binning = can_fuse_binning(batch);
    backend->merges_color_lists =
        backend->fuses_binning || batch->totals.color_list_count > MAX_UNMERGED_COLOR_LISTS;
    *layout = compute_band_layout(
        base->device->driver, batch, samples,
        backend->fuses_binning ? config.path_tile_count : count_tiles(config.box), 1);

    save_bindings(backend);
    backend->is_bound = true; /* the generic binding point changes from here on */
    if (!reserve_output(backend, batch, samples, *layout) ||
        !reserve_bins(backend, batch, config) ||
        !vertex_cache_add_batch(&backend->vertices, base->device, batch) ||
        !batch_upload_send(&backend->upload, base->device, batch, config))
        return STATUS_OUT_OF_MEMORY;
    bind_buffers(backend);
    base->device->gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, backend->upload.stream.name);
    base->device->gl->UseProgram(0); /* see switch_program */
    return backend->fuses_binning ? STATUS_OK : run_binning_stages(backend, config);
}

/* Compositing */

static Status composite_band(TileBackend *base, const Batch *batch, const Band *band)
{
    enum { SLOTS, MERGES_COLOR_LISTS, CENTRAL_SLICE, SAMPLE_POSITIONS, FACTORS };
    static const ProgramSource source = {
        .name = "composite.comp",
        .compute = shader_composite_comp,
        .features = {"SAMPLES", "SLICES", "FUSED_BINNING", "GENERAL"},
        .uniforms = {"slots", "merges_color_lists", "central_slice", "sample_positions",
                     "factors"}};
    ComputeBackend *backend = (ComputeBackend *)base;
    const GladGLContext *gl = base->device->gl;
    const SamplePattern *samples = band->samples;
    int slice_count = get_slice_count(samples);
    if (band->first_tile) {
        batch_upload_reset_commands(&backend->upload, base->device);
        bind_buffers(backend);
        gl->UseProgram(0);
    }

    Program *program;
    ProgramFeatures features = {
        {samples->count, slice_count, backend->fuses_binning, batch_is_general(batch)}};
    Status status = use_program(backend, &source, features, &program);
    if (status != STATUS_OK)
        return status;
    gl->Uniform2i(program->uniforms[SLOTS], band->first_tile, band->first_tile + band->tile_count);
    gl->Uniform1i(program->uniforms[MERGES_COLOR_LISTS], backend->merges_color_lists);
    gl->Uniform1i(program->uniforms[CENTRAL_SLICE], find_central_slice(samples));
    gl->Uniform2iv(program->uniforms[SAMPLE_POSITIONS], samples->count, samples->positions[0]);
    gl->Uniform1fv(program->uniforms[FACTORS], slice_count + 1, band->modulation->factors);

    /* The draws of the last band read the tile buffers that are about to be written. */
    gl->MemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    dispatch_groups(gl, (size_t)band->tile_count);

    /* The draws read what this wrote, and the next band's upload overwrites the commands. */
    gl->MemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                      GL_BUFFER_UPDATE_BARRIER_BIT);
    restore_dispatch_bindings(backend);
    return STATUS_OK;
}

static bool may_have_quads(const TileBackend *base, int list)
{
    return ((const ComputeBackend *)base)->upload.list_capacities.items[list];
}

static void draw_list(const TileBackend *base, int list)
{
    size_t offset = batch_upload_get_command_offset(&((const ComputeBackend *)base)->upload, list);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset into a buffer as a pointer */
    base->device->gl->DrawArraysIndirect(GL_TRIANGLES, (const void *)offset);
}

static void end_batch(TileBackend *base)
{
    ComputeBackend *backend = (ComputeBackend *)base;
    restore_dispatch_bindings(backend);
    guard_restore(&backend->draw_bindings);
}

void compute_backend_init(ComputeBackend *backend, const Device *device)
{
    static const TileBackendFunctions functions = {.bin = bin_batch,
                                                   .composite = composite_band,
                                                   .may_have_quads = may_have_quads,
                                                   .draw_list = draw_list,
                                                   .count_dirty_tiles = count_dirty_tiles,
                                                   .end_batch = end_batch,
                                                   .is_asynchronous = true};
    *backend = (ComputeBackend){.base = {.functions = &functions, .device = device}};
}

void compute_backend_free(ComputeBackend *backend)
{
    array_free(&backend->vertices.staging);
    batch_upload_free(&backend->upload);
}
