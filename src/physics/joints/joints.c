#include "physics/joints/joints.h"

#include "base/memory.h"
#include "physics/joints/machines.h"
#include "physics/joints/pin_joint.h"
#include "physics/joints/rope_joint.h"
#include "physics/joints/spring_joint.h"

LiveJoint *live_joint_create(ColliderList colliders, const Joint *def)
{
    LiveJoint *joint = MEMORY_NEW(LiveJoint, 1);
    joint->def = *def;
    joint->def.name = NULL;
    joint->def.path = NULL;
    joint->colliders[0] = collider_find(colliders, def->a);
    joint->colliders[1] = collider_find(colliders, def->b);
    return joint;
}

void live_joint_unbind(LiveJoint *joint)
{
    switch (joint->def.kind) {
    case JOINT_PIN:
        pin_joint_unbind(joint);
        break;
    case JOINT_SPRING:
        spring_joint_unbind(joint);
        break;
    case JOINT_WELD:
    case JOINT_ROPE: /* it holds on to colliders, which outlast their bodies */
        break;
    }
}

void live_joint_destroy(LiveJoint *joint)
{
    live_joint_unbind(joint);
    rope_destroy(joint->rope);
    free(joint);
}

static void bind_joint(Physics *physics, LiveJoint *joint)
{
    switch (joint->def.kind) {
    case JOINT_PIN:
        pin_joint_bind(joint, &physics->space, &physics->forces, physics->version_1);
        break;
    case JOINT_WELD: /* its strokes are one body already */
        break;
    case JOINT_ROPE:
        ARRAY_PUSH(physics->ropes, joint);
        break;
    case JOINT_SPRING:
        spring_joint_bind(joint, &physics->space);
        break;
    }
}

void joints_link(Physics *physics)
{
    machines_link(physics);
    id_pairs_clear(&physics->broadphase.hinged);
    physics->ropes.count = 0;
    ARRAY_EACH (LiveJoint *const, each, physics->joints) {
        LiveJoint *joint = *each;
        bind_joint(physics, joint);
        if (JOINT_KINDS[joint->def.kind].rigid &&
            live_joint_body(joint, 0) != live_joint_body(joint, 1) && joint->colliders[0] != NULL &&
            joint->colliders[1] != NULL) {
            id_pairs_add(&physics->broadphase.hinged, collider_leader(joint->colliders[0]),
                         collider_leader(joint->colliders[1]));
        }
    }
}

static void add_constraints(LiveJoint *joint, Space *space)
{
    switch (joint->def.kind) {
    case JOINT_PIN:
        pin_joint_add_constraints(joint, space);
        break;
    case JOINT_WELD:
        break;
    case JOINT_ROPE:
        rope_joint_add_constraints(joint, space);
        break;
    case JOINT_SPRING:
        spring_joint_add_constraints(joint, space);
        break;
    }
}

void joints_add_constraints(Physics *physics)
{
    /* Kind by kind. Chipmunk solves them in order, so the last kind holds most exactly. */
    for (int kind = 0; kind < JOINT_KIND_COUNT; kind++) {
        ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
            if ((int)(*joint)->def.kind == kind) {
                add_constraints(*joint, &physics->space);
            }
        }
    }
}

static int compare_id_with_joint(const void *id, const void *joint)
{
    return compare_ids(id, &(*(LiveJoint *const *)joint)->def.id);
}

LiveJoint *joints_find(JointList joints, Id id)
{
    LiveJoint *const *found = joints.count > 0 ? bsearch(&id, joints.items, joints.count,
                                                         sizeof(LiveJoint *), compare_id_with_joint)
                                               : NULL;
    return found != NULL ? *found : NULL;
}
