/* How a slack rope looks: a string of beads that sags, swings and lies on ink. It follows the
 * path and the ink, and has no effect on either. */
#pragma once

#include "physics/rope/rope_path.h"

typedef struct {
    Vec2 at, velocity;
    Vec2 idle_at; /* where it was when the rope last moved */
} Bead;

typedef struct {
    Bead *items; /* evenly spaced along the rope, from end to end */
    size_t count;
    int idle_ticks;
} RopeBeads;

/* `count` beads, at least two, at rest along `route`. */
void rope_beads_lay(RopeBeads *beads, Arena *scratch, size_t count, Vec2Array route);
void rope_beads_free(RopeBeads *beads);

/* Advances one tick. */
void rope_beads_sway(RopeBeads *beads, RopeSurroundings *around, const RopePath *path,
                     double length);

/* Whether a rope of that length shows as just its path. */
bool rope_is_taut(const RopePath *path, double length);

/* Whether it has hung still for long enough to be left alone. */
bool rope_beads_are_settled(const RopeBeads *beads);

Box rope_beads_box(const RopeBeads *beads);
