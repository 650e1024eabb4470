/* An island is a set of bodies that lean on each other or are jointed. It sleeps when all of them
 * have stayed put, and wakes as a whole. Staying put is judged by place rather than speed, so
 * trembling ink sleeps. */
#pragma once

#include "physics/internal.h"

/* Wakes a body and, in turn, all that it leans on or is jointed to. NULL is ignored. */
void island_wake(Physics *physics, Body *body);

/* Wakes the sleepers that lean on a collider. Takes its work from `budget`. */
void island_wake_around(Physics *physics, const StrokeCollider *collider, size_t *budget);

/* Enough for island_wake_around on all the strokes that a scene can hold. */
enum { WAKE_BUDGET = 4000000 };

/* Ends a tick: marks as asleep the bodies that are due. They stay listed as awake. */
void islands_sleep(Physics *physics);
