/* Sends a batch, and the empty draw commands of its quad lists, to the GPU in one upload. */
#pragma once

#include "backend/storage_buffer.h"
#include "gl/bindings.h"
#include "tile/batch.h"

/* As glDrawArraysIndirect reads it. */
typedef struct {
    GLint vertex_count, instance_count, first_vertex, reserved;
} DrawCommand;

/*
 * Each batch is appended to a stream buffer, which is orphaned when it is full. An upload to a
 * range that the GPU may be using would make a tiling driver flush. Zeroed, it is ready for use.
 */
typedef struct {
    StorageBuffer stream;
    size_t used;
    ARRAY(char) staging;
    ARRAY(int) list_capacities;                /* in quads */
    size_t quad_capacity;                      /* their sum */
    size_t commands_offset;                    /* in `staging` */
    BufferRange ranges[STORAGE_BINDING_COUNT]; /* from STORAGE_SHAPES to STORAGE_COMMANDS */
} BatchUpload;

/* `tile_count` is the maximum in one band. Returns false on allocation failure. */
bool batch_upload_plan_lists(BatchUpload *upload, const Batch *batch, const SamplePattern *samples,
                             int tile_count, bool merges_color_lists);

/* Requires batch_upload_plan_lists. Returns false on allocation failure. */
bool batch_upload_send(BatchUpload *upload, const Device *device, const Batch *batch,
                       TileConfig config);

/* Empties the draw commands again, for the next band. */
void batch_upload_reset_commands(const BatchUpload *upload, const Device *device);

/* Returns the offset in the stream buffer of a list's draw command. */
size_t batch_upload_get_command_offset(const BatchUpload *upload, int list);

void batch_upload_free(BatchUpload *upload);
