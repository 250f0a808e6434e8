#include "conformance/runner/isolation.h"

#include "conformance/runner/options.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t process; /* or 0 */
    int ticks;     /* a pipe with a byte for each job done */
} Worker;

void *isolation_share(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        err(EXIT_CANNOT_TEST, "cannot allocate %zu bytes", size);
    return memory;
}

static Worker start_worker(const Jobs *jobs, size_t first)
{
    int ends[2];
    fflush(NULL);
    pid_t process = pipe2(ends, O_CLOEXEC) ? -1 : fork();
    if (process < 0)
        err(EXIT_CANNOT_TEST, "cannot start a process");
    if (process) {
        close(ends[1]);
        return (Worker){process, ends[0]};
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(STDERR_FILENO, STDOUT_FILENO); /* a talkative driver must not spoil the TAP */
    for (size_t job = first; job < jobs->count; job++) {
        jobs->work(jobs->user, job);
        if (write(ends[1], "", 1) != 1)
            break;
    }
    _exit(EXIT_SUCCESS);
}

/* Returns its wait status, which the signal does not change if it was already dying. */
static int stop_worker(Worker *worker)
{
    int status = 0;
    kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->ticks);
    worker->process = 0;
    return status;
}

static const char *await_job(Worker *worker, int timeout)
{
    static char accident[128];
    struct pollfd ticks = {.fd = worker->ticks, .events = POLLIN};
    int ready;
    do
        ready = poll(&ticks, 1, timeout * 1000);
    while (ready < 0 && errno == EINTR);
    char tick;
    if (ready > 0 && read(worker->ticks, &tick, 1) == 1)
        return NULL;

    int status = stop_worker(worker);
    if (!ready)
        snprintf(accident, sizeof accident, "no answer within %d s", timeout);
    else if (WIFSIGNALED(status))
        snprintf(accident, sizeof accident, "crashed: %s", strsignal(WTERMSIG(status)));
    else
        snprintf(accident, sizeof accident, "exited with status %d", WEXITSTATUS(status));
    return accident;
}

void isolation_run(const Jobs *jobs)
{
    Worker worker = {0};
    for (size_t job = 0; job < jobs->count; job++) {
        if (!worker.process)
            worker = start_worker(jobs, job);
        jobs->finish(jobs->user, job, await_job(&worker, jobs->timeout));
    }
    if (worker.process)
        stop_worker(&worker);
}
