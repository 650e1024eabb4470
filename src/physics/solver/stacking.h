/* Makes stacks stand. Each round of the solver carries news one contact further, so a tall stack is
 * never solved, and sways as if it were made of rubber. More rounds help slowly. Carrying on in the
 * direction that the last rounds took helps much faster: this is the nonsmooth nonlinear conjugate
 * gradient method (NNCG), with Chipmunk's rounds as its steps. */
#pragma once

#include "physics/solver/batch.h"

/* Whether a batch is one that it is used for: several bodies, no joints, and not a whole pile. */
bool stacking_suits(const Batch *batch);

/* Goes on solving it until it is settled. `crowd` is the number of contacts in all the batches that
 * it suits, which share one budget. */
void stacking_solve(const Batch *batch, size_t crowd, Arena *scratch);
