/* Distances and crossings of line segments. Any segment may have zero length. */
#pragma once

#include "base/vec2.h"

/* How far along a-b, from 0 to 1, the point nearest to `point` lies. */
static inline double segment_nearest_share(Vec2 a, Vec2 b, Vec2 point)
{
    const Vec2 along = vec2_sub(b, a);
    const double squared = vec2_dot(along, along);
    return squared > 0 ? clamp(vec2_dot(vec2_sub(point, a), along) / squared, 0, 1) : 0;
}

static inline Vec2 segment_nearest(Vec2 a, Vec2 b, Vec2 point)
{
    return vec2_lerp(a, b, segment_nearest_share(a, b, point));
}

static inline double segment_distance(Vec2 a, Vec2 b, Vec2 point)
{
    return vec2_distance(segment_nearest(a, b, point), point);
}

/* Whether each segment has an end strictly on each side of the other. */
static inline bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const Vec2 first = vec2_sub(b, a);
    const Vec2 second = vec2_sub(d, c);
    return vec2_cross(first, vec2_sub(c, a)) * vec2_cross(first, vec2_sub(d, a)) < 0 &&
           vec2_cross(second, vec2_sub(a, c)) * vec2_cross(second, vec2_sub(b, c)) < 0;
}

static inline double segments_distance(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (segments_cross(a, b, c, d)) {
        return 0;
    }
    return lesser(lesser(segment_distance(a, b, c), segment_distance(a, b, d)),
                  lesser(segment_distance(c, d, a), segment_distance(c, d, b)));
}

static inline double polyline_length(const Vec2 *points, size_t count)
{
    double length = 0;
    for (size_t i = 1; i < count; i++) {
        length += vec2_distance(points[i - 1], points[i]);
    }
    return length;
}

/* What the edge a-b adds to a winding number: 1 or -1 if it passes to the right of `point`. */
static inline int segment_winding(Vec2 a, Vec2 b, Vec2 point)
{
    if ((a.y <= point.y) == (b.y <= point.y)) {
        return 0;
    }
    const double side = vec2_cross(vec2_sub(b, a), vec2_sub(point, a));
    return b.y > a.y ? side > 0 : -(side < 0);
}

/* How many times the closed line through `points` goes clockwise around `point`. */
static inline int polygon_winding(const Vec2 *points, size_t count, Vec2 point)
{
    int winding = 0;
    for (size_t i = 0, previous = count - 1; i < count; previous = i++) {
        winding += segment_winding(points[previous], points[i], point);
    }
    return winding;
}

/* Positive when the points go clockwise on screen. */
static inline double polygon_area(const Vec2 *points, size_t count)
{
    double twice = 0;
    for (size_t i = 2; i < count; i++) {
        twice += vec2_cross(vec2_sub(points[i - 1], points[0]), vec2_sub(points[i], points[0]));
    }
    return twice / 2;
}
