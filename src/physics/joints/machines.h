/* A machine is a set of bodies that are jointed together. An iterative solver cannot pass a great
 * load through a light link, so such links are given more inertia (mass conditioning). */
#pragma once

#include "physics/internal.h"

/* Tells each body its joints and its machine's mass, and sets its inertia. */
void machines_link(Physics *physics);
