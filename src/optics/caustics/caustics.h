/* Follows light forwards through lenses, water and curved mirrors, and through whatever it meets
 * after them. Light that has met none of those is left out, unless its source is wholly traced or
 * the budget has no beams.
 *
 * The brightest light is followed first. As the budget runs down the ribbons grow coarser, and the
 * last of them fade away. */
#pragma once

#include "optics/caustics/ribbon.h"
#include "optics/caustics/source.h"
#include "optics/light_budget.h"

/* The ribbons are put in `arena`. What is left in `scratch`, which may be the same, is not needed.
 */
RibbonArray caustics_trace(Arena *arena, Arena *scratch, const Facets *facets, LightBudget budget,
                           Source source);
