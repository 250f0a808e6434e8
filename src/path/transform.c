#include "path/transform.h"

#include "path/edit.h"
#include "path/pen.h"

#define DEGREES_PER_RADIAN (180 / M_PI)

/* An ellipse flatter than this is not given well by float radii and a float angle. */
#define LEAST_FLATNESS 1e-3

typedef struct {
    Point x_axis, y_axis, translation;
    Path *result;
    bool failed;

    /* The current command, traced in the source's space. The outline holds only its segments. */
    Pen pen;
    const Command *command;
    const float *coords;
    bool starts_at_origin; /* which is where the result's pen is too, untranslated */
} Transformer;

static Point map_vector(const Transformer *t, Point v)
{
    return point_add(point_scale(t->x_axis, v.x), point_scale(t->y_axis, v.y));
}

static Point map_point(const Transformer *t, Point p)
{
    return point_add(map_vector(t, p), t->translation);
}

static double determinant(const Transformer *t)
{
    return point_cross(t->x_axis, t->y_axis);
}

static bool keeps_circles(const Transformer *t)
{
    double side = copysign(1, determinant(t));
    return determinant(t) != 0 &&
           point_equal(t->y_axis, (Point){-side * t->x_axis.y, side * t->x_axis.x});
}

static double degrees_of(Point v)
{
    return atan2(v.y, v.x) * DEGREES_PER_RADIAN;
}

static void store_point(float *coords, Point p)
{
    coords[0] = (float)p.x;
    coords[1] = (float)p.y;
}

/* Maps the pair of the command's coordinates at `index`. */
static void map_pair(const Transformer *t, int index, float *mapped)
{
    Point p = {t->coords[index], t->coords[index + 1]};
    bool is_offset = t->command->relative && !t->starts_at_origin;
    store_point(&mapped[index], is_offset ? map_vector(t, p) : map_point(t, p));
}

/* Appends a command that is relative and shared if the current one is. */
static void emit_like(Transformer *t, GLubyte token, const float *coords)
{
    t->failed |= !path_append(t->result, command_like(t->command, token), coords);
}

static void emit_absolute(Transformer *t, GLubyte token, const float *coords)
{
    Command model = {.shared = t->command->shared};
    t->failed |= !path_append(t->result, command_like(&model, token), coords);
}

static void emit_point(Transformer *t, GLubyte token, Point p)
{
    float coords[COMMAND_MAX_COORDS] = {0};
    store_point(coords, map_point(t, p));
    emit_absolute(t, token, coords);
}

/* Lines and conics transform exactly, whatever the matrix. */
static void emit_segment(Transformer *t, const Segment *segment)
{
    float coords[COMMAND_MAX_COORDS] = {[4] = (float)segment->weight};
    store_point(&coords[0], map_point(t, segment->points[1]));
    store_point(&coords[2], map_point(t, segment_end(segment)));
    emit_absolute(t, segment->kind == SEGMENT_LINE ? GL_LINE_TO_NV : GL_CONIC_CURVE_TO_NV, coords);
}

static void emit_segments(Transformer *t)
{
    for (size_t i = 0; i < t->pen.outline->segments.count; i++)
        emit_segment(t, &t->pen.outline->segments.items[i]);
}

/* The closing line has no length. It keeps a smooth curve after the arc from mirroring a conic. */
static void emit_arc_as_conics(Transformer *t)
{
    emit_segments(t);
    emit_point(t, GL_LINE_TO_NV, t->pen.at);
}

/* By the singular values of the 2x2 matrix from the unit circle. False if it is too flat. */
static bool map_ellipse(const Transformer *t, Ellipse ellipse, float *coords)
{
    Point axis = direction_of_degrees(ellipse.degrees);
    Point a = map_vector(t, point_scale(axis, fabs(ellipse.radii.x)));
    Point b = map_vector(t, point_scale((Point){-axis.y, axis.x}, fabs(ellipse.radii.y)));
    if (determinant(t) < 0)
        b = point_scale(b, -1);
    Point turning = {a.x + b.y, a.y - b.x}, mirroring = {a.x - b.y, a.y + b.x};
    double mean = point_length(turning) / 2, spread = point_length(mirroring) / 2;
    store_point(coords, (Point){mean + spread, mean - spread});
    coords[2] = (float)((degrees_of(turning) + degrees_of(mirroring)) / 2);
    return mean - spread > LEAST_FLATNESS * mean;
}

