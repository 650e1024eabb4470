#include "optics/ray.h"

#include "optics/occluder.h"

static double distance_to_outline(const Outline *outline, Ray ray)
{
    const double miss = vec2_cross(ray.direction, vec2_sub(outline->center, ray.from));
    if (fabs(miss) > outline->radius * vec2_length(ray.direction)) {
        return INFINITY;
    }
    double nearest = INFINITY;
    for (size_t c = 0; c < outline->contour_count; c++) {
        const Contour *contour = &outline->contours[c];
        for (size_t i = 0; i < contour_edge_count(contour); i++) {
            nearest = lesser(nearest,
                             ray_segment(ray, contour->points[i], contour_next_point(contour, i)));
        }
    }
    return nearest;
}

RayHit ray_cast(const LightScene *light_scene, Ray ray, Id ignores)
{
    RayHit hit = {INFINITY, NULL};
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        const Ray local = {transform_undo(occluder->transform, ray.from),
                           vec2_unrotate(ray.direction, occluder->transform.turn)};
        const double distance = distance_to_outline(occluder->outline, local);
        if (distance < hit.distance && !occluder_is(occluder, ignores)) {
            hit = (RayHit){distance, occluder};
        }
    }
    return hit;
}
