/* The pointer's hold on a stroke: a pivot of limited strength. physics.h has its controls. */
#pragma once

#include "physics/internal.h"

/* Lets go of the body, which is about to be replaced, but not of the collider. */
void mouse_joint_unbind(Physics *physics);

/* Begins a tick: wakes what is held, and takes hold of it if need be. */
void mouse_joint_prepare(Physics *physics);

/* Sets how fast it pulls in the next step. */
void mouse_joint_steer(Physics *physics);
