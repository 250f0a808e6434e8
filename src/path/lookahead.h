/*
 * Flattens edited paths on several threads, ahead of their draws.
 *
 * A program that animates a drawing edits all of its paths, and then draws them in the order of
 * their names, much as it did last time. So the first of those draws says what the rest will need.
 * A wrong guess costs only time, and a shape is not guessed again until it has been drawn.
 */
#pragma once

#include "os/thread_pool.h"
#include "path/path.h"

/* Zeroed, it is ready for use. */
typedef struct {
    ARRAY(Path *) paths;
    Polygon scratch[MAX_WORKER_THREADS + 1];
} Lookahead;

/* Whether the shape has been edited since it was drawn. */
static inline bool awaits_redraw(const Path *path, PathShape shape)
{
    return path->is_outdated[shape] && path->flattened[shape] && !path->flattened[shape]->is_guess;
}

/* For a shape that awaits a redraw, and is about to get it at this level. */
void look_ahead(Lookahead *lookahead, ThreadPool *workers, PathTable *table, GLuint name,
                PathShape shape, int level);

void lookahead_free(Lookahead *lookahead);
