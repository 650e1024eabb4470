#include "optics/occluder.h"

#include "base/segment.h"

/* Curves tighter than this radius do not reflect. It takes in the ends of ink up to 20 wide. */
static const double TIGHTEST_MIRROR = 14;

static Vec2 edge_vector(const Contour *contour, size_t edge)
{
    edge %= contour->count;
    return vec2_sub(contour_next_point(contour, edge), contour->points[edge]);
}

/* In radians, clockwise. */
static double turn_between(Vec2 first, Vec2 second)
{
    return atan2(vec2_cross(first, second), vec2_dot(first, second));
}

Surface occluder_surface_at(const Occluder *occluder, const Contour *contour, size_t edge)
{
    if (occluder->surface != SURFACE_MIRROR || !contour->closed) {
        return occluder->surface;
    }
    const Vec2 along = edge_vector(contour, edge);
    const double length = vec2_length(along);
    if (length >= TIGHTEST_MIRROR) {
        return SURFACE_MIRROR;
    }
    const double before = turn_between(edge_vector(contour, edge + contour->count - 1), along);
    const double after = turn_between(along, edge_vector(contour, edge + 1));
    const bool tight = before > 0 && after > 0 && length < TIGHTEST_MIRROR * (before + after) / 2;
    return tight ? SURFACE_OPAQUE : SURFACE_MIRROR;
}

bool occluder_contains(const Occluder *occluder, Vec2 point)
{
    const Outline *outline = occluder->outline;
    const Vec2 local = transform_undo(occluder->transform, point);
    if (vec2_distance(local, outline->center) > outline->radius) {
        return false;
    }
    int winding = 0;
    for (size_t i = 0; i < outline->contour_count; i++) {
        const Contour *contour = &outline->contours[i];
        winding += contour->closed ? polygon_winding(contour->points, contour->count, local) : 0;
    }
    return winding > 0;
}
