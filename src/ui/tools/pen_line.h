/* From the places that the pointer has been to the line that a pen lays down, in `arena`. */
#pragma once

#include "base/vec2.h"

/* Smoothed, with a nearly closed loop closed; if `snapped`, also made a true line, circle or box
 * where it is near to one. `step` is the length of one step of the pointer. */
Vec2Array pen_line_freehand(Arena *arena, Vec2Array samples, double step, double width,
                            bool snapped);

/* A straight line, or the box that has it as a diagonal. Nearly level or upright becomes so. */
Vec2Array pen_line_ruled(Arena *arena, Vec2 from, Vec2 to, bool boxed);
