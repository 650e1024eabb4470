/* How near ink is to a point or to other ink. */
#pragma once

#include "base/pose.h"
#include "ink/shape.h"

typedef struct {
    const InkShape *shape;
    Transform place;
} PosedShape;

/* A shape that stands where its own coordinates say. */
static inline PosedShape ink_unmoved(const InkShape *shape)
{
    return (PosedShape){shape, UNMOVED};
}

/* Whether the shape is filled and its line winds around `point`, in the shape's coordinates. */
bool ink_fills(const InkShape *shape, Vec2 point);

/* The point of the centre line that is nearest to `point`, both in the shape's coordinates. */
Vec2 ink_nearest(const InkShape *shape, Vec2 point);

/* From `point`, in the shape's coordinates, to the ink's edge. It is 0 or less inside the ink. */
double ink_distance(const InkShape *shape, Vec2 point);

/* Whether the two sink into each other by more than `depth`, or one lies within the other's
 * fill. A negative depth asks whether they come that near. */
bool ink_overlaps(PosedShape a, PosedShape b, double depth);

/* As ink_overlaps, and if they do, sets `at` to where in the scene they sink deepest. */
bool ink_meeting(PosedShape a, PosedShape b, double depth, Vec2 *at);
