#include "api/query_result.h"

#include "geometry/point.h"

#include <stdint.h>

bool query_result_set_number(QueryResult *result, double value)
{
    return query_result_set_numbers(result, &value, 1);
}

bool query_result_set_mask(QueryResult *result, GLuint mask)
{
    query_result_set_number(result, mask);
    result->is_mask = true;
    return true;
}

bool query_result_set_floats(QueryResult *result, const float *values, int count)
{
    *result = (QueryResult){.count = count};
    for (int i = 0; i < count; i++)
        result->values[i] = values[i];
    return true;
}

/* Rounds `value`, and clamps it to the range of an integer type whose minimum is -`limit`. */
static int64_t round_and_clamp(double value, double limit)
{
    return isnan(value) ? 0
                        : (int64_t)lesser(greater(floor(value + 0.5), -limit), nextafter(limit, 0));
}

void query_result_get_booleans(const QueryResult *result, GLboolean *values)
{
    for (int i = 0; i < result->count; i++)
        values[i] = result->values[i] != 0;
}

void query_result_get_integers(const QueryResult *result, GLint *values)
{
    for (int i = 0; i < result->count; i++)
        values[i] = (GLint)round_and_clamp(result->values[i], result->is_mask ? 0x1p32 : 0x1p31);
}

void query_result_get_integers64(const QueryResult *result, GLint64 *values)
{
    for (int i = 0; i < result->count; i++)
        values[i] = round_and_clamp(result->values[i], 0x1p63);
}

void query_result_get_floats(const QueryResult *result, GLfloat *values)
{
    for (int i = 0; i < result->count; i++)
        values[i] = (GLfloat)result->values[i];
}

void query_result_get_doubles(const QueryResult *result, GLdouble *values)
{
    for (int i = 0; i < result->count; i++)
        values[i] = result->values[i];
}
