/* Reconciles colliders, bodies and joints with the scene. A body is never altered: if anything
 * about its colliders differs, it is stale, and a new one is made from their motions. */
#include "physics/island.h"
#include "physics/joints/joints.h"
#include "physics/joints/mouse_joint.h"
#include "physics/joints/rope_joint.h"
#include "physics/union_find.h"
#include "physics/version1/space_step.h"

/* Its lists are in the scratch arena. */
typedef struct {
    Physics *physics;
    Arena *arena;
    const Settings *settings;
    const LiveStrokeArray *strokes;
    const JointArray *defs;
    ColliderList colliders; /* as they are to be */
    ColliderList gone;
    bool raised; /* the scene has another version, and so nothing stays as it was */

} Sync;

static bool motion_equal(Motion a, Motion b)
{
    return pose_equal(a.pose, b.pose) && vec2_equal(a.velocity, b.velocity) && a.spin == b.spin &&
           a.asleep == b.asleep;
}

static void drop_collider(Sync *sync, StrokeCollider *collider)
{
    collider->is_new = collider->moved = false;
    collider->leaving = collider->stale = true;
    ARENA_PUSH(sync->arena, sync->gone, collider);
}

static void keep_collider(Sync *sync, StrokeCollider *collider, size_t index, bool is_new)
{
    const LiveStroke *live = &sync->strokes->items[index];
    collider->stroke_index = index;
    collider->is_new = is_new;
    collider->moved = !is_new && !pose_equal(collider->motion.pose, live->motion.pose);
    collider->stale = is_new || sync->raised || !motion_equal(collider->motion, live->motion) ||
                      collider->mass != live_stroke_mass(live, sync->settings) ||
                      collider->fixed != live->stroke->fixed;
    ARENA_PUSH(sync->arena, sync->colliders, collider);
}

/* Finds what is new, gone or changed, and changes nothing yet. */
static void match_colliders(Sync *sync)
{
    const ColliderList old = sync->physics->colliders;
    size_t next = 0;
    for (size_t i = 0; i < sync->strokes->count; i++) {
        const LiveStroke *live = &sync->strokes->items[i];
        if (live->stroke->decor) {
            continue;
        }
        StrokeCollider *match = NULL;
        for (; next < old.count && old.items[next]->id <= live->id; next++) {
            if (old.items[next]->id == live->id && old.items[next]->shape == live->shape) {
                match = old.items[next];
            } else {
                drop_collider(sync, old.items[next]);
            }
        }
        keep_collider(sync, match != NULL ? match : collider_create(live), i, match == NULL);
    }
    for (; next < old.count; next++) {
        drop_collider(sync, old.items[next]);
    }
}

static bool live_joint_survives(const Sync *sync, const LiveJoint *joint)
{
    const Joint *def = ARRAY_FIND_ID(*sync->defs, joint->def.id);
    return def != NULL && joints_act_alike(&joint->def, def) &&
           (joint->colliders[0] == NULL || !joint->colliders[0]->leaving) &&
           (joint->colliders[1] == NULL || !joint->colliders[1]->leaving);
}

static void take_colliders(Sync *sync)
{
    Physics *physics = sync->physics;
    physics->colliders.count = 0;
    ARRAY_EACH (StrokeCollider *const, each, sync->colliders) {
        StrokeCollider *collider = *each;
        const LiveStroke *live = &sync->strokes->items[collider->stroke_index];
        const bool as_left = !collider->is_new && motion_equal(collider->motion, live->motion);
        /* A collider that has had no body was held up by something, and now may not be. */
        collider->asleep =
            as_left ? collider->body != NULL && collider->body->asleep : live->motion.asleep;
        collider->mass = live_stroke_mass(live, sync->settings);
        collider->friction = live->stroke->friction;
        collider->bounce = live->stroke->bounce;
        collider->fixed = live->stroke->fixed;
        collider->group = live->stroke->group;
        collider->bulge = live_stroke_bulge(live, sync->settings);
        collider->motion = live->motion;
        if (collider->is_new || collider->moved) {
            collider->place = collider->place_before = pose_transform(collider->motion.pose);
        }
        ARRAY_PUSH(physics->colliders, collider);
    }
}

/* Groups the strokes that are welded, by their index plus one. Group 0 is the background. */
static UnionFind group_welded(const Sync *sync)
{
    const UnionFind sets = union_find_create(sync->arena, sync->strokes->count + 1);
    ARRAY_EACH (StrokeCollider *const, collider, sync->colliders) {
        if ((*collider)->fixed) {
            union_find_join(sets, 0, (*collider)->stroke_index + 1);
        }
    }
    ARRAY_EACH (const Joint, def, *sync->defs) {
        if (JOINT_KINDS[def->kind].locks_angle) {
            const StrokeCollider *a = collider_find(sync->physics->colliders, def->a);
            const StrokeCollider *b = collider_find(sync->physics->colliders, def->b);
            if (a != NULL && (b != NULL || def->b == NO_ID)) {
                union_find_join(sets, a->stroke_index + 1, b != NULL ? b->stroke_index + 1 : 0);
            }
        }
    }
    return sets;
}