static void transform_endpoint_arc(Transformer *t)
{
    static const GLubyte named[2][2] = {{GL_SMALL_CW_ARC_TO_NV, GL_SMALL_CCW_ARC_TO_NV},
                                        {GL_LARGE_CW_ARC_TO_NV, GL_LARGE_CCW_ARC_TO_NV}};
    const float *c = t->coords;
    float mapped[COMMAND_MAX_COORDS] = {0};
    bool is_line = c[0] == 0 || c[1] == 0;
    if (!is_line && !map_ellipse(t, (Ellipse){{c[0], c[1]}, c[2]}, mapped)) {
        emit_arc_as_conics(t);
        return;
    }
    bool large = arc_command_is_large(t->command, c);
    bool counterclockwise = arc_command_is_counterclockwise(t->command, c) != (determinant(t) < 0);
    mapped[ARC_FLAGS_OFFSET] = large;
    mapped[ARC_FLAGS_OFFSET + 1] = counterclockwise;
    map_pair(t, t->command->coord_count - 2, mapped);
    bool is_named = t->command->form == FORM_NAMED_ARC;
    emit_like(t, is_named ? named[large][counterclockwise] : GL_ARC_TO_NV, mapped);
}

/* One elliptical arc for each piece, since a single one cannot make a whole turn. */
static void emit_circle_as_ellipse(Transformer *t, double radius)
{
    float mapped[COMMAND_MAX_COORDS] = {0};
    if (!map_ellipse(t, (Ellipse){.radii = {radius, radius}}, mapped)) {
        emit_arc_as_conics(t);
        return;
    }
    for (size_t i = 0; i < t->pen.outline->segments.count; i++) {
        const Segment *piece = &t->pen.outline->segments.items[i];
        if (piece->kind == SEGMENT_LINE) {
            emit_segment(t, piece);
            continue;
        }
        const Point *p = piece->points;
        double turn = point_cross(point_sub(p[1], p[0]), point_sub(p[2], p[1])) * determinant(t);
        store_point(&mapped[3], map_point(t, p[2]));
        emit_absolute(t, turn > 0 ? GL_SMALL_CCW_ARC_TO_NV : GL_SMALL_CW_ARC_TO_NV, mapped);
    }
}

static void transform_circular_arc(Transformer *t, bool leads_in)
{
    const float *c = t->coords;
    if (!keeps_circles(t)) {
        if (!leads_in)
            emit_point(t, GL_MOVE_TO_NV, t->pen.start);
        emit_circle_as_ellipse(t, c[2]);
        return;
    }
    /* Both angles are rounded to one grid, so that a whole turn stays exactly whole. */
    double side = copysign(1, determinant(t)), grid = 0x1p-13;
    double from = round((degrees_of(t->x_axis) + side * fmod(c[3], 360)) / grid) * grid;
    float mapped[COMMAND_MAX_COORDS] = {[2] = (float)(c[2] * point_length(t->x_axis)),
                                        [3] = (float)from,
                                        [4] = (float)(from + side * ((double)c[4] - c[3]))};
    map_pair(t, 0, mapped);
    bool counterclockwise = (t->command->token == GL_CIRCULAR_CCW_ARC_TO_NV) == (side > 0);
    emit_like(t, counterclockwise ? GL_CIRCULAR_CCW_ARC_TO_NV : GL_CIRCULAR_CW_ARC_TO_NV, mapped);
}

