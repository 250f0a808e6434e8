#include "dispatch/contexts.h"

#include "api/intercept/command.h"
#include "context/statistics.h"
#include "dispatch/fallback_log.h"
#include "dispatch/thunks.h"
#include "dispatch/trampoline.h"

#include <unistd.h>
#include <utlist.h>

typedef struct ContextRecord {
    ContextId id; /* the handle is NULL after the application destroys the context */
    const void *display;
    unsigned references; /* one for the handle, and one for being current */
    ShareGroup *group;
    uintptr_t drawable;     /* the last drawable; 0 if unknown or since used by another context */
    pid_t initializing_pid; /* the process in which it first became current, or 0 */
    Context *emulation;
    struct ContextRecord *prev, *next;
} ContextRecord;

static pthread_mutex_t records_lock = PTHREAD_MUTEX_INITIALIZER;
static ContextRecord *records;
static _Thread_local ContextRecord *current;
static pthread_key_t thread_exit_key; /* set in each thread that has had a context */
static bool has_thread_exit_key;

_Thread_local DispatchThread dispatch_thread;

static void lock_records(void)
{
    pthread_mutex_lock(&records_lock);
}

static void unlock_records(void)
{
    pthread_mutex_unlock(&records_lock);
}

static ContextRecord *find_record(ContextId id)
{
    for (ContextRecord *record = id.handle ? records : NULL; record; record = record->next)
        if (record->id.handle == id.handle && record->id.scope == id.scope)
            return record;
    return NULL;
}

static ContextRecord *add_record(ContextId id, const ContextRecord *shared, const void *display)
{
    ContextRecord *record = malloc(sizeof *record);
    if (!record)
        return NULL;
    ShareGroup *group = shared ? share_group_retain(shared->group) : share_group_create();
    if (!group) {
        free(record);
        return NULL;
    }
    *record = (ContextRecord){.id = id, .display = display, .references = 1, .group = group};
    DL_PREPEND(records, record);
    return record;
}

static void release_record(ContextRecord *record)
{
    if (!record || --record->references)
        return;
    DL_DELETE(records, record);
    if (record->emulation)
        context_destroy(record->emulation);
    share_group_release(record->group);
    free(record);
}

static void release_handle(ContextRecord *record)
{
    if (!record || !record->id.handle)
        return;
    record->id.handle = NULL;
    release_record(record);
}

void contexts_register(ContextId id, ContextId shared, const void *display)
{
    if (!id.handle)
        return;
    lock_records();
    /* The previous context with this handle was destroyed without notification. */
    release_handle(find_record(id));
    add_record(id, find_record(shared), display);
    unlock_records();
}

void contexts_unregister(ContextId id)
{
    contexts_suspend_current();
    lock_records();
    release_handle(find_record(id));
    unlock_records();
}

void contexts_unregister_display(const void *display)
{
    lock_records();
    for (ContextRecord *record = records, *next; record; record = next) {
        next = record->next;
        if (record->display == display)
            release_handle(record);
    }
    unlock_records();
}

const ContextId *contexts_get_current(void)
{
    return current ? &current->id : NULL;
}

void contexts_suspend_current(void)
{
    Context *context = dispatch_thread.context;
    if (context) {
        context->call = "a change of the current context";
        suspend_context(context);
    }
}

/*
 * Creates the emulation state if the context needs it, which can be queried only once it is
 * current.
 */
static void initialize_emulation(ContextRecord *record, const Vendor *vendor)
{
    const char *error_message = NULL;
    Context *emulation =
        context_create(record->group, vendor->loader, vendor->user, &error_message);
    if (error_message)
        log_fallback("a context runs without the emulation: %s", error_message);
    lock_records();
    record->emulation = emulation;
    record->initializing_pid = getpid();
    unlock_records();
}

/*
 * Assigns `drawable` to `record`, and returns whether `record` was also its last user. The caller
 * must hold `records_lock`.
 */
static bool assign_drawable(ContextRecord *record, uintptr_t drawable)
{
    bool is_unchanged = drawable && record->drawable == drawable;
    for (ContextRecord *other = records; other; other = other->next)
        other->drawable = other->drawable == drawable || !drawable ? 0 : other->drawable;
    record->drawable = drawable;
    return is_unchanged;
}

void contexts_set_current(const Vendor *vendor, ContextId id, const void *display,
                          uintptr_t drawable)
{
    lock_records();
    ContextRecord *record = find_record(id);
    if (!record && id.handle)
        record = add_record(id, NULL, display);
    if (record)
        record->references++;
    bool keeps_drawable = record && assign_drawable(record, drawable);
    release_record(current);
    current = record;
    unlock_records();

    dispatch_thread = (DispatchThread){.driver = vendor->functions};
    if (!record)
        return;
    if (has_thread_exit_key)
        pthread_setspecific(thread_exit_key, &thread_exit_key);
    if (!record->initializing_pid)
        initialize_emulation(record, vendor);
    dispatch_thread.context = record->emulation;
    if (record->emulation)
        resume_context(record->emulation, !keeps_drawable);
    trampoline_report_bypass();
}

void contexts_release_current(void)
{
    dispatch_thread.context = NULL;
    lock_records();
    release_record(current);
    current = NULL;
    unlock_records();
}

/*
 * The child must not flush the parent's pending draws, and the driver's threads do not exist in it.
 */
static void reset_after_fork(void)
{
    dispatch_thread.context = NULL;
    current = NULL;
    unlock_records();
}

/* libglvnd releases the context of an exiting thread without notifying the vendor. */
static void handle_thread_exit(void *unused)
{
    (void)unused;
    contexts_release_current();
}

__attribute__((constructor)) static void register_thread_and_fork_handlers(void)
{
    has_thread_exit_key = pthread_key_create(&thread_exit_key, handle_thread_exit) == 0;
    pthread_atfork(lock_records, unlock_records, reset_after_fork);
}

/* Many applications exit without destroying their contexts. */
__attribute__((destructor)) static void report_live_contexts(void)
{
    lock_records();
    for (ContextRecord *record = records; record; record = record->next)
        if (record->emulation && record->initializing_pid == getpid())
            context_print_statistics(record->emulation);
    unlock_records();
}
