/* What light is cast from and against. Nothing here outlives a frame. */
#pragma once

#include "base/box.h"
#include "base/color.h"
#include "base/id.h"
#include "base/outline.h"
#include "base/pose.h"

typedef enum { SURFACE_OPAQUE, SURFACE_MIRROR, SURFACE_GLASS } Surface;

typedef struct {
    Id id;
    const Outline *outline;
    Transform transform;
    Surface surface;
    Rgb tint;          /* what glass lets through */
    double index;      /* of refraction, for green light; glass only tints unless it is above 1 */
    double dispersion; /* the index for violet less that for red */
    /* Glass that flows. Its outline may be in many pieces, and keeps its ripples, which are not
     * taken for a hand's wobble. Where it overlaps a lens, the lens counts. */
    bool liquid;
} Occluder;

/* A list of glass that rays have gone into, latest first. */
typedef struct Crossed {
    const Occluder *glass;
    const struct Crossed *earlier;
} Crossed;

static inline bool crossed_holds(const Crossed *crossed, const Occluder *glass)
{
    while (crossed != NULL && crossed->glass != glass) {
        crossed = crossed->earlier;
    }
    return crossed != NULL;
}

typedef struct {
    const Occluder *occluders;
    size_t occluder_count;
    Box bounds; /* the scene's rectangle */
} LightScene;

/* A glowing disc. */
typedef struct {
    Vec2 at;
    Rgb color; /* times the intensity */
    double reach, radius;
    double direction, spread; /* degrees */
    Id carrier;               /* the occluder that it shines through, or NO_ID */
    double beam;              /* above 0, it is no disc but parallel light of this width */
} Light;

typedef struct {
    Vec2 direction;  /* the unit vector along which its light travels */
    double strength; /* the sine of its height; 0 at night */
} Sun;

/* The share of a light that is left after `distance`. */
static inline double light_falloff(double distance, double reach)
{
    return 1 - smoothstep(0, reach, distance);
}

/* The sun rises on the left at 6, is overhead at 12 and sets on the right at 18. */
static inline Sun sun_at_hour(double hour)
{
    const Vec2 direction = vec2_from_degrees((hour - 6) * 15);
    return (Sun){direction, hour > 6 && hour < 18 ? direction.y : 0};
}
