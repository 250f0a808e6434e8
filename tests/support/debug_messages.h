/* Collects the messages that the library sends through KHR_debug. */
#pragma once

#include "tests/support/gl_test.h"

#include <stdio.h>

typedef struct {
    int count;
    struct {
        GLenum type, severity;
        char text[512];
    } items[16];
} DebugMessages;

static inline void GLAD_API_PTR append_debug_message(GLenum source, GLenum type, GLuint id,
                                                     GLenum severity, GLsizei length,
                                                     const GLchar *text, const void *user)
{
    (void)id, (void)length;
    DebugMessages *messages = (DebugMessages *)user;
    if (source != GL_DEBUG_SOURCE_THIRD_PARTY ||
        (size_t)messages->count == sizeof messages->items / sizeof *messages->items)
        return;
    messages->items[messages->count].type = type;
    messages->items[messages->count].severity = severity;
    snprintf(messages->items[messages->count++].text, sizeof messages->items->text, "%s", text);
}

/* Needs a desktop context. `messages` must outlive it. */
static inline void collect_debug_messages(DebugMessages *messages)
{
    if (!GLAD_GL_KHR_debug)
        skip();
    messages->count = 0;
    glDebugMessageCallback(append_debug_message, messages);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glEnable(GL_DEBUG_OUTPUT);
}
