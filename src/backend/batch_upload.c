#include "backend/batch_upload.h"

enum {
    MIN_STREAM_SIZE = 2 << 20,
    MAX_JOINED_SIZE = 64 << 10,
    RANGE_ALIGNMENT = 256, /* the maximum of GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT */
    CONFIG_SIZE = offsetof(TileConfig, separate_alpha) + sizeof(int), /* without CONFIG_MEMORY */
};

/* Returns a bit for each list of a colour list that can receive quads; see select_color_list. */
static unsigned find_possible_lists(const Batch *batch, const SamplePattern *samples,
                                    bool is_merged)
{
    unsigned kinds = 1 << QUAD_SAMPLED;
    if (!is_merged)
        kinds |= 1u << QUAD_SOLID | (unsigned)(samples->color_count > 1) << QUAD_MASKED;
    bool may_blend =
        is_merged || batch->totals.has_translucent_paint || get_slice_count(samples) > 1;
    return (may_blend ? kinds << LISTS_BLENDED : 0) | (is_merged ? 0 : kinds << LISTS_OPAQUE) |
           (batch->totals.has_separate_alpha ? kinds << LISTS_ALPHA : 0);
}

/* Gives the capacity of a colour list, which its first list holds, to each list that is possible.
 */
static void spread_capacity(int *capacities, unsigned possible_lists, int max_capacity)
{
    int capacity = min(capacities[0], max_capacity);
    for (int i = 0; i < COLOR_LIST_COUNT; i++)
        capacities[i] = possible_lists >> i & 1 ? capacity : 0;
}

bool batch_upload_plan_lists(BatchUpload *upload, const Batch *batch, const SamplePattern *samples,
                             int tile_count, bool merges_color_lists)
{
    size_t list_count = (size_t)batch->totals.list_count;
    if (!array_reserve(&upload->list_capacities, list_count + 1))
        return false;
    int *capacities = memset(upload->list_capacities.items, 0, list_count * sizeof(int));
    upload->list_capacities.count = list_count;
    if (batch->stores_stencil)
        capacities[batch->store_list] = tile_count;

    /* The draws of one colour list are consecutive, and so are those of one barrier list. */
    unsigned color_lists = find_possible_lists(batch, samples, merges_color_lists);
    unsigned barrier_lists = find_possible_lists(batch, samples, true);
    const TileDraw *end = batch->draws.items + batch->draws.count;
    for (const TileDraw *draw = batch->draws.items; draw < end; draw++) {
        int tiles = min(count_tiles(draw->box), tile_count);
        if (draw->output_kind == OUTPUT_COLOR)
            capacities[draw->color_list] += tiles;
        else if (draw->output_kind == OUTPUT_MASK || draw->output_kind == OUTPUT_STENCIL_DELTA)
            capacities[draw->output_list] += tiles;
        if (draw->output_kind > OUTPUT_COLOR && draw->barrier_list != NO_LIST &&
            !has_flags(*draw, DRAW_OPAQUE))
            capacities[draw->barrier_list] += tiles;

        if (draw->color_list != NO_LIST &&
            (draw + 1 == end || draw[1].color_list != draw->color_list))
            spread_capacity(&capacities[draw->color_list], color_lists, tile_count);
        if (draw->barrier_list != NO_LIST &&
            (draw + 1 == end || draw[1].barrier_list != draw->barrier_list))
            spread_capacity(&capacities[draw->barrier_list], barrier_lists, tile_count);
    }
    upload->quad_capacity = 0;
    for (size_t i = 0; i < list_count; i++)
        upload->quad_capacity += (size_t)capacities[i];
    return true;
}

/* Rounds up so that even an empty range holds one element of its block's array. */
static size_t align_range(size_t size)
{
    return (size / RANGE_ALIGNMENT + 1) * RANGE_ALIGNMENT;
}

static void write_commands(const BatchUpload *upload, char *output)
{
    memset(output, 0, sizeof(BatchCounters));
    DrawCommand *commands = (DrawCommand *)(output + sizeof(BatchCounters));
    int first_quad = 0;
    for (size_t i = 0; i < upload->list_capacities.count; i++) {
        commands[i] = (DrawCommand){.instance_count = 1, .first_vertex = 6 * first_quad};
        first_quad += upload->list_capacities.items[i];
    }
}

