/* Tidies a simplified line into the figure that it resembles. */
#pragma once

#include "base/vec2.h"

/* If the line's ends nearly meet around a loop, joins them and returns true. A gap that was plainly
 * meant stays: one in a straight side, or in a long loop. */
bool ink_close_loop(Arena *arena, Vec2Array *line, double width);

typedef enum { FIGURE_NONE, FIGURE_LINE, FIGURE_CIRCLE, FIGURE_BOX } InkFigure;

/* Replaces the line with a true line, circle or box, if it is near enough to one and has no
 * gap in a straight side. */
InkFigure ink_snap(Arena *arena, Vec2Array *line);
