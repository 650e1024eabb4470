/* Drops the points that a line does not need. Results are in `arena`. */
#pragma once

#include "base/vec2.h"

/* The line without each point that is within `spacing` of the last one kept. */
Vec2Array ink_space_out(Arena *arena, const Vec2 *points, size_t count, double spacing);

/* Some of the one or more points, the ends among them, such that neither line strays further than
 * `tolerance` from the other. Neighbours differ, so a line that goes nowhere becomes one point. */
Vec2Array ink_thin(Arena *arena, const Vec2 *points, size_t count, double tolerance);

/* The same for a loop that does not repeat its first point. The result is a closed line, which
 * starts and ends at the rightmost point. */
Vec2Array ink_thin_loop(Arena *arena, const Vec2 *points, size_t count, double tolerance);
