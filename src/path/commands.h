/* What each byte of a command array means. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { COMMAND_MAX_COORDS = 12 };

/* Where the large-arc flag is among the coordinates of ARC_TO_NV. The sweep flag follows it. */
enum { ARC_FLAGS_OFFSET = 3 };

/*
 * Commands of one form differ only in being relative, or in a direction or a count of radii. The
 * quadratic forms are adjacent, and so are the cubic ones and the arcs.
 */
typedef enum {
    FORM_INVALID,
    FORM_CLOSE,
    FORM_RESTART,
    FORM_MOVE,
    FORM_LINE,
    FORM_HORIZONTAL,
    FORM_VERTICAL,
    FORM_QUADRATIC,
    FORM_SMOOTH_QUADRATIC,
    FORM_CONIC,
    FORM_CUBIC,
    FORM_SMOOTH_CUBIC,
    FORM_DUP_FIRST_CUBIC,
    FORM_DUP_LAST_CUBIC,
    FORM_RECT,
    FORM_NAMED_ARC, /* SMALL_CCW_ARC_TO_NV and the like, whose token holds the flags */
    FORM_FLAGGED_ARC,
    FORM_CIRCULAR_ARC,
    FORM_TANGENT_ARC,
} CommandForm;

typedef struct {
    uint8_t form;  /* CommandForm */
    uint8_t token; /* absolute, and without the shared-edge mark */
    uint8_t coord_count;
    bool relative, shared;
    uint8_t stored; /* what a path keeps: the token of an alias, and otherwise the byte itself */
} Command;

/* By byte: every token, with and without SHARED_EDGE_NV, and every alias. */
extern const Command command_table[256];

/* The byte for the absolute `token`, made relative and shared as `model` is. */
static inline GLubyte command_like(const Command *model, GLubyte token)
{
    return (GLubyte)((token + model->relative) ^ (model->shared ? GL_SHARED_EDGE_NV : 0));
}

static inline bool command_is_arc(const Command *command)
{
    return command->form >= FORM_NAMED_ARC;
}

/* The coordinates that the commands take between them. */
size_t commands_coord_count(const GLubyte *commands, size_t count);
