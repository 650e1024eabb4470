/* The inputs that make, undo and redo revisions. */
#include <string.h>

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

static void set_down(World *world, const IdArray *arrivals)
{
    joint_graph_set_down(&world->live, world_scene(world), &world->history.start, arrivals,
                         &world->scratch);
}

/* Brings the strokes in play into line with the document, and gives those that were altered. */
static IdArray follow_revision(World *world)
{
    const LiveChanges changes = live_follow(&world->live, world_scene(world), &world->scratch);
    set_down(world, &changes.entered);
    return changes.altered;
}

static void untangle(World *world, const IdArray *altered)
{
    const IdArray tangled = joint_graph_tangled_by(&world->live, world_scene(world),
                                                   &world->history.start, altered, &world->scratch);
    set_down(world, &tangled);
}

static bool check_in_play(const World *world, const Edit *edit, Id id, Error *error)
{
    return live_has(&world->live, id) || ARRAY_FIND_ID(edit->put.strokes, id) != NULL ||
           FAIL(error, "stroke %u has left the scene", (unsigned)id);
}

/* What only the world can judge: whether an id was ever used, and what is still in play. */
static bool check_live(const World *world, const Scene *base, const Edit *edit, Error *error)
{
    bool valid = true;
    ARRAY_EACH (const Stroke, stroke, edit->put.strokes) {
        const bool replaces =
            live_has(&world->live, stroke->id) && items_hold(&base->items, stroke->id);
        valid = valid && (stroke->id >= world->next_id || replaces ||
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

/* A replacement with the same points takes the very same ones, and so keeps its shape. */
static void share_points(StrokeArray *put, const StrokeArray *old)
{
    ARRAY_EACH (Stroke, stroke, *put) {
        const Stroke *replaced = ARRAY_FIND_ID(*old, stroke->id);
        if (replaced != NULL && replaced->point_count == stroke->point_count &&
            memcmp((const char *)replaced->points, stroke->points,
                   stroke->point_count * sizeof(Vec2)) == 0) {
            stroke->points = replaced->points;
        }
    }
}

/* Ink may fall into a no-draw zone, but it may not be changed or fixed there. */
static bool check_zones(const World *world, const Scene *base, const Edit *edit, Error *error)
{
    ARRAY_EACH (const Stroke, stroke, edit->put.strokes) {
        const Stroke *replaced = ARRAY_FIND_ID(base->items.strokes, stroke->id);
        if (replaced != NULL && !strokes_collide_alike(replaced, stroke) &&
            !rules_allow_at(base, stroke, live_pose(&world->live, stroke->id), error)) {
            return false;
        }
    }
    return true;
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
    if (!validate_edit(&base, input->edit, error) ||
        !check_live(world, &base, input->edit, error) || !rules_allow(&base, input->edit, error)) {
        return false;
    }
    Edit edit = *input->edit;
    edit.put = items_share(&world->memory, &edit.put);
    share_points(&edit.put.strokes, &base.items.strokes);
    if (!check_zones(world, &base, &edit, error)) {
        return false;
    }
    live_localise(&world->live, &edit.put);
    if (puzzle_rules_apply(&base.settings)) {
        mark_drawn(&edit.put, &base.items);
    }
    const WaterChange water = amends ? history_current(history)->water : (WaterChange){0};
    history_add(history, (Revision){.parent = parent, .edit = edit, .water = water});
    if (amends || edit.erase.count > 0 || editing_replaces_strokes(world, &edit)) {
        const IdArray altered = follow_revision(world);
        untangle(world, &altered);
    } else {
        live_append(&world->live, world_scene(world), edit.put.strokes.count);
    }
    const Id last = items_last_id(&edit.put);
    world->next_id = last >= world->next_id ? last + 1 : world->next_id;
    return true;
}

/* The strokes that the hand would take along with this one, if it may. */
static bool take_hold(World *world, Id stroke, IdArray *members, Error *error)
{
    const Scene *scene = world_scene(world);
    const LiveStroke *live_stroke = ARRAY_FIND_ID(world->live.strokes, stroke);
    if (live_stroke == NULL) {
        return FAIL(error, "stroke: there is no stroke %u in the scene", (unsigned)stroke);
    }
    if (!settings_offer(&scene->settings, OFFER_GRAB)) {
        return FAIL(error, "This puzzle has no grabbing.");
    }
    if (live_stroke->stroke->fixed || live_stroke->stroke->decor) {
        return FAIL(error, "Fixed ink moves only while paused.");
    }
    if (puzzle_rules_apply(&scene->settings) && !live_stroke->stroke->drawn) {
        return FAIL(error, "That is part of the puzzle.");
    }
    *members =
        joint_graph_component(&world->live, scene, &stroke, 1, JOINED_LOOSE, &world->scratch);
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
    if (!take_hold(world, input->stroke, &members, error)) {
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

/* Steps across `crossed`, in either direction, to revision `to`. */
static void cross(World *world, const Revision *crossed, size_t to)
{
    history_go_to(&world->history, to);
    const IdArray altered = follow_revision(world);
    if (crossed->shifted.count > 0) {
        const IdArray swapped = swap_motions(world, &crossed->shifted);
        set_down(world, &swapped);
        world_drop_physics(world);
    }
    untangle(world, &altered);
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
