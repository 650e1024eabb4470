#include "optics/disc.h"

#include "base/segment.h"
#include "optics/occluder.h"

/* A rim that touched ink would throw a penumbra half a turn wide, so it keeps this far off. */
static const double CLEARANCE_IN_RADII = 1.02;
/* Beyond all ink, yet near enough for doubles to place a shadow to a billionth of a pixel. */
static const double SUN_DISTANCE = 4e6;
/* Degrees. Turning by it from one point to the next spreads any number of them evenly. */
static const double GOLDEN_ANGLE = 137.507764;

/* The distance from a point, in the outline's coordinates, to its nearest edge; 0 in the solid. */
static double outline_clearance(const Outline *outline, Vec2 point, bool counts_bare_edges)
{
    double nearest = INFINITY;
    int winding = 0;
    for (size_t c = 0; c < outline->contour_count; c++) {
        const Contour *contour = &outline->contours[c];
        const Vec2 *points = contour->points;
        if (contour->closed) {
            winding += polygon_winding(points, contour->count, point);
        } else if (!counts_bare_edges) {
            continue;
        }
        for (size_t i = contour->closed ? 0 : 1; i < contour->count; i++) {
            const Vec2 previous = points[i > 0 ? i - 1 : contour->count - 1];
            const Vec2 gap = vec2_sub(segment_nearest(previous, points[i], point), point);
            nearest = lesser(nearest, vec2_dot(gap, gap));
        }
    }
    return winding > 0 ? 0 : sqrt(nearest);
}

static double share_clear(double clearance, double wanted)
{
    return clearance <= 0 ? 0 : (clearance < wanted ? clearance / wanted : 1);
}

Light disc_clear_of_ink(const LightScene *light_scene, Light light)
{
    light.radius = light.beam > 0 ? 0 : light.radius;
    const double wanted = CLEARANCE_IN_RADII * light.radius;
    double from_ink = INFINITY;
    double from_lens = INFINITY;
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (occluder_is(occluder, light.carrier)) {
            if (!occluder_is_lens(occluder)) {
                continue;
            }
            light.carrier = NO_ID;
        }
        const Vec2 at = transform_undo(occluder->transform, light.at);
        const Vec2 gap = vec2_sub(at, occluder->outline->center);
        const double near = occluder->outline->radius + wanted + DISC_TOUCH;
        if (vec2_dot(gap, gap) <= near * near) {
            const double distance = outline_clearance(occluder->outline, at, light.radius > 0);
            double *clearance = occluder_is_lens(occluder) ? &from_lens : &from_ink;
            *clearance = lesser(*clearance, distance - DISC_TOUCH);
        }
    }
    const bool is_immersed = from_lens <= 0 && light_scene_has_lens_at(light_scene, light.at);
    light.radius *= share_clear(is_immersed ? from_ink : lesser(from_ink, from_lens), wanted);
    light.color = rgb_scale(light.color, (float)share_clear(from_ink, wanted));
    return light;
}

double disc_share_beyond(double offset)
{
    const double t = clamp(offset, -1, 1);
    return (acos(t) - t * sqrt(1 - t * t)) / PI;
}

/* Where a ray from `point`, inside the unit circle, leaves it. */
static Vec2 rim_along(Vec2 point, Vec2 direction)
{
    const double aside = vec2_cross(point, direction);
    return vec2_along(point, direction,
                      sqrt(greater(0, 1 - aside * aside)) - vec2_dot(point, direction));
}

/* The points that shine on `point` lie in the cone turned about: a triangle, and the cap that its
 * far side cuts from the disc. */
double disc_share_within(const Light *light, Vec2 point)
{
    if (light->spread >= 360) {
        return 1;
    }
    const Vec2 apex = vec2_scale(vec2_sub(point, light->at), 1 / light->radius);
    const double back = light->direction + 180;
    const Vec2 first = rim_along(apex, vec2_from_degrees(back - light->spread / 2));
    const Vec2 last = rim_along(apex, vec2_from_degrees(back + light->spread / 2));
    const double triangle = vec2_cross(vec2_sub(first, apex), vec2_sub(last, apex)) / 2;
    const double cap = disc_share_beyond(vec2_cross(first, vec2_unit(vec2_sub(last, first))));
    return triangle / PI + cap;
}

Vec2 disc_seed(size_t index, size_t count)
{
    return vec2_scale(vec2_from_degrees(GOLDEN_ANGLE * (double)index),
                      sqrt(((double)index + 0.5) / (double)count));
}

Light disc_of_sun(Sun sun, Box bounds)
{
    return (Light){
        .at = vec2_along(box_center(bounds), sun.direction, -SUN_DISTANCE),
        .color = {1, 1, 1},
        .reach = SUN_DISTANCE * SUN_DISTANCE,
        .radius = SUN_DISTANCE * sin(radians(SUN_WIDTH / 2)),
        .spread = 360,
        .carrier = NO_ID,
    };
}
