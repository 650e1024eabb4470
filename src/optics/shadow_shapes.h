/* One light, and the shapes that say how much of it reaches each point.
 * This is what casting hands to a picture: it is exact, and has no resolution of its own. */
#pragma once

#include "optics/light_scene.h"

/* A polygon that adds `share` wherever it goes clockwise around a point. */
typedef struct {
    const Vec2 *points;
    size_t count;
    double share;
} Patch;

/* The penumbra behind one corner. Take the line from a point through `apex`: it passes the
 * light's centre at `sharpness` times the sine of its angle to `axis`, counted in radii. Within
 * the wedge's patches, their shares are multiplied by disc_share_beyond of that. */
typedef struct {
    Vec2 apex;
    Vec2 axis; /* a unit vector, away from the light */
    double sharpness;
    Patch sides[2]; /* to either side of the axis; one may be empty */
} Wedge;

/* A point gets `light.color`, times light_falloff of its distance from `light.at`, times the sum
 * of what the patches and wedges add there. Inside the disc of a cone, which they cannot
 * describe, disc_share_within stands for that sum. */
typedef struct {
    Light light;
    ARRAY(Patch) patches;
    ARRAY(Wedge) wedges;
} ShadowShapes;
