#include "ink/snap.h"

#include "base/box.h"
#include "base/segment.h"

/* A gap in the ink up to this wide was meant to be shut; a wider one is a cup's mouth. */
static const double CLOSING_GAP = 12;

/* But a hand that can leave this much daylight in a long loop, or in a straight side, means to. */
static const double MEANT_GAP = 4;
static const double LONG_LOOP = 1000;

/* A side is straight if it runs on this far both ways from a gap, and strays no more than this. */
static const double STRAIGHT_SIDE = 30;
static const double SIDE_STRAY = 2.5;

/* Neither the gap nor the part drawn past the start may be more than this share of a loop. */
static const double LOOSE_SHARE = 0.15;

/* A loop thinner than this on average is a line drawn out and back. */
static const double LEAST_THICKNESS = 3;

/* How far a line may bow, as a share of its length. */
static const double LINE_BOW = 0.07;

/* The mean miss that a figure may have, as a share of its mean radius. A square misses its circle
 * by 0.1, and a triangle both by more. */
static const double FIGURE_MISS = 0.07;

/* How much longer or shorter than its figure a line may be, as a share. */
static const double LENGTH_TOLERANCE = 0.3;

/* A box within this many degrees of level is made level. */
static const double LEVEL_DEGREES = 7;

/* How far a circle's sides fall inside it: little enough for a wheel to roll quietly. */
static const double CIRCLE_TOLERANCE = 0.15;

enum { LEAST_CIRCLE_SIDES = 16, FIT_POINTS = 96 };

/* The area that a string from the first point would sweep, whichever way it turns. */
static double swept_area(Vec2Array line)
{
    double area = 0;
    for (size_t i = 2; i < line.count; i++) {
        area += fabs(polygon_area((Vec2[]){line.items[0], line.items[i - 1], line.items[i]}, 3));
    }
    return area;
}

/* Walks in from one end of the line (`way` is 1 from the start, -1 from the end) for about
 * `length`, and returns the outer point of the segment that passes nearest to `point`. */
static Vec2 *nearest_segment(Vec2Array line, ptrdiff_t way, double length, Vec2 point)
{
    Vec2 *outer = way > 0 ? line.items : line.items + line.count - 1;
    Vec2 *nearest = outer;
    for (size_t i = 1; i < line.count && length > 0; i++, outer += way) {
        if (segment_distance(*outer, outer[way], point) <
            segment_distance(*nearest, nearest[way], point)) {
            nearest = outer;
        }
        length -= vec2_distance(*outer, outer[way]);
    }
    return nearest;
}

/* Whether the ends face each other across a gap in one straight side, as at a pinhole. */
static bool has_gap_in_side(Vec2Array line, double width)
{
    const Vec2 *first = line.items;
    const Vec2 *last = line.items + line.count - 1;
    const Vec2 gap = vec2_sub(*first, *last);
    return line.count >= 4 && vec2_length(gap) > width + MEANT_GAP &&
           vec2_dot(gap, vec2_sub(first[1], last[-1])) > 0 &&
           vec2_distance(*first, first[1]) >= STRAIGHT_SIDE &&
           vec2_distance(*last, last[-1]) >= STRAIGHT_SIDE &&
           segment_distance(last[-1], first[1], *first) <= SIDE_STRAY &&
           segment_distance(last[-1], first[1], *last) <= SIDE_STRAY;
}

