/* The result of a query, before conversion to the type that the application requests. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

typedef struct {
    int count;
    bool is_mask; /* conversion to GLint preserves all 32 bits instead of clamping */
    double values[16];
} QueryResult;

/* These set `result` and return true, so that each case of a query is one statement. */
static inline bool query_result_set_numbers(QueryResult *result, const double *values, int count)
{
    result->count = count;
    result->is_mask = false;
    for (int i = 0; i < count; i++)
        result->values[i] = values[i];
    return true;
}

bool query_result_set_number(QueryResult *result, double value);
bool query_result_set_mask(QueryResult *result, GLuint mask);
bool query_result_set_floats(QueryResult *result, const float *values, int count);

/* Integer conversions round to nearest, with halves rounded up. */
void query_result_get_booleans(const QueryResult *result, GLboolean *values);
void query_result_get_integers(const QueryResult *result, GLint *values);
void query_result_get_integers64(const QueryResult *result, GLint64 *values);
void query_result_get_floats(const QueryResult *result, GLfloat *values);
void query_result_get_doubles(const QueryResult *result, GLdouble *values);
