/* Mass scaling, which keeps light ink from being pressed through fixed ink. The solver passes a
 * load on only as fast as the body under it has inertia, so a body that is caught between the two
 * borrows some. */
#pragma once

#include "physics/internal.h"

/* These go before and after a solve. */
void mass_scaling_apply(Physics *physics);
void mass_scaling_undo(Physics *physics);
