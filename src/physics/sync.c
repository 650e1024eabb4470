/* Reconciles parts, bodies and ties with the scene. A body is never altered: if anything about
 * its parts differs, it is stale, and a new one is made from their motions. */
#include "physics/groups.h"
#include "physics/hand.h"
#include "physics/nearby.h"
#include "physics/rope.h"
#include "physics/sleep.h"
#include "physics/tie.h"

/* Its lists are in the scratch arena. */
typedef struct {
    Physics *physics;
    Arena *arena;
    const LiveStrokeArray *pieces;
    const JointArray *joints;
    PartList parts; /* as they are to be */
    PartList gone;
    TieList new_ties;
    size_t budget; /* for waking */
} Sync;

static bool motion_equal(Motion a, Motion b)
{
    return pose_equal(a.pose, b.pose) && vec2_equal(a.velocity, b.velocity) && a.spin == b.spin &&
           a.asleep == b.asleep;
}

static void drop_part(Sync *sync, Part *part)
{
    part->is_new = part->moved = false;
    part->leaving = part->stale = true;
    ARENA_PUSH(sync->arena, sync->gone, part);
}

static void keep_part(Sync *sync, Part *part, size_t index, bool is_new)
{
    const LiveStroke *piece = &sync->pieces->items[index];
    part->piece = index;
    part->is_new = is_new;
    part->moved = !is_new && !pose_equal(part->motion.pose, piece->motion.pose);
    part->stale = is_new || !motion_equal(part->motion, piece->motion) ||
                  part->mass != piece_mass(piece) || part->fixed != piece->stroke->fixed;
    ARENA_PUSH(sync->arena, sync->parts, part);
}

/* Finds what is new, gone or changed, and changes nothing yet. */
static void match_parts(Sync *sync)
{
    const PartList old = sync->physics->parts;
    size_t next = 0;
    for (size_t i = 0; i < sync->pieces->count; i++) {
        const LiveStroke *piece = &sync->pieces->items[i];
        if (piece->stroke->decor) {
            continue;
        }
        Part *match = NULL;
        for (; next < old.count && old.items[next]->id <= piece->id; next++) {
            if (old.items[next]->id == piece->id && old.items[next]->shape == piece->shape) {
                match = old.items[next];
            } else {
                drop_part(sync, old.items[next]);
            }
        }
        keep_part(sync, match != NULL ? match : part_create(piece), i, match == NULL);
    }
    for (; next < old.count; next++) {
        drop_part(sync, old.items[next]);
    }
}

static bool tie_survives(const Sync *sync, const Tie *tie)
{
    const Joint *joint = ARRAY_FIND_ID(*sync->joints, tie->joint.id);
    return joint != NULL && joints_act_alike(&tie->joint, joint) &&
           (tie->parts[0] == NULL || !tie->parts[0]->leaving) &&
           (tie->parts[1] == NULL || !tie->parts[1]->leaving);
}

/* Whether what leant on it may now fall. */
static bool lets_down(const Sync *sync, const Part *part)
{
    if (part->is_new) {
        return false;
    }
    if (part->leaving || part->moved) {
        return true;
    }
    const Stroke *stroke = sync->pieces->items[part->piece].stroke;
    return part->fixed != stroke->fixed || part->friction != stroke->friction;
}

static void wake_ends(Physics *physics, const Tie *tie)
{
    sleep_wake(physics, tie_body(tie, 0));
    sleep_wake(physics, tie_body(tie, 1));
    if (tie->rope != NULL) {
        rope_wake_bodies(physics, tie->rope);
    }
}

/* While the old bodies still stand, wakes those that are about to lose their support. */
static void wake_unsupported(Sync *sync)
{
    Physics *physics = sync->physics;
    ARRAY_EACH (Part *const, part, physics->parts) {
        if (lets_down(sync, *part)) {
            sleep_wake_around(physics, *part, &sync->budget);
            sleep_wake(physics, (*part)->body);
        }
    }
    ARRAY_EACH (Tie *const, each, physics->ties) {
        const Tie *tie = *each;
        const bool shifted = (tie->parts[0] != NULL && tie->parts[0]->moved) ||
                             (tie->parts[1] != NULL && tie->parts[1]->moved);
        if (shifted || !tie_survives(sync, tie) ||
            (tie->rope != NULL && rope_is_disturbed(tie->rope))) {
            wake_ends(physics, tie);
        }
    }
}

