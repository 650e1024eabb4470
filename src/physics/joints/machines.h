/* A machine is a set of bodies that are jointed together. */
#pragma once

#include "physics/internal.h"

/* Tells each body its joints and its machine's mass, and sets its inertia. */
void machines_link(Physics *physics);
