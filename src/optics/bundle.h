/* A set of rays y = intercept + slope * x, kept as a convex polygon of (slope, intercept) pairs.
 * The rays that pass on one side of a point are a half-plane of such pairs, so a corner splits a
 * bundle as a straight line splits a polygon. */
#pragma once

#include "base/vec2.h"

typedef struct {
    double low, high;
} Range;

/* Lets through the rays whose y, at the corner's x, is greater than the corner's if `side` is 1,
 * or less if it is -1. */
typedef struct {
    Vec2 corner;
    double side;
} Gate;

typedef struct {
    double slope, intercept;
    Gate gate; /* that made the polygon's edge from here to the next ray; side 0 for none */
} BundleRay;

/* Never changes. It is empty if it has no rays. */
typedef struct {
    const BundleRay *rays;
    size_t count;
} Bundle;

Bundle bundle_create(Arena *arena, Range slopes, Range intercepts);

/* The rays that a gate lets through; the others go in `rest`. */
Bundle bundle_split(Arena *arena, Bundle bundle, Gate gate, Bundle *rest);

/* The polygon's area, which is in proportion to the light that the rays carry. */
double bundle_measure(Bundle bundle);

Range bundle_slopes(Bundle bundle);

/* The values of y that the rays have at `x`. */
static inline Range bundle_section(Bundle bundle, double x)
{
    Range section = {INFINITY, -INFINITY};
    for (size_t i = 0; i < bundle.count; i++) {
        const double y = bundle.rays[i].intercept + bundle.rays[i].slope * x;
        section = (Range){lesser(section.low, y), greater(section.high, y)};
    }
    return section;
}
