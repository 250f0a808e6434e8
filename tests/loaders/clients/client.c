#include "tests/loaders/clients/client.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool run_child(char **arguments)
{
    pid_t child;
    int status;
    return !posix_spawnp(&child, *arguments, NULL, NULL, arguments, environ) &&
           waitpid(child, &status, 0) == child && status == 0;
}

int client_main(int count, char **arguments)
{
    const char *outcome = count > 1 ? client_run(!strcmp(arguments[1], "egl")) : NULL;
    puts(outcome ? outcome : "no context");
    fflush(stdout);
    return !outcome || (count > 2 && !run_child(arguments + 2));
}

int main(int count, char **arguments)
{
    return client_main(count, arguments);
}
