/* The inputs that make, undo and redo revisions. */
#include "scene/limits.h"
#include "scene/rules.h"
#include "scene/validate.h"
#include "world/internal.h"
#include "world/joint_graph.h"

/* The revision that an input builds on. */
static size_t parent_for(const World *world, const Input *input)
{
    const History *history = &world->history;
    return input->amends && history->undone.count == 0 ? history_current(history)->parent
                                                       : history->current;
}

static void follow_revision(World *world)
{
    const IdArray entered = live_follow(&world->live, world_scene(world), &world->scratch);
    joint_graph_set_down(&world->live, world_scene(world), &world->history.start, &entered,
                         &world->scratch);
}

static bool check_in_play(const World *world, const Edit *edit, Id id, Error *error)
{
    return live_has(&world->live, id) || ARRAY_FIND_ID(edit->put.strokes, id) != NULL ||
           FAIL(error, "stroke %u has left the scene", (unsigned)id);
}

/* What only the world can judge: whether an id was ever used, and what is still in play. */
static bool check_live(const World *world, const Edit *edit, Error *error)
{
    bool valid = true;
    ARRAY_EACH (const Stroke, stroke, edit->put.strokes) {
        valid = valid && (stroke->id >= world->next_id ||
                          FAIL(error, "id %u has been used before", (unsigned)stroke->id));
    }
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &edit->put, kind) {
            ANCHORS_EACH (anchor, kind) {
                valid = valid && check_in_play(world, edit, anchor_stroke(anchor, item), error);
            }
        }
    }
    return valid;
}

static Vec2 to_stroke(const World *world, Id stroke, Vec2 point)
{
    return transform_undo(pose_transform(live_pose(&world->live, stroke)), point);
}

/* What is added to a puzzle is the player's. It goes unnamed, or a solution that is played back
 * would repeat its own names. */
static void mark_drawn(Items *put, const Items *old)
{
    KINDS_EACH (kind) {
        const ItemKindInfo *info = &ITEM_KINDS[kind];
        ITEMS_EACH (void, item, put, kind) {
            const void *replaced = items_find(old, kind, item_id(item));
            if (info->drawn != 0) {
                *ITEM_MEMBER(bool, item, info->drawn) =
                    replaced == NULL || item_is_drawn(kind, replaced);
            }
            if (info->name != 0) {
                *ITEM_MEMBER(const char *, item, info->name) =
                    replaced != NULL ? item_name(kind, replaced) : NULL;
            }
        }
    }
}

bool editing_edit(World *world, const Input *input, Error *error)
{
    History *history = &world->history;
    const size_t parent = parent_for(world, input);
    const bool amends = parent != history->current;
    const Scene base = amends ? history_parent_scene(history, &world->scratch) : history->scene;
    if (!validate_edit(&base, input->edit, error) || !check_live(world, input->edit, error) ||
        !rules_allow(&base, input->edit, error)) {
        return false;
    }
    Edit edit = *input->edit;
    edit.put = items_share(&world->memory, &edit.put);
    live_localise(&world->live, &edit.put);
    if (puzzle_rules_apply(&base.settings)) {
        mark_drawn(&edit.put, &base.items);
    }
    history_add(history, (Revision){.parent = parent, .edit = edit});
    if (amends || edit.erase.count > 0) {
        follow_revision(world);
    } else {
        live_append(&world->live, world_scene(world), edit.put.strokes.count);
    }
    const Id last = items_last_id(&edit.put);
    world->next_id = last >= world->next_id ? last + 1 : world->next_id;
    return true;
}

/* The strokes that the hand would take along with this one, if it may. */
static bool take_hold(World *world, Id stroke, Joined how, IdArray *members, Error *error)
{
    const Scene *scene = world_scene(world);
    const LiveStroke *live_stroke = ARRAY_FIND_ID(world->live.strokes, stroke);
    if (live_stroke == NULL) {
        return FAIL(error, "stroke: there is no stroke %u in the scene", (unsigned)stroke);
    }
    if (!settings_offer(&scene->settings, OFFER_GRAB)) {
        return FAIL(error, "This puzzle has no grabbing.");
    }
    if (how == JOINED_LOOSE && (live_stroke->stroke->fixed || live_stroke->stroke->decor)) {
        return FAIL(error, "Fixed ink moves only while paused.");
    }
    *members = joint_graph_component(&world->live, scene, stroke, how, &world->scratch);
    ARRAY_EACH (const LiveStroke, member, world->live.strokes) {
        const bool moves =
            member->id == stroke || (how == JOINED_RIGID && ids_hold(members, member->id));
        if (moves && puzzle_rules_apply(&scene->settings) && !member->stroke->drawn) {
            return FAIL(error, "That is part of the puzzle.");
        }
    }
    return true;
}

static StrokeMotionArray motions_of(const World *world, const IdArray *members, Arena *arena)
{
    StrokeMotionArray motions = {0};
    ARENA_RESERVE(arena, motions, members->count);
    ARRAY_EACH (const LiveStroke, live_stroke, world->live.strokes) {
        if (ids_hold(members, live_stroke->id)) {
            ARENA_PUSH(arena, motions,
                       (StrokeMotion){live_stroke->id, live_kept_motion(live_stroke->motion)});
        }
    }
    return motions;
}

/* Swaps these with the live motions, and gives the strokes that were there to swap. */
static IdArray swap_motions(World *world, const StrokeMotionArray *motions)
{
    IdArray swapped = {0};
    ARRAY_EACH (StrokeMotion, entry, *motions) {
        LiveStroke *live_stroke = ARRAY_FIND_ID(world->live.strokes, entry->id);
        if (live_stroke != NULL) {
            const Motion now = live_stroke->motion;
            live_stroke->motion = entry->motion;
            entry->motion = live_kept_motion(now);
            ARENA_PUSH(&world->scratch, swapped, live_stroke->id);
        }
    }
    return swapped;
}

