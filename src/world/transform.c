/* Moving, turning, resizing and flipping what is in a scene. The turn and the shift go into the
 * strokes' poses, and a stretch into their points. It is all tried on a copy of the live set, so a
 * refusal changes nothing. */
#include "scene/limits.h"
#include "scene/ranges.h"
#include "scene/rules.h"
#include "scene/validate.h"
#include "world/internal.h"
#include "world/joint_graph.h"

typedef struct {
    World *world;
    Affine affine;
    IdArray items;   /* those asked for, sorted */
    IdArray members; /* the strokes among them */
    size_t parent;
    Scene base, scene;     /* the document before and after */
    LiveSet before, after; /* and how its strokes stand */
    JointArray lying;      /* the joints before, with the ropes as they lie */
    Edit edit;
    ARRAY(InkShape *) shapes; /* made for the trial */
} Trial;

/* A stroke's own coordinates go with its pose, so only a stretch changes them. */
static Vec2 stretched(const Trial *trial, Transform place, Vec2 own)
{
    return affine_is_rigid(trial->affine)
               ? own
               : transform_undo(place, affine_stretch(trial->affine, transform_apply(place, own)));
}

static Stroke transformed_stroke(const Trial *trial, const LiveStroke *live)
{
    Stroke stroke = *live->stroke;
    stroke.asleep = stroke.home_motion.asleep = false;
    if (affine_is_rigid(trial->affine)) {
        return stroke;
    }
    const Transform place = pose_transform(live->motion.pose);
    Vec2 *points = ARENA_TAKE(&trial->world->memory, Vec2, stroke.point_count);
    for (size_t i = 0; i < stroke.point_count; i++) {
        points[i] = stretched(trial, place, stroke.points[i]);
    }
    stroke.points = points;
    double heavier = fabs(trial->affine.scale.x * trial->affine.scale.y);
    if (puzzle_rules_apply(&trial->base.settings)) {
        heavier = rules_stroke_cost(&stroke) / rules_stroke_cost(live->stroke);
    } else if (stroke.width > 0) {
        stroke.width =
            clamp(stroke.width * affine_zoom(trial->affine), LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH);
    }
    stroke.mass = stroke.mass > 0 ? clamp(stroke.mass * heavier, LEAST_MASS, GREATEST_MASS) : 0;
    return stroke;
}

static double span_of(const LiveSet *live, const Joint *joint)
{
    return vec2_distance(pose_apply(live_pose(live, joint->a), joint->anchor_a),
                         pose_apply(live_pose(live, joint->b), joint->anchor_b));
}

/* A rope that goes along whole keeps its shape. One that is left tied to something pays out, and a
 * spring stretches. */
static void follow_span(const Trial *trial, Joint *joint, bool whole)
{
    const Joint *old = ARRAY_FIND_ID(trial->lying, joint->id);
    if (old == NULL) {
        return;
    }
    const double span = span_of(&trial->after, joint);
    if (!whole) {
        joint->length = JOINT_KINDS[joint->kind].stretches
                            ? joint->length
                            : clamp(span, joint->length, LIMIT_OFFSET);
        return;
    }
    const double old_span = span_of(&trial->before, old);
    if (!affine_is_rigid(trial->affine) && old_span > 0) {
        joint->length *= span / old_span;
    }
    Vec2 *path = ARENA_TAKE(&trial->world->memory, Vec2, old->path_count);
    for (size_t i = 0; i < old->path_count; i++) {
        path[i] = affine_apply(trial->affine, old->path[i]);
    }
    joint->path = path;
    joint->path_count = old->path_count;
}

static void follow_joint(const Trial *trial, Joint *joint, bool whole)
{
    if (JOINT_KINDS[joint->kind].two_anchors) {
        follow_span(trial, joint, whole);
    }
    if (ids_hold(&trial->members, joint->a) != ids_hold(&trial->members, joint->b)) {
        joint->twist =
            live_pose(&trial->after, joint->a).angle - live_pose(&trial->after, joint->b).angle;
    }
    /* A mirrored car drives the other way, but Right still means right. */
    if (affine_flips(trial->affine) && joint->drive == DRIVE_NONE) {
        joint->motor = 0 - joint->motor;
    }
}

