/* A plank drawn across a post is cut there, and a jib drawn from it stops short of it. A pin put
 * at that place afterwards means the hinge that it would have made beforehand. */
#pragma once

#include "world/placement/plan.h"

/* Hinges to fixed ink the loose ink that was cut near `at`, joining its two sides again. Returns
 * false, with nothing planned, if there is no such cut, or the fixed ink is a puzzle's own. */
bool cuts_pin(Plan *plan, Vec2 at, double reach);
