#include "path/pen.h"

#include "util/limits.h"

#include <float.h>

Pen pen_on(Outline *outline)
{
    Pen pen = {.outline = outline, .previous = &command_table[GL_RESTART_PATH_NV]};
    pen_forget_segments(&pen);
    return pen;
}

void pen_forget_segments(Pen *pen)
{
    pen->outline->segments.count = pen->outline->contours.count = 0;
    pen->outline->hull = EMPTY_BOX;
    pen->outline->has_shared_edges = false;
    pen->is_drawing = false;
}

/*
 * Whether only the rounding of coordinates can have parted the points. A line between them would
 * have a chance direction, which caps and joins would show.
 */
static bool nearly_meet(Point a, Point b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) <= FLT_EPSILON * (fabs(a.x) + fabs(a.y));
}

static void move_to(Pen *pen, Point to)
{
    pen->at = pen->start = to;
    pen->is_drawing = false;
}

/*
 * Continues the subpath. Inlined, and written field by field: a segment that is put together on the
 * stack and then copied makes each wide load wait for the narrow stores before it.
 */
ALWAYS_INLINE void draw(Pen *pen, SegmentKind kind, Point first, Point second, Point third,
                        double weight, bool continues)
{
    Outline *outline = pen->outline;
    Contour contour = {.first = (uint32_t)outline->segments.count};
    Point from = pen->at;
    pen->at = kind == SEGMENT_LINE ? first : kind == SEGMENT_CONIC ? second : third;
    pen->handle = kind == SEGMENT_LINE ? from : kind == SEGMENT_CONIC ? first : second;
    if (!array_reserve(&outline->segments, outline->segments.count + 1) ||
        !(pen->is_drawing || array_push(&outline->contours, contour))) {
        pen->failed = true;
        return;
    }
    pen->is_drawing = true;
    array_last(&outline->contours).count++;

    Segment *segment = &outline->segments.items[outline->segments.count++];
    segment->points[0] = from;
    segment->points[1] = first;
    segment->points[2] = second;
    segment->points[3] = third;
    segment->weight = weight;
    segment->command = pen->command_index;
    segment->kind = (uint8_t)kind;
    segment->continues = continues;
    outline->has_shared_edges |= segment->shared = pen->command->shared;

    Box hull = box_with_point((Box){from, from}, first);
    hull = kind >= SEGMENT_CONIC ? box_with_point(hull, second) : hull;
    hull = kind == SEGMENT_CUBIC ? box_with_point(hull, third) : hull;
    outline->hull = box_union(hull, outline->hull);
}

#define UNUSED_POINT ((Point){0, 0})

ALWAYS_INLINE void line_to(Pen *pen, Point to)
{
    draw(pen, SEGMENT_LINE, to, UNUSED_POINT, UNUSED_POINT, 1, false);
}

static void conic_to(Pen *pen, Point control, Point to, double weight)
{
    if (weight > 0)
        draw(pen, SEGMENT_CONIC, control, to, UNUSED_POINT, weight, false);
    else
        line_to(pen, to);
    pen->handle = control;
}

ALWAYS_INLINE void cubic_to(Pen *pen, Point first, Point second, Point to)
{
    draw(pen, SEGMENT_CUBIC, first, second, to, 1, false);
}

static void close_subpath(Pen *pen)
{
    bool end_was_computed = pen->previous->relative || command_is_arc(pen->previous);
    if (pen->is_drawing && end_was_computed && nearly_meet(pen->start, pen->at)) {
        Segment *last = &array_last(&pen->outline->segments);
        last->points[last->kind] = pen->at = pen->start;
    }
    /* A move that is closed at once is a subpath of no length. A second close is nothing. */
    if (pen->is_drawing ? !point_equal(pen->at, pen->start) : pen->previous->form == FORM_MOVE)
        line_to(pen, pen->start);
    if (pen->is_drawing)
        array_last(&pen->outline->contours).closed = true;
    move_to(pen, pen->start);
}

/* As in SVG, a smooth curve mirrors the handle only of a curve of its own degree. */
static Point mirrored_handle(const Pen *pen, CommandForm first_form, CommandForm last_form)
{
    bool mirrors = pen->previous->form >= first_form && pen->previous->form <= last_form;
    return mirrors ? point_sub(point_scale(pen->at, 2), pen->handle) : pen->at;
}

static void trace_arc(Pen *pen, Arc arc)
{
    int count = arc_piece_count(&arc);
    for (int i = 0; i < count; i++) {
        Segment piece = {.kind = SEGMENT_CONIC};
        arc_piece(&arc, i, count, &piece);
        draw(pen, SEGMENT_CONIC, piece.points[1], piece.points[2], UNUSED_POINT, piece.weight,
             i > 0);
    }
    if (!point_equal(pen->at, arc.to))
        line_to(pen, arc.to);
}

static void lead_into_arc(Pen *pen, Arc arc)
{
    if (!nearly_meet(pen->at, arc.from))
        line_to(pen, arc.from);
    else if (point_equal(arc.from, arc.to))
        arc.to = pen->at;
    trace_arc(pen, arc);
}

static void trace_circular_arc(Pen *pen, const float *c)
{
    Arc arc = arc_around((Point){c[0], c[1]}, c[2], c[3], c[4],
                         pen->command->token == GL_CIRCULAR_CCW_ARC_TO_NV);
    if (!pen->has_begun)
        move_to(pen, arc.from);
    lead_into_arc(pen, arc);
}

