/* What the fuzz targets share: reading values from the fuzzer's bytes, and stating what must hold.
 */
#pragma once

#include "tests/support/hard_values.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define must(condition)                                                                            \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: false: %s\n", __FILE__, __LINE__, #condition), abort()))

/* Past its end, an input gives zeros. */
typedef struct {
    const uint8_t *at, *end;
} Input;

static inline bool has_more(const Input *input)
{
    return input->at < input->end;
}

static inline uint8_t take_byte(Input *input)
{
    return has_more(input) ? *input->at++ : 0;
}

/* Mostly a coordinate in or near a small picture; sometimes a hard value, or any bits at all. */
static inline float take_float(Input *input)
{
    int choice = take_byte(input);
    if (choice < 224)
        return (float)choice * 0.5f - 16;
    if (choice < 224 + HARD_VALUE_COUNT)
        return hard_values[choice - 224];
    uint8_t bytes[sizeof(float)];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = take_byte(input);
    float value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static inline void take_floats(Input *input, float *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = take_float(input);
}

#define take_one_of(input, ...)                                                                    \
    ((const unsigned[]){                                                                           \
        __VA_ARGS__})[take_byte(input) % (sizeof((unsigned[]){__VA_ARGS__}) / sizeof(unsigned))]

/* The path parameters that take a number, and some that take a token. */
#define take_number_parameter(input)                                                               \
    take_one_of(input, GL_PATH_STROKE_WIDTH_NV, GL_PATH_MITER_LIMIT_NV, GL_PATH_DASH_OFFSET_NV,    \
                GL_PATH_CLIENT_LENGTH_NV, GL_PATH_STROKE_BOUND_NV)
#define take_cap(input) take_one_of(input, GL_FLAT, GL_SQUARE_NV, GL_ROUND_NV, GL_TRIANGULAR_NV)
#define take_join(input)                                                                           \
    take_one_of(input, GL_MITER_REVERT_NV, GL_MITER_TRUNCATE_NV, GL_BEVEL_NV, GL_ROUND_NV, GL_NONE)
