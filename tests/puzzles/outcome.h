/* Whether an attempt wins, found out with as little work as gives the same answer. */
#pragma once

#include "scene/input.h"

/* Whether the replay is won within the time that a solution is allowed. */
bool outcome_is_win(const Replay *attempt);
