/* The commands that need no window. They reach the world through the public header alone. */
#pragma once

#include "cli/options.h"

/* Prints any warnings and error, and returns the exit status. */
int commands_run(const Options *options);
