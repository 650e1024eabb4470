#include "ray_tracer.h"

#include "optics/beams.h"
#include "optics/disc.h"
#include "optics/ray.h"

/* About 80 of them meet a disc of radius 20 that is 1,000 away. */
enum { RAY_COUNT = 12000 };

/* One straight part of a ray's way back to the light. */
typedef struct {
    Ray ray;
    double before; /* the length of the parts before it */
    double length;
} Part;

/* What a part gets from a source, for each radian around the point, and how far along it. */
typedef double Gather(const void *source, Part part, double *where);

static double gather_lamp(const void *source, Part part, double *where)
{
    const Light *light = source;
    const Vec2 to_light = vec2_sub(light->at, part.ray.from);
    const double aside = vec2_cross(part.ray.direction, to_light);
    *where = vec2_dot(part.ray.direction, to_light);
    if (fabs(aside) >= light->radius || *where < 0 || *where > part.length ||
        fabs(remainder(vec2_degrees(part.ray.direction) + 180 - light->direction, 360)) >
            light->spread / 2) {
        return 0;
    }
    const double path = part.before + *where;
    const double chord = 2 * sqrt(light->radius * light->radius - aside * aside);
    return chord * path / (PI * light->radius * light->radius) *
           light_falloff(hypot(path, aside), light->reach);
}

static double gather_sun(const void *source, Part part, double *where)
{
    const Sun *sun = source;
    const double radius = radians(SUN_WIDTH / 2);
    const double aside = vec2_cross(part.ray.direction, sun->direction);
    *where = INFINITY;
    if (part.length < INFINITY || vec2_dot(part.ray.direction, sun->direction) > 0 ||
        fabs(aside) >= radius) {
        return 0;
    }
    return sun->strength * 2 * sqrt(radius * radius - aside * aside) / (PI * radius * radius);
}

/* What is left after the glass that light enters on the first `length` of a ray, run backwards. */
static Rgb tint_along(OccluderEdgeArray edges, Ray ray, double length)
{
    Rgb tint = {1, 1, 1};
    const Occluder *counted = NULL;
    ARRAY_EACH (const OccluderEdge, edge, edges) {
        if (edge->surface == SURFACE_GLASS && edge->occluder != counted &&
            (edge->bare || vec2_cross(ray.direction, vec2_sub(edge->ends.b, edge->ends.a)) > 0) &&
            ray_segment(ray, edge->ends.a, edge->ends.b) < length) {
            tint = rgb_multiply(tint, edge->occluder->tint);
            counted = edge->occluder;
        }
    }
    return tint;
}

static Rgb follow(OccluderEdgeArray edges, Ray ray, Gather *gather, const void *source)
{
    Rgb sum = {0};
    Rgb left = {1, 1, 1};
    Part part = {.ray = ray};
    for (int bounces = 0; bounces <= MOST_BOUNCES; bounces++) {
        const OccluderEdge *hit = NULL;
        part.length = INFINITY;
        ARRAY_EACH (const OccluderEdge, edge, edges) {
            const double distance = ray_segment(part.ray, edge->ends.a, edge->ends.b);
            if (distance < part.length && distance > 1e-7 && edge->surface != SURFACE_GLASS) {
                part.length = distance;
                hit = edge;
            }
        }
        double where = 0;
        const float light = (float)gather(source, part, &where);
        if (light > 0) {
            const Rgb tint = rgb_multiply(left, tint_along(edges, part.ray, where));
            sum = rgb_add(sum, rgb_scale(tint, light));
        }
        if (hit == NULL || hit->surface != SURFACE_MIRROR) {
            break;
        }
        left = rgb_scale(rgb_multiply(left, tint_along(edges, part.ray, part.length)), 0.9F);
        const Vec2 along = vec2_unit(vec2_sub(hit->ends.b, hit->ends.a));
        const Vec2 heading = part.ray.direction;
        part.ray = (Ray){vec2_along(part.ray.from, heading, part.length),
                         vec2_sub(vec2_scale(along, 2 * vec2_dot(heading, along)), heading)};
        part.before += part.length;
    }
    return sum;
}

static Rgb look_around(OccluderEdgeArray edges, Vec2 point, Gather *gather, const void *source)
{
    Rgb sum = {0};
    for (int i = 0; i < RAY_COUNT; i++) {
        const Ray ray = {point, vec2_from_degrees(360 * (i + 0.5) / RAY_COUNT)};
        sum = rgb_add(sum, follow(edges, ray, gather, source));
    }
    return rgb_scale(sum, (float)(2 * PI / RAY_COUNT));
}

Rgb ray_tracer_lamp(OccluderEdgeArray edges, Light light, Vec2 point)
{
    return rgb_multiply(light.color, look_around(edges, point, gather_lamp, &light));
}

Rgb ray_tracer_sun(OccluderEdgeArray edges, Sun sun, Vec2 point)
{
    return look_around(edges, point, gather_sun, &sun);
}
