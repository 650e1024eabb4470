/* The life of a Physics, and what can be asked of it between steps. */
#include "base/memory.h"
#include "physics/collision/contact_query.h"
#include "physics/island.h"
#include "physics/joints/joints.h"
#include "physics/joints/pin_joint.h"

Physics *physics_create(void)
{
    chipmunk_check_version();
    Physics *physics = MEMORY_NEW(Physics, 1);
    space_open(&physics->space);
    physics->last_step = LONGEST_SUBSTEP;
    return physics;
}

void physics_destroy(Physics *physics)
{
    if (physics == NULL) {
        return;
    }
    physics_release(physics);
    space_close(&physics->space);
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        live_joint_destroy(*joint);
    }
    ARRAY_EACH (Body *const, body, physics->bodies) {
        free(*body);
    }
    ARRAY_EACH (StrokeCollider *const, collider, physics->colliders) {
        collider_destroy(*collider);
    }
    forces_free(&physics->forces);
    ARRAY_FREE(physics->colliders);
    ARRAY_FREE(physics->bodies);
    ARRAY_FREE(physics->joints);
    ARRAY_FREE(physics->ropes);
    ARRAY_FREE(physics->awake);
    ARRAY_FREE(physics->impacts);

    id_pairs_free(&physics->touching);
    id_pairs_free(&physics->touching_before);
    broadphase_free(&physics->broadphase);
    pairs_free(&physics->pairs);
    solver_free(&physics->solver);
    arena_free(&physics->links);
    arena_free(&physics->scratch);
    free(physics);
}

void physics_drive(Physics *physics, Vec2 axes)
{
    if (!vec2_equal(physics->forces.drive, axes)) {
        physics->forces.drive = axes;
        joints_link(physics);
    }
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        if ((*joint)->def.drive != DRIVE_NONE && pin_joint_speed(*joint, &physics->forces) != 0) {
            island_wake(physics, live_joint_body(*joint, 0));
            island_wake(physics, live_joint_body(*joint, 1));
        }
    }
}

const ImpactArray *physics_impacts(const Physics *physics)
{
    return &physics->impacts;
}

ContactArray physics_contacts(const Physics *physics, Arena *arena)
{
    return colliders_contacts(&physics->broadphase, physics->colliders, arena);
}

void physics_rope_path(const Physics *physics, Id rope, Arena *arena, Vec2Array *path)
{
    const LiveJoint *joint = joints_find(physics->joints, rope);
    if (joint != NULL && joint->rope != NULL) {
        rope_trace(joint->rope, arena, path);
    }
}
