/* Ropes in play. Each is a Chipmunk constraint that keeps its taut line no longer than the rope,
 * with beads that show the slack. */
#pragma once

#include "physics/slack.h"
#include "physics/tension.h"
#include "physics/tie.h"

struct Rope {
    TautLine line;
    Tension tension;
    Slack slack;
    bool in_space;
};

void rope_destroy(Rope *rope);

/* Whether the sync in progress moves or removes ink that it is tied to or goes around. */
bool rope_is_disturbed(const Rope *rope);

/* Wakes all that it is tied to or goes around. */
void rope_wake_bodies(Physics *physics, const Rope *rope);

/* Ends a sync: lays the ropes that are new along their paths, and the disturbed ones afresh. */
void ropes_lay(Physics *physics, const JointArray *joints);

/* Adds to the space the ropes that pull on anything awake. */
void ropes_add_constraints(Physics *physics);

/* Brings the taut lines up to date after the bodies have moved. */
void ropes_follow(Physics *physics);

/* Ends a tick: moves the beads. Returns whether any rope has yet to settle. */
bool ropes_sway(Physics *physics, bool bodies_moved);
