#include "examples/svg/values.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char *after_separator(const char *text)
{
    return text + strspn(text, " \t\r\n,");
}

bool next_number(const char **text, float *number)
{
    char *end = NULL;
    float value = *text ? strtof(*text, &end) : NAN;
    if (end == *text || !isfinite(value))
        return false;
    *number = value;
    *text = after_separator(end);
    return true;
}

bool next_length(const char **text, float whole, float *length)
{
    const struct {
        const char *name;
        float size;
    } units[] = {{"", 1},    {"px", 1},          {"pt", 96 / 72.f},  {"pc", 16},
                 {"in", 96}, {"cm", 96 / 2.54f}, {"mm", 96 / 25.4f}, {"em", 16},
                 {"ex", 8},  {"rem", 16},        {"%", whole / 100}};
    const char *unit = *text;
    float number;
    if (!next_number(&unit, &number))
        return false;
    size_t size = strspn(unit, LETTERS "%");
    for (size_t i = 0; i < sizeof units / sizeof *units; i++)
        if (strlen(units[i].name) == size && !strncasecmp(unit, units[i].name, size) &&
            isfinite(number * units[i].size)) {
            *length = number * units[i].size;
            *text = after_separator(unit + size);
            return true;
        }
    return false;
}

float length_or(const char *text, float whole, float fallback)
{
    float length;
    return next_length(&text, whole, &length) && !*text ? length : fallback;
}

float fraction_or(const char *text, float fallback)
{
    return glm_clamp_zo(length_or(text, 1, fallback));
}

float diagonal_of(Box viewport)
{
    return hypotf(viewport.width, viewport.height) / GLM_SQRT2f;
}

mat3s affine(float a, float b, float c, float d, float e, float f)
{
    return (mat3s){{{a, b, 0}, {c, d, 0}, {e, f, 1}}};
}

mat3s box_transform(Box box)
{
    return affine(box.width, 0, 0, box.height, box.x, box.y);
}

static mat3s rotation_about(float degrees, float x, float y)
{
    float c = cosf(glm_rad(degrees)), s = sinf(glm_rad(degrees));
    return affine(c, s, -s, c, x - c * x + s * y, y - s * x - c * y);
}

/* Arguments that were not given are zero. */
static bool make_transform(const char *name, const float *v, int count, mat3s *matrix)
{
    if (!strcmp(name, "matrix") && count == 6)
        *matrix = affine(v[0], v[1], v[2], v[3], v[4], v[5]);
    else if (!strcmp(name, "translate") && count <= 2)
        *matrix = affine(1, 0, 0, 1, v[0], v[1]);
    else if (!strcmp(name, "scale") && count <= 2)
        *matrix = affine(v[0], 0, 0, v[count - 1], 0, 0);
    else if (!strcmp(name, "rotate") && (count == 1 || count == 3))
        *matrix = rotation_about(v[0], v[1], v[2]);
    else if (!strcmp(name, "skewX") && count == 1)
        *matrix = affine(1, 0, tanf(glm_rad(v[0])), 1, 0, 0);
    else if (!strcmp(name, "skewY") && count == 1)
        *matrix = affine(1, tanf(glm_rad(v[0])), 0, 1, 0, 0);
    else
        return false;
    return true;
}

static bool next_transform(const char **text, mat3s *matrix)
{
    char name[sizeof "translate"] = "";
    size_t length = strspn(*text, LETTERS);
    const char *next = after_separator(*text + length);
    if (length >= sizeof name || *next++ != '(')
        return false;
    memcpy(name, *text, length);
    float arguments[6] = {0};
    int count = 0;
    while (count < 6 && next_number(&next, &arguments[count]))
        count++;
    if (!count || *next != ')')
        return false;
    *text = after_separator(next + 1);
    return make_transform(name, arguments, count, matrix);
}

bool apply_transforms(const char *text, mat3s *matrix)
{
    mat3s product = *matrix;
    for (mat3s factor; text && *text && strcmp(text, "none") != 0;) {
        if (!next_transform(&text, &factor))
            return false;
        product = glms_mat3_mul(product, factor);
    }
    *matrix = product;
    return true;
}

bool read_view_box(const char *text, Box *box)
{
    return next_number(&text, &box->x) && next_number(&text, &box->y) &&
           next_number(&text, &box->width) && next_number(&text, &box->height) && box->width > 0 &&
           box->height > 0;
}

/* The share of the spare room that goes before the view box. */
static float alignment(const char *aspect, const char *at_start, const char *at_end)
{
    if (strstr(aspect, at_start))
        return 0;
    return strstr(aspect, at_end) ? 1 : 0.5f;
}

mat3s fit_view_box(Box view, Box port, const char *aspect)
{
    aspect = aspect ? aspect : "";
    float across = port.width / view.width, down = port.height / view.height;
    if (!strstr(aspect, "none"))
        across = down = strstr(aspect, "slice") ? fmaxf(across, down) : fminf(across, down);
    float x = port.x + (port.width - view.width * across) * alignment(aspect, "xMin", "xMax");
    float y = port.y + (port.height - view.height * down) * alignment(aspect, "YMin", "YMax");
    return affine(across, 0, 0, down, x - view.x * across, y - view.y * down);
}
