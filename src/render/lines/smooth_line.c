#include "render/lines/smooth_line.h"

/* A point is part of a curve if the line turns there by less than this many radians, and the curve
 * need not bulge from the segments beside it by more than this. */
static const double SHARPEST_TURN = 0.7;
static const double MOST_BULGE = 1;

/* A bulge of less than this many pixels cannot be seen. */
static const double UNSEEN_BULGE = 0.12;
static const double MOST_PIECES = 8;

/* The way that the curve runs through a point, or zero at a corner or an end. */
static Vec2 tangent_at(const Vec2 *points, size_t count, size_t index)
{
    const bool is_end = index == 0 || index + 1 == count;
    if (is_end && (count < 4 || !vec2_equal(points[0], points[count - 1]))) {
        return vec2(0, 0);
    }
    const Vec2 in = vec2_sub(points[index], points[is_end ? count - 2 : index - 1]);
    const Vec2 out = vec2_sub(points[is_end ? 1 : index + 1], points[index]);
    const double before = vec2_length(in);
    const double after = vec2_length(out);
    const Vec2 first = vec2_scale(in, 1 / before);
    const Vec2 second = vec2_scale(out, 1 / after);
    const double turn = vec2_distance(first, second);
    if (!(turn < SHARPEST_TURN && greater(before, after) * turn / 8 < MOST_BULGE)) {
        return vec2(0, 0);
    }
    return vec2_unit(vec2_add(first, second));
}

Vec2Array smooth_line(Arena *arena, const Vec2 *points, size_t count, double scale)
{
    Vec2Array line = {0};
    ARENA_RESERVE(arena, line, 2 * count);
    ARENA_PUSH(arena, line, points[0]);
    Vec2 arriving = tangent_at(points, count, 0);
    for (size_t i = 1; i < count; i++) {
        const Vec2 leaving = arriving;
        arriving = tangent_at(points, count, i);
        /* A cubic, as a height above the segment, with these slopes at its ends. */
        const Vec2 chord = vec2_sub(points[i], points[i - 1]);
        const double first = vec2_cross(chord, leaving);
        const double last = vec2_cross(chord, arriving);
        const double bulge = scale * (fabs(first) + fabs(last)) / 8;
        const int pieces = (int)lesser(ceil(sqrt(bulge / UNSEEN_BULGE)), MOST_PIECES);
        for (int piece = 1; piece < pieces; piece++) {
            const double t = (double)piece / pieces;
            const double height = t * (1 - t) * (first * (1 - t) - last * t);
            ARENA_PUSH(arena, line,
                       vec2_along(vec2_along(points[i - 1], chord, t),
                                  vec2_unit(vec2_perpendicular(chord)), height));
        }
        ARENA_PUSH(arena, line, points[i]);
    }
    return line;
}
