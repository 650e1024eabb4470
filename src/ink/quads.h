/* The convex pieces that collide for a stroke. They are appended to `quads`, in `arena`. */
#pragma once

#include "base/vec2.h"

/* A convex polygon, wound as Chipmunk expects, whose ink reaches `radius` beyond its corners.
 * No two corners are the same. */
typedef struct {
    Vec2 corners[4];
    int corner_count; /* 4 along the line; 3 or 4 inside a filled shape */
    double radius;
} InkQuad;

typedef ARRAY(InkQuad) InkQuadArray;

/* One quad a segment, or one for a dot. Neighbouring points must differ. */
void ink_quads_along(Arena *arena, const Vec2 *line, size_t count, double half_width,
                     InkQuadArray *quads);

/* Pieces that cover what a closed line winds around. Its last point repeats the first. */
void ink_quads_inside(Arena *arena, const Vec2 *line, size_t count, InkQuadArray *quads);
