/* Wakes the sleepers that a change of the document lets down or pulls on. Physics cannot be left
 * to notice: it may not exist when the change is made, and a save or a rewind that comes before
 * the next step would keep them asleep in the air. */
#pragma once

#include "world/live_strokes.h"

/* All that holds ink where it is. Its shapes last until the roster is next swept. */
typedef struct {
    LiveStrokeArray pieces; /* those with bodies; their `stroke` is not kept */
    JointArray joints;
    JetArray jets;
    Vec2 gravity;
} Supports;

Supports supports_of(const Roster *roster, const Scene *scene, Arena *arena);

/* Wakes what stands as it did `before`, and has lost a stroke, joint or rope that it leant on, or
 * has gained a motor or a rope. A change of gravity or jets wakes everything. */
void waking_follow(Roster *roster, const Scene *scene, const Supports *before, Arena *arena);
