/* Rectangles of pixels and of tiles. */
#pragma once

#include "geometry/point.h"
#include "tile/dialect.h"

static inline bool pixel_box_is_empty(PixelBox box)
{
    return box.left >= box.right || box.bottom >= box.top;
}

static inline PixelBox pixel_box_intersect(PixelBox a, PixelBox b)
{
    return (PixelBox){max(a.left, b.left), max(a.bottom, b.bottom), min(a.right, b.right),
                      min(a.top, b.top)};
}

/* Neither box may be empty. */
static inline PixelBox pixel_box_unite(PixelBox a, PixelBox b)
{
    return (PixelBox){min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right),
                      max(a.top, b.top)};
}

static inline bool pixel_box_contains(PixelBox outer, PixelBox inner)
{
    return outer.left <= inner.left && outer.bottom <= inner.bottom && outer.right >= inner.right &&
           outer.top >= inner.top;
}

static inline Box pixel_box_to_box(PixelBox box)
{
    return (Box){{box.left, box.bottom}, {box.right, box.top}};
}

/* `box` must not be empty, and must have no negative coordinate. */
static inline TileBox pixel_box_to_tiles(PixelBox box)
{
    int left = box.left / TILE_SIZE, bottom = box.bottom / TILE_SIZE;
    return (TileBox){left, bottom, (box.right - 1) / TILE_SIZE + 1 - left,
                     (box.top - 1) / TILE_SIZE + 1 - bottom};
}

static inline PixelBox tile_box_to_pixels(TileBox tiles)
{
    return (PixelBox){tiles.left * TILE_SIZE, tiles.bottom * TILE_SIZE,
                      (tiles.left + tiles.columns) * TILE_SIZE,
                      (tiles.bottom + tiles.rows) * TILE_SIZE};
}

static inline TileBox tile_box_unite(TileBox a, TileBox b)
{
    int left = min(a.left, b.left), bottom = min(a.bottom, b.bottom);
    return (TileBox){left, bottom, max(a.left + a.columns, b.left + b.columns) - left,
                     max(a.bottom + a.rows, b.bottom + b.rows) - bottom};
}
