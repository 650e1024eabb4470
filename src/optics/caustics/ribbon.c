#include "optics/caustics/ribbon.h"

#include "optics/light_scene.h"

/* A ramp that meets a surface at a slant runs along it, for at most this many times its width. */
static const double LONGEST_SLANT = 5;

static Box box_of_ends(const Ribbon *ribbon)
{
    Box box = box_empty();
    for (const RibbonSide *side = ribbon->sides; side < ribbon->sides + 2; side++) {
        for (size_t i = 0; i < 2; i++) {
            const double t = i == 0 ? 0 : side->length;
            const Vec2 normal = ribbon->ends[i].normal;
            const double facing = greater(fabs(vec2_dot(normal, side->heading)), 1 / LONGEST_SLANT);
            const double spill = ramp_at(&side->ramp, t) / facing;
            const Vec2 end = vec2_along(side->from, side->heading, t);
            box = box_include(box, vec2_along(end, vec2_perpendicular(normal), spill));
            box = box_include(box, vec2_along(end, vec2_perpendicular(normal), -spill));
        }
    }
    return box;
}

void ribbon_finish(Ribbon *ribbon, const Ramp *a, const Ramp *b)
{
    ribbon->sides[0].ramp = *a;
    ribbon->sides[1].ramp = *b;
    ribbon->box = box_of_ends(ribbon);
}

bool ribbon_is_near(const Ribbon *ribbon, Vec2 point, double radius)
{
    double aside[2];
    double margin = radius;
    for (size_t i = 0; i < 2; i++) {
        const RibbonSide *side = &ribbon->sides[i];
        if (half_plane_height(ribbon->ends[i], point) < -radius) {
            return false;
        }
        aside[i] = vec2_cross(side->heading, vec2_sub(point, side->from));
        margin = greater(margin, radius + ribbon_side_widest(side));
    }
    return lesser(aside[0], aside[1]) < margin && greater(aside[0], aside[1]) > -margin;
}

/* Where a side crosses the row or column through a point, measured along that from the point. */
typedef struct {
    double at, ramp, t;
} Crossing;

static Crossing cross_side(const RibbonSide *side, Vec2 point, Vec2 scan, double grain)
{
    const Vec2 gap = vec2_sub(point, side->from);
    const double slant = vec2_cross(scan, side->heading);
    const double t = vec2_cross(scan, gap) / slant;
    const double half_width = ramp_at(&side->ramp, clamp(t, 0, side->length)) / fabs(slant);
    return (Crossing){t * vec2_dot(side->heading, scan) - vec2_dot(gap, scan),
                      greater(half_width, grain / 2), t};
}

static double share_past(double at, double ramp)
{
    return clamp(0.5 - at / (2 * ramp), 0, 1);
}

/* How much wider one ramp may be than the other. More than the ribbon's width would make negative
 * light. The difference leans the light to one side, and the sides swap where the rays cross, so it
 * must vanish faster than the width does, or each crossing would show as a band. */
static double ramp_leeway(double width, double difference)
{
    return width * width / greater(difference, width);
}

Rgb ribbon_light_at(const Ribbon *ribbon, Vec2 point, double grain)
{
    const Vec2 scan = ribbon_is_steep(ribbon) ? vec2(1, 0) : vec2(0, 1);
    const Vec2 across = vec2(scan.y, scan.x);
    if (vec2_dot(across, vec2_sub(point, ribbon->box.min)) < -grain ||
        vec2_dot(across, vec2_sub(point, ribbon->box.max)) >= grain) {
        return (Rgb){0};
    }
    double within = 1;
    for (size_t i = 0; i < 2; i++) {
        const double height = half_plane_height(ribbon->ends[i], point) / grain;
        within *= clamp(height + ribbon_end_lead(ribbon, i), 0, 1);
    }
    const RibbonSide *sides = ribbon->sides;
    const Crossing a = cross_side(&sides[0], point, scan, grain);
    const Crossing b = cross_side(&sides[1], point, scan, grain);
    const double width = copysign(greater(fabs(b.at - a.at), grain / 16), b.at - a.at);
    const double leeway = ramp_leeway(fabs(width), fabs(a.ramp - b.ramp));
    const double share = share_past(a.at, lesser(a.ramp, b.ramp + leeway)) -
                         share_past(a.at + width, lesser(b.ramp, a.ramp + leeway));
    const double slant = vec2_cross(scan, vec2_unit(vec2_add(sides[0].heading, sides[1].heading)));
    const double path = greater(sides[0].path + a.t + sides[1].path + b.t, 0) / 2;
    const double level = (ribbon->from_point ? path : 1) * light_falloff(path, ribbon->reach) *
                         range_fade((a.t + b.t) / 2, ribbon->range);
    return rgb_scale(ribbon->flux, (float)(within * level * share / (width * fabs(slant))));
}
