/*
 * The two arrays in which a back end leaves the quads and texel blocks of a band. Shaders read them
 * as buffer textures or, where those are missing or small, as 2D textures.
 */
#pragma once

#include "gl/objects.h"
#include "gl/state_guard.h"

/* Also the image units, and the texture units counted from the first. */
typedef enum { TILE_BUFFER_QUADS, TILE_BUFFER_TEXELS, TILE_BUFFER_COUNT } TileBufferKind;

typedef struct {
    GLuint texture, buffer;
    /* In elements. */
    size_t capacity;
    size_t used;     /* by uploads that draws may not have read yet */
    size_t uploaded; /* for the current batch */
} TileBuffer;

/* They take the last texture units, since the application's shader has the first. */
static inline GLuint get_tile_buffer_unit(const Driver *driver, TileBufferKind kind)
{
    return (GLuint)driver->max_texture_units - TILE_BUFFER_COUNT + kind;
}

/* The unit before those, and the first that the application's shader must not use. */
static inline GLuint get_clip_mask_unit(const Driver *driver)
{
    return get_tile_buffer_unit(driver, 0) - 1;
}

/* Returns the maximum number of texel blocks in a band. */
size_t get_max_texel_blocks(const Driver *driver);

/* Saves the state that the functions below change. */
void save_tile_buffer_state(StateGuard *guard);

/* These bind the texture to its unit, and return false on allocation failure. */

/* Makes room for a compute shader to write `count` elements. */
bool tile_buffer_reserve_image(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                               size_t count);

/* Makes room for `count` elements, in as many as `upload_count` calls of tile_buffer_append. */
bool tile_buffer_reserve_stream(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                                size_t count, size_t upload_count);

/*
 * Uploads after earlier data, so that it need not wait for the draws that read that, and sets
 * `first` to the index of the first element. `data` must be readable up to the end of its last
 * texture row.
 */
bool tile_buffer_append(TileBuffer *buffer, const Device *device, TileBufferKind kind,
                        const void *data, size_t count, int *first);

/* Must follow the last draw of a batch that was uploaded. */
void tile_buffer_end_batch(TileBuffer *buffer, const Device *device, TileBufferKind kind);

/* As glBindImageTexture takes it. */
GLenum get_tile_buffer_format(TileBufferKind kind);
