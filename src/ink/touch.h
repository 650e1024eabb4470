/* How near ink is to a point or to other ink. */
#pragma once

#include "base/pose.h"
#include "ink/shape.h"

/* Whether the shape is filled and its line winds around `point`, in the shape's coordinates. */
bool ink_fills(const InkShape *shape, Vec2 point);

/* The point of the centre line that is nearest to `point`, both in the shape's coordinates. */
Vec2 ink_nearest(const InkShape *shape, Vec2 point);

/* From `point`, in the shape's coordinates, to the ink's edge. It is 0 or less inside the ink. */
double ink_distance(const InkShape *shape, Vec2 point);

/* Whether the two sink into each other by more than `depth`, or one lies within the other's
 * fill. A negative depth asks whether they come that near. */
bool ink_overlaps(const InkShape *a, Transform place_a, const InkShape *b, Transform place_b,
                  double depth);

/* A box in the scene that holds the shape when it stands at `place`. */
Box ink_placed_bounds(const InkShape *shape, Transform place);
