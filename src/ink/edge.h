/* Traces the edge of a stroke's ink. */
#pragma once

#include "ink/shape.h"
#include "ink/untangle.h"

/* The contours of the outline, in `arena`, for a shape that has its line and tree. `inside` are
 * the quads of its fill. They are the true boundary, with nothing buried, unless the stroke is too
 * dense a scribble to untangle. */
ContourArray ink_edge(Arena *arena, const InkShape *shape, InkQuadArray inside);
