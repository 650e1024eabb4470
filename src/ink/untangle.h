/* Turns a closed line that may cross itself into the true boundary of what it winds around. */
#pragma once

#include "base/outline.h"

typedef ARRAY(Contour) ContourArray;

typedef struct {
    /* Loops that cross nothing, with the solid on their right. They are made of the line's points
     * moved by up to a millionth of a pixel, so that no edge lies along another. */
    ContourArray shaken;
    /* The same loops through the true points, where neighbours may be equal. */
    ContourArray exact;
} Boundary;

/* The boundary of where the winding number is not zero, in `arena`. The last of the three or more
 * points repeats the first. Returns false, having spent time in proportion to `count`, if the line
 * crosses itself too densely. */
bool ink_untangle(Arena *arena, const Vec2 *points, size_t count, Boundary *boundary);
