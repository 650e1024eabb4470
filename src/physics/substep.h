/* Adaptive substepping: how long the next substep may be, so that no ink sinks into other ink as
 * far as its middle. Only strokes that are about to meet shorten it, however fast the rest may fly.
 */
#pragma once

#include "physics/internal.h"

/* A step that goes evenly into `remaining` seconds. Where the scene is too busy for as short a
 * step as a pair needs, that pair is slowed instead. */
double substep_choose(Physics *physics, double remaining);
