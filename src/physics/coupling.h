/* Ink and water push each other. While water is awake, a tick goes in the water's short steps. In
 * each, the bodies move, the water follows and pushes them, and the solver answers that push. */
#pragma once

#include "physics/internal.h"
#include "water/water.h"

enum { WATER_STEPS = WATER_STEPS_PER_SECOND / TICKS_PER_SECOND };

/* It lasts for one tick, in the scratch memory of its Physics. */
typedef struct {
    Water *water;
    Surroundings surroundings;
    ColliderList colliders; /* of each barrier */
} Coupling;

/* NULL if there is no water, or it sleeps and no ink is coming to wake it. */
Coupling *coupling_begin(Physics *physics, Water *water);

/* One step of the water, up to where the bodies now stand. */
void coupling_step(Physics *physics, Coupling *coupling);

/* After the steps, and before islands are put to sleep: moving water keeps what it wets awake. */
void coupling_rouse(Physics *physics, const Coupling *coupling);

/* After that: still water sleeps once all that it wets does. */
void coupling_end(Physics *physics, const Coupling *coupling);