bool ink_close_loop(Arena *arena, Vec2Array *line, double width)
{
    const double length = polyline_length(line->items, line->count);
    if (line->count < 4 || 2 * swept_area(*line) < LEAST_THICKNESS * length) {
        return false;
    }
    const Vec2 start = line->items[0];
    const Vec2 end = line->items[line->count - 1];
    const double loose = LOOSE_SHARE * length;
    const double reach = lesser(width + CLOSING_GAP, loose);
    Vec2 *tail = nearest_segment(*line, -1, loose, start);
    const Vec2 *head = nearest_segment(*line, 1, loose, end);
    const Vec2 passing = segment_nearest(tail[-1], *tail, start);
    if (vec2_distance(passing, start) > reach || segment_distance(*head, head[1], end) > reach ||
        vec2_distance(start, end) > loose) {
        return false;
    }
    /* An end that stopped short is kept. One that drew level with the start is moved onto it. */
    const bool short_of_start = vec2_distance(passing, end) < 1e-9 && vec2_distance(end, start) > 1;
    if (has_gap_in_side(*line, width) ||
        (short_of_start && length > LONG_LOOP && vec2_distance(end, start) > width + MEANT_GAP)) {
        return false;
    }
    line->count = (size_t)(tail - line->items) + short_of_start;
    ARENA_PUSH(arena, *line, start);
    return true;
}

/* Points spread evenly along a line, taken from their mean so that sums stay small. */
typedef struct {
    Vec2 points[FIT_POINTS];
    Vec2 mean;
    double length;
} Trace;

static Trace trace_of(Vec2Array line)
{
    Trace trace = {.length = polyline_length(line.items, line.count)};
    const Vec2 *from = line.items;
    double passed = 0;
    for (int i = 0; i < FIT_POINTS; i++) {
        const double wanted = trace.length * (i + 0.5) / FIT_POINTS;
        while (passed + vec2_distance(from[0], from[1]) < wanted) {
            passed += vec2_distance(from[0], from[1]);
            from++;
        }
        trace.points[i] = vec2_along(*from, vec2_unit(vec2_sub(from[1], *from)), wanted - passed);
        trace.mean = vec2_along(trace.mean, trace.points[i], 1.0 / FIT_POINTS);
    }
    for (int i = 0; i < FIT_POINTS; i++) {
        trace.points[i] = vec2_sub(trace.points[i], trace.mean);
    }
    return trace;
}

typedef struct {
    Vec2Array line;
    double miss; /* INFINITY if the trace does not go once around it */
} Fit;

static Fit judge(const Trace *trace, Vec2Array figure)
{
    double miss = 0;
    for (int i = 0; i < FIT_POINTS; i++) {
        const Vec2 point = vec2_add(trace->points[i], trace->mean);
        double least = INFINITY;
        for (size_t j = 1; j < figure.count; j++) {
            least = lesser(least, segment_distance(figure.items[j - 1], figure.items[j], point));
        }
        miss += least / FIT_POINTS;
    }
    const double length = polyline_length(figure.items, figure.count);
    const double radius = 2 * fabs(polygon_area(figure.items, figure.count)) / length;
    const bool once_around = fabs(trace->length - length) < LENGTH_TOLERANCE * length;
    return (Fit){figure, once_around && radius > 0 ? miss / radius : INFINITY};
}

/* Least squares on x^2 + y^2 = 2ax + 2by + c, which is linear in the centre (a, b). */
static Fit fit_circle(Arena *arena, const Trace *trace)
{
    Vec2 by_x = {0};
    Vec2 by_y = {0};
    Vec2 by_square = {0};
    double squares = 0;
    for (int i = 0; i < FIT_POINTS; i++) {
        const Vec2 point = trace->points[i];
        by_x = vec2_along(by_x, point, point.x);
        by_y = vec2_along(by_y, point, point.y);
        by_square = vec2_along(by_square, point, vec2_dot(point, point) / 2);
        squares += vec2_dot(point, point) / FIT_POINTS;
    }
    const Vec2 center = vec2_scale(vec2(vec2_cross(by_square, by_y), vec2_cross(by_x, by_square)),
                                   1 / vec2_cross(by_x, by_y));
    const double radius = sqrt(squares + vec2_dot(center, center));
    if (!(radius < trace->length)) {
        return (Fit){.miss = INFINITY};
    }
    const double needed = PI * sqrt(radius / (2 * CIRCLE_TOLERANCE));
    const int sides = 4 * (int)ceil(greater(needed, LEAST_CIRCLE_SIDES) / 4);
    Vec2Array circle = {0};
    for (int i = 0; i <= sides; i++) {
        const Vec2 spoke = vec2_from_degrees(360.0 * (i % sides) / sides);
        ARENA_PUSH(arena, circle, vec2_along(vec2_add(trace->mean, center), spoke, radius));
    }
    return judge(trace, circle);
}