static void take_settings(Physics *physics, const Settings *settings, const JetArray *jets)
{
    if (vec2_equal(physics->gravity, settings->gravity) && jets_act_alike(&physics->jets, jets)) {
        return;
    }
    physics->gravity = settings->gravity;
    physics->jets.count = 0;
    ARRAY_EACH (const Jet, jet, *jets) {
        ARRAY_PUSH(physics->jets, *jet);
    }
    ARRAY_EACH (Body *const, body, physics->bodies) {
        sleep_wake(physics, *body);
    }
}

static void take_parts(Sync *sync)
{
    Physics *physics = sync->physics;
    physics->parts.count = 0;
    ARRAY_EACH (Part *const, each, sync->parts) {
        Part *part = *each;
        const LiveStroke *piece = &sync->pieces->items[part->piece];
        const bool as_left = !part->is_new && motion_equal(part->motion, piece->motion);
        /* A part that has had no body was held up by something, and now may not be. */
        part->asleep = as_left ? part->body != NULL && part->body->asleep : piece->motion.asleep;
        part->mass = piece_mass(piece);
        part->friction = piece->stroke->friction;
        part->bounce = piece->stroke->bounce;
        part->fixed = piece->stroke->fixed;
        part->motion = piece->motion;
        if (part->is_new || part->moved) {
            part->place = part->place_before = pose_transform(part->motion.pose);
        }
        ARRAY_PUSH(physics->parts, part);
    }
}

/* Groups the pieces that are welded, by their index plus one. Group 0 is the background. */
static Groups group_welded(const Sync *sync)
{
    const Groups groups = groups_create(sync->arena, sync->pieces->count + 1);
    ARRAY_EACH (Part *const, part, sync->parts) {
        if ((*part)->fixed) {
            groups_join(groups, 0, (*part)->piece + 1);
        }
    }
    ARRAY_EACH (const Joint, joint, *sync->joints) {
        if (joint->kind == JOINT_WELD) {
            const Part *a = physics_part(sync->physics, joint->a);
            const Part *b = physics_part(sync->physics, joint->b);
            if (a != NULL && (b != NULL || joint->b == NO_ID)) {
                groups_join(groups, a->piece + 1, b != NULL ? b->piece + 1 : 0);
            }
        }
    }
    return groups;
}

/* A body stays if its parts are unchanged and are still just one group. */
static void mark_stale(const Sync *sync, Groups groups)
{
    size_t *sizes = ARENA_NEW(sync->arena, size_t, sync->pieces->count + 1);
    ARRAY_EACH (Part *const, part, sync->parts) {
        const size_t group = groups_first(groups, (*part)->piece + 1);
        sizes[group]++;
        (*part)->stale |= ((*part)->body == NULL) != (group == 0);
    }
    ARRAY_EACH (Body *const, body, sync->physics->bodies) {
        Part *first = (*body)->parts;
        const size_t group = first->stale ? 0 : groups_first(groups, first->piece + 1);
        bool stale = group == 0 || sizes[group] != (*body)->part_count;
        for (const Part *part = first; part != NULL && !stale; part = part->next) {
            stale = part->stale || groups_first(groups, part->piece + 1) != group;
        }
        for (Part *part = first; part != NULL; part = part->next) {
            part->stale = stale;
        }
    }
}

static bool is_stale(const Part *part)
{
    return part != NULL && part->stale;
}

static void release_stale(Sync *sync)
{
    Physics *physics = sync->physics;
    if (is_stale(physics->hand.part)) {
        hand_unbind(physics);
        physics->hand.part = physics->hand.part->leaving ? NULL : physics->hand.part;
    }
    ARRAY_EACH (Tie *const, tie, physics->ties) {
        if (is_stale((*tie)->parts[0]) || is_stale((*tie)->parts[1])) {
            tie_unbind(*tie);
        }
    }
    space_forget_stale(&physics->space);
    ARRAY_EACH (Body *const, body, physics->bodies) {
        if ((*body)->parts->stale) {
            free(*body);
        }
    }
}

