/* Which parts are near which. Those that move and those that rest have a tree each, so that
 * resting ink costs nothing until something comes close. */
#pragma once

#include "physics/internal.h"

/* The tree of fixed and sleeping parts, brought up to date. */
const PartTree *nearby_resting(Physics *physics);

/* Builds both trees afresh, with the parts at rest where they stand. */
void nearby_renew_trees(Physics *physics);

/* Gives each awake part a range for the next `seconds`, and lists the pairs whose ranges meet. */
void nearby_find_pairs(Physics *physics, double seconds);

/* Whether every awake part will still be in its range after one more step. */
bool nearby_pairs_hold(const Physics *physics);

/* Whether any of their ink is within LEANING. Takes its work from `budget`. */
bool nearby_leaning(const Part *a, const Part *b, size_t *budget);

void nearby_free(Physics *physics);
