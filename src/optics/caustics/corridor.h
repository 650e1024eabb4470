/* The space between two rays, and beside them. Rays alone would miss whatever is small enough to
 * fit between them, and their ramps would shine through the ink that they pass. */
#pragma once

#include "optics/caustics/ribbon.h"
#include "optics/caustics/scatter.h"

/* Ink may stray this far from the straight line that stands for it at the end of a ribbon. */
#define INK_SLACK 0.5

/* The same for anything. Glass that only tints loses nothing by straying far. */
static inline double corridor_slack(const Occluder *occluder, double coarseness)
{
    if (occluder->surface != SURFACE_GLASS) {
        return INK_SLACK;
    }
    return INK_SLACK * coarseness * (occluder->index > 1 ? 1 : coarseness);
}

typedef struct {
    const Facets *facets;
    Unseen unseen;
    const LightRay *rays[2];
    HalfPlane ends[2];
} Corridor;

/* From where two legs start to where they land. If that is not on one side of one thing, it runs
 * on for `far`. */
Corridor corridor_between(const Facets *facets, Unseen unseen, const Leg *a, const Leg *b,
                          double far);

/* Whether two legs both end in the open, or on one side of one thing. */
bool legs_land_together(const Facets *facets, const Leg *a, const Leg *b);

/* Whether no corner lies between the rays. One within its slack of an end does not count. */
bool corridor_is_clear(const Corridor *corridor, double coarseness, bool counts_ink);

/* Pinches the ramps of the two legs that it was made from, where ink or a mirror comes within
 * `margin` of them. */
void corridor_pinch(const Corridor *corridor, const Leg legs[2], double margin, Ramp *ramps[2]);
