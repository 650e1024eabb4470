/* Times `lampblack simulate` on piles, beside the program of release 1. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reports two rows for piles of `count` strokes: in version 2 for this build, and in version 1 for
 * the program that $LAMPBLACK_RELEASED names. Returns false, with a message, if either fails. */
bool released_compare(size_t count, uint64_t seeds);
