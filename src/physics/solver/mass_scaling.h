/* Mass scaling, which keeps heavy ink from crushing light ink and light links from shaking.
 *
 * Each round of the solver passes a load on only as fast as the body that bears it has inertia. So
 * a body whose load is still growing after several rounds is lent inertia, and gets more rounds. It
 * keeps a small share of what it bears for as long as it does. What it is lent weighs nothing, so
 * every force is true once things are steady. */
#pragma once

#include "physics/solver/batch.h"

/* Before warm starting. Returns whether the batch could need it. */
bool mass_scaling_begin(const Batch *batch);

/* If so: solves the batch, which has this `share` of all the contacts. */
void mass_scaling_solve(const Batch *batch, int iterations, double share, Arena *scratch);

/* And when all solving is over: sets the inertias for the next substep. */
void mass_scaling_end(const Batch *batch);

/* For a body that nothing touches or holds. */
void mass_scaling_reset(Body *body);
