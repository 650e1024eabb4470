/* A joint in play: its definition from the scene, and the Chipmunk constraints that do its work. */
#pragma once

#include "physics/rope/rope.h"

struct LiveJoint {
    Joint def;                    /* without its name and path */
    StrokeCollider *colliders[2]; /* the second is NULL for the background */

    /* Of a pin. They are NULL while both its ends are on one body. */
    cpConstraint *pivot, *correction;
    cpConstraint *motor; /* or a brake, or friction; NULL if it turns freely */

    int stalled_ticks; /* how many more ticks that has pushed in vain than not, lately */

    Rope *rope;
    cpConstraint *spring; /* NULL while both its ends are on one body */
};

static inline Body *live_joint_body(const LiveJoint *joint, size_t end)
{
    return joint->colliders[end] != NULL ? joint->colliders[end]->body : NULL;
}

/* The anchor of one end, in the coordinates of its Chipmunk body. */
static inline cpVect live_joint_anchor(const LiveJoint *joint, size_t end)
{
    const StrokeCollider *collider = joint->colliders[end];
    const Vec2 anchor = end == 0 ? joint->def.anchor_a : joint->def.anchor_b;
    if (collider == NULL) {
        return to_cp(anchor);
    }
    return to_cp(
        transform_apply(collider->body != NULL ? collider->to_body : collider->place, anchor));
}

/* The same anchor, where it stands in the scene. */
static inline Vec2 live_joint_point(const LiveJoint *joint, size_t end)
{
    const Vec2 anchor = end == 0 ? joint->def.anchor_a : joint->def.anchor_b;
    return joint->colliders[end] != NULL ? transform_apply(joint->colliders[end]->place, anchor)
                                         : anchor;
}

static inline bool live_joint_awake(const LiveJoint *joint)
{
    return body_awake(live_joint_body(joint, 0)) || body_awake(live_joint_body(joint, 1));
}

/* From the centre of one of its bodies to the anchor. */
static inline double live_joint_arm(const LiveJoint *joint, const Body *body)
{
    return cpvlength(live_joint_anchor(joint, live_joint_body(joint, 0) == body ? 0 : 1));
}
