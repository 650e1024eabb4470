#include "physics/joints/mouse_joint.h"

#include "physics/island.h"

/* The mouse joint can lift this many times the weight that it holds: brisk, and far less than a
 * wall can push back with. */
static const double STRENGTH = 20;

/* It closes on the pointer at this rate of decay, each second, and no faster than this, px/s. */
static const double CLOSING_RATE = 30;
static const double TOP_SPEED = 3000;

/* The share of its strength that it counts on for stopping, so that it does not overshoot. */
static const double BRAKING_SHARE = 0.3;

void mouse_joint_unbind(Physics *physics)
{
    MouseJoint *mouse = &physics->mouse;
    if (mouse->pivot != NULL) {
        mouse->collider->body->held = false;
        cpConstraintFree(mouse->pivot);
        mouse->pivot = NULL;
        physics->space_current = false;
    }
}

void physics_release(Physics *physics)
{
    mouse_joint_unbind(physics);
    physics->mouse.collider = NULL;
}

void physics_grab(Physics *physics, Id stroke, Vec2 at)
{
    physics_release(physics);
    StrokeCollider *collider = collider_find(physics->colliders, stroke);
    if (collider != NULL) {
        const Vec2 center = collider->shape->centroid;
        const Vec2 arm = vec2_sub(transform_undo(collider->place, at), center);
        const Vec2 anchor = vec2_add(center, vec2_at_most(arm, collider->shape->radius));
        physics->mouse = (MouseJoint){collider, anchor, at, NULL};
    }
}

void physics_pull(Physics *physics, Vec2 to)
{
    physics->mouse.target = to;
}

void mouse_joint_prepare(Physics *physics)
{
    MouseJoint *mouse = &physics->mouse;
    if (mouse->collider == NULL || mouse->collider->body == NULL || mouse->pivot != NULL) {
        return;
    }
    Body *body = mouse->collider->body;
    mouse->pivot = cpPivotJointNew2(&body->rigid, space_rigid(&physics->space, NULL),
                                    to_cp(transform_apply(mouse->collider->to_body, mouse->anchor)),
                                    to_cp(mouse->target));
    cpConstraintSetErrorBias(mouse->pivot, exp(-CLOSING_RATE));
    body->held = true;
    island_wake(physics, body);
    physics->space_current = false;
}

void mouse_joint_steer(Physics *physics)
{
    const MouseJoint *mouse = &physics->mouse;
    if (mouse->pivot == NULL) {
        return;
    }
    const double acceleration =
        STRENGTH * greater(vec2_length(physics->forces.gravity), USUAL_GRAVITY);
    const double distance =
        vec2_distance(transform_apply(mouse->collider->place, mouse->anchor), mouse->target);
    cpPivotJointSetAnchorB(mouse->pivot, to_cp(mouse->target));
    cpConstraintSetMaxForce(mouse->pivot, acceleration * mouse->collider->body->machine_mass);
    cpConstraintSetMaxBias(mouse->pivot,
                           lesser(TOP_SPEED, sqrt(2 * BRAKING_SHARE * acceleration * distance)));
}
