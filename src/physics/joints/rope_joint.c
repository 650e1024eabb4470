#include "physics/joints/rope_joint.h"

#include "ink/wheel.h"
#include "physics/island.h"

/* How much ink all the ropes together may look at in one substep. */
enum { ROPE_BUDGET = 200000 };

/* With less slack than this, px, a rope is pulling or about to. */
static const double NEARLY_TAUT = 1;

static RopeSurroundings surroundings(Physics *physics, size_t substeps)
{
    return (RopeSurroundings){&physics->broadphase, physics->forces.gravity, substeps * ROPE_BUDGET,
                              &physics->scratch};
}

/* Builds both trees afresh, with the colliders at rest where they stand. */
static void renew_trees(Physics *physics)
{
    broadphase_resting(&physics->broadphase, physics->colliders);
    broadphase_move(&physics->broadphase, physics->awake, physics->forces.gravity, 0);
    ARRAY_EACH (StrokeCollider *const, collider, physics->broadphase.moving.colliders) {
        (*collider)->place_before = (*collider)->place;
    }
}

static void lay(const Physics *physics, RopeSurroundings *around, LiveJoint *joint,
                const Joint *def)
{
    const Arena mark = *around->scratch;
    Vec2Array route = {0};
    if (joint->rope != NULL) {
        rope_trace(joint->rope, around->scratch, &route);
    } else {
        const bool winds = def->winds && joint->colliders[0] != NULL;
        joint->rope = rope_create(&physics->space, def->length,
                                  winds ? ink_drum_radius(joint->colliders[0]->shape) : 0);
        for (size_t i = 0; i < def->path_count; i++) {
            ARENA_PUSH(around->scratch, route, def->path[i]);
        }
    }
    const Bend ends[] = {{.collider = joint->colliders[0], def->anchor_a},
                         {.collider = joint->colliders[1], def->anchor_b}};
    rope_lay(joint->rope, around, ends, route, physics->ropes.count);
    arena_rewind(around->scratch, mark);
}

void rope_joints_lay(Physics *physics, const JointArray *defs)
{
    if (physics->ropes.count == 0) {
        return;
    }
    renew_trees(physics);
    RopeSurroundings around = surroundings(physics, LEAST_SUBSTEPS);
    ARRAY_EACH (LiveJoint *const, each, physics->ropes) {
        LiveJoint *joint = *each;
        if (joint->rope == NULL || rope_is_disturbed(joint->rope)) {
            lay(physics, &around, joint, ARRAY_FIND_ID(*defs, joint->def.id));
        }
        /* The ink that its beads lay on may be gone. */
        joint->rope->beads.idle_ticks = 0;
        joint->rope->constraint.follows_curves = !physics->version_1;
    }
    physics->ropes_settled = false;
}

void rope_joint_add_constraints(LiveJoint *joint, Space *space)
{
    joint->rope->in_space = rope_pulls_on_awake(joint->rope);
    if (joint->rope->in_space) {
        space_add_constraint(space, &joint->rope->constraint.base);
    }
}

static bool is_moving_within(const Physics *physics, Box box)
{
    BoxSearch search = box_search(&physics->broadphase.moving.tree, box);
    return box_search_next(&search);
}

static void hang_bodies(Physics *physics, const Rope *rope)
{

    ARRAY_EACH (const Bend, bend, rope->path.bends) {
        Body *body = bend_body(bend);
        if (body != NULL) {
            island_wake(physics, body);
            body->flying = false;
            body->hanging = true;
        }
    }
}

void rope_joints_follow(Physics *physics)
{
    RopeSurroundings around = surroundings(physics, 1);
    ARRAY_EACH (LiveJoint *const, joint, physics->ropes) {
        Rope *rope = (*joint)->rope;
        if (!rope->in_space && !is_moving_within(physics, rope_path_box(&rope->path))) {
            continue;
        }
        rope_path_follow(&rope->path, &around);
        if (rope_pulls_on_awake(rope)) {
            physics->space_current &= rope->in_space;
            if (rope->constraint.length - rope->path.length < NEARLY_TAUT) {
                hang_bodies(physics, rope);
            }
        }
    }
}

bool rope_joints_sway(Physics *physics, bool bodies_moved)
{
    if (physics->ropes.count > 0 && !bodies_moved) {
        renew_trees(physics);
    }
    bool swayed = false;
    RopeSurroundings around = surroundings(physics, 1);
    ARRAY_EACH (LiveJoint *const, joint, physics->ropes) {
        Rope *rope = (*joint)->rope;
        const bool stirred =
            bodies_moved &&
            (rope->in_space || is_moving_within(physics, rope_beads_box(&rope->beads)));
        if (stirred || !rope_beads_are_settled(&rope->beads)) {
            rope_beads_sway(&rope->beads, &around, &rope->path, rope->constraint.length);
            swayed = true;
        }
    }
    physics->ropes_settled = !swayed;
    return swayed;
}
