/* Restitution. A solver that settles all contacts at once shares a blow among a row of balls, where
 * really it passes from one to the next, as in Newton's cradle. So lively contacts bounce in waves.
 * A bounce can also add energy, since it reverses each contact's approach whatever friction and the
 * other contacts do meanwhile, and that is taken back. */
#pragma once

#include "physics/solver/batch.h"

typedef struct {
    bool any;      /* contact is being struck */
    bool waiting;  /* some lively one is not, yet */
    double energy; /* twice the kinetic energy, before */
} Bounces;

/* Before warm starting: tells each contact that is being struck how fast to rebound. */
Bounces bounces_find(const Batch *batch, Vec2 gravity);

/* After it: passes the blows on from contact to contact. */
void bounces_pass_on(const Batch *batch, Bounces bounces, Arena *scratch);

/* After solving: slows the bodies if they have gained. Jointed ones may have gained fairly. */
void bounces_limit_energy(const Batch *batch, Bounces bounces);
