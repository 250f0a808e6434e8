#include "examples/svg/shapes.h"

enum { MOST_DASHES = 256 };

typedef struct {
    Document *document;
    const Element *element;
    Box viewport;
    GLuint path;
} Shape;

static float length(const Shape *shape, const char *name, float fallback)
{
    return length_in(shape->viewport, name, attribute(shape->element, name), fallback);
}

static void set_command(GLuint path, GLubyte command, GLsizei count, const GLfloat *coords)
{
    glPathCommandsNV(path, 1, &command, count, GL_FLOAT, coords);
}

/* As SVG asks, data with an error is drawn up to the command that holds it. */
static void set_data(const Shape *shape, const char *data)
{
    GLint size = (GLint)strlen(data), error;
    glPathStringNV(shape->path, GL_PATH_FORMAT_SVG_NV, size, data);
    glGetIntegerv(GL_PATH_ERROR_POSITION_NV, &error);
    if (error < 0)
        return;
    skip(shape->document, shape->element, "path data from its first error on");
    size = error < size ? error : size - 1;
    while (size > 0 && !strchr("MmZzLlHhVvCcSsQqTtAa", data[size]))
        size--;
    glPathStringNV(shape->path, GL_PATH_FORMAT_SVG_NV, size, data);
}

static void make_path(const Shape *shape)
{
    const char *data = attribute(shape->element, "d");
    if (data && *data && !is_text(data, "none"))
        set_data(shape, data);
}

static void make_polyline(const Shape *shape)
{
    const char *points = attribute(shape->element, "points");
    size_t most = points ? strlen(points) / 2 + 2 : 1, count = 0;
    GLubyte *commands = allocate(most);
    vec2s *coords = allocate(most * sizeof *coords);
    for (; next_number(&points, &coords[count].x) && next_number(&points, &coords[count].y);
         count++)
        commands[count] = count ? GL_LINE_TO_NV : GL_MOVE_TO_NV;
    commands[count] = GL_CLOSE_PATH_NV;
    if (count)
        glPathCommandsNV(shape->path, (GLsizei)count + is_text(shape->element->name, "polygon"),
                         commands, (GLsizei)count * 2, GL_FLOAT, coords);
    free(commands);
    free(coords);
}

static void make_line(const Shape *shape)
{
    static const GLubyte commands[] = {GL_MOVE_TO_NV, GL_LINE_TO_NV};
    GLfloat coords[] = {length(shape, "x1", 0), length(shape, "y1", 0), length(shape, "x2", 0),
                        length(shape, "y2", 0)};
    glPathCommandsNV(shape->path, 2, commands, 4, GL_FLOAT, coords);
}

/* Either radius stands in for the other. */
static vec2s radii(const Shape *shape)
{
    float x = length(shape, "rx", -1), y = length(shape, "ry", -1);
    return (vec2s){{x < 0 ? y : x, y < 0 ? x : y}};
}

static void make_rect(const Shape *shape)
{
    float width = length(shape, "width", 0), height = length(shape, "height", 0);
    vec2s corner = radii(shape);
    GLfloat coords[] = {length(shape, "x", 0),      length(shape, "y", 0),      width, height,
                        fminf(corner.x, width / 2), fminf(corner.y, height / 2)};
    if (width <= 0 || height <= 0)
        return;
    if (corner.x > 0 && corner.y > 0)
        set_command(shape->path, GL_ROUNDED_RECT2_NV, 6, coords);
    else
        set_command(shape->path, GL_RECT_NV, 4, coords);
}

static void make_ellipse(const Shape *shape)
{
    static const GLubyte commands[] = {GL_MOVE_TO_NV, GL_SMALL_CCW_ARC_TO_NV,
                                       GL_SMALL_CCW_ARC_TO_NV, GL_CLOSE_PATH_NV};
    float x = length(shape, "cx", 0), y = length(shape, "cy", 0), radius = length(shape, "r", 0);
    vec2s r = is_text(shape->element->name, "circle") ? (vec2s){{radius, radius}} : radii(shape);
    GLfloat coords[] = {x + r.x, y, r.x, r.y, 0, x - r.x, y, r.x, r.y, 0, x + r.x, y};
    if (r.x > 0 && r.y > 0)
        glPathCommandsNV(shape->path, 4, commands, 12, GL_FLOAT, coords);
}

typedef void Maker(const Shape *shape);

