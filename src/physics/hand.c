#include "physics/hand.h"

#include "physics/sleep.h"

/* The hand can lift this many times the weight that it holds: brisk, and far less than a wall
 * can push back with. */
static const double STRENGTH = 20;

/* It closes on the pointer at this rate of decay, each second, and no faster than this, px/s. */
static const double CLOSING_RATE = 30;
static const double TOP_SPEED = 3000;

/* The share of its strength that it counts on for stopping, so that it does not overshoot. */
static const double BRAKING_SHARE = 0.3;

void hand_unbind(Physics *physics)
{
    Hand *hand = &physics->hand;
    if (hand->pivot != NULL) {
        hand->part->body->held = false;
        cpConstraintFree(hand->pivot);
        hand->pivot = NULL;
        physics->space_current = false;
    }
}

void physics_release(Physics *physics)
{
    hand_unbind(physics);
    physics->hand.part = NULL;
}

void physics_grab(Physics *physics, Id stroke, Vec2 at)
{
    physics_release(physics);
    Part *part = physics_part(physics, stroke);
    if (part != NULL) {
        const Vec2 center = part->shape->centroid;
        const Vec2 arm = vec2_sub(transform_undo(part->place, at), center);
        const Vec2 anchor = vec2_add(center, vec2_at_most(arm, part->shape->radius));
        physics->hand = (Hand){part, anchor, at, NULL};
    }
}

void physics_pull(Physics *physics, Vec2 to)
{
    physics->hand.target = to;
}

void hand_prepare(Physics *physics)
{
    Hand *hand = &physics->hand;
    if (hand->part == NULL || hand->part->body == NULL || hand->pivot != NULL) {
        return;
    }
    Body *body = hand->part->body;
    hand->pivot = cpPivotJointNew2(&body->rigid, space_rigid(&physics->space, NULL),
                                   to_cp(transform_apply(hand->part->seated, hand->anchor)),
                                   to_cp(hand->target));
    cpConstraintSetErrorBias(hand->pivot, exp(-CLOSING_RATE));
    body->held = true;
    sleep_wake(physics, body);
    physics->space_current = false;
}

void hand_steer(Physics *physics)
{
    const Hand *hand = &physics->hand;
    if (hand->pivot == NULL) {
        return;
    }
    const double acceleration = STRENGTH * greater(vec2_length(physics->gravity), USUAL_GRAVITY);
    const double distance =
        vec2_distance(transform_apply(hand->part->place, hand->anchor), hand->target);
    cpPivotJointSetAnchorB(hand->pivot, to_cp(hand->target));
    cpConstraintSetMaxForce(hand->pivot, acceleration * hand->part->body->load);
    cpConstraintSetMaxBias(hand->pivot,
                           lesser(TOP_SPEED, sqrt(2 * BRAKING_SHARE * acceleration * distance)));
}
