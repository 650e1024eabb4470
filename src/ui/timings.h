/* The display of frame times, stage by stage. */
#pragma once

#include "ui/widgets/widgets.h"

typedef enum {
    TIMING_WORLD,
    TIMING_CAST,
    TIMING_SHADE,
    TIMING_INK,
    TIMING_PRESENT,
    TIMING_COUNT
} Timing;

typedef struct {
    double seconds[TIMING_COUNT]; /* running averages */
} Timings;

void timings_record(Timings *timings, Timing stage, double seconds);
void timings_describe(const Timings *timings, Widgets *widgets);
