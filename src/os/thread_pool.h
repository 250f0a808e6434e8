/* Worker threads that run tasks together with the calling thread, and otherwise sleep. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <sys/types.h>

enum { MAX_WORKER_THREADS = 7 };

typedef void Task(void *data, int index);

/*
 * Has no threads when zero-initialised. Its address must not change, and only one thread may use it
 * at a time.
 */
typedef struct {
    pid_t process; /* the process that owns the threads; a forked child has none */
    pthread_t threads[MAX_WORKER_THREADS];
    int thread_count;

    pthread_mutex_t lock;
    pthread_cond_t has_tasks, has_finished;
    Task *task;
    void *data;
    int pending_count, unfinished_count;
    bool is_shutting_down;
} ThreadPool;

/* Returns how many of `task_count` tasks can run concurrently, counting the caller. At least 1. */
int thread_pool_get_concurrency(size_t task_count);

/* Runs `task` for indices 0 to `count` - 1, and waits for all. The caller also runs tasks. */
void thread_pool_run(ThreadPool *pool, Task *task, void *data, int count);

void thread_pool_free(ThreadPool *pool);