static Maker *maker_of(const Element *element)
{
    static const struct {
        const char *name;
        Maker *make;
    } makers[] = {{"path", make_path},        {"rect", make_rect},        {"circle", make_ellipse},
                  {"ellipse", make_ellipse},  {"polygon", make_polyline}, {"line", make_line},
                  {"polyline", make_polyline}};
    for (size_t i = 0; i < sizeof makers / sizeof *makers; i++)
        if (is_text(element->name, makers[i].name))
            return makers[i].make;
    return NULL;
}

bool is_shape(const Element *element)
{
    return maker_of(element);
}

float stroke_width(const Style *style)
{
    return length_or(style->values[STROKE_WIDTH], diagonal_of(style->viewport), 1);
}

/* Dashes are measured in shares of pathLength, if there is one. */
static float dash_scale(const Shape *shape)
{
    float claimed = length(shape, "pathLength", 0), computed = 0;
    if (claimed <= 0)
        return 1;
    glGetPathParameterfvNV(shape->path, GL_PATH_COMPUTED_LENGTH_NV, &computed);
    return computed / claimed;
}

static void set_dashes(const Shape *shape, const Style *style)
{
    const char *text = style->values[STROKE_DASHARRAY];
    float dashes[MOST_DASHES], whole = diagonal_of(style->viewport), sum = 0;
    float scale = dash_scale(shape);
    GLsizei count = 0;
    for (float dash; count < MOST_DASHES && next_length(&text, whole, &dash); count++)
        sum += dashes[count] = dash < 0 ? NAN : dash * scale;
    if (!isnormal(sum))
        return;
    glPathDashArrayNV(shape->path, count, dashes);
    glPathParameteriNV(shape->path, GL_PATH_DASH_OFFSET_RESET_NV, GL_MOVE_TO_RESETS_NV);
    glPathParameterfNV(shape->path, GL_PATH_DASH_OFFSET_NV,
                       length_or(style->values[STROKE_DASHOFFSET], whole, 0) * scale);
}

static GLint keyword_token(const char *keyword, GLint fallback)
{
    if (is_text(keyword, "round"))
        return GL_ROUND_NV;
    if (is_text(keyword, "square") && fallback == GL_FLAT)
        return GL_SQUARE_NV;
    return is_text(keyword, "bevel") && fallback != GL_FLAT ? GL_BEVEL_NV : fallback;
}

static void set_stroke(const Shape *shape, const Style *style)
{
    GLint cap = keyword_token(style->values[STROKE_LINECAP], GL_FLAT);
    GLint join = keyword_token(style->values[STROKE_LINEJOIN], GL_MITER_REVERT_NV);
    glPathParameterfNV(shape->path, GL_PATH_STROKE_WIDTH_NV, stroke_width(style));
    glPathParameteriNV(shape->path, GL_PATH_END_CAPS_NV, cap);
    glPathParameteriNV(shape->path, GL_PATH_DASH_CAPS_NV, cap);
    glPathParameteriNV(shape->path, GL_PATH_JOIN_STYLE_NV, join);
    glPathParameterfNV(shape->path, GL_PATH_MITER_LIMIT_NV,
                       fmaxf(length_or(style->values[STROKE_MITERLIMIT], 1, 4), 1));
    set_dashes(shape, style);
}

static GLuint new_path(SvgScene *scene)
{
    GLuint path = glGenPathsNV(1);
    scene_adopt(scene, (Object){.path = path});
    return path;
}

GLuint shape_path(SvgScene *scene, Document *document, Element *element, const Style *style,
                  bool is_stroked)
{
    /* The other shapes may depend on the viewport. */
    bool is_shared = !is_stroked && is_text(element->name, "path");
    if (is_shared && element->object)
        return element->object;
    Shape shape = {document, element, style->viewport, new_path(scene)};
    maker_of(element)(&shape);
    if (!glIsPathNV(shape.path))
        return 0;
    if (is_stroked)
        set_stroke(&shape, style);
    if (is_shared)
        element->object = shape.path;
    return shape.path;
}

GLuint box_path(SvgScene *scene, Box box)
{
    GLuint path = new_path(scene);
    set_command(path, GL_RECT_NV, 4, (GLfloat[]){box.x, box.y, box.width, box.height});
    return path;
}

Box path_box(GLuint path)
{
    GLfloat corners[4];
    glGetPathParameterfvNV(path, GL_PATH_OBJECT_BOUNDING_BOX_NV, corners);
    return (Box){corners[0], corners[1], corners[2] - corners[0], corners[3] - corners[1]};
}
