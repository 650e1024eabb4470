/* Solves a batch's joints all at once, with the contacts that its machines stand on. Visiting them
 * in turn cannot pass a heavy load along light links, however long it goes on. They are linear
 * equations, few enough to solve directly, and Chipmunk's iterations then start from the answer and
 * need only add the rest. */
#pragma once

#include "physics/solver/batch.h"

/* Brings the impulses nearer to the answer, and usually right to it. It does nothing for a
 * machine that is too large and interwoven to be quick. */
void direct_solve(const Batch *batch, Arena *scratch);