static void make_bodies(Sync *sync, Groups groups)
{
    Physics *physics = sync->physics;
    Part **firsts = ARENA_NEW(sync->arena, Part *, sync->pieces->count + 1);
    for (size_t i = sync->parts.count; i-- > 0;) {
        Part *part = sync->parts.items[i];
        if (part->stale) {
            const size_t group = groups_first(groups, part->piece + 1);
            part->body = NULL;
            part->place_before = part->place;
            part->next = group != 0 ? firsts[group] : NULL;
            firsts[group] = part;
        }
    }
    physics->bodies.count = physics->awake.count = 0;
    ARRAY_EACH (Part *const, each, sync->parts) {
        Part *part = *each;
        if (groups_first(groups, part->piece + 1) == part->piece + 1) {
            Body *body = part->stale ? body_create(part) : part->body;
            ARRAY_PUSH(physics->bodies, body);
            if (!body->asleep) {
                ARRAY_PUSH(physics->awake, body);
            }
        }
    }
}

static void take_ties(Sync *sync)
{
    Physics *physics = sync->physics;
    TieList kept = {0};
    ARRAY_EACH (Tie *const, tie, physics->ties) {
        if (tie_survives(sync, *tie)) {
            ARENA_PUSH(sync->arena, kept, *tie);
        } else {
            tie_destroy(*tie);
        }
    }
    size_t next = 0;
    physics->ties.count = 0;
    ARRAY_EACH (const Joint, joint, *sync->joints) {
        if (next < kept.count && kept.items[next]->joint.id == joint->id) {
            ARRAY_PUSH(physics->ties, kept.items[next++]);
        } else {
            Tie *tie = tie_create(physics, joint);
            ARRAY_PUSH(physics->ties, tie);
            ARENA_PUSH(sync->arena, sync->new_ties, tie);
        }
    }
}

/* Wakes the sleepers that the new state of things disturbs. */
static void wake_disturbed(Sync *sync)
{
    Physics *physics = sync->physics;
    ARRAY_EACH (Tie *const, each, sync->new_ties) {
        const Tie *tie = *each;
        for (size_t end = 0; end < 2; end++) {
            /* A tie that came with its sleeper leaves it be. */
            if (joint_pulls(&tie->joint) && tie->parts[end] != NULL && !tie->parts[end]->is_new) {
                sleep_wake(physics, tie_body(tie, end));
            }
        }
    }
    ARRAY_EACH (Tie *const, tie, physics->ties) {
        if (body_awake(tie_body(*tie, 0)) || body_awake(tie_body(*tie, 1))) {
            sleep_wake(physics, tie_body(*tie, 0));
            sleep_wake(physics, tie_body(*tie, 1));
        }
    }
    ARRAY_EACH (Part *const, part, sync->parts) {
        const bool set_going = (*part)->stale && !(*part)->is_new && body_awake((*part)->body);
        if ((*part)->moved || set_going) {
            sleep_wake_around(physics, *part, &sync->budget);
        }
    }
}

void physics_sync(Physics *physics, const Settings *settings, const LiveStrokeArray *pieces,
                  const JointArray *joints, const JetArray *jets)
{
    arena_reset(&physics->scratch);
    Sync sync = {physics, &physics->scratch, pieces, joints, .budget = WAKE_BUDGET};
    take_settings(physics, settings, jets);
    match_parts(&sync);
    wake_unsupported(&sync);

    take_parts(&sync);
    const Groups groups = group_welded(&sync);
    mark_stale(&sync, groups);
    release_stale(&sync);
    make_bodies(&sync, groups);
    take_ties(&sync);
    ties_link(physics);
    physics->space_current = physics->resting.current = false;
    physics->unreported = true;

    ropes_lay(physics, joints);
    wake_disturbed(&sync);
    ARRAY_EACH (Part *const, part, sync.gone) {
        part_destroy(*part);
    }
}
