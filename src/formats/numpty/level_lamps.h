/* Light for a level that was made without any. */
#pragma once

#include "scene/scene.h"

/* A bulb, clear of all ink, where it lights the most; then a glow on each token, and on the goals
 * if they are few, as far as LIMIT_LAMPS allows. The lamps have no ids yet. */
LampArray level_lamps(Arena *arena, const Scene *scene);