bool editing_grab(World *world, const Input *input, Error *error)
{
    IdArray members;
    if (!take_hold(world, input->stroke, JOINED_LOOSE, &members, error)) {
        return false;
    }
    history_add(&world->history,
                (Revision){.parent = world->history.current,
                           .shifted = motions_of(world, &members, &world->memory)});
    world_sync_physics(world);
    physics_grab(world->physics, input->stroke, input->at);
    world->grabbing = true;
    return true;
}

/* A joint to something that stays behind: a pin or weld goes along, a rope pays out, and a spring
 * stretches. */
static Joint dragged_joint(const World *world, Joint joint, const IdArray *members)
{
    const Vec2 a = pose_apply(live_pose(&world->live, joint.a), joint.anchor_a);
    const Vec2 b = pose_apply(live_pose(&world->live, joint.b), joint.anchor_b);
    if (JOINT_KINDS[joint.kind].stretches) {
        return joint;
    }
    if (JOINT_KINDS[joint.kind].two_anchors) {
        joint.length = clamp(vec2_distance(a, b), joint.length, LIMIT_OFFSET);
    } else if (ids_hold(members, joint.a)) {
        joint.anchor_b = to_stroke(world, joint.b, a);
    } else {
        joint.anchor_a = to_stroke(world, joint.a, b);
    }
    joint.twist = live_pose(&world->live, joint.a).angle - live_pose(&world->live, joint.b).angle;
    return joint;
}

/* The edit that makes the members' present poses their homes. */
static Edit edit_of_move(World *world, const Scene *base, const IdArray *members)
{
    Edit edit = {0};
    ARRAY_EACH (const Stroke, stroke, base->items.strokes) {
        if (ids_hold(members, stroke->id)) {
            Stroke moved = *stroke;
            moved.home = live_pose(&world->live, stroke->id);
            moved.asleep = moved.home_motion.asleep = false;
            ARENA_PUSH(&world->memory, edit.put.strokes, moved);
        }
    }
    ARRAY_EACH (const Joint, joint, base->items.joints) {
        if (ids_hold(members, joint->a) != ids_hold(members, joint->b) &&
            live_has(&world->live, joint->a) && live_has(&world->live, joint->b)) {
            ARENA_PUSH(&world->memory, edit.put.joints, dragged_joint(world, *joint, members));
        }
    }
    return edit;
}

/* Whether the strokes, as they now stand, keep out of a puzzle's no-draw zones. */
static bool check_zones(const World *world, const IdArray *members, Error *error)
{
    ARRAY_EACH (const LiveStroke, live_stroke, world->live.strokes) {
        if (ids_hold(members, live_stroke->id) &&
            !rules_allow_at(world_scene(world), live_stroke->stroke, live_stroke->motion.pose,
                            error)) {
            return false;
        }
    }
    return true;
}

bool editing_move(World *world, const Input *input, Error *error)
{
    IdArray members;
    if (!take_hold(world, input->stroke, JOINED_RIGID, &members, error)) {
        return false;
    }
    const Pose change =
        pose_then(pose_inverse(live_pose(&world->live, input->stroke)), input->pose);
    StrokeMotionArray before = motions_of(world, &members, &world->scratch);
    ARRAY_EACH (StrokeMotion, entry, before) {
        entry->motion =
            (Motion){.pose = entry->id == input->stroke ? input->pose
                                                        : pose_then(entry->motion.pose, change)};
    }
    swap_motions(world, &before);
    const bool tangled =
        joint_graph_is_tangled(&world->live, world_scene(world), &members, &world->scratch);
    if (tangled || !check_zones(world, &members, error)) {
        swap_motions(world, &before);
        return tangled ? FAIL(error, "Other ink is in the way.") : false;
    }
    History *history = &world->history;
    const Revision *last = history_current(history);
    const bool amends = parent_for(world, input) != history->current &&
                        ARRAY_FIND_ID(last->shifted, input->stroke) != NULL;
    Revision revision = {.parent = amends ? last->parent : history->current,
                         .shifted = amends ? last->shifted : before};
    ARENA_DETACH(&world->memory, revision.shifted);
    const Scene base = amends ? history_parent_scene(history, &world->scratch) : history->scene;
    revision.edit = edit_of_move(world, &base, &members);
    history_add(history, revision);
    follow_revision(world);
    world_drop_physics(world);
    return true;
}

/* Steps across `crossed`, in either direction, to revision `to`. */
static void cross(World *world, const Revision *crossed, size_t to)
{
    history_go_to(&world->history, to);
    follow_revision(world);
    if (crossed->shifted.count > 0) {
        const IdArray swapped = swap_motions(world, &crossed->shifted);
        joint_graph_set_down(&world->live, world_scene(world), &world->history.start, &swapped,
                             &world->scratch);
        world_drop_physics(world);
    }
}

bool world_can_undo(const World *world)
{
    return world->history.current != 0;
}

bool world_can_redo(const World *world)
{
    return world->history.undone.count > 0 && world->scrubbed == 0;
}

bool editing_undo(World *world, Error *error)
{
    History *history = &world->history;
    if (!world_can_undo(world)) {
        return FAIL(error, "There is nothing to undo.");
    }
    ARRAY_PUSH(history->undone, history->current);
    cross(world, history_current(history), history_current(history)->parent);
    return true;
}

bool editing_redo(World *world, Error *error)
{
    History *history = &world->history;
    if (!world_can_redo(world)) {
        return FAIL(error, "There is nothing to redo.");
    }
    const size_t next = history->undone.items[--history->undone.count];
    cross(world, &history->revisions.items[next], next);
    return true;
}
