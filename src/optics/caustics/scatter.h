/* One ray at one surface: Snell's law, Fresnel's, and the mirror's. */
#pragma once

#include "optics/caustics/facets.h"
#include "optics/caustics/spectrum.h"

/* A ray differential: how a close neighbour differs from a ray. It starts `offset` px to the ray's
 * right, and heads `angle` radians further that way. */
typedef struct {
    double offset, angle;
} Differential;

typedef struct {
    Vec2 from, heading;
    Spot leaves;
    double rank;          /* among its light's rays: in radians from a lamp, or else in px across */
    double power;         /* the share that Fresnel's law has left it */
    double path;          /* from the light */
    Differential by_disc; /* to the ray from near the rim of the light's disc */
    Differential by_hue;  /* to the ray from the edge of its band of the spectrum */
    Differential by_rank; /* halfway to the next ray of its fan */
} LightRay;

/* A ray, and where it ends. */
typedef struct {
    LightRay ray;
    double length;
    Spot lands;
    bool from_behind; /* so that it is leaving a solid */
} Leg;

/* What rays have in common that have met the same things. */
typedef struct {
    Rgb tint; /* what mirrors and glass have left of white */
    Hue hue;
    const Crossed *within; /* the lenses that they are inside */
    const Crossed *tinted; /* the glass that has tinted them since their last mirror */
    int surfaces, mirrors; /* met so far */
    int bounces;           /* since they last went through a surface */
} Course;

/* The index before a surface over that after it, and its gain to the edge of the band. */
typedef struct {
    double ratio, by_hue;
} Refraction;

/* Light that starts at a point, which may be in glass or water. */
Course course_from(Arena *arena, const LightScene *light_scene, Vec2 point);

/* The course of what a leg's surface lets through, and of what it sends back. False for none. */
bool course_through(Arena *arena, const Facets *facets, const Leg *leg, Course *course);
bool course_back(const Facets *facets, const Leg *leg, Course *course);

bool course_is_in_liquid(const Course *course);

Refraction refraction_between(const Course *before, const Course *after, Hue hue);

/* How far apart red and violet are bent between the two; 0 if they are not. */
double dispersion_between(const Course *before, const Course *after);

Leg leg_cast(const Facets *facets, const LightRay *ray, Unseen unseen, double far);

static inline Vec2 leg_end(const Leg *leg)
{
    return vec2_along(leg->ray.from, leg->ray.heading, leg->length);
}

/* Past the critical angle, the ray that goes through runs along the surface with no power. */
LightRay leg_refract(const Facets *facets, const Leg *leg, Refraction refraction);
LightRay leg_reflect(const Facets *facets, const Leg *leg, Refraction refraction);

/* The ray halfway between two that leave the same side of something. */
LightRay light_ray_between(const Facets *facets, const LightRay *a, const LightRay *b);
