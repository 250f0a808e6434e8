#include "path/lookahead.h"

#include "path/flattened.h"
#include "path/table.h"

#include <stdatomic.h>

enum {
    /* A run of edited paths ends at so many names in a row that need nothing. */
    LONGEST_GAP = 8,
    /* A greater change of scale is a new view, in which other paths may show. */
    MOST_LEVELS_ZOOMED = 2,
    /* In vertices: about as much work as waking a thread. */
    LEAST_WORK_OF_A_TASK = 4096,
    CLAIMS_OF_A_TASK = 16,
};

typedef struct {
    Lookahead *lookahead;
    int levels_zoomed;
    size_t paths_in_a_claim;
    _Atomic size_t claimed;
} Run;

/* The vertices that the path had, of the shapes that await a redraw. */
static size_t work_of(const Path *path)
{
    size_t work = 0;
    for (PathShape shape = PATH_FILL; path && shape <= PATH_STROKE; shape++)
        work += awaits_redraw(path, shape) ? path->flattened[shape]->count + 1 : 0;
    return work;
}

/* Gives the work of them all. */
static size_t gather_paths(Lookahead *lookahead, const PathTable *table, GLuint name)
{
    size_t total = 0;
    lookahead->paths.count = 0;
    for (int gap = 0; gap++ < LONGEST_GAP; name++) {
        Path *path = path_table_peek(table, name);
        size_t work = work_of(path);
        if (work && array_push(&lookahead->paths, path)) {
            path_table_prefetch_after(table, name);
            total += work;
            gap = 0;
        }
    }
    return total;
}

/* What fails here is tried again, and reported, by the draw. */
static void guess(Path *path, PathShape shape, int levels_zoomed, Polygon *scratch)
{
    int level = path->flattened[shape]->level + levels_zoomed;
    if (path_outline(path) &&
        can_flatten_whole(path_rough_bounds(path, shape), scale_of_level(level)))
        path_keep_polyline(path, shape, level, scratch);
    if (path->flattened[shape])
        path->flattened[shape]->is_guess = true;
}

static void guess_unclaimed(void *data, int index)
{
    Run *run = data;
    Lookahead *lookahead = run->lookahead;
    Polygon scratch = lookahead->scratch[index]; /* so that no two threads write one cache line */
    size_t count = lookahead->paths.count, claim = run->paths_in_a_claim, first;
    while ((first = atomic_fetch_add_explicit(&run->claimed, claim, memory_order_relaxed)) < count)
        for (size_t i = first; i < first + claim && i < count; i++)
            for (PathShape shape = PATH_FILL; shape <= PATH_STROKE; shape++)
                if (awaits_redraw(lookahead->paths.items[i], shape))
                    guess(lookahead->paths.items[i], shape, run->levels_zoomed, &scratch);
    polygon_free_if_roomy(&scratch);
    lookahead->scratch[index] = scratch;
}

void look_ahead(Lookahead *lookahead, ThreadPool *workers, PathTable *table, GLuint name,
                PathShape shape, int level)
{
    int levels_zoomed = level - path_table_peek(table, name)->flattened[shape]->level;
    if (abs(levels_zoomed) > MOST_LEVELS_ZOOMED)
        return;
    size_t worthwhile = gather_paths(lookahead, table, name) / LEAST_WORK_OF_A_TASK;
    size_t count = lookahead->paths.count;
    if (count < 2)
        return;
    int tasks = thread_pool_get_concurrency(worthwhile < count ? worthwhile : count);
    Run run = {lookahead, levels_zoomed, count / (size_t)(tasks * CLAIMS_OF_A_TASK) + 1, 0};
    thread_pool_run(workers, guess_unclaimed, &run, tasks);
}

void lookahead_free(Lookahead *lookahead)
{
    array_free(&lookahead->paths);
    for (size_t i = 0; i < COUNT_OF(lookahead->scratch); i++)
        polygon_free(&lookahead->scratch[i]);
}