/* A box's sides all agree once their angles are multiplied by four. */
static Vec2 box_turn(const Trace *trace)
{
    Vec2 sum = {0};
    for (int i = 3; i < FIT_POINTS; i++) {
        const double angle = vec2_degrees(vec2_sub(trace->points[i], trace->points[i - 3]));
        sum = vec2_add(sum, vec2_from_degrees(4 * angle));
    }
    const double angle = vec2_degrees(sum) / 4;
    return vec2_from_degrees(fabs(angle) < LEVEL_DEGREES ? 0 : angle);
}

/* Each side starts at the furthest point, and moves in by the mean gap of those nearest to it. */
static Fit fit_box(Arena *arena, const Trace *trace)
{
    const Vec2 turn = box_turn(trace);
    Box box = box_empty();
    for (int i = 0; i < FIT_POINTS; i++) {
        box = box_include(box, vec2_unrotate(trace->points[i], turn));
    }
    double inset[4] = {0};
    int counts[4] = {0};
    for (int i = 0; i < FIT_POINTS; i++) {
        const Vec2 at = vec2_unrotate(trace->points[i], turn);
        const double gaps[4] = {at.x - box.min.x, at.y - box.min.y, box.max.x - at.x,
                                box.max.y - at.y};
        int side = 0;
        for (int other = 1; other < 4; other++) {
            side = gaps[other] < gaps[side] ? other : side;
        }
        inset[side] += (gaps[side] - inset[side]) / ++counts[side];
    }
    const Vec2 min = vec2_add(box.min, vec2(inset[0], inset[1]));
    const Vec2 max = vec2_sub(box.max, vec2(inset[2], inset[3]));
    const BoxCorners corners = box_corners((Box){min, max});
    Vec2Array figure = {0};
    for (size_t i = 0; i < COUNT_OF(corners.points); i++) {
        ARENA_PUSH(arena, figure, vec2_add(trace->mean, vec2_rotate(corners.points[i], turn)));
    }
    return judge(trace, figure);
}

static bool is_straight(Vec2Array line)
{
    const Vec2 start = line.items[0];
    const Vec2 end = line.items[line.count - 1];
    const double chord = vec2_distance(start, end);
    ARRAY_EACH (const Vec2, point, line) {
        if (segment_distance(start, end, *point) > LINE_BOW * chord) {
            return false;
        }
    }
    return polyline_length(line.items, line.count) < (1 + LENGTH_TOLERANCE) * chord;
}

InkFigure ink_snap(Arena *arena, Vec2Array *line)
{
    const double length = polyline_length(line->items, line->count);
    if (length == 0) {
        return FIGURE_NONE;
    }
    const Vec2 ends[] = {line->items[0], line->items[line->count - 1]};
    if (is_straight(*line)) {
        *line = (Vec2Array){ARENA_COPY(arena, ends, 2), 2, 2};
        return FIGURE_LINE;
    }
    if (vec2_distance(ends[0], ends[1]) > LOOSE_SHARE * length || has_gap_in_side(*line, 0)) {
        return FIGURE_NONE;
    }
    const Trace trace = trace_of(*line);
    const Fit circle = fit_circle(arena, &trace);
    const Fit box = fit_box(arena, &trace);
    if (lesser(circle.miss, box.miss) > FIGURE_MISS) {
        return FIGURE_NONE;
    }
    *line = circle.miss <= box.miss ? circle.line : box.line;
    return circle.miss <= box.miss ? FIGURE_CIRCLE : FIGURE_BOX;
}
