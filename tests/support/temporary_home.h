/* A folder under the build folder that stands in for the player's data folder. */
#pragma once

#include "base/arena.h"

/* Makes an empty one, and points XDG_DATA_HOME at it. Aborts if it cannot. */
const char *temporary_home_make(Arena *arena);

/* Removes it, with all that it holds. */
void temporary_home_remove(const char *home);