/* Returns how many of the item's anchors go along. One on a stroke that stays behind does too,
 * unless it is an end of a rope or a spring. */
static size_t move_anchors(const Trial *trial, ItemKind kind, void *item)
{
    const bool spans = kind == ITEM_JOINT && JOINT_KINDS[((Joint *)item)->kind].two_anchors;
    const bool asked = ids_hold(&trial->items, item_id(item));
    size_t moved = 0;
    ANCHORS_EACH (anchor, kind) {
        const Id stroke = anchor_stroke(anchor, item);
        const Transform place = pose_transform(live_pose(&trial->before, stroke));
        Vec2 *at = anchor_point(anchor, item);
        if (ids_hold(&trial->members, stroke)) {
            *at = stretched(trial, place, *at);
            moved++;
        } else if (spans ? asked && stroke == NO_ID : live_has(&trial->before, stroke)) {
            *at = transform_undo(place, affine_apply(trial->affine, transform_apply(place, *at)));
            moved++;
        }
    }
    return moved;
}

static void transform_item(const Trial *trial, ItemKind kind, void *item)
{
    const ItemKindInfo *info = &ITEM_KINDS[kind];
    const Affine affine = trial->affine;
    if (info->extent != 0) {
        /* A box stays square to the scene, so it is its middle that goes along. */
        Vec2 *at = anchor_point(info->anchors, item);
        Vec2 *size = ITEM_MEMBER(Vec2, item, info->extent);
        const Vec2 middle = affine_apply(affine, vec2_along(*at, *size, 0.5));
        *size = vec2(size->x * fabs(affine.scale.x), size->y * fabs(affine.scale.y));
        *at = vec2_along(middle, *size, -0.5);
    } else if (kind == ITEM_JOINT) {
        follow_joint(trial, item, move_anchors(trial, kind, item) == info->anchor_count);
    } else {
        move_anchors(trial, kind, item);
    }
    if (info->direction != 0) {
        const Id carrier = anchor_stroke(info->anchors, item);
        double *direction = ITEM_MEMBER(double, item, info->direction);
        const double pointing = *direction + live_pose(&trial->before, carrier).angle;
        *direction = remainder(
            affine_direction(affine, pointing) - live_pose(&trial->after, carrier).angle, 360);
    }
    if (kind == ITEM_JET) {
        ((Jet *)item)->force =
            vec2_rotate(vec2(((Jet *)item)->force.x * copysign(1, affine.scale.x),
                             ((Jet *)item)->force.y * copysign(1, affine.scale.y)),
                        vec2_from_degrees(affine.pose.angle));
    } else if (kind == ITEM_LABEL) {
        ((Label *)item)->size = clamp(((Label *)item)->size * affine_zoom(affine),
                                      LIMIT_MIN_LABEL_SIZE, LIMIT_MAX_LABEL_SIZE);
    }
}

/* An ItemTest. What only rides on the strokes goes with their poses, and needs no change. */
static bool is_affected(ItemKind kind, const void *item, const void *context)
{
    const Trial *trial = context;
    const ItemKindInfo *info = &ITEM_KINDS[kind];
    size_t carried = 0;
    ANCHORS_EACH (anchor, kind) {
        carried += ids_hold(&trial->members, anchor_stroke(anchor, item));
    }
    const bool has_path = kind == ITEM_JOINT && JOINT_KINDS[((const Joint *)item)->kind].has_path;
    const bool rides = carried == info->anchor_count && affine_is_rigid(trial->affine) && !has_path;
    return kind != ITEM_STROKE && !rides && (carried > 0 || ids_hold(&trial->items, item_id(item)));
}

