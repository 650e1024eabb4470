/* How scenes of version 1 meet and are solved. Physics is chaotic: any change here would send
 * stored replays another way, and could lose a stored puzzle's solution. So this folder stays as it
 * was released, to the last bit, and improvements go to collision/ and solver/. */
#pragma once

#include "physics/internal.h"

/* Solves one substep. */
void version1_solve(Physics *physics, double step);
