/* What cases assert with. A failed check is recorded, and the case goes on. */
#pragma once

#include "conformance/runner/run.h"

/* The run in progress, and its target if the case draws. */
extern Run *current_run;
extern Target current_target;

/* Runs the case in a new context, and fills in the outcome. */
void perform(const Subject *subject, Run *run);

/* Ends the case. */
_Noreturn void skip(const char *reason);

/* Names what the following checks are about, for their messages. */
__attribute__((format(printf, 1, 2))) void about(const char *format, ...);

typedef struct {
    const char *file;
    int line;
    const char *text;
} Site;

#define SITE(text) ((Site){__FILE__, __LINE__, text})

/* An array and its length, as two arguments. */
#define LIST(Type, ...) (const Type[]){__VA_ARGS__}, COUNT_OF(((Type[]){__VA_ARGS__}))
#define FLOATS(...) ((const GLfloat[]){__VA_ARGS__})

#define expect_equal(observed, expected) check_equal(SITE(#observed), observed, expected)
#define expect_between(observed, least, most) check_between(SITE(#observed), observed, least, most)
#define expect_near(observed, expected, tolerance)                                                 \
    check_between(SITE(#observed), observed, (expected) - (tolerance), (expected) + (tolerance))
#define expect_array(observed, expected, count, tolerance)                                         \
    check_floats(SITE(#observed), observed, expected, count, tolerance)
#define expect_floats(observed, tolerance, ...)                                                    \
    check_floats(SITE(#observed), observed, LIST(GLfloat, __VA_ARGS__), tolerance)
#define expect_error(error, call)                                                                  \
    (check_error(SITE("the calls before this line"), GL_NO_ERROR), (void)(call),                   \
     check_error(SITE(#call), error))

/* Returns `holds`. The format says what was expected and what was observed. */
__attribute__((format(printf, 3, 4))) bool check(Site site, bool holds, const char *format, ...);
bool check_equal(Site site, long long observed, long long expected);
bool check_between(Site site, double observed, double least, double most);
bool check_floats(Site site, const GLfloat *observed, const GLfloat *expected, size_t count,
                  double tolerance);
bool check_error(Site site, GLenum expected);
