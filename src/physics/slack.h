/* How a slack rope looks: a string of beads that sags, swings and lies on ink. It follows the
 * taut line and the ink, and has no effect on either. */
#pragma once

#include "physics/taut.h"

typedef struct {
    Vec2 at, velocity;
    Vec2 idle_at; /* where it was when the rope last moved */
} Bead;

typedef struct {
    Bead *beads; /* evenly spaced along the rope, from end to end */
    size_t count;
    int idle_ticks;
} Slack;

/* `count` beads, at least two, at rest along `path`. */
void slack_lay(Slack *slack, Arena *scratch, size_t count, Vec2Array path);
void slack_free(Slack *slack);

/* Advances one tick. */
void slack_sway(Slack *slack, Physics *physics, const TautLine *line, double length);

/* Whether a rope of that length shows as just its taut line. */
bool slack_is_taken_up(const TautLine *line, double length);

/* Whether it has hung still for long enough to be left alone. */
bool slack_is_settled(const Slack *slack);

Box slack_box(const Slack *slack);
