/* All that follows from a stroke's centre line: what collides, what casts the shadow, and how
 * the mass is spread. Everything is in the stroke's own coordinates and never changes. */
#pragma once

#include "base/outline.h"
#include "ink/box_tree.h"
#include "ink/circle.h"
#include "ink/quads.h"

/* Too little to see or to trip over, and enough to spare most points of a densely drawn line. */
#define INK_TOLERANCE 0.1

typedef struct {
    /* The centre line without repeats; if filled, it ends where it began. Where there is a width,
     * it keeps only the points needed to stay within INK_TOLERANCE. */
    const Vec2 *line;
    size_t line_count; /* 1 for a dot */
    BoxTree tree;      /* of the line's segments */
    double half_width;
    bool filled;
    const InkQuad *quads; /* one a segment, then those that cover a filled inside */
    size_t quad_count;
    const Vec2 *spine; /* the points of the line that those quads run between */
    size_t spine_count;
    Outline outline;
    Box bounds;
    double area; /* above 0 whenever the width is */
    Vec2 centroid;
    double gyration;  /* the moment about the centroid, for a mass of 1 */
    double radius;    /* from the centroid to the furthest ink */
    InkCircle circle; /* about the centroid */
    Arena memory;
} InkShape;

/* Any one or more finite points will do. */
InkShape *ink_shape_create(const Vec2 *points, size_t count, double width, bool filled);

/* A shape with only its line, tree and bounds: all that ink/touch.h needs, at a fraction of the
 * cost. */
InkShape *ink_shape_create_line(const Vec2 *points, size_t count, double width, bool filled);

void ink_shape_destroy(InkShape *shape);

/* The far end of segment `index` of the line. A dot has one segment, of no length. */
static inline Vec2 ink_segment_end(const InkShape *shape, size_t index)
{
    return shape->line[index + (shape->line_count > 1)];
}

static inline size_t ink_segment_count(const InkShape *shape)
{
    return shape->line_count - (shape->line_count > 1);
}