static void transform_rect(Transformer *t)
{
    Point scale = {t->x_axis.x, t->y_axis.y};
    if (t->x_axis.y != 0 || t->y_axis.x != 0) {
        emit_point(t, GL_MOVE_TO_NV, t->pen.start);
        emit_segments(t);
        emit_absolute(t, GL_CLOSE_PATH_NV, t->coords);
        return;
    }
    float mapped[COMMAND_MAX_COORDS] = {0};
    map_pair(t, 0, mapped);
    store_point(&mapped[2], map_vector(t, (Point){t->coords[2], t->coords[3]}));

    /* Radii lie on the side of their size's sign, which a size of zero cannot flip. */
    Point stretch = {t->coords[2] == 0 ? scale.x : fabs(scale.x),
                     t->coords[3] == 0 ? scale.y : fabs(scale.y)};
    GLubyte token = t->command->token;
    if (stretch.x != stretch.y && token == GL_ROUNDED_RECT_NV)
        token = GL_ROUNDED_RECT2_NV;
    if (stretch.x != stretch.y && token == GL_ROUNDED_RECT4_NV)
        token = GL_ROUNDED_RECT8_NV;
    for (int corner = 0; corner < 4; corner++) {
        Point radii = rect_corner_radii(t->command, t->coords, corner);
        store_point(&mapped[4 + corner * (token == GL_ROUNDED_RECT4_NV ? 1 : 2)],
                    (Point){radii.x * stretch.x, radii.y * stretch.y});
    }
    emit_like(t, token, mapped);
}

static void transform_axis_line(Transformer *t)
{
    Point way = t->command->form == FORM_HORIZONTAL ? t->x_axis : t->y_axis;
    float mapped[COMMAND_MAX_COORDS] = {0};
    store_point(mapped,
                t->command->relative ? point_scale(way, t->coords[0]) : map_point(t, t->pen.at));
    if (way.y == 0)
        emit_like(t, GL_HORIZONTAL_LINE_TO_NV, &mapped[0]);
    else if (way.x == 0)
        emit_like(t, GL_VERTICAL_LINE_TO_NV, &mapped[1]);
    else
        emit_like(t, GL_LINE_TO_NV, mapped);
}

/* For commands made of points, and perhaps one last number that is multiplied by `factor`. */
static void transform_points(Transformer *t, double factor)
{
    float mapped[COMMAND_MAX_COORDS] = {0};
    int count = t->command->coord_count;
    for (int i = 0; i + 1 < count; i += 2)
        map_pair(t, i, mapped);
    if (count % 2)
        mapped[count - 1] = (float)(t->coords[count - 1] * factor);
    emit_like(t, t->command->token, mapped);
}

static bool draws_from_the_pen(CommandForm form)
{
    return form != FORM_CLOSE && form != FORM_RESTART && form != FORM_MOVE && form != FORM_RECT &&
           form != FORM_CIRCULAR_ARC;
}

static void transform_command(Transformer *t, GLubyte byte)
{
    t->command = &command_table[byte];
    t->starts_at_origin = !t->pen.has_begun;
    if (t->starts_at_origin && draws_from_the_pen(t->command->form)) {
        if (!point_equal(t->translation, (Point){0, 0}))
            emit_point(t, GL_MOVE_TO_NV, (Point){0, 0});
        t->starts_at_origin = false;
    }
    pen_forget_segments(&t->pen);
    pen_trace(&t->pen, byte, t->coords);

    switch (t->command->form) {
    case FORM_HORIZONTAL:
    case FORM_VERTICAL: transform_axis_line(t); break;
    case FORM_RECT: transform_rect(t); break;
    case FORM_NAMED_ARC:
    case FORM_FLAGGED_ARC: transform_endpoint_arc(t); break;
    case FORM_CIRCULAR_ARC: transform_circular_arc(t, !t->starts_at_origin); break;
    case FORM_TANGENT_ARC:
        if (keeps_circles(t))
            transform_points(t, point_length(t->x_axis));
        else
            emit_circle_as_ellipse(t, t->coords[4]);
        break;
    default: transform_points(t, 1);
    }
    t->coords += t->command->coord_count;
}

bool path_append_transformed(Path *result, const Path *source, const float matrix[16])
{
    Outline outline = {0};
    Transformer t = {.x_axis = {matrix[0], matrix[1]},
                     .y_axis = {matrix[4], matrix[5]},
                     .translation = {matrix[12], matrix[13]},
                     .result = result,
                     .pen = pen_on(&outline),
                     .coords = path_coords(source)};
    /* Most commands stay one command. */
    t.failed = !array_reserve(&result->commands, source->commands.count) ||
               !array_reserve(&result->coords, source->coords.count);
    for (size_t i = 0; i < source->commands.count && !t.failed && !t.pen.failed; i++)
        transform_command(&t, source->commands.items[i]);
    outline_free(&outline);
    return !t.failed && !t.pen.failed;
}
