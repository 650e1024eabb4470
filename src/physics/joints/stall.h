/* Notices motors that cannot turn. physics.h has the way to ask about them. */
#pragma once

#include "physics/internal.h"

/* Ends a tick. */
void stalls_count(Physics *physics);
