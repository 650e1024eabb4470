/* The edge of one stroke, in its own coordinates: what `ink` makes, `optics` casts against and
 * `render` fills. */
#pragma once

#include "base/vec2.h"

/* A closed loop has the solid on its right as seen on screen (the side where the cross product
 * with the edge is positive), so it goes clockwise around ink and the other way around a hole.
 * An open chain is a run of bare edges, which block light from both sides and enclose nothing.
 * Neighbouring points differ, and a closed loop does not repeat its first point. */
typedef struct {
    const Vec2 *points;
    size_t count;
    bool closed;
} Contour;

/* The solid is where the closed contours' winding numbers add up to more than zero. Contours may
 * cross themselves and each other, so an edge may be buried in the solid. The whole outline is
 * one connected piece of ink. */
typedef struct {
    const Contour *contours;
    size_t contour_count;
    Vec2 center; /* of a circle that holds every point */
    double radius;
} Outline;
