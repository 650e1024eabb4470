#include "ink/edge.h"

#include "base/segment.h"
#include "ink/thin.h"
#include "ink/touch.h"

/* How far a round cap's corners may stand outside the true circle. At this, ink 10 px wide needs
 * five of them. */
static const double ROUND_TOLERANCE = 0.26;

/* Thin ink would meet the tolerance with so few corners that it looked pointed when zoomed. */
static const double WIDEST_STEP = PI / 4;

/* Enough to drop the corners left where an edge ran along another. */
static const double TIDY_TOLERANCE = 0.01;

/* A loop with less area than this, in square pixels, is an artefact of the shaking. */
static const double LEAST_AREA = 1e-6;

/* Draws one closed line out along the stroke's left side and back along its right. It winds a
 * positive number of times around all the ink, and not at all around anything else. */
typedef struct {
    Arena *arena;
    double half_width;
    double step; /* the largest angle that one corner may round */
    Vec2Array points;
} Pen;

/* The sides touch the circle from outside. That saves the arc's two end points, and can only add
 * to the winding number, so it opens no hole where other ink passes. */
static void round_corner(Pen *pen, Vec2 center, Vec2 normal, double angle)
{
    const int steps = (int)greater(1, ceil(angle / pen->step - 1e-9));
    const double step = angle / steps;
    for (int i = 0; i < steps; i++) {
        const Vec2 turn = vec2(cos((i + 0.5) * step), sin((i + 0.5) * step));
        ARENA_PUSH(pen->arena, pen->points,
                   vec2_along(center, vec2_rotate(normal, turn), pen->half_width / cos(step / 2)));
    }
}

static Vec2 left_normal(Vec2 from, Vec2 to)
{
    return vec2_perpendicular(vec2_unit(vec2_sub(from, to)));
}

static void pass_corner(Pen *pen, Vec2 before, Vec2 at, Vec2 after)
{
    const Vec2 in = left_normal(before, at);
    const Vec2 out = left_normal(at, after);
    const double angle = atan2(vec2_cross(in, out), vec2_dot(in, out));
    const bool turns_back = angle < 1e-9 - PI;
    if (angle >= 0 || turns_back) {
        round_corner(pen, at, in, fabs(angle));
        return;
    }
    const double room = lesser(vec2_distance(before, at), vec2_distance(at, after)) / 2;
    if (pen->half_width * tan(-angle / 2) <= room) {
        const double reach = pen->half_width / (1 + vec2_dot(in, out));
        ARENA_PUSH(pen->arena, pen->points, vec2_along(at, vec2_add(in, out), reach));
    } else {
        ARENA_PUSH(pen->arena, pen->points, vec2_along(at, in, pen->half_width));
        ARENA_PUSH(pen->arena, pen->points, vec2_along(at, out, pen->half_width));
    }
}

/* A closed line is opened in the middle of a side, where its caps add no corners. */
static Vec2Array opened_line(Arena *arena, const InkShape *shape)
{
    const size_t count = shape->line_count;
    Vec2Array line = {ARENA_COPY(arena, shape->line, count), count, count};
    if (count > 3 && vec2_equal(line.items[0], line.items[count - 1])) {
        const Vec2 middle = vec2_lerp(line.items[0], line.items[1], 0.5);
        line.items[0] = middle;
        ARENA_PUSH(arena, line, middle);
    }
    return line;
}

static Contour draw_around(Arena *arena, const InkShape *shape)
{
    const double half_width = shape->half_width;
    const double step = 2 * acos(half_width / (half_width + ROUND_TOLERANCE));
    Pen pen = {arena, half_width, lesser(step, WIDEST_STEP), {0}};
    const Vec2Array opened = opened_line(arena, shape);
    const Vec2 *line = opened.items;
    const size_t last = opened.count - 1;
    if (last == 0) {
        round_corner(&pen, line[0], vec2(0, 1), PI);
        round_corner(&pen, line[0], vec2(0, -1), PI);
    }
    for (size_t i = 1; i <= last; i++) {
        pass_corner(&pen, line[i - 1], line[i], line[i < last ? i + 1 : i - 1]);
    }
    for (size_t i = last; i-- > 0;) {
        pass_corner(&pen, line[i + 1], line[i], line[i > 0 ? i - 1 : 1]);
    }
    return (Contour){pen.points.items, pen.points.count, true};
}

/* Adds a closed contour without the points that it repeats, if it encloses anything. */
static void add_loop(Arena *arena, ContourArray *contours, const Vec2 *points, size_t count)
{
    Vec2Array loop = ink_space_out(arena, points, count, 0);
    loop.count -= vec2_equal(loop.items[0], loop.items[loop.count - 1]);
    if (fabs(polygon_area(loop.items, loop.count)) > LEAST_AREA) {
        ARENA_PUSH(arena, *contours, (Contour){loop.items, loop.count, true});
    }
}

static void add_quads(Arena *arena, ContourArray *contours, InkQuadArray quads)
{
    ARRAY_EACH (const InkQuad, quad, quads) {
        add_loop(arena, contours, quad->corners, (size_t)quad->corner_count);
    }
}

static ContourArray edge_of_wide_ink(Arena *arena, const InkShape *shape, InkQuadArray inside)
{
    ContourArray contours = {0};
    const Contour around = draw_around(arena, shape);
    Boundary boundary;
    if (!ink_untangle(arena, &around, 1, SOLID_NOT_ZERO, INK_SHAKE, &boundary)) {
        add_loop(arena, &contours, around.points, around.count);
        add_quads(arena, &contours, inside);
        return contours;
    }
    ARRAY_EACH (const Contour, loop, boundary.exact) {
        if (!ink_fills(shape, loop->points[0])) {
            const Vec2Array tidy = ink_thin_loop(arena, loop->points, loop->count, TIDY_TOLERANCE);
            add_loop(arena, &contours, tidy.items, tidy.count);
        }
    }
    return contours;
}

static double perimeter(ContourArray loops)
{
    double length = 0;
    ARRAY_EACH (const Contour, loop, loops) {
        length += polyline_length(loop->points, loop->count) +
                  vec2_distance(loop->points[0], loop->points[loop->count - 1]);
    }
    return length;
}

static ContourArray edge_of_bare_fill(Arena *arena, const InkShape *shape, InkQuadArray inside)
{
    ContourArray contours = {0};
    Boundary boundary;
    if (!ink_untangle_line(arena, shape->line, shape->line_count, INK_SHAKE, &boundary)) {
        add_quads(arena, &contours, inside);
        ARENA_PUSH(arena, contours, (Contour){shape->line, shape->line_count, false});
        return contours;
    }
    ARRAY_EACH (const Contour, loop, boundary.exact) {
        add_loop(arena, &contours, loop->points, loop->count);
    }
    /* A whisker that encloses nothing has been lost, and it too must cast a shadow. */
    if (perimeter(contours) < perimeter(boundary.exact) - TIDY_TOLERANCE) {
        ARENA_PUSH(arena, contours, (Contour){shape->line, shape->line_count, false});
    }
    return contours;
}

ContourArray ink_edge(Arena *arena, const InkShape *shape, InkQuadArray inside)
{
    if (shape->half_width > 0) {
        return edge_of_wide_ink(arena, shape, inside);
    }
    if (shape->filled && shape->line_count > 3) {
        return edge_of_bare_fill(arena, shape, inside);
    }
    ContourArray contours = {0};
    if (shape->line_count > 1) {
        ARENA_PUSH(arena, contours, (Contour){shape->line, shape->line_count, false});
    }
    return contours;
}
