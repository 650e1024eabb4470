#include "optics/occluder.h"

#include "base/segment.h"
#include "optics/curve.h"

Surface occluder_surface_at(const Occluder *occluder, const Contour *contour, size_t edge)
{
    const bool bends = occluder->surface == SURFACE_MIRROR
                           ? curve_edge_form(contour, edge) != EDGE_FLAT
                           : occluder_is_lens(occluder) && contour->closed;
    return bends ? SURFACE_OPAQUE : occluder->surface;
}

int occluder_winding(const Occluder *occluder, Vec2 point)
{
    const Outline *outline = occluder->outline;
    const Vec2 local = transform_undo(occluder->transform, point);
    if (vec2_distance(local, outline->center) > outline->radius) {
        return 0;
    }
    int winding = 0;
    for (size_t i = 0; i < outline->contour_count; i++) {
        const Contour *contour = &outline->contours[i];
        winding += contour->closed ? polygon_winding(contour->points, contour->count, local) : 0;
    }
    return winding;
}

bool light_scene_has_lens_at(const LightScene *light_scene, Vec2 point)
{
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (occluder_is_lens(occluder) && occluder_contains(occluder, point)) {
            return true;
        }
    }
    return false;
}
