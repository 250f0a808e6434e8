/* Reads the arrays of backend/tile_buffers.h. The names are prefixed for use in cover programs. */
// NVPR_HAS_BUFFER_TEXTURES: 0, 1

#if NVPR_HAS_BUFFER_TEXTURES
#define NvprTileBuffer highp isamplerBuffer
#define nvpr_fetch(array, index) texelFetch(array, index)
#else
#define NvprTileBuffer highp isampler2D
#define nvpr_fetch(array, index) texelFetch(array, ivec2((index) & 1023, (index) >> 10), 0)
#endif