/* The live set as it was before this drag began. */
static void go_back(Trial *trial, bool amends)
{
    World *world = trial->world;
    const History *history = &world->history;
    trial->parent = amends ? history_current(history)->parent : history->current;
    trial->base = amends ? history_parent_scene(history, &world->scratch) : history->scene;
    trial->before = world->live;
    ARENA_DETACH(&world->scratch, trial->before.strokes);
    ARRAY_EACH (LiveStroke, live, trial->before.strokes) {
        const StrokeMotion *was =
            amends ? ARRAY_FIND_ID(history_current(history)->shifted, live->id) : NULL;
        live->stroke = ARRAY_FIND_ID(trial->base.items.strokes, live->id);
        live->motion = was != NULL ? was->motion : live->motion;
    }
    trial->lying = live_joints(&trial->before, &trial->base, &world->scratch);
}

static void write_edit(Trial *trial)
{
    World *world = trial->world;
    trial->after = trial->before;
    ARENA_DETACH(&world->scratch, trial->after.strokes);
    Items put = items_select(&world->scratch, &trial->base.items, is_affected, trial);
    ARRAY_EACH (LiveStroke, live, trial->after.strokes) {
        if (ids_hold(&trial->members, live->id)) {
            ARENA_PUSH(&world->scratch, put.strokes, transformed_stroke(trial, live));
            live->motion = (Motion){.pose = pose_then(live->motion.pose, trial->affine.pose)};
        }
    }
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, &put, kind) {
            transform_item(trial, kind, item);
        }
    }
    trial->edit.put = items_share(&world->memory, &put);
}

/* Gives `after` the new strokes, with shapes that are good for asking what touches what. */
static void shape_strokes(Trial *trial)
{
    Arena *arena = &trial->world->scratch;
    trial->scene = trial->base;
    trial->scene.items = items_share(arena, &trial->base.items);
    edit_apply(arena, &trial->scene, &trial->edit);
    for (size_t i = 0; i < trial->after.strokes.count; i++) {
        LiveStroke *live = &trial->after.strokes.items[i];
        const Stroke *stroke = ARRAY_FIND_ID(trial->scene.items.strokes, live->id);
        live->stroke = stroke;
        if (!strokes_share_shape(stroke, trial->world->live.strokes.items[i].stroke)) {
            InkShape *shape = ink_shape_create_line(stroke->points, stroke->point_count,
                                                    stroke->width, stroke->filled);
            ARENA_PUSH(arena, trial->shapes, shape);
            live->shape = shape;
        }
    }
}

/* Ink that is turned or grows where it rests rises to make room. Where it ends up is its home. */
static bool settle(Trial *trial, bool may_rise, Error *error)
{
    Arena *arena = &trial->world->scratch;
    if (may_rise) {
        joint_graph_set_down(&trial->after, &trial->scene, NULL, &trial->members, arena);
    }
    if (joint_graph_is_tangled(&trial->after, &trial->scene, &trial->members, arena)) {
        return FAIL(error, "Other ink is in the way.");
    }
    ARRAY_EACH (Stroke, stroke, trial->edit.put.strokes) {
        stroke->home = live_pose(&trial->after, stroke->id);
        if (!rules_allow_at(&trial->scene, stroke, stroke->home, error)) {
            return false;
        }
    }
    return true;
}

static void commit(Trial *trial)
{
    World *world = trial->world;
    Revision revision = {.parent = trial->parent, .edit = trial->edit, .is_transform = true};
    for (size_t i = 0; i < world->live.strokes.count; i++) {
        const LiveStroke *was = &trial->before.strokes.items[i];
        if (ids_hold(&trial->members, was->id)) {
            ARENA_PUSH(&world->scratch, revision.shifted,
                       (StrokeMotion){was->id, live_kept_motion(was->motion)});
        }
        world->live.strokes.items[i].motion = trial->after.strokes.items[i].motion;
    }
    ARENA_DETACH(&world->memory, revision.shifted);
    history_add(&world->history, revision);
    live_follow(&world->live, world_scene(world), &world->scratch);
    world_drop_physics(world);
}

