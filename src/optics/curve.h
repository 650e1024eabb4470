/* The smooth curve that a contour's straight edges stand for. Flat facets have no focus, and a
 * hand's wobble would throw streaks, so light meets this curve's normals instead of the edges'. */
#pragma once

#include "base/outline.h"

typedef enum {
    EDGE_FLAT,   /* part of a straight side between two corners */
    EDGE_CURVED, /* part of a curve */
    EDGE_CAP     /* part of a tight outward curve, such as a line's round end */
} EdgeForm;

EdgeForm curve_edge_form(const Contour *contour, size_t edge);

/* How far the curve's normal is turned from an edge's own at its two ends, in radians. */
typedef struct {
    double from, to;
    bool starts_at_corner;
} Lean;

/* One for each edge. Wobble is smoothed away over `span` px to either side; 0 keeps it all. */
Lean *curve_leans(Arena *arena, const Contour *contour, double span);
