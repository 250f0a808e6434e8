/* usage: host LIBRARY... -- ARGUMENT...   Opens the libraries, and runs the client in the last. */
#include "tests/loaders/clients/client.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int main(int count, char **arguments)
{
    void *library = RTLD_DEFAULT;
    int i = 1;
    for (; i < count && strcmp(arguments[i], "--") != 0; i++)
        if (!(library = dlopen(arguments[i], RTLD_NOW)))
            return puts(dlerror()), 1;
    __typeof__(&client_main) run = dlsym(library, "client_main");
    return run ? run(count - i, arguments + i) : 1;
}
