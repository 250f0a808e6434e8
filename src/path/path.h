/* A path object: its commands and parameters, and the geometry that is derived from them. */
#pragma once

#include "geometry/polyline.h"
#include "stroke/stroke.h"
#include "util/limits.h"

#include <glad/gl.h>

/* The two shapes that every path has. */
typedef enum { PATH_FILL, PATH_STROKE } PathShape;

typedef struct {
    StrokeStyle stroke;
    GLenum fill_mode;
    GLuint masks[2];       /* by PathShape */
    GLenum cover_modes[2]; /* by PathShape */
} PathParameters;

typedef struct Path Path;

/* A counted maker of numbered paths, such as a font at some size. */
typedef struct PathSource {
    size_t references;
    /* Fills in an empty path. False if memory has run out. */
    bool (*make)(struct PathSource *source, uint32_t item, Path *path);
    void (*destroy)(struct PathSource *source);
} PathSource;

typedef struct {
    PathSource *source; /* NULL if the program specified the path itself */
    uint32_t item;
} PathOrigin;

struct Path {
    uint64_t revision; /* 0 until path_revision is asked for it */
    /*
     * By PathShape. A list that an edit has outdated is released only when the next is made, which
     * then finds the same memory free and in the cache.
     */
    Polyline *flattened[2];
    bool is_outdated[2];

    PathParameters parameters;
    ARRAY(GLubyte) commands; /* never aliases */
    ARRAY(float) coords;
    PathOrigin origin; /* outlasts edits */

    /* Derived on demand; use the functions. */
    bool has_outline, has_bounds[2];
    Box bounds[2];
    Outline outline;
    ARRAY(double) distances;         /* see path/queries.c */
    ARRAY(uint32_t) segments_before; /* each command, and the end; valid with the distances */
};

/* No commands, and the initial parameters. It owns no memory yet. */
Path path_empty(void);
void path_free(Path *path);

/* Takes a successor that has never been flattened. To the kept polylines, this is an edit. */
void path_replace(Path *path, Path *successor);

/* Never null, so that it can be stepped through even if no command takes a coordinate. */
static inline const float *path_coords(const Path *path)
{
    static const float none[1];
    return path->coords.items ? path->coords.items : none;
}

uint64_t path_new_revision(void);

/* Unique to this geometry: any edit to the commands or the stroke style takes a new one. */
static inline uint64_t path_revision(Path *path)
{
    if (!path->revision)
        path->revision = path_new_revision();
    return path->revision;
}

/* Built on first use after an edit. NULL if memory has run out. */
const Outline *path_outline(Path *path);

/* False if memory has run out. */
bool path_find_bounds(Path *path, PathShape shape);

/* The tight box of the outline, or for a stroke one that holds it. Kept until the next edit. */
static inline Box path_bounds(Path *path, PathShape shape)
{
    return path->has_bounds[shape] || path_find_bounds(path, shape) ? path->bounds[shape]
                                                                    : EMPTY_BOX;
}

/* Whoever changes the commands or coordinates, or the stroke style, says so. */
void path_outline_changed(Path *path);
void path_stroke_changed(Path *path);

/* The bytes that are kept only to save time, and the way to give them back. */
size_t path_derived_size(const Path *path);
void path_forget_derived(Path *path);

/* A running total of such bytes over the whole process. It tells when to check a budget. */
size_t path_count_derived(size_t more);

/* Takes a reference to the new source, if any, and drops the old one's. */
void path_set_origin(Path *path, PathOrigin origin);

void path_source_release(PathSource *source);

/* The paths of a share group, by name. The rest of its functions are in path/table.h. */
typedef struct PathTable PathTable;

PathTable *path_table_create(void);
void path_table_destroy(PathTable *table);

/* NULL if the name is no path. The path stays where it is until its name is deleted. */
Path *path_table_find(PathTable *table, GLuint name);
