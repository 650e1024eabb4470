/* Keeps light ink from being pressed through fixed ink. The solver passes a load on only as fast
 * as the body under it has inertia, so a body that is caught between the two borrows some. */
#pragma once

#include "physics/internal.h"

/* These go before and after a solve. */
void brace_cornered(Physics *physics);
void brace_release(Physics *physics);
