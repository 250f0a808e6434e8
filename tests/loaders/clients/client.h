/*
 * A client is a small program for one loader, which knows nothing of libnvpr-emu.
 *
 * usage: CLIENT glx|egl [CHILD...]
 *
 * It prints "drawn" if it finds the extension and a path comes out right, and "plain" if there is
 * no extension. Then it runs the child. None calls getenv, which would keep the library in a link.
 */
#pragma once

#include <stdbool.h>

enum { CLIENT_SIZE = 64 };

/* Each client defines this. It gives what client_draw gives, or NULL if it gets no context. */
const char *client_run(bool uses_egl);

/* Makes a compatibility context current, for loaders that do not do that themselves. */
bool client_open_context(bool uses_egl);

int client_main(int count, char **arguments);
