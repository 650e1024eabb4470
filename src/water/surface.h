/* The edge of the water, as smooth closed lines: what is drawn, and what bends light. */
#pragma once

#include "water/barriers.h"
#include "water/drop.h"

/* One closed line. It goes clockwise around water, and the other way around a hole. */
typedef struct {
    Contour contour;
    const bool *on_ink; /* for each point: it lies in ink, and not against the air */
    bool is_spray;      /* it is a few drops, and too small to bend light usefully */
} Shoreline;

typedef struct {
    ARRAY(Shoreline) lines;
    Outline outline; /* the same, without the spray */
} WaterSurface;

/* In `arena`. Where the water touches ink, the line runs a little way into it. */
WaterSurface water_surface(DropArray drops, BarrierArray barriers, Arena *arena);
