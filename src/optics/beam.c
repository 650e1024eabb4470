#include "optics/beam.h"

#include "optics/disc.h"

static bool covers(const Beam *beam, Vec2 point)
{
    if (!box_contains(beam->box, point)) {
        return false;
    }
    for (size_t i = 0; i < BEAM_SIDES; i++) {
        const double height = half_plane_height(beam->sides[i], point);
        if (height < 0 || (height == 0 && !beam_side_owns_edge(beam->sides[i]))) {
            return false;
        }
    }
    return true;
}

/* The slopes of the beam's rays through a point of its frame. A gate behind the point limits them
 * at one end, and the same gate ahead of it would limit them at the other. */
static Range slopes_through(const Beam *beam, Vec2 point)
{
    Range slopes = beam->slopes;
    for (const Gate *gate = beam->gates; gate < beam->gates + beam->gate_count; gate++) {
        const Vec2 to_corner = vec2_sub(gate->corner, point);
        const double slope = to_corner.y / to_corner.x;
        if ((to_corner.x >= 0) == (gate->side > 0)) {
            slopes.low = greater(slope, slopes.low);
        } else {
            slopes.high = lesser(slope, slopes.high);
        }
    }
    return slopes;
}

/* The share of the disc whose rays through the point have a greater slope than this. */
static double share_beyond(BeamSource source, Vec2 point, double slope)
{
    const double intercept = point.y - slope * point.x;
    return disc_share_beyond((source.by_intercept * intercept + source.by_slope * slope) /
                             sqrt(1 + slope * slope));
}

Rgb beam_light_at(BeamArray beams, Vec2 point)
{
    Rgb sum = {0};
    ARRAY_EACH (const Beam, beam, beams) {
        if (!covers(beam, point)) {
            continue;
        }
        const Vec2 local = beam_frame_enter(&beam->frame, point);
        const Range slopes = slopes_through(beam, local);
        if (slopes.low < slopes.high) {
            const double share = share_beyond(beam->source, local, slopes.low) -
                                 share_beyond(beam->source, local, slopes.high);
            const double falloff = light_falloff(vec2_length(local), beam->source.reach);
            sum = rgb_add(sum, rgb_scale(beam->tint, (float)(greater(share, 0) * falloff)));
        }
    }
    return sum;
}
