/* Solves a step without letting a bounce add energy. By itself a bounce can, as it reverses each
 * contact's approach whatever friction and the other contacts do meanwhile. */
#pragma once

#include "physics/internal.h"

/* As space_solve, and then slows each group of touching bodies that has bounced and gained. A
 * group that is jointed or held may have gained fairly, and is left alone. */
void bounce_solve(Physics *physics, double step);
