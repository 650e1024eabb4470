#include "optics/occluder.h"

#include "base/segment.h"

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
