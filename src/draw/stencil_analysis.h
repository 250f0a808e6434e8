/* Works out what a stencil step and a cover do, given what is known of the stencil buffer. */
#pragma once

#include "gl/fragment_state.h"

/* Without padding, so that two can be compared as bytes. */
typedef struct {
    StencilStep step; /* zeroed if there is none */
    StencilCover cover;
    int has_cover;
    int unknown_bits; /* these may have any value before the draw */
    int known_value;  /* of the other bits */
} StencilProblem;

typedef enum {
    COVERS_NOTHING,
    COVERS_INSIDE, /* the samples that are inside by `rule`, and whose values pass `clip` */
    COVERS_OTHER,
} StencilCoverage;

/* It assumes that the cover contains the step's shape, and that no fragment is discarded. */
typedef struct {
    StencilCoverage coverage;
    int rule;
    StencilTest clip;
    int accessed_bits;    /* those that the draw may read or write */
    int changed_bits;     /* those that may end different from how they started */
    int reset_bits;       /* those that a cover without a step leaves as in known_value */
    bool affects_outside; /* the cover passes or writes outside the step's shape */
    bool is_idempotent;   /* a second cover would neither pass nor write */
} StencilEffect;

/* Tries every case, of which there are at most 256. */
StencilEffect analyze_stencil(const StencilProblem *problem);

enum { STENCIL_MEMO_SIZE = 64 };

/* A hash table with linear probing, which is emptied when it is half full. Zeroed, it is empty. */
typedef struct {
    int used_count;
    struct StencilMemoEntry {
        bool is_used;
        StencilProblem problem;
        StencilEffect effect;
    } entries[STENCIL_MEMO_SIZE];
} StencilMemo;

/* As analyze_stencil. The problem must have a step or a cover. The next call may change the result.
 */
const StencilEffect *stencil_memo_analyze(StencilMemo *memo, const StencilProblem *problem);

/* Returns the rule outside which the step leaves a sample unchanged. */
static inline int get_step_rule(const StencilStep *step)
{
    return step->operation == STEP_REPLACE  ? RULE_NONZERO
           : step->operation == STEP_INVERT ? 1
                                            : step->mask;
}

static inline StencilTest make_passing_test(void)
{
    return (StencilTest){.func = COMPARE_ALWAYS};
}

/* `stencil_bits` is the mask of the bits that the buffer has. */
StencilTest make_stencil_test(GLenum func, GLint reference, GLuint mask, GLuint stencil_bits);

/* `pass` is face->pass, or face->depth_fail for the fragments that fail the depth test. */
StencilCover make_stencil_cover(const StencilFace *face, GLenum pass, GLuint stencil_bits);

/* Returns the bits that drawing under `face` may make different from those of `value`. */
int find_disturbed_bits(const StencilFace *face, int value);
