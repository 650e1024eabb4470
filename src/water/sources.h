/* Ways to add water. None puts a drop in ink or on top of another, which would burst, and none goes
 * past MOST_DROPS. New drops are appended to the water's, which are otherwise left as they are but
 * for their order. */
#pragma once

#include "water/water.h"

/* Fills each box in turn, wherever it is clear. */
void water_fill(Water *water, BarrierArray barriers, const Box *boxes, size_t count);

typedef struct {
    Vec2 at, direction; /* of the mouth; a unit vector */
    Vec2 velocity;      /* of the spout itself */
    double rate;        /* px^2/s */
} Spout;

/* Across the stream as it leaves, px. */
double spout_width(double rate);

/* Lets out what a spout gives between two times, in seconds. Under water, that raises the level. */
void water_pour(Water *water, BarrierArray barriers, const Spout *spout, double from, double to);

/* Adds drops, each where it is if there is room, and otherwise at the nearest room that can be
 * reached from there. One that is shut in with no room is lost. */
void water_add(Water *water, BarrierArray barriers, DropArray drops);

/* Moves the drops that are covered by `newcomers`, which are among `barriers`, to the nearest
 * room. */
void water_part(Water *water, BarrierArray barriers, BarrierArray newcomers);
