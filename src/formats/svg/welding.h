/* A drawing's shapes lie over one another, as loose ink cannot. So those that touch are welded, and
 * fall as one. */
#pragma once

#include "formats/svg/job.h"
#include "scene/items.h"

/* Adds the fewest welds that do it, in `arena`, with the ids that follow the strokes'. */
bool svg_weld(SvgJob *job, Arena *arena, Items *items);
