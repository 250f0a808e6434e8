#include "context/share_group.h"

#include "path/table.h"

ShareGroup *share_group_create(void)
{
    ShareGroup *group = malloc(sizeof *group);
    PathTable *paths = group ? path_table_create() : NULL;
    if (!paths) {
        free(group);
        return NULL;
    }
    *group = (ShareGroup){.lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP,
                          .paths = paths,
                          .rendering.context_count = 1};
    return group;
}

ShareGroup *share_group_retain(ShareGroup *group)
{
    group->rendering.context_count++;
    return group;
}

static void free_program_tracker(ProgramTracker *tracker)
{
    for (size_t i = 0; i < tracker->compiled_sources.count; i++)
        free(tracker->compiled_sources.items[i].text);
    array_free(&tracker->compiled_sources);
    array_free(&tracker->deleted);
}

void share_group_release(ShareGroup *group)
{
    if (--group->rendering.context_count)
        return;
    images_free(&group->rendering.images, &group->rendering.objects);
    array_free(&group->rendering.objects.owned);
    program_registry_free(&group->rendering.programs);
    free_program_tracker(&group->programs);
    path_table_destroy(group->paths);
    list_table_free(&group->lists);
    font_library_free(&group->fonts);
    pthread_mutex_destroy(&group->lock);
    free(group);
}
