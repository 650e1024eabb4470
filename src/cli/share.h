/* The share command, which has no counterpart in the library. */
#pragma once

#include "cli/options.h"

/* Returns the exit status. */
int share_run(const Options *options);
