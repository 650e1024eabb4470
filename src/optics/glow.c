#include "optics/glow.h"

#include "base/segment.h"
#include "optics/disc.h"

static double patch_share(const Patch *patch, Vec2 point)
{
    return patch->share * polygon_winding(patch->points, patch->count, point);
}

double glow_share_at(const Glow *glow, Vec2 point)
{
    if (glow->direct && vec2_distance(point, glow->light.at) < glow->light.radius) {
        return disc_share_within(&glow->light, point);
    }
    double share = 0;
    ARRAY_EACH (const Patch, patch, glow->patches) {
        share += patch_share(patch, point);
    }
    ARRAY_EACH (const Wedge, wedge, glow->wedges) {
        const double sign =
            patch_share(&wedge->sides[0], point) + patch_share(&wedge->sides[1], point);
        if (sign != 0) {
            const double sine = vec2_cross(wedge->axis, vec2_unit(vec2_sub(point, wedge->apex)));
            share += sign * disc_share_beyond(wedge->sharpness * fabs(sine));
        }
    }
    return greater(share, 0);
}
