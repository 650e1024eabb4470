#include "ink/wheel.h"

#include "base/segment.h"
#include "ink/touch.h"

/* A larger loop is a frame around things, not a wheel on one of them. */
static const double LARGEST_RADIUS = 160;

/* The nearest of the rim over the furthest. A square, at 0.71, is a wheel, if a poor one. */
static const double LEAST_ROUNDNESS = 0.55;

/* The gap between the ends, or their overlap, as a share of the length. */
static const double WIDEST_GAP = 0.2;

Wheel ink_wheel(const InkShape *shape)
{
    const Vec2 *line = shape->line;
    const size_t count = shape->line_count;
    const double area = polygon_area(line, count);
    if (fabs(area) < 1 ||
        vec2_distance(line[0], line[count - 1]) > WIDEST_GAP * polyline_length(line, count)) {
        return (Wheel){0};
    }
    Vec2 hub = line[0];
    for (size_t i = 2; i < count; i++) {
        const Vec2 a = vec2_sub(line[i - 1], line[0]);
        const Vec2 b = vec2_sub(line[i], line[0]);
        hub = vec2_along(hub, vec2_add(a, b), vec2_cross(a, b) / (6 * area));
    }
    double furthest = 0;
    for (size_t i = 0; i < count; i++) {
        furthest = greater(furthest, vec2_distance(hub, line[i]));
    }
    const double nearest = vec2_distance(hub, ink_nearest(shape, hub));
    const bool round = nearest >= LEAST_ROUNDNESS * furthest && nearest <= LARGEST_RADIUS &&
                       polygon_winding(line, count, hub) != 0;
    return (Wheel){hub, round ? nearest : 0};
}

/* By Cauchy's formula, a string around a shape is 2 pi times its mean reach in all directions. */
double ink_drum_radius(const InkShape *shape)
{
    enum { DIRECTIONS = 64 };
    double sum = 0;
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        const Vec2 direction = vec2_from_degrees(360.0 * turn / DIRECTIONS);
        double reach = 0;
        for (size_t i = 1; i < shape->line_count; i++) {
            reach = greater(reach, vec2_dot(vec2_sub(shape->line[i], shape->line[0]), direction));
        }
        sum += reach;
    }
    return greater(sum / DIRECTIONS + shape->half_width, 1);
}
