/* A pin, which other engines call a revolute or pivot joint, with its motor or friction. */
#pragma once

#include "physics/forces.h"
#include "physics/joints/live_joint.h"

/* How fast its motor is to turn now, in degrees a second. */
double pin_joint_speed(const LiveJoint *joint, const Forces *forces);

/* Makes its constraints if it has none, and fits their strength to the machine. */
void pin_joint_bind(LiveJoint *joint, const Space *space, const Forces *forces, bool version_1);
void pin_joint_unbind(LiveJoint *joint);

/* Adds its constraints, if it holds anything awake. */
void pin_joint_add_constraints(const LiveJoint *joint, Space *space);

/* The impulse with which it pulled in the last substep, times its arm on one of its bodies. It is 0
 * for other joints. */
double pin_joint_stiffness(const LiveJoint *joint, const Body *body);
