#include "world/waking.h"

/* A rope's path is its middle, and ink that it holds lies this near to that, in px. */
static const double ROPE_REACH = 2;

typedef struct {
    const Supports *before, *now;
    BoxTree tree;            /* of the strokes as they stood */
    ARRAY(size_t) withdrawn; /* those of them that can no longer be leant on */
    Arena *arena;
} Waking;

Supports supports_copy(const Supports *supports, Arena *arena)
{
    Supports copy = {.scene = supports->scene};
    copy.scene.items = items_share(arena, &supports->scene.items);
    ARRAY_EACH (const LiveStroke, live, supports->strokes) {
        if (!live->stroke->decor) {
            ARENA_PUSH(arena, copy.strokes,
                       (LiveStroke){live->id, ARENA_COPY(arena, live->stroke, 1), live->shape,
                                    live->motion});
        }
    }
    return copy;
}

static Supports in_play(const LiveSet *live, const Scene *scene, Arena *arena)
{
    Supports supports = {*scene, live->strokes};
    supports.scene.items.joints = live_joints(live, scene, arena);
    return supports;
}

Supports supports_of(const LiveSet *live, const Scene *scene, Arena *arena)
{
    const Supports supports = in_play(live, scene, arena);
    return supports_copy(&supports, arena);
}

/* Its share of how far apart two strokes can be that lean on each other. */
static double margin_of(const Waking *waking, const LiveStroke *live)
{
    return LEANING / 2 + live_stroke_bulge(live, &waking->before->scene.settings);
}

static Box reach_of(const Waking *waking, const LiveStroke *live)
{
    return box_grow(box_placed(live->shape->bounds, live_stroke_shape(live).place),
                    margin_of(waking, live));
}

/* The stroke in play that stands where this one did, and acts as it did, or NULL. */
static LiveStroke *unmoved(const Waking *waking, const LiveStroke *old)
{
    LiveStroke *live = ARRAY_FIND_ID(waking->now->strokes, old->id);
    return live != NULL && pose_equal(live->motion.pose, old->motion.pose) &&
                   strokes_act_alike(live->stroke, old->stroke)
               ? live
               : NULL;
}

static bool sleeps_on(const Waking *waking, const LiveStroke *old)
{
    const LiveStroke *live = old != NULL ? unmoved(waking, old) : NULL;
    return live != NULL && live->motion.asleep && !live->stroke->fixed;
}

static void wake(Waking *waking, Id id)
{
    const LiveStroke *old = ARRAY_FIND_ID(waking->before->strokes, id);
    if (sleeps_on(waking, old)) {
        unmoved(waking, old)->motion.asleep = false;
        ARENA_PUSH(waking->arena, waking->withdrawn, (size_t)(old - waking->before->strokes.items));
    }
}

static void wake_ends(Waking *waking, const Joint *joint)
{
    wake(waking, joint->a);
    wake(waking, joint->b);
}

static void wake_leaning_on(Waking *waking, const LiveStroke *support)
{
    for (BoxSearch search = box_search(&waking->tree, reach_of(waking, support));
         box_search_next(&search);) {
        const LiveStroke *other = &waking->before->strokes.items[search.item];
        if (sleeps_on(waking, other) &&
            ink_overlaps(live_stroke_shape(support), live_stroke_shape(other),
                         -margin_of(waking, support) - margin_of(waking, other))) {
            wake(waking, other->id);
        }
    }
}

/* The strokes that a rope went around or lay on. */
static IdArray strokes_along(const Waking *waking, const Joint *rope)
{
    IdArray found = {0};
    for (size_t i = 0; i < rope->path_count; i++) {
        for (BoxSearch search =
                 box_search(&waking->tree, box_around(rope->path[i], ROPE_REACH + LEANING));
             box_search_next(&search);) {
            const LiveStroke *live = &waking->before->strokes.items[search.item];
            const Vec2 point = transform_undo(live_stroke_shape(live).place, rope->path[i]);
            if (ink_distance(live->shape, point) < ROPE_REACH) {
                ARENA_PUSH(waking->arena, found, live->id);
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
        const LiveStroke *live = ARRAY_FIND_ID(waking->before->strokes, *id);
        changed = changed || (live != NULL && unmoved(waking, live) == NULL);
    }
    for (size_t i = 0; changed && i < held.count; i++) {
        wake(waking, held.items[i]);
    }
}

static void follow_joints(Waking *waking, const JointArray *joints)
{
    ARRAY_EACH (const Joint, old, waking->before->scene.items.joints) {
        follow_joint(waking, old, ARRAY_FIND_ID(*joints, old->id));
    }
    ARRAY_EACH (const Joint, joint, *joints) {
        if (joint_pulls(joint) &&
            ARRAY_FIND_ID(waking->before->scene.items.joints, joint->id) == NULL) {
            wake_ends(waking, joint);
        }
    }
}

void waking_compare(const Supports *before, const Supports *now, Arena *arena)
{
    const LiveStrokeArray strokes = before->strokes;
    const bool same_forces = physics_forces_alike(&before->scene, &now->scene);
    Waking waking = {before, now, .arena = arena};
    Box *boxes = ARENA_TAKE(arena, Box, strokes.count);
    for (size_t i = 0; i < strokes.count; i++) {
        boxes[i] = reach_of(&waking, &strokes.items[i]);
    }
    waking.tree = box_tree_create(arena, boxes, strokes.count);
    for (size_t i = 0; i < strokes.count; i++) {
        const LiveStroke *old = &strokes.items[i];
        LiveStroke *live = ARRAY_FIND_ID(now->strokes, old->id);
        if (unmoved(&waking, old) == NULL) {
            ARENA_PUSH(arena, waking.withdrawn, i);
            if (live != NULL) {
                live->motion.asleep &= strokes_act_alike(live->stroke, old->stroke);
                wake_leaning_on(&waking, live);
            }
        } else if (!same_forces) {
            wake(&waking, old->id);
        }
    }
    follow_joints(&waking, &now->scene.items.joints);
    for (size_t i = 0; i < waking.withdrawn.count; i++) {
        wake_leaning_on(&waking, &strokes.items[waking.withdrawn.items[i]]);
    }
}

void waking_follow(LiveSet *live, const Scene *scene, const Supports *before, Arena *arena)
{
    const Supports now = in_play(live, scene, arena);
    waking_compare(before, &now, arena);
}
