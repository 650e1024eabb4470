/* A curve is stored as straight segments, whose corners show. For drawing, points are added
 * between them. The result stays within a pixel of the true shape, and keeps every real corner. */
#pragma once

#include "base/vec2.h"

/* For a picture with `scale` pixels to the unit. A line that ends where it began is a loop. */
Vec2Array smooth_line(Arena *arena, const Vec2 *points, size_t count, double scale);
