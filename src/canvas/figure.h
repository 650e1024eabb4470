/* The one shape that the rasteriser knows: all that lies within `half_width` of a line. A dot is
 * a line of one point, a ring is a dot with a clear core, and a rounded box is a filled line. */
#pragma once

#include "base/box.h"
#include "base/color.h"

/* Colours that vary along a line. */
typedef struct {
    const Color *colors;
    size_t count;
    /* For each point of the line, where it stands among the colours, from 0 to `count` - 1. */
    const float *places;
} Shading;

/* Lengths are pixels. What is left zeroed is not drawn. */
typedef struct {
    const Vec2 *points;
    size_t count;
    double half_width;
    bool filled; /* the inside counts too, by non-zero winding; the line must end where it began */

    Color color;
    Shading shading; /* if it has colours, they stand in for `color` */
    double rim;      /* above 0, only this much inside the edge has the colour... */
    Color core;      /* ...and the rest has this one */
    Color outline;   /* one pixel outside the edge */

    /* With a period, the line is drawn for the first `dash` of each one, counted from `phase`
     * along it. A dash of 0 makes dots. */
    double period, dash, phase;
} Figure;

/* How far from its line a figure can differ from what lies deep inside or far outside it. */
static inline double figure_reach(const Figure *figure)
{
    const double outwards = figure->half_width + (figure->outline != 0 ? 1.5 : 0.5);
    return figure->filled ? greater(outwards, figure->rim - figure->half_width + 0.5) : outwards;
}
