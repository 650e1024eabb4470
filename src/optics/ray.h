/* One ray against one segment, and against all the ink. */
#pragma once

#include "optics/light_scene.h"

/* The direction may have any length but 0, and distances are in multiples of it. */
typedef struct {
    Vec2 from, direction;
} Ray;

typedef struct {
    double distance;          /* INFINITY for a miss */
    const Occluder *occluder; /* NULL for a miss */
} RayHit;

/* How far along the ray it meets the segment a-b, ends included, or INFINITY. A segment that is
 * parallel to the ray, or that the ray starts on, is missed. */
static inline double ray_segment(Ray ray, Vec2 a, Vec2 b)
{
    const Vec2 to_a = vec2_sub(a, ray.from);
    const Vec2 to_b = vec2_sub(b, ray.from);
    /* Each end's side depends on that end alone, so no ray slips between joined segments. */
    const double side_a = vec2_cross(ray.direction, to_a);
    const double side_b = vec2_cross(ray.direction, to_b);
    if (side_a * side_b > 0 || side_a == side_b) {
        return INFINITY;
    }
    const double distance = vec2_cross(to_a, to_b) / (side_b - side_a);
    return distance > 0 ? distance : INFINITY;
}

/* The nearest edge of any occluder, glass included, but for the one that it `ignores`. */
RayHit ray_cast(const LightScene *light_scene, Ray ray, Id ignores);