/* A body stays if its colliders are unchanged and are still just one group. */
static void mark_stale(const Sync *sync, UnionFind sets)
{
    size_t *sizes = ARENA_NEW(sync->arena, size_t, sync->strokes->count + 1);
    ARRAY_EACH (StrokeCollider *const, collider, sync->colliders) {
        const size_t group = union_find_root(sets, (*collider)->stroke_index + 1);
        sizes[group]++;
        (*collider)->stale |= ((*collider)->body == NULL) != (group == 0);
    }
    ARRAY_EACH (Body *const, body, sync->physics->bodies) {
        StrokeCollider *first = (*body)->colliders;
        const size_t group = first->stale ? 0 : union_find_root(sets, first->stroke_index + 1);
        bool stale = group == 0 || sizes[group] != (*body)->collider_count;
        for (const StrokeCollider *collider = first; collider != NULL && !stale;
             collider = collider->next) {
            stale = collider->stale || union_find_root(sets, collider->stroke_index + 1) != group;
        }
        for (StrokeCollider *collider = first; collider != NULL; collider = collider->next) {
            collider->stale = stale;
        }
    }
}

static bool is_stale(const StrokeCollider *collider)
{
    return collider != NULL && collider->stale;
}

static void release_stale(Sync *sync)
{
    Physics *physics = sync->physics;
    if (is_stale(physics->mouse.collider)) {
        mouse_joint_unbind(physics);
        physics->mouse.collider = physics->mouse.collider->leaving ? NULL : physics->mouse.collider;
    }
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        if (is_stale((*joint)->colliders[0]) || is_stale((*joint)->colliders[1])) {
            live_joint_unbind(*joint);
        }
    }
    version1_forget_stale(&physics->space);
    pairs_forget_stale(&physics->pairs);
    ARRAY_EACH (Body *const, body, physics->bodies) {
        if ((*body)->colliders->stale) {
            free(*body);
        }
    }
}

static void make_bodies(Sync *sync, UnionFind sets)
{
    Physics *physics = sync->physics;
    StrokeCollider **firsts = ARENA_NEW(sync->arena, StrokeCollider *, sync->strokes->count + 1);
    for (size_t i = sync->colliders.count; i-- > 0;) {
        StrokeCollider *collider = sync->colliders.items[i];
        if (collider->stale) {
            const size_t group = union_find_root(sets, collider->stroke_index + 1);
            collider->body = NULL;
            collider->place_before = collider->place;
            collider->next = group != 0 ? firsts[group] : NULL;
            firsts[group] = collider;
        }
    }
    physics->bodies.count = physics->awake.count = 0;
    ARRAY_EACH (StrokeCollider *const, each, sync->colliders) {
        StrokeCollider *collider = *each;
        if (union_find_root(sets, collider->stroke_index + 1) == collider->stroke_index + 1) {
            Body *body = collider->stale ? body_create(collider) : collider->body;
            ARRAY_PUSH(physics->bodies, body);
            if (!body->asleep) {
                ARRAY_PUSH(physics->awake, body);
            }
        }
    }
}

static void take_joints(Sync *sync)
{
    Physics *physics = sync->physics;
    JointList kept = {0};
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        if (live_joint_survives(sync, *joint)) {
            ARENA_PUSH(sync->arena, kept, *joint);
        } else {
            live_joint_destroy(*joint);
        }
    }
    size_t next = 0;
    physics->joints.count = 0;
    ARRAY_EACH (const Joint, def, *sync->defs) {
        if (next < kept.count && kept.items[next]->def.id == def->id) {
            ARRAY_PUSH(physics->joints, kept.items[next++]);
        } else {
            LiveJoint *joint = live_joint_create(physics->colliders, def);
            ARRAY_PUSH(physics->joints, joint);
        }
    }
}

/* An island is never partly asleep: what is jointed to a body that has been set going, or leans on
 * it, goes with it. */
static void complete_islands(const Sync *sync)
{
    Physics *physics = sync->physics;
    size_t budget = WAKE_BUDGET;
    ARRAY_EACH (LiveJoint *const, joint, physics->joints) {
        if (live_joint_awake(*joint)) {
            island_wake(physics, live_joint_body(*joint, 0));
            island_wake(physics, live_joint_body(*joint, 1));
        }
    }
    ARRAY_EACH (StrokeCollider *const, collider, sync->colliders) {
        const bool set_going =
            (*collider)->stale && !(*collider)->is_new && body_awake((*collider)->body);
        if (set_going) {
            island_wake_around(physics, *collider, &budget);
        }
    }
}

void physics_sync(Physics *physics, const Scene *scene, const LiveStrokeArray *strokes,
                  const JointArray *joints)
{
    arena_reset(&physics->scratch);
    Sync sync = {physics, &physics->scratch, &scene->settings, strokes, .defs = joints};
    sync.raised = physics->version_1 != (scene->settings.version == 1);
    physics->version_1 = scene->settings.version == 1;
    forces_take(&physics->forces, scene);
    match_colliders(&sync);
    Walls old_walls = walls_renew(&physics->broadphase.walls, &scene->settings);

    take_colliders(&sync);
    const UnionFind sets = group_welded(&sync);
    mark_stale(&sync, sets);
    release_stale(&sync);
    make_bodies(&sync, sets);
    take_joints(&sync);
    joints_link(physics);
    physics->space_current = physics->broadphase.resting.current = false;
    physics->unreported = true;

    rope_joints_lay(physics, joints);
    complete_islands(&sync);
    ARRAY_EACH (StrokeCollider *const, collider, sync.gone) {
        collider_destroy(*collider);
    }
    walls_free(&old_walls);
}
