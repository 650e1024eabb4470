/* Recognises a line that was meant as a circle. */
#pragma once

#include "base/vec2.h"

typedef struct {
    double radius; /* of the centre line; 0 if it is no circle */
    double error;  /* the furthest that the line strays from that */
} InkCircle;

/* A circle about `center` goes all the way round, but for a gap that its ink covers, has at least
 * 12 sides, and strays from its mean radius by no more than 2.5%, held between 0.5 and 2 px. */
InkCircle ink_circle(const Vec2 *line, size_t count, double half_width, Vec2 center);
