/* What a path fills, as lines that a filled stroke can have: one for each separate region.
 *
 * A stroke has a single line, so each hole is joined to the edge around it by a "keyhole": a cut
 * through the solid, which the line runs along and back. */
#pragma once

#include "formats/svg/path.h"

typedef ARRAY(Vec2Array) LineArray;

/* In the path's arena. */
bool svg_regions(const Path *path, bool even_odd, LineArray *regions);
