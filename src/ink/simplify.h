/* Turns pointer samples into the centre line that the hand meant. */
#pragma once

#include "base/vec2.h"

/* The smoothed line through `samples` with its needless points dropped: at least one point, in
 * `arena`. `pixel` is the size of one step of the pointer in the samples' units. */
Vec2Array ink_simplify(Arena *arena, const Vec2 *samples, size_t count, double pixel);
