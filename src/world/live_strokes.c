#include "world/live_strokes.h"

/* A rope's path still counts if its ends are this near its knots, in px: a taut rope's links
 * trail a fast load by a little. */
static const double ROPE_END_SLACK = 8;

void roster_free(Roster *roster)
{
    ARRAY_EACH (StrokeRecord, record, roster->records) {
        ink_shape_destroy(record->shape);
    }
    ARRAY_FREE(roster->records);
    ARRAY_FREE(roster->shaped);
    ARRAY_FREE(roster->pieces);
    ARRAY_FREE(roster->ropes);
    ARRAY_FREE(roster->rope_points);
}

Motion roster_fresh_motion(const Stroke *stroke, Pose pose)
{
    return (Motion){pose, stroke->velocity, stroke->spin, stroke->asleep};
}

Motion roster_kept_motion(Motion motion)
{
    motion.asleep = motion.asleep && pose_equal(motion.pose, (Pose){0});
    return motion;
}

static StrokeRecord *record_of(Roster *roster, Id id)
{
    StrokeRecord *record = ARRAY_FIND_ID(roster->records, id);
    if (record != NULL) {
        return record;
    }
    ARRAY_PUSH(roster->records, (StrokeRecord){.id = id});
    size_t at = roster->records.count - 1;
    for (; at > 0 && roster->records.items[at - 1].id > id; at--) {
        roster->records.items[at] = roster->records.items[at - 1];
    }
    roster->records.items[at] = (StrokeRecord){.id = id};
    return &roster->records.items[at];
}

static void add_piece(Roster *roster, const Stroke *stroke, Motion motion)
{
    StrokeRecord *record = record_of(roster, stroke->id);
    if (record->shape == NULL) {
        record->shape =
            ink_shape_create(stroke->points, stroke->point_count, stroke->width, stroke->filled);
        ARRAY_PUSH(roster->shaped, stroke->id);
    }
    record->listed = roster->listing + 1;
    ARRAY_PUSH(roster->pieces, (LiveStroke){stroke->id, stroke, record->shape, motion});
}

void roster_set(Roster *roster, const Scene *scene, const Standing *standings, size_t count)
{
    roster->listing++;
    roster->pieces.count = 0;
    size_t next = 0;
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        record_of(roster, stroke->id)->listed = roster->listing + 1;
        if (next < count && standings[next].id == stroke->id) {
            add_piece(roster, stroke, standings[next++].motion);
        }
    }
}

IdArray roster_follow(Roster *roster, const Scene *scene, Arena *arena)
{
    ARRAY_EACH (const LiveStroke, piece, roster->pieces) {
        if (ARRAY_FIND_ID(scene->items.strokes, piece->id) == NULL) {
            StrokeRecord *record = record_of(roster, piece->id);
            record->parked = true;
            record->motion = roster_kept_motion(piece->motion);
        }
    }
    IdArray entered = {0};
    StandingArray standings = {0};
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        const LiveStroke *piece = ARRAY_FIND_ID(roster->pieces, stroke->id);
        StrokeRecord *record = record_of(roster, stroke->id);
        if (piece != NULL) {
            ARENA_PUSH(arena, standings, (Standing){piece->id, piece->motion});
        } else if (record->listed != roster->listing + 1) {
            const Motion motion =
                record->parked ? record->motion : roster_fresh_motion(stroke, stroke->home);
            ARENA_PUSH(arena, standings, (Standing){stroke->id, motion});
            ARENA_PUSH(arena, entered, stroke->id);
        }
        record->parked = false;
    }
    roster_set(roster, scene, standings.items, standings.count);
    return entered;
}

void roster_append(Roster *roster, const Scene *scene, size_t added)
{
    const StrokeArray *strokes = &scene->items.strokes;
    const bool array_moved =
        roster->pieces.count > 0 &&
        roster->pieces.items[0].stroke != ARRAY_FIND_ID(*strokes, roster->pieces.items[0].id);
    for (size_t i = 0; array_moved && i < roster->pieces.count; i++) {
        roster->pieces.items[i].stroke = ARRAY_FIND_ID(*strokes, roster->pieces.items[i].id);
    }
    for (size_t i = strokes->count - added; i < strokes->count; i++) {
        add_piece(roster, &strokes->items[i], roster_fresh_motion(&strokes->items[i], (Pose){0}));
    }
}

void roster_remove(Roster *roster, const IdArray *ids)
{
    ARRAY_REMOVE_IF(LiveStroke, piece, roster->pieces, ids_hold(ids, piece->id));
}

