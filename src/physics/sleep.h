/* Bodies that have stayed put sleep, together with all that they lean on or are tied to, and wake
 * together too. Staying put is judged by place rather than speed, so trembling ink sleeps. */
#pragma once

#include "physics/internal.h"

/* Wakes a body and, in turn, all that it leans on or is tied to. NULL is ignored. */
void sleep_wake(Physics *physics, Body *body);

/* Wakes the sleepers that lean on a part. Takes its work from `budget`. */
void sleep_wake_around(Physics *physics, const Part *part, size_t *budget);

/* Enough for sleep_wake_around on all the strokes that a scene can hold. */
enum { WAKE_BUDGET = 4000000 };

/* Ends a tick: marks as asleep the bodies that are due. They stay listed as awake. */
void sleep_settle(Physics *physics);
