#include "world/waking.h"

/* A rope's path is its middle, and ink that it holds lies this near to that, in px. */
static const double ROPE_REACH = 2;

typedef struct {
    Roster *roster;
    const Supports *before;
    BoxTree tree;            /* of the pieces as they stood */
    ARRAY(size_t) withdrawn; /* those of them that can no longer be leant on */
    Arena *arena;
} Waking;

Supports supports_of(const Roster *roster, const Scene *scene, Arena *arena)
{
    Supports supports = {.joints = roster_joints(roster, scene, arena),
                         .jets = scene->items.jets,
                         .gravity = scene->settings.gravity};
    ARENA_DETACH(arena, supports.jets);
    ARRAY_EACH (const LiveStroke, piece, roster->pieces) {
        if (!piece->stroke->decor) {
            ARENA_PUSH(arena, supports.pieces,
                       (LiveStroke){piece->id, NULL, piece->shape, piece->motion});
        }
    }
    return supports;
}

static Box reach_of(const LiveStroke *piece)
{
    return box_grow(box_placed(piece->shape->bounds, live_stroke_shape(piece).place), LEANING);
}

/* The piece in play that stands where this one did, or NULL. */
static LiveStroke *unmoved(const Waking *waking, const LiveStroke *old)
{
    LiveStroke *piece = ARRAY_FIND_ID(waking->roster->pieces, old->id);
    return piece != NULL && pose_equal(piece->motion.pose, old->motion.pose) ? piece : NULL;
}

static bool sleeps_on(const Waking *waking, const LiveStroke *old)
{
    const LiveStroke *piece = old != NULL ? unmoved(waking, old) : NULL;
    return piece != NULL && piece->motion.asleep && !piece->stroke->fixed;
}

static void wake(Waking *waking, Id id)
{
    const LiveStroke *old = ARRAY_FIND_ID(waking->before->pieces, id);
    if (sleeps_on(waking, old)) {
        unmoved(waking, old)->motion.asleep = false;
        ARENA_PUSH(waking->arena, waking->withdrawn, (size_t)(old - waking->before->pieces.items));
    }
}

static void wake_ends(Waking *waking, const Joint *joint)
{
    wake(waking, joint->a);
    wake(waking, joint->b);
}

static void wake_leaning_on(Waking *waking, const LiveStroke *support)
{
    for (BoxSearch search = box_search(&waking->tree, reach_of(support));
         box_search_next(&search);) {
        const LiveStroke *other = &waking->before->pieces.items[search.item];
        if (sleeps_on(waking, other) &&
            ink_overlaps(live_stroke_shape(support), live_stroke_shape(other), -LEANING)) {
            wake(waking, other->id);
        }
    }
}

/* The strokes that a rope went around or lay on. */
static IdArray strokes_along(const Waking *waking, const Joint *rope)
{
    IdArray found = {0};
    for (size_t i = 0; i < rope->path_count; i++) {
        for (BoxSearch search = box_search(&waking->tree, box_around(rope->path[i], ROPE_REACH));
             box_search_next(&search);) {
            const LiveStroke *piece = &waking->before->pieces.items[search.item];
            const Vec2 point = transform_undo(live_stroke_shape(piece).place, rope->path[i]);
            if (ink_distance(piece->shape, point) < ROPE_REACH) {
                ARENA_PUSH(waking->arena, found, piece->id);
            }
        }
    }
    return found;
}

/* `now` is NULL if the joint has gone. */
static void follow_joint(Waking *waking, const Joint *old, const Joint *now)
{
    IdArray held = strokes_along(waking, old);
    ARENA_PUSH(waking->arena, held, old->a);
    ARENA_PUSH(waking->arena, held, old->b);
    bool changed = now == NULL || !joints_act_alike(old, now);
    ARRAY_EACH (const Id, id, held) {
        const LiveStroke *piece = ARRAY_FIND_ID(waking->before->pieces, *id);
        changed = changed || (piece != NULL && unmoved(waking, piece) == NULL);
    }
    for (size_t i = 0; changed && i < held.count; i++) {
        wake(waking, held.items[i]);
    }
}

static void follow_joints(Waking *waking, const JointArray *joints)
{
    ARRAY_EACH (const Joint, old, waking->before->joints) {
        follow_joint(waking, old, ARRAY_FIND_ID(*joints, old->id));
    }
    ARRAY_EACH (const Joint, joint, *joints) {
        if (joint_pulls(joint) && ARRAY_FIND_ID(waking->before->joints, joint->id) == NULL) {
            wake_ends(waking, joint);
        }
    }
}

void waking_follow(Roster *roster, const Scene *scene, const Supports *before, Arena *arena)
{
    const LiveStrokeArray pieces = before->pieces;
    const bool same_forces = vec2_equal(before->gravity, scene->settings.gravity) &&
                             jets_act_alike(&before->jets, &scene->items.jets);
    Waking waking = {roster, before, .arena = arena};
    Box *boxes = ARENA_TAKE(arena, Box, pieces.count);
    for (size_t i = 0; i < pieces.count; i++) {
        boxes[i] = reach_of(&pieces.items[i]);
        if (unmoved(&waking, &pieces.items[i]) == NULL) {
            ARENA_PUSH(arena, waking.withdrawn, i);
        } else if (!same_forces) {
            wake(&waking, pieces.items[i].id);
        }
    }
    waking.tree = box_tree_create(arena, boxes, pieces.count);
    const JointArray joints = roster_joints(roster, scene, arena);
    follow_joints(&waking, &joints);
    for (size_t i = 0; i < waking.withdrawn.count; i++) {
        wake_leaning_on(&waking, &pieces.items[waking.withdrawn.items[i]]);
    }
}
