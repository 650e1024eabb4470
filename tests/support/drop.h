/* Seeded trials of the hardest landings: strokes 2 to 40 px wide, dropped from 700 px or thrown
 * spinning at up to 3,000 px/s, onto a thin floor, a stroke that lies on it, or a loose plank. */
#pragma once

#include <stdint.h>

typedef enum {
    DROP_CLEAN,
    DROP_TUNNELLED, /* it came out on the far side of the floor or the plank */
    DROP_TANGLED    /* two centre lines crossed at the end of some tick */
} DropOutcome;

DropOutcome drop_trial(uint64_t seed);
