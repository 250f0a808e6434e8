/* The implementation under test. Only child processes touch GL. */
#pragma once

#include "conformance/runner/options.h"
#include "conformance/runner/run.h"

/* Exits, with the reason, if there is none. */
Subject *subject_find(const Options *options);

/* Makes a new context current. Returns what is wrong with it, or NULL. */
const char *subject_open(const Subject *subject, Profile profile);
void subject_close(void);

/* The name is without GL_. */
bool subject_advertises(const char *extension);
