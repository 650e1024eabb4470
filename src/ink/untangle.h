/* Turns loops that may cross into the true boundary of what they wind around. */
#pragma once

#include "base/outline.h"

typedef ARRAY(Contour) ContourArray;

typedef struct {
    /* Loops that cross nothing, with the solid on their right. They are made of the given points
     * moved by up to `shake`, so that no edge lies along another. */
    ContourArray shaken;
    /* The same loops through the true points, where neighbours may be equal. */
    ContourArray exact;
} Boundary;

/* A shake far below what can be seen, and far above rounding at coordinates of 1e6. */
#define INK_SHAKE 5e-7

/* Which winding numbers are solid. */
typedef enum { SOLID_NOT_ZERO, SOLID_POSITIVE, SOLID_ODD } SolidRule;

/* The boundary of the solid, in `arena`. Each loop has three or more points. Returns false, in
 * bounded time, if the loops are too long or cross too densely. */
bool ink_untangle(Arena *arena, const Contour *loops, size_t count, SolidRule rule, double shake,
                  Boundary *boundary);

/* The same for one line whose last point repeats its first, where any winding is solid. */
static inline bool ink_untangle_line(Arena *arena, const Vec2 *line, size_t count, double shake,
                                     Boundary *boundary)
{
    return ink_untangle(arena, &(Contour){line, count - 1, true}, count > 3, SOLID_NOT_ZERO, shake,
                        boundary);
}