/* Makes room for `size` bytes at `used`. */
static bool reserve_stream(BatchUpload *upload, const Device *device, size_t size)
{
    StorageBuffer *stream = &upload->stream;
    if (storage_buffer_holds(stream, upload->used + size))
        return true;
    upload->used = 0;
    if (!storage_buffer_holds(stream, size))
        return storage_buffer_reserve(stream, device, 2 * size + MIN_STREAM_SIZE);
    /* Orphaning saves a flush on Mesa's tiling drivers, but costs NVIDIA's a new allocation. */
    if (device->driver->is_mesa) {
        device->gl->BindBuffer(GL_SHADER_STORAGE_BUFFER, stream->name);
        device->gl->BufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)stream->size, NULL,
                               GL_DYNAMIC_DRAW);
    }
    return true;
}

typedef struct {
    size_t offset, size;
    const void *data;
} UploadPart;

/* A small batch takes one GL call. For a large one, the copy that joins its parts would cost more.
 */
static void write_parts(BatchUpload *upload, const Device *device, const UploadPart *parts,
                        size_t part_count, size_t size)
{
    bool is_joined = size <= MAX_JOINED_SIZE;
    for (const UploadPart *part = parts; part < parts + part_count; part++) {
        if (!is_joined)
            storage_buffer_write(&upload->stream, device, upload->used + part->offset, part->size,
                                 part->data);
        else if (part->size)
            memcpy(upload->staging.items + part->offset, part->data, part->size);
    }
    size_t first = is_joined ? 0 : upload->commands_offset;
    storage_buffer_write(&upload->stream, device, upload->used + first, size - first,
                         upload->staging.items + first);
}

bool batch_upload_send(BatchUpload *upload, const Device *device, const Batch *batch,
                       TileConfig config)
{
    const size_t sizes[] = {[STORAGE_SHAPES] = batch->shapes.count * sizeof(Shape),
                            [STORAGE_DRAWS] = CONFIG_SIZE + batch->draws.count * sizeof(TileDraw),
                            [STORAGE_OPERATIONS] = batch->operations.count * sizeof(DrawOperations),
                            [STORAGE_COMMANDS] =
                                sizeof(BatchCounters) +
                                upload->list_capacities.count * sizeof(DrawCommand)};
    size_t offsets[STORAGE_COMMANDS + 2] = {0};
    for (StorageBinding binding = STORAGE_SHAPES; binding <= STORAGE_COMMANDS; binding++)
        offsets[binding + 1] = offsets[binding] + align_range(sizes[binding]);
    size_t size = offsets[STORAGE_COMMANDS + 1];
    if (!array_reserve(&upload->staging, size) || !reserve_stream(upload, device, size))
        return false;

    const UploadPart parts[] = {
        {offsets[STORAGE_SHAPES], sizes[STORAGE_SHAPES], batch->shapes.items},
        {offsets[STORAGE_DRAWS], CONFIG_SIZE, &config},
        {offsets[STORAGE_DRAWS] + CONFIG_SIZE, sizes[STORAGE_DRAWS] - CONFIG_SIZE,
         batch->draws.items},
        {offsets[STORAGE_OPERATIONS], sizes[STORAGE_OPERATIONS], batch->operations.items}};
    upload->commands_offset = offsets[STORAGE_COMMANDS];
    write_commands(upload, upload->staging.items + upload->commands_offset);
    write_parts(upload, device, parts, COUNT_OF(parts), size);

    for (StorageBinding binding = STORAGE_SHAPES; binding <= STORAGE_COMMANDS; binding++)
        upload->ranges[binding] = (BufferRange){.name = upload->stream.name,
                                                .start = (GLint64)(upload->used + offsets[binding]),
                                                .size = (GLint64)align_range(sizes[binding])};
    upload->used += size;
    return true;
}

void batch_upload_reset_commands(const BatchUpload *upload, const Device *device)
{
    BufferRange range = upload->ranges[STORAGE_COMMANDS];
    storage_buffer_write(&upload->stream, device, (size_t)range.start, (size_t)range.size,
                         upload->staging.items + upload->commands_offset);
}

size_t batch_upload_get_command_offset(const BatchUpload *upload, int list)
{
    return (size_t)upload->ranges[STORAGE_COMMANDS].start + sizeof(BatchCounters) +
           (size_t)list * sizeof(DrawCommand);
}

void batch_upload_free(BatchUpload *upload)
{
    array_free(&upload->staging);
    array_free(&upload->list_capacities);
}
