/* The one place that decides which sleepers a change wakes: those that it lets down or pulls on.
 * Physics cannot be left to notice. It may not exist when the change is made, and a save or a
 * rewind that comes before the next step would keep them asleep in the air. */
#pragma once

#include "world/live_set.h"

/* All that holds ink where it is. Its shapes last until those out of play are next freed. */
typedef struct {
    Scene scene; /* with only the joints that are in play */
    LiveStrokeArray strokes;
} Supports;

/* A copy in `arena`, which later changes leave alone. It has no decor. */
Supports supports_copy(const Supports *supports, Arena *arena);
Supports supports_of(const LiveSet *live, const Scene *scene, Arena *arena);

/* Clears `asleep` on each stroke of `now` that stands as it did `before`, and has lost a stroke,
 * joint or rope that it leant on, has gained a joint that pulls, or has had a stroke moved up
 * against it. One that now acts differently wakes, with what leant on it. A change in the forces on
 * things wakes everything. */
void waking_compare(const Supports *before, const Supports *now, Arena *arena);
void waking_follow(LiveSet *live, const Scene *scene, const Supports *before, Arena *arena);
