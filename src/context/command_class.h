/* How a GL command relates to pending draws. build-aux/command_classes.py gives each its class. */
#pragma once

#include "gl/state_cache.h"

typedef enum {
    EFFECT_OBSERVES_COLOR = 1 << 0,   /* it may read or write colour or depth values */
    EFFECT_OBSERVES_STENCIL = 1 << 1, /* or stencil values too */
    EFFECT_PUBLISHES = 1 << 2,        /* other contexts may observe any of them afterwards */
    EFFECT_GEOMETRY = 1 << 3,         /* it draws under the current stencil state */
    EFFECT_OVERWRITES_BOUND = 1 << 4, /* it may give the draw framebuffer any stencil values */
    EFFECT_OVERWRITES_ANY = 1 << 5,   /* or any framebuffer */
    EFFECT_WRITES_TEXTURE = 1 << 6,
    EFFECT_REDEFINES_IMAGE = 1 << 7, /* what it writes to may change in size or format */
    EFFECT_ALIASES_TEXTURES = 1 << 8,
    EFFECT_INDEXES_STATE = 1 << 9, /* it sets the state of one draw buffer or viewport */
    IMMEDIATE_EFFECTS = (1 << 10) - 1,

    /* These matter only to the display list that contains the command. */
    EFFECT_COMPILED = 1 << 10,
    EFFECT_BEGIN = 1 << 11, /* of these two, a list keeps only the later */
    EFFECT_END = 1 << 12,
    EFFECT_READ = 1 << 13,         /* of the read framebuffer */
    EFFECT_UNREPEATABLE = 1 << 14, /* it sets state other than that of vertices */
    EFFECT_FIRST_DRAW = 1 << 15,   /* a bit for each DrawKind starts here */
} Effect;

/* The class of several commands is the union of their bits. */
typedef struct {
    unsigned state;   /* the StateGroup bits that it may change */
    unsigned effects; /* Effect bits */
} CommandClass;

static inline CommandClass add_effects(CommandClass class, unsigned effects)
{
    return (CommandClass){class.state, class.effects | effects};
}

/* The class of a display list or a function about which nothing is known. */
#define UNSEEN_COMMANDS                                                                            \
    ((CommandClass){STATE_ALL, EFFECT_OVERWRITES_ANY | EFFECT_INDEXES_STATE | EFFECT_COMPILED})
