/* Ropes as joints: what each does to the bodies at every stage of a tick. */
#pragma once

#include "physics/internal.h"
#include "physics/joints/live_joint.h"

/* Adds its constraint, if it pulls on anything awake. */
void rope_joint_add_constraints(LiveJoint *joint, Space *space);

/* Ends a sync: lays the ropes that are new along their paths, and the disturbed ones afresh. */
void rope_joints_lay(Physics *physics, const JointArray *defs);

/* Brings the paths up to date after the bodies have moved. */
void rope_joints_follow(Physics *physics);

/* Ends a tick: moves the beads. Returns whether any rope has yet to settle. */
bool rope_joints_sway(Physics *physics, bool bodies_moved);
