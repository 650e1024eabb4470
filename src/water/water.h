/* Water as drops, stepped: weakly compressible smoothed-particle hydrodynamics. The same calls give
 * the same bits on any processor. docs/water.md explains the method. */
#pragma once

#include "water/barriers.h"
#include "water/grid.h"

/* All that must be kept, beside the drops, to go on from a moment. */
typedef struct {
    uint32_t calm_steps; /* for how long it has been still */
    bool asleep;         /* its owner has stopped stepping it */
} WaterRest;

/* A zeroed Water is dry, and holds no memory. Call water_changed after any change to `drops`. */
typedef struct {
    DropArray drops;
    WaterRest rest;
    uint64_t version; /* differs whenever the drops do */
    double churn;     /* the energy that the last step lost to splashing, in drops at 1 px/s */

    DropGrid grid;
    bool sorted;            /* the grid is of the drops as they are */
    ARRAY(float) clearance; /* of each drop from ink; empty if that is not known */
    Arena scratch;
} Water;

/* What the water is in, for one step. */
typedef struct {
    Vec2 gravity;
    double air; /* speed fades as exp(-air * seconds) */
    BarrierArray barriers;
    WaterBody *bodies; /* all that the barriers refer to */
    size_t body_count;
    bool seeps; /* the bodies' uplift is to be found afresh; once a tick is enough */
} Surroundings;

void water_free(Water *water);

/* Says that the drops have been changed, or that ink has been put somewhere without a step. */
void water_changed(Water *water);

/* The same, and it is no longer still. */
void water_wake(Water *water);

/* Brings the grid up to date, which may reorder the drops. */
const DropGrid *water_grid(Water *water);

/* Advances by WATER_STEP, in which the barriers have gone from `place_before` to `place`. */
void water_step(Water *water, const Surroundings *surroundings);

/* Whether it has been still for long enough to sleep. */
bool water_is_calm(const Water *water);

/* Whether any drop would feel the barrier, if that came `margin` nearer. */
bool water_touches(Water *water, const Barrier *barrier, double margin);

/* Stops every drop. */
void water_sleep(Water *water);
