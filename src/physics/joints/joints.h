/* All the joints in play. Each kind has a file in this folder, and joints.c chooses among them. */
#pragma once

#include "physics/internal.h"
#include "physics/joints/live_joint.h"

/* It acts on nothing until joints_link has been called. */
LiveJoint *live_joint_create(ColliderList colliders, const Joint *def);
void live_joint_destroy(LiveJoint *joint);

/* Lets go of the bodies, which are about to be replaced. */
void live_joint_unbind(LiveJoint *joint);

/* After any change to bodies or joints: binds each joint to its bodies, weighs the machines, and
 * notes which bodies are not to collide. */
void joints_link(Physics *physics);

/* Adds to the space the constraints that act on anything awake. */
void joints_add_constraints(Physics *physics);

/* The one with this id in a list that is in order of id, or NULL. */
LiveJoint *joints_find(JointList joints, Id id);
