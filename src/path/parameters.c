#include "path/parameters.h"

#include <string.h>

typedef struct {
    size_t count;
    GLenum tokens[5];
} Choices;

/* In the order of Cap, of Join, and of false and true. */
static const Choices caps = {4, {GL_FLAT, GL_SQUARE_NV, GL_ROUND_NV, GL_TRIANGULAR_NV}};
static const Choices joins = {
    5, {GL_MITER_REVERT_NV, GL_MITER_TRUNCATE_NV, GL_BEVEL_NV, GL_ROUND_NV, GL_NONE}};
static const Choices resets = {2, {GL_MOVE_TO_CONTINUES_NV, GL_MOVE_TO_RESETS_NV}};

static const Choices fill_modes = {3, {GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT}};
static const Choices cover_modes = {2, {GL_CONVEX_HULL_NV, GL_BOUNDING_BOX_NV}};

typedef enum {
    ANY_FLOAT,
    NON_NEGATIVE_FLOAT,
    UNIT_FLOAT,
    MASK,
    TOKEN,      /* kept as it is */
    ENUMERATOR, /* kept as its index among the choices */
    FLAG,       /* the same, in a bool */
} Kind;

_Static_assert(sizeof(Cap) == sizeof(GLuint) && sizeof(Join) == sizeof(GLuint), "see ENUMERATOR");

typedef struct {
    GLenum name;
    Kind kind;
    size_t offset;
    const Choices *choices;
} Parameter;

#define FIELD(member) offsetof(PathParameters, member)

static const Parameter parameters[] = {
    {GL_PATH_STROKE_WIDTH_NV, NON_NEGATIVE_FLOAT, FIELD(stroke.width), NULL},
    {GL_PATH_JOIN_STYLE_NV, ENUMERATOR, FIELD(stroke.join), &joins},
    {GL_PATH_MITER_LIMIT_NV, NON_NEGATIVE_FLOAT, FIELD(stroke.miter_limit), NULL},
    {GL_PATH_INITIAL_END_CAP_NV, ENUMERATOR, FIELD(stroke.initial_end_cap), &caps},
    {GL_PATH_TERMINAL_END_CAP_NV, ENUMERATOR, FIELD(stroke.terminal_end_cap), &caps},
    {GL_PATH_INITIAL_DASH_CAP_NV, ENUMERATOR, FIELD(stroke.initial_dash_cap), &caps},
    {GL_PATH_TERMINAL_DASH_CAP_NV, ENUMERATOR, FIELD(stroke.terminal_dash_cap), &caps},
    {GL_PATH_DASH_OFFSET_NV, ANY_FLOAT, FIELD(stroke.dash_offset), NULL},
    {GL_PATH_DASH_OFFSET_RESET_NV, FLAG, FIELD(stroke.move_resets_dashes), &resets},
    {GL_PATH_CLIENT_LENGTH_NV, NON_NEGATIVE_FLOAT, FIELD(stroke.client_length), NULL},
    {GL_PATH_STROKE_BOUND_NV, UNIT_FLOAT, FIELD(stroke.bound), NULL},
    {GL_PATH_FILL_MODE_NV, TOKEN, FIELD(fill_mode), &fill_modes},
    {GL_PATH_FILL_MASK_NV, MASK, FIELD(masks[PATH_FILL]), NULL},
    {GL_PATH_STROKE_MASK_NV, MASK, FIELD(masks[PATH_STROKE]), NULL},
    {GL_PATH_FILL_COVER_MODE_NV, TOKEN, FIELD(cover_modes[PATH_FILL]), &cover_modes},
    {GL_PATH_STROKE_COVER_MODE_NV, TOKEN, FIELD(cover_modes[PATH_STROKE]), &cover_modes},
};

static const Parameter *parameter_named(GLenum name)
{
    for (size_t i = 0; i < COUNT_OF(parameters); i++)
        if (parameters[i].name == name)
            return &parameters[i];
    return NULL;
}

static double load(const Path *path, const Parameter *parameter)
{
    const void *field = (const char *)&path->parameters + parameter->offset;
    switch (parameter->kind) {
    case MASK:
    case TOKEN: return *(const GLuint *)field;
    case ENUMERATOR: return parameter->choices->tokens[*(const GLuint *)field];
    case FLAG: return parameter->choices->tokens[*(const bool *)field];
    default: return *(const float *)field;
    }
}

static ParameterResult store(Path *path, const Parameter *parameter, double value)
{
    GLuint choice = 0;
    if (parameter->choices)
        while (parameter->choices->tokens[choice] != value)
            if (++choice == parameter->choices->count)
                return PARAMETER_NOT_A_CHOICE;
    if (parameter->kind == NON_NEGATIVE_FLOAT && !(value >= 0))
        return PARAMETER_NEGATIVE;

    void *field = (char *)&path->parameters + parameter->offset;
    switch (parameter->kind) {
    case MASK:
    case TOKEN:
        *(GLuint *)field = (GLuint)llround(lesser(greater(value, INT32_MIN), UINT32_MAX));
        break;
    case ENUMERATOR: *(GLuint *)field = choice; break;
    case FLAG: *(bool *)field = choice; break;
    case UNIT_FLOAT: *(float *)field = (float)lesser(greater(value, 0), 1); break;
    default: *(float *)field = (float)value;
    }
    return PARAMETER_SET;
}

static ParameterResult set(Path *path, GLenum name, double value)
{
    const Parameter *parameter = parameter_named(name);
    if (!parameter)
        return PARAMETER_UNKNOWN;
    double before = load(path, parameter);
    ParameterResult result = store(path, parameter, value);
    bool shapes_stroke = parameter->offset - FIELD(stroke) < sizeof(StrokeStyle);
    if (shapes_stroke && load(path, parameter) != before)
        path_stroke_changed(path);
    return result;
}

ParameterResult path_set_parameter(Path *path, GLenum name, double value)
{
    switch (name) {
    case GL_PATH_END_CAPS_NV:
        set(path, GL_PATH_INITIAL_END_CAP_NV, value);
        return set(path, GL_PATH_TERMINAL_END_CAP_NV, value);
    case GL_PATH_DASH_CAPS_NV:
        set(path, GL_PATH_INITIAL_DASH_CAP_NV, value);
        return set(path, GL_PATH_TERMINAL_DASH_CAP_NV, value);
    default: return set(path, name, value);
    }
}

bool path_get_parameter(const Path *path, GLenum name, double *value)
{
    const Parameter *parameter = parameter_named(name);
    if (parameter)
        *value = load(path, parameter);
    return parameter;
}

bool path_set_dashes(Path *path, const float *dashes, size_t count)
{
    StrokeStyle *style = &path->parameters.stroke;
    size_t size = count * sizeof *dashes;
    if (count == style->dashes.count && (!count || !memcmp(style->dashes.items, dashes, size)))
        return true;
    if (!array_reserve(&style->dashes, count))
        return false;
    if (count)
        memcpy(style->dashes.items, dashes, size);
    style->dashes.count = count;
    path_stroke_changed(path);
    return true;
}

bool path_copy_parameters(Path *path, const Path *model)
{
    const StrokeStyle *style = &model->parameters.stroke;
    if (!path_set_dashes(path, style->dashes.items, style->dashes.count))
        return false;
    PathParameters copy = model->parameters;
    copy.stroke.dashes = path->parameters.stroke.dashes;
    path->parameters = copy;
    path_stroke_changed(path);
    return true;
}
