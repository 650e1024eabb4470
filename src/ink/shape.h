/* All that follows from a stroke's centre line: what collides, what casts the shadow, and how
 * the mass is spread. Everything is in the stroke's own coordinates and never changes. */
#pragma once

#include "base/box.h"
#include "base/outline.h"

/* A convex polygon, wound as Chipmunk expects, whose ink reaches `radius` beyond its corners.
 * No two corners are the same. */
typedef struct {
    Vec2 corners[4];
    int corner_count; /* 4 along the line; 3 or 4 inside a filled shape */
    double radius;
} InkQuad;

typedef struct {
    const Vec2 *line;  /* the centre line without repeats; if filled, it ends where it began */
    size_t line_count; /* 1 for a dot */
    double half_width;
    bool filled;
    const InkQuad *quads; /* one a segment, then those that cover a filled inside */
    size_t quad_count;
    Outline outline;
    Box bounds;
    double area; /* above 0 whenever the width is */
    Vec2 centroid;
    double gyration; /* the moment about the centroid, for a mass of 1 */
    double radius;   /* from the centroid to the furthest ink */
    Arena memory;
} InkShape;

/* Any one or more finite points will do. */
InkShape *ink_shape_create(const Vec2 *points, size_t count, double width, bool filled);
void ink_shape_destroy(InkShape *shape);
