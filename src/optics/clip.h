/* Cutting segments and polygons with a straight line. */
#pragma once

#include "base/box.h"

typedef struct {
    Vec2 a, b;
} Segment;

/* The points whose height is 0 or more. The normal may have any length. */
typedef struct {
    Vec2 normal;
    double offset;
} HalfPlane;

static inline double half_plane_height(HalfPlane plane, Vec2 point)
{
    return vec2_dot(plane.normal, point) + plane.offset;
}

static inline HalfPlane half_plane_opposite(HalfPlane plane)
{
    return (HalfPlane){{-plane.normal.x, -plane.normal.y}, -plane.offset};
}

/* Keeps the part of the segment that is in the half-plane. False if there is none. */
static inline bool clip_segment(Segment *segment, HalfPlane plane)
{
    const double a = half_plane_height(plane, segment->a);
    const double b = half_plane_height(plane, segment->b);
    if (a < 0 && b > 0) {
        segment->a = vec2_lerp(segment->b, segment->a, b / (b - a));
    } else if (b < 0 && a > 0) {
        segment->b = vec2_lerp(segment->a, segment->b, a / (a - b));
    }
    return a > 0 || b > 0 || (a == 0 && b == 0);
}

/* Writes the part of a polygon that is in the half-plane to `out`, and returns its number of
 * points: at most one more for a convex polygon, and twice as many for any. */
size_t clip_polygon(const Vec2 *points, size_t count, HalfPlane plane, Vec2 *out);

/* The part of a polygon that is in the box. Separate parts stay joined along the box's sides. */
Vec2Array clip_polygon_to_box(Arena *arena, Vec2Array polygon, Box box);