static bool try_and_commit(Trial *trial, bool may_rise, Error *error)
{
    shape_strokes(trial);
    const bool settled = settle(trial, may_rise, error);
    for (size_t i = 0; i < trial->shapes.count; i++) {
        ink_shape_destroy(trial->shapes.items[i]);
    }
    if (settled) {
        commit(trial);
    }
    return settled;
}

static bool amends_a_transform(const World *world, const Input *input)
{
    const History *history = &world->history;
    return input->amends && history->undone.count == 0 && history_current(history)->is_transform;
}

/* Notes the strokes among the items, if the player may take hold of them all. */
static bool take_items(Trial *trial, Error *error)
{
    World *world = trial->world;
    const bool in_puzzle = puzzle_rules_apply(&world_scene(world)->settings);
    if (!settings_offer(&world_scene(world)->settings, OFFER_GRAB)) {
        return FAIL(error, "This puzzle has no grabbing.");
    }
    ARRAY_EACH (const Id, id, trial->items) {
        ItemKind kind;
        const void *item = items_find_any(&world_scene(world)->items, *id, &kind);
        if (item == NULL || !live_holds_item(kind, item, &world->live)) {
            return FAIL(error, "items: there is no item %u in the scene", (unsigned)*id);
        }
        if (in_puzzle && !item_is_drawn(kind, item)) {
            return FAIL(error, "That is part of the puzzle.");
        }
        if (kind == ITEM_STROKE) {
            ARENA_PUSH(&world->scratch, trial->members, *id);
        }
    }
    return true;
}

static bool check_rules(const Trial *trial, Error *error)
{
    if (!puzzle_rules_apply(&trial->base.settings)) {
        return true;
    }
    Edit placed = {.put = items_share(&trial->world->scratch, &trial->edit.put)};
    live_place(&trial->after, &placed.put);
    ARRAY_EACH (const Joint, joint, placed.put.joints) {
        if (!ids_hold(&trial->members, joint->a) && !ids_hold(&trial->members, joint->b)) {
            return FAIL(error, "In a puzzle, a joint moves only with its ink.");
        }
    }
    return rules_allow(&trial->base, &placed, error);
}

bool transform_items(World *world, const Input *input, Error *error)
{
    Trial trial = {.world = world, .affine = input->affine, .items = input->items};
    ARENA_DETACH(&world->scratch, trial.items);
    ids_sort(&trial.items);
    if (!take_items(&trial, error)) {
        return false;
    }
    go_back(&trial, amends_a_transform(world, input));
    write_edit(&trial);
    const bool only_shifts = affine_is_rigid(trial.affine) && trial.affine.pose.angle == 0;
    return validate_edit(&trial.base, &trial.edit, error) && check_rules(&trial, error) &&
           try_and_commit(&trial, !only_shifts, error);
}

bool transform_to_pose(World *world, const Input *input, Error *error)
{
    if (ARRAY_FIND_ID(world->live.strokes, input->stroke) == NULL) {
        return FAIL(error, "stroke: there is no stroke %u in the scene", (unsigned)input->stroke);
    }
    Trial trial = {.world = world};
    trial.items = joint_graph_component(&world->live, world_scene(world), &input->stroke, 1,
                                        JOINED_RIGID, &world->scratch);
    if (!take_items(&trial, error)) {
        return false;
    }
    go_back(&trial, amends_a_transform(world, input) &&
                        ARRAY_FIND_ID(history_current(&world->history)->shifted, input->stroke));
    const Pose was = live_pose(&trial.before, input->stroke);
    trial.affine = affine_of_pose(pose_then(pose_inverse(was), input->pose));
    write_edit(&trial);
    return try_and_commit(&trial, false, error);
}
