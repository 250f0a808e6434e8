#include "os/thread_pool.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

int thread_pool_get_concurrency(size_t task_count)
{
    cpu_set_t allowed;
    if (task_count <= 1 || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    int max_threads = task_count <= MAX_WORKER_THREADS ? (int)task_count : MAX_WORKER_THREADS + 1;
    return CPU_COUNT(&allowed) < max_threads ? CPU_COUNT(&allowed) : max_threads;
}

/* The caller holds `pool->lock`, which is released while a task runs. */
static void run_pending_tasks(ThreadPool *pool)
{
    while (pool->pending_count > 0) {
        int index = --pool->pending_count;
        pthread_mutex_unlock(&pool->lock);
        pool->task(pool->data, index);
        pthread_mutex_lock(&pool->lock);
        if (--pool->unfinished_count == 0)
            pthread_cond_signal(&pool->has_finished);
    }
}

static void *run_worker(void *data)
{
    ThreadPool *pool = data;
    pthread_mutex_lock(&pool->lock);
    for (run_pending_tasks(pool); !pool->is_shutting_down; run_pending_tasks(pool))
        pthread_cond_wait(&pool->has_tasks, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* The workers inherit a mask that blocks all signals, so they never receive the application's. */
static void add_threads(ThreadPool *pool, int total)
{
    sigset_t all_signals, saved_mask;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_SETMASK, &all_signals, &saved_mask);
    while (pool->thread_count < total && pool->thread_count < MAX_WORKER_THREADS &&
           pthread_create(&pool->threads[pool->thread_count], NULL, run_worker, pool) == 0)
        pool->thread_count++;
    pthread_sigmask(SIG_SETMASK, &saved_mask, NULL);
}

void thread_pool_run(ThreadPool *pool, Task *task, void *data, int count)
{
    if (count == 1) {
        task(data, 0);
        return;
    }
    if (pool->process != getpid())
        *pool = (ThreadPool){.process = getpid(),
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .has_tasks = PTHREAD_COND_INITIALIZER,
                             .has_finished = PTHREAD_COND_INITIALIZER};
    if (pool->thread_count < count - 1)
        add_threads(pool, count - 1);

    pthread_mutex_lock(&pool->lock);
    pool->task = task;
    pool->data = data;
    pool->pending_count = pool->unfinished_count = count;
    pthread_cond_broadcast(&pool->has_tasks);
    run_pending_tasks(pool);
    while (pool->unfinished_count > 0)
        pthread_cond_wait(&pool->has_finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_free(ThreadPool *pool)
{
    if (pool->process != getpid())
        return;
    pthread_mutex_lock(&pool->lock);
    pool->is_shutting_down = true;
    pthread_cond_broadcast(&pool->has_tasks);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count > 0)
        pthread_join(pool->threads[--pool->thread_count], NULL);
    pool->process = 0;
}
