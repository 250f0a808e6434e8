/*
 * Prevents the extra passes of a draw from affecting the application's queries, buffers and images.
 */
#pragma once

#include "gl/program_cache.h"
#include "mixed/resources.h"

typedef enum { QUERY_KIND_SAMPLES, QUERY_KIND_PRIMITIVES, QUERY_KIND_COUNT } QueryKind;

/*
 * GL cannot pause a query, so the library ends it, saves its count and begins it again. Before the
 * application ends the query, an offscreen draw adds the saved count back.
 */
typedef struct {
    struct {
        GLuint query;
        GLuint64 count;
    } saved_counts[QUERY_KIND_COUNT];
    GLuint vertex_array;
} SuspendedQueries;

/* Pauses the active query of `kind`, if any, until `guard` ends. Waits for the query's result. */
void override_query_paused(StateGuard *guard, SuspendedQueries *queries, QueryKind kind);

/* Call before the application ends the query of `target`. Returns false on allocation failure. */
bool restore_query_count(SuspendedQueries *queries, MixedResources *resources, GLenum target);

static inline bool has_saved_query_counts(const SuspendedQueries *queries)
{
    return queries->saved_counts[QUERY_KIND_SAMPLES].count ||
           queries->saved_counts[QUERY_KIND_PRIMITIVES].count;
}

/* Ordered so that the maximum of several results is their combined result. */
typedef enum { STORES_NONE, STORES_REDIRECTED, STORES_OUT_OF_MEMORY } StoreResult;

/*
 * Binds copies of the buffers that the current shaders can write, and unbinds the writable images.
 */
StoreResult override_stores(StateGuard *guard, const Device *device);