bool arc_command_is_large(const Command *command, const float *coords)
{
    if (command->form == FORM_FLAGGED_ARC)
        return coords[ARC_FLAGS_OFFSET] != 0;
    return command->token == GL_LARGE_CCW_ARC_TO_NV || command->token == GL_LARGE_CW_ARC_TO_NV;
}

bool arc_command_is_counterclockwise(const Command *command, const float *coords)
{
    if (command->form == FORM_FLAGGED_ARC)
        return coords[ARC_FLAGS_OFFSET + 1] != 0;
    return command->token == GL_SMALL_CCW_ARC_TO_NV || command->token == GL_LARGE_CCW_ARC_TO_NV;
}

Point rect_corner_radii(const Command *command, const float *coords, int corner)
{
    const float *radii = coords + 4;
    size_t i = (size_t)corner;
    switch (command->token) {
    case GL_ROUNDED_RECT_NV: return (Point){radii[0], radii[0]};
    case GL_ROUNDED_RECT2_NV: return (Point){radii[0], radii[1]};
    case GL_ROUNDED_RECT4_NV: return (Point){radii[i], radii[i]};
    case GL_ROUNDED_RECT8_NV: return (Point){radii[2 * i], radii[2 * i + 1]};
    default: return (Point){0, 0};
    }
}

typedef struct {
    Point entry, tip, exit;
} RectCorner;

static RectCorner rect_corner(const Pen *pen, Point origin, const float *c, int corner)
{
    Point tip = box_corner((Box){origin, {origin.x + c[2], origin.y + c[3]}}, corner);
    Point inward = box_corner((Box){{1, 1}, {-1, -1}}, corner);
    Point radii = rect_corner_radii(pen->command, c, corner);
    Point along_x = {tip.x + inward.x * (c[2] < 0 ? -radii.x : radii.x), tip.y};
    Point along_y = {tip.x, tip.y + inward.y * (c[3] < 0 ? -radii.y : radii.y)};
    return corner % 2 ? (RectCorner){along_x, tip, along_y} : (RectCorner){along_y, tip, along_x};
}

static void trace_rect(Pen *pen, Point origin, const float *c)
{
    move_to(pen, rect_corner(pen, origin, c, 0).exit);
    for (int i = 1; i <= 4; i++) {
        RectCorner corner = rect_corner(pen, origin, c, i % 4);
        if (!pen->is_drawing || !point_equal(pen->at, corner.entry))
            line_to(pen, corner.entry);
        if (!point_equal(corner.entry, corner.tip) && !point_equal(corner.tip, corner.exit))
            conic_to(pen, corner.tip, corner.exit, M_SQRT1_2);
        else if (!point_equal(corner.entry, corner.exit))
            line_to(pen, corner.exit);
    }
    close_subpath(pen);
}

static void trace_command(Pen *pen, const Command *command, const float *c)
{
    Point origin = command->relative ? pen->at : (Point){0, 0};
#define POINT(i) ((Point){origin.x + c[i], origin.y + c[(i) + 1]})
    switch (command->form) {
    case FORM_CLOSE: close_subpath(pen); break;
    case FORM_RESTART: move_to(pen, origin); break;
    case FORM_MOVE: move_to(pen, POINT(0)); break;
    case FORM_LINE: line_to(pen, POINT(0)); break;
    case FORM_HORIZONTAL: line_to(pen, (Point){origin.x + c[0], pen->at.y}); break;
    case FORM_VERTICAL: line_to(pen, (Point){pen->at.x, origin.y + c[0]}); break;
    case FORM_QUADRATIC: conic_to(pen, POINT(0), POINT(2), 1); break;
    case FORM_CONIC: conic_to(pen, POINT(0), POINT(2), c[4]); break;
    case FORM_CUBIC: cubic_to(pen, POINT(0), POINT(2), POINT(4)); break;
    case FORM_DUP_FIRST_CUBIC: cubic_to(pen, pen->at, POINT(0), POINT(2)); break;
    case FORM_DUP_LAST_CUBIC: cubic_to(pen, POINT(0), POINT(2), POINT(2)); break;
    case FORM_RECT: trace_rect(pen, POINT(0), c); break;
    case FORM_CIRCULAR_ARC: trace_circular_arc(pen, c); break;
    case FORM_SMOOTH_QUADRATIC:
        conic_to(pen, mirrored_handle(pen, FORM_QUADRATIC, FORM_CONIC), POINT(0), 1);
        break;
    case FORM_SMOOTH_CUBIC:
        cubic_to(pen, mirrored_handle(pen, FORM_CUBIC, FORM_DUP_LAST_CUBIC), POINT(0), POINT(2));
        break;
    case FORM_TANGENT_ARC:
        lead_into_arc(pen, arc_in_corner(pen->at, POINT(0), POINT(2), c[4]));
        break;
    default:
        trace_arc(pen, arc_between(pen->at, POINT(command->coord_count - 2),
                                   (Ellipse){{c[0], c[1]}, c[2]}, arc_command_is_large(command, c),
                                   arc_command_is_counterclockwise(command, c)));
    }
#undef POINT
}

void pen_trace(Pen *pen, GLubyte byte, const float *coords)
{
    const Command *command = pen->command = &command_table[byte];
    trace_command(pen, command, coords);
    if (command->form != FORM_CLOSE)
        pen->has_begun = command->form != FORM_RESTART;
    pen->previous = command;
    pen->command_index++;
}

void pen_trace_all(Pen *pen, const GLubyte *bytes, size_t count, const float *coords)
{
    for (size_t i = 0; i < count && !pen->failed; i++) {
        pen_trace(pen, bytes[i], coords);
        coords += pen->command->coord_count;
        pen->failed |= pen->outline->segments.count > get_max_segments(count);
    }
}
