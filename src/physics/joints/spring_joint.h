/* A spring: Hooke's law and a damper, along the line between two anchors. It is a soft constraint,
 * solved with the others, because a stiff spring that is merely pushed by its force explodes. */
#pragma once

#include "physics/joints/live_joint.h"

/* Makes its constraint if it has none. */
void spring_joint_bind(LiveJoint *joint, const Space *space);
void spring_joint_unbind(LiveJoint *joint);

/* Adds its constraint, if it holds anything awake. */
void spring_joint_add_constraints(const LiveJoint *joint, Space *space);
