/* Seeded lines of the kinds that trouble geometry, and slow, plain measures of their ink. */
#pragma once

#include "base/random.h"
#include "base/vec2.h"

/* From 1 to `most` points within about `size` of `center`: a wandering curve, a loop, random
 * jumps, steps on a grid that retrace each other, or any of these with points repeated. */
Vec2Array scribble(Arena *arena, Random *random, Vec2 center, double size, size_t most);

/* A line around a circle, clockwise from its right, through `turns` of it in `count` points. */
Vec2Array scribble_circle(Arena *arena, Vec2 center, double radius, double turns, size_t count);

/* From `point` to the nearest of the line, which is closed first if `filled`. */
double scribble_line_distance(const Vec2 *points, size_t count, bool filled, Vec2 point);

/* The same, but negative where a filled line winds around the point. */
double scribble_distance(const Vec2 *points, size_t count, bool filled, Vec2 point);
