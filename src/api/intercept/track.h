/*
 * The tracking functions that whole families of commands share. Each returns false if the command
 * must be handled by its class instead.
 */
#pragma once

#include "api/intercept/command.h"

/* The object is the one that is bound to `target`, or if that is GL_NONE the one called `name`. */
typedef bool ObjectTracker(Context *context, GLenum target, GLuint name, CommandClass class);

ObjectTracker track_texture_write, track_sampler_write, track_buffer_write, track_program_write,
    track_framebuffer_write, track_renderbuffer_write;

/* An application often fills its vertex buffers before its first path command. */
static inline bool should_track_buffer_write(Context *context)
{
    enum { MAX_WRITES_WITHOUT_PATHS = 64 };
    if (context->uses_paths)
        return context_tracks_state(context);
    return context->renderer.defers && !context->open_list.name && !context->inside_begin_end &&
           context->buffer_writes_without_paths < MAX_WRITES_WITHOUT_PATHS &&
           ++context->buffer_writes_without_paths;
}

bool track_uniform(Context *context, const UniformCommand *command);
bool track_program_uniform(Context *context, GLuint program, const UniformCommand *command);