void roster_sweep(Roster *roster)
{
    ARRAY_EACH (const Id, id, roster->shaped) {
        if (!roster_has(roster, *id)) {
            StrokeRecord *record = record_of(roster, *id);
            ink_shape_destroy(record->shape);
            record->shape = NULL;
        }
    }
    ARRAY_REMOVE_IF(Id, id, roster->shaped, !roster_has(roster, *id));
}

Pose roster_pose(const Roster *roster, Id id)
{
    const LiveStroke *piece = ARRAY_FIND_ID(roster->pieces, id);
    return piece != NULL ? piece->motion.pose : (Pose){0};
}

bool roster_holds_item(ItemKind kind, const void *item, const void *roster)
{
    bool held = kind != ITEM_STROKE || roster_has(roster, item_id(item));
    ANCHORS_EACH (anchor, kind) {
        held = held && roster_has(roster, anchor_stroke(anchor, item));
    }
    return held;
}

/* NULL if its kind has none. `turn` becomes the angle of the stroke that it turns with. */
static double *direction_of(const Roster *roster, ItemKind kind, void *item, double *turn)
{
    const ItemKindInfo *info = &ITEM_KINDS[kind];
    if (info->direction == 0) {
        return NULL;
    }
    *turn = roster_pose(roster, anchor_stroke(info->anchors, item)).angle;
    return ITEM_MEMBER(double, item, info->direction);
}

void roster_place(const Roster *roster, Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                Vec2 *at = anchor_point(anchor, item);
                *at = pose_apply(roster_pose(roster, anchor_stroke(anchor, item)), *at);
            }
            double turn = 0;
            double *direction = direction_of(roster, kind, item, &turn);
            if (direction != NULL && turn != 0) {
                *direction = fmod(*direction + turn, 360);
            }
        }
    }
}

void roster_localise(const Roster *roster, Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                const Pose pose = roster_pose(roster, anchor_stroke(anchor, item));
                Vec2 *at = anchor_point(anchor, item);
                *at = transform_undo(pose_transform(pose), *at);
            }
            double turn = 0;
            double *direction = direction_of(roster, kind, item, &turn);
            if (direction != NULL) {
                *direction -= turn;
            }
        }
    }
    ARRAY_EACH (Joint, joint, items->joints) {
        joint->twist = roster_pose(roster, joint->a).angle - roster_pose(roster, joint->b).angle;
    }
}

bool roster_has_sleepers(const Roster *roster)
{
    ARRAY_EACH (const LiveStroke, piece, roster->pieces) {
        if (piece->motion.asleep) {
            return true;
        }
    }
    return false;
}

static void lay_rope(const Roster *roster, Joint *rope)
{
    const RopeLie *lie = ARRAY_FIND_ID(roster->ropes, rope->id);
    if (lie != NULL) {
        rope->path = roster->rope_points.items + lie->first;
        rope->path_count = lie->count;
    }
    const Vec2 from = pose_apply(roster_pose(roster, rope->a), rope->anchor_a);
    const Vec2 to = pose_apply(roster_pose(roster, rope->b), rope->anchor_b);
    if (rope->path_count > 0 &&
        (vec2_distance(rope->path[0], from) > ROPE_END_SLACK ||
         vec2_distance(rope->path[rope->path_count - 1], to) > ROPE_END_SLACK)) {
        rope->path_count = 0;
    }
}

JointArray roster_joints(const Roster *roster, const Scene *scene, Arena *arena)
{
    JointArray joints = scene->items.joints;
    ARENA_DETACH(arena, joints);
    ARRAY_REMOVE_IF(Joint, joint, joints,
                    !roster_has(roster, joint->a) || !roster_has(roster, joint->b));
    ARRAY_EACH (Joint, joint, joints) {
        if (JOINT_KINDS[joint->kind].has_path) {
            lay_rope(roster, joint);
        }
    }
    return joints;
}

void roster_read_ropes(Roster *roster, const Scene *scene, const Physics *physics)
{
    roster->ropes.count = roster->rope_points.count = 0;
    ARRAY_EACH (const Joint, joint, scene->items.joints) {
        if (JOINT_KINDS[joint->kind].has_path && roster_has(roster, joint->a) &&
            roster_has(roster, joint->b)) {
            const size_t first = roster->rope_points.count;
            physics_rope_path(physics, joint->id, NULL, &roster->rope_points);
            ARRAY_PUSH(roster->ropes,
                       (RopeLie){joint->id, (uint32_t)(roster->rope_points.count - first), first});
        }
    }
}
