/* The light that mirrors reflect and glass tints. Light that has met neither is left out.
 *
 * A beam is a bundle of rays from a light's disc that have all met the same things. Each has its
 * own frame, in which every mirror on the way is unfolded: its rays are straight lines
 * y = intercept + slope * x, and they travel towards +x from an image of the light at the origin.
 * The rays that pass through one point have a range of slopes, and so stand for an exact share of
 * the disc. The light at a point is the sum over the beams. */
#pragma once

#include "optics/clip.h"
#include "optics/stage.h"

/* A beam's rays all have `weight * intercept + x * slope >= y`. With a weight of 1 or -1 they pass
 * on one side of a corner, and with 0 their direction is limited. */
typedef struct {
    double x, y, weight;
} Gate;

/* Where a frame stands in the scene. After an odd number of mirrors it is flipped. */
typedef struct {
    Vec2 origin, x_axis, y_axis;
} BeamFrame;

/* How a ray leaves its source, in radii from the middle of the disc, is
 * (by_intercept * intercept + by_slope * slope) / sqrt(1 + slope^2). */
typedef struct {
    double by_intercept, by_slope;
    double reach; /* INFINITY for the sun */
} BeamSource;

/* A beam's reach is a convex polygon: its two sides, and where it starts and ends. */
enum { BEAM_MOST_GATES = 12, BEAM_MOST_SIDES = 12 };

typedef struct {
    BeamFrame frame;
    BeamSource source;
    Rgb color;
    const Gate *gates;
    size_t gate_count;
    const HalfPlane *sides; /* in the scene: it lights only what is within them all */
    size_t side_count;
    Box box; /* holds all that it lights within the stage's bounds */
} Beam;

typedef ARRAY(Beam) BeamArray;

/* The beams of a light that is already clear of ink. The work is bounded: when it runs out, the
 * faintest beams are the ones left out. */
BeamArray beams_from_light(Arena *arena, const Stage *stage, Light light);

/* The same for the sun, whose full light counts as white of 1, whatever its strength. */
BeamArray beams_from_sun(Arena *arena, const Stage *stage, Sun sun);

/* The light of all the beams at one point. */
Rgb beams_light_at(BeamArray beams, Vec2 point);
