/* A lamp or the sun, as the rays that set out from it. */
#pragma once

#include "optics/caustics/scatter.h"

typedef struct {
    Light light; /* clear of ink */
    bool is_sun; /* and then only the light's colour and reach count */
    Vec2 sun_heading;
} Source;

/* Rays in order of rank that leave one side of one thing. The light lies between neighbours. */
typedef struct {
    LightRay *rays;
    size_t count;
    Course course;
    bool is_drawn; /* or else its light is in the shadow shapes or the beams */
} Fan;

typedef ARRAY(Fan) FanArray;

static inline Source source_of_lamp(Light light)
{
    return (Source){.light = light};
}

static inline Source source_of_sun(Sun sun)
{
    return (Source){{.color = {1, 1, 1}, .reach = INFINITY}, true, sun.direction};
}

static inline bool source_is_point(const Source *source)
{
    return !source->is_sun && source->light.beam == 0;
}

/* Whether its direct light too must come from rays: it is a parallel lamp, or inside a lens. */
bool source_is_wholly_traced(const Source *source, const LightScene *light_scene);

/* The half-width, in radians, of the ramp that stands for its disc from `path` away. */
double source_ramp_angle(const Source *source, double path);

/* The share of a lamp's disc whose cones hold the point `path` along the ray of that rank. */
double source_cone_share(const Source *source, double rank, double path);

/* The sun's rays cover only the mirrors and glass. */
FanArray source_launch(Arena *arena, const Facets *facets, const Source *source);

/* How far rays that start from `ray` need go: to the end of their reach, or well out of the scene.
 */
double source_far(const Source *source, const LightScene *light_scene, const LightRay *ray);
