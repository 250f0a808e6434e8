/*
 * Included ahead of glad's generated source. glad 2.0.2 copies each extension's name, and compares
 * the copy even if it could not be allocated. With this, such an extension counts as absent.
 */
#pragma once

#include <string.h>

#define strcmp(copy, name) ((copy) ? strcmp(copy, name) : 1)
