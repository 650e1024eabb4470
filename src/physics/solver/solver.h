/* Gives the bodies the velocities that they will next move with. Chipmunk works out each impulse.
 * This decides in what order and how often, island by island, so that each gets the effort that it
 * needs, and none depends on what happens elsewhere. */
#pragma once

#include "physics/forces.h"
#include "physics/solver/batch.h"
#include "physics/space.h"

/* A zeroed one is ready. */
typedef struct {
    ARRAY(ContactRow) rows;
} Solver;

typedef struct {
    const Space *space; /* for its constraints */
    BodyList awake;     /* each at its `index` */
    ContactPointArray points;
    const Forces *forces;
    double step, last_step;
} SolverInput;

/* A constraint on a length has a LengthRow as its user data, whose Jacobians its `preSolve` sets.
 */
void solver_solve(Solver *solver, const SolverInput *input, Arena *scratch);

void solver_free(Solver *solver);
