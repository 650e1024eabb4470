#include "world/live_set.h"

#include "base/memory.h"

/* A rope's path still counts if its ends are this near its knots, in px: a taut rope's links
 * trail a fast load by a little. */
static const double ROPE_END_TOLERANCE = 8;

static void free_shape(KeptShape *kept)
{
    ink_shape_destroy(kept->shape);
    free(kept->of);
    *kept = (KeptShape){0};
}

void live_free(LiveSet *live)
{
    water_free(&live->water);
    ARRAY_EACH (StrokeRecord, record, live->records) {
        free_shape(&record->kept);
    }
    ARRAY_EACH (KeptShape, kept, live->replaced) {
        free_shape(kept);
    }
    ARRAY_FREE(live->replaced);
    ARRAY_FREE(live->records);
    ARRAY_FREE(live->shaped);
    ARRAY_FREE(live->strokes);
    ARRAY_FREE(live->ropes);
    ARRAY_FREE(live->rope_points);
}

Motion live_fresh_motion(const Stroke *stroke)
{
    return (Motion){.velocity = stroke->velocity, .spin = stroke->spin, .asleep = stroke->asleep};
}

Motion live_home_motion(const Stroke *stroke)
{
    const HomeMotion *start = &stroke->home_motion;
    return stroke->has_home_motion
               ? (Motion){stroke->home, start->velocity, start->spin, start->asleep}
               : (Motion){stroke->home, stroke->velocity, stroke->spin, stroke->asleep};
}

Motion live_kept_motion(Motion motion)
{
    motion.asleep = motion.asleep && pose_equal(motion.pose, (Pose){0});
    return motion;
}

static StrokeRecord *record_of(LiveSet *live, Id id)
{
    StrokeRecord *record = ARRAY_FIND_ID(live->records, id);
    if (record != NULL) {
        return record;
    }
    ARRAY_PUSH(live->records, (StrokeRecord){.id = id});
    size_t at = live->records.count - 1;
    for (; at > 0 && live->records.items[at - 1].id > id; at--) {
        live->records.items[at] = live->records.items[at - 1];
    }
    live->records.items[at] = (StrokeRecord){.id = id};
    return &live->records.items[at];
}

/* Physics knows a shape by its address. A stroke that comes back to the one that physics has, as
 * after a look at the past, must get that very one, or play would not go on as a replay does. */
static KeptShape shape_for(LiveSet *live, const Stroke *stroke)
{
    ARRAY_EACH (KeptShape, kept, live->replaced) {
        if (kept->of->id == stroke->id && strokes_share_shape(kept->of, stroke)) {
            const KeptShape found = *kept;
            *kept = live->replaced.items[--live->replaced.count];
            return found;
        }
    }
    return (KeptShape){
        ink_shape_create(stroke->points, stroke->point_count, stroke->width, stroke->filled),
        MEMORY_NEW(Stroke, 1), false};
}

static void add_live_stroke(LiveSet *live, const Stroke *stroke, Motion motion)
{
    StrokeRecord *record = record_of(live, stroke->id);
    const KeptShape old = record->kept;
    if (old.shape == NULL) {
        record->kept = shape_for(live, stroke);
        ARRAY_PUSH(live->shaped, stroke->id);
    } else if (!strokes_share_shape(old.of, stroke)) {
        record->kept = shape_for(live, stroke);
        ARRAY_PUSH(live->replaced, old);
    }
    *record->kept.of = *stroke;
    record->listed = live->listing + 1;
    ARRAY_PUSH(live->strokes, (LiveStroke){stroke->id, stroke, record->kept.shape, motion});
}

void live_set(LiveSet *live, const Scene *scene, const StrokeMotion *motions, size_t count)
{
    live->listing++;
    live->strokes.count = 0;
    size_t next = 0;
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        record_of(live, stroke->id)->listed = live->listing + 1;
        if (next < count && motions[next].id == stroke->id) {
            add_live_stroke(live, stroke, motions[next++].motion);
        }
    }
}

/* Ink that has just been fixed stops where it is. */
static Motion motion_as(const Stroke *stroke, const Stroke *was, Motion motion)
{
    return stroke->fixed && !was->fixed ? (Motion){.pose = motion.pose} : motion;
}

LiveChanges live_follow(LiveSet *live, const Scene *scene, Arena *arena)
{
    ARRAY_EACH (const LiveStroke, live_stroke, live->strokes) {
        if (ARRAY_FIND_ID(scene->items.strokes, live_stroke->id) == NULL) {
            StrokeRecord *record = record_of(live, live_stroke->id);
            record->parked = true;
            record->motion = live_kept_motion(live_stroke->motion);
        }
    }
    LiveChanges changes = {0};
    StrokeMotionArray motions = {0};
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        const LiveStroke *live_stroke = ARRAY_FIND_ID(live->strokes, stroke->id);
        StrokeRecord *record = record_of(live, stroke->id);
        if (live_stroke != NULL) {
            const Stroke *was = record->kept.of;
            ARENA_PUSH(arena, motions,
                       (StrokeMotion){stroke->id, motion_as(stroke, was, live_stroke->motion)});
            if (!strokes_collide_alike(was, stroke)) {
                ARENA_PUSH(arena, changes.altered, stroke->id);
            }
        } else if (record->listed != live->listing + 1) {
            const Motion unparked =
                record->listed == 0 ? live_fresh_motion(stroke) : live_home_motion(stroke);
            const Motion motion = record->parked ? record->motion : unparked;
            ARENA_PUSH(arena, motions, (StrokeMotion){stroke->id, motion});
            ARENA_PUSH(arena, changes.entered, stroke->id);
        }
        record->parked = false;
    }
    live_set(live, scene, motions.items, motions.count);
    return changes;
}

void live_append(LiveSet *live, const Scene *scene, size_t added)
{
    const StrokeArray *strokes = &scene->items.strokes;
    const bool array_moved =
        live->strokes.count > 0 &&
        live->strokes.items[0].stroke != ARRAY_FIND_ID(*strokes, live->strokes.items[0].id);
    for (size_t i = 0; array_moved && i < live->strokes.count; i++) {
        live->strokes.items[i].stroke = ARRAY_FIND_ID(*strokes, live->strokes.items[i].id);
    }
    for (size_t i = strokes->count - added; i < strokes->count; i++) {
        add_live_stroke(live, &strokes->items[i], live_fresh_motion(&strokes->items[i]));
    }
}

void live_remove(LiveSet *live, const IdArray *ids)
{
    ARRAY_REMOVE_IF(LiveStroke, live_stroke, live->strokes, ids_hold(ids, live_stroke->id));
}

void live_sweep(LiveSet *live)
{
    ARRAY_EACH (const Id, id, live->shaped) {
        KeptShape *kept = &record_of(live, *id)->kept;
        kept->lent = true;
        if (!live_has(live, *id)) {
            free_shape(kept);
        }
    }
    ARRAY_REMOVE_IF(Id, id, live->shaped, !live_has(live, *id));
    ARRAY_EACH (KeptShape, kept, live->replaced) {
        free_shape(kept);
    }
    live->replaced.count = 0;
}

void live_free_spent_shapes(LiveSet *live)
{
    ARRAY_EACH (KeptShape, kept, live->replaced) {
        if (!kept->lent) {
            free_shape(kept);
        }
    }
    ARRAY_REMOVE_IF(KeptShape, kept, live->replaced, kept->shape == NULL);
}

void live_follow_points(LiveSet *live)
{
    ARRAY_EACH (StrokeRecord, record, live->records) {
        const LiveStroke *live_stroke = ARRAY_FIND_ID(live->strokes, record->id);
        if (record->kept.of != NULL) {
            record->kept.of->points = live_stroke != NULL ? live_stroke->stroke->points : NULL;
        }
    }
    ARRAY_EACH (KeptShape, kept, live->replaced) {
        kept->of->points = NULL;
    }
}

Pose live_pose(const LiveSet *live, Id id)
{
    const LiveStroke *live_stroke = ARRAY_FIND_ID(live->strokes, id);
    return live_stroke != NULL ? live_stroke->motion.pose : (Pose){0};
}

bool live_holds_item(ItemKind kind, const void *item, const void *live)
{
    bool held = kind != ITEM_STROKE || live_has(live, item_id(item));
    ANCHORS_EACH (anchor, kind) {
        held = held && live_has(live, anchor_stroke(anchor, item));
    }
    return held;
}

/* NULL if its kind has none. `turn` becomes the angle of the stroke that it turns with. */
static double *direction_of(const LiveSet *live, ItemKind kind, void *item, double *turn)
{
    const ItemKindInfo *info = &ITEM_KINDS[kind];
    if (info->direction == 0) {
        return NULL;
    }
    *turn = live_pose(live, anchor_stroke(info->anchors, item)).angle;
    return ITEM_MEMBER(double, item, info->direction);
}

void live_place(const LiveSet *live, Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                Vec2 *at = anchor_point(anchor, item);
                *at = pose_apply(live_pose(live, anchor_stroke(anchor, item)), *at);
            }
            double turn = 0;
            double *direction = direction_of(live, kind, item, &turn);
            if (direction != NULL && turn != 0) {
                *direction = fmod(*direction + turn, 360);
            }
        }
    }
}

void live_localise(const LiveSet *live, Items *items)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                const Pose pose = live_pose(live, anchor_stroke(anchor, item));
                Vec2 *at = anchor_point(anchor, item);
                *at = transform_undo(pose_transform(pose), *at);
            }
            double turn = 0;
            double *direction = direction_of(live, kind, item, &turn);
            if (direction != NULL) {
                *direction -= turn;
            }
        }
    }
    ARRAY_EACH (Joint, joint, items->joints) {
        joint->twist = live_pose(live, joint->a).angle - live_pose(live, joint->b).angle;
    }
}

bool live_has_sleepers(const LiveSet *live)
{
    ARRAY_EACH (const LiveStroke, live_stroke, live->strokes) {
        if (live_stroke->motion.asleep) {
            return true;
        }
    }
    return false;
}

static bool reaches_its_knots(const LiveSet *live, const Joint *rope, const Vec2 *path,
                              size_t count)
{
    const Vec2 from = pose_apply(live_pose(live, rope->a), rope->anchor_a);
    const Vec2 to = pose_apply(live_pose(live, rope->b), rope->anchor_b);
    return count > 0 && vec2_distance(path[0], from) <= ROPE_END_TOLERANCE &&
           vec2_distance(path[count - 1], to) <= ROPE_END_TOLERANCE;
}

/* As the last step left it, or else as it was last put down. */
static void lay_rope(const LiveSet *live, Joint *rope)
{
    const RopePathSpan *lie = ARRAY_FIND_ID(live->ropes, rope->id);
    if (lie != NULL &&
        reaches_its_knots(live, rope, live->rope_points.items + lie->first, lie->count)) {
        rope->path = live->rope_points.items + lie->first;
        rope->path_count = lie->count;
    } else if (!reaches_its_knots(live, rope, rope->path, rope->path_count)) {
        rope->path_count = 0;
    }
}

JointArray live_joints(const LiveSet *live, const Scene *scene, Arena *arena)
{
    JointArray joints = scene->items.joints;
    ARENA_DETACH(arena, joints);
    ARRAY_REMOVE_IF(Joint, joint, joints, !live_has(live, joint->a) || !live_has(live, joint->b));
    ARRAY_EACH (Joint, joint, joints) {
        if (JOINT_KINDS[joint->kind].has_path) {
            lay_rope(live, joint);
        }
    }
    return joints;
}

void live_read_ropes(LiveSet *live, const Scene *scene, const Physics *physics)
{
    live->ropes.count = live->rope_points.count = 0;
    ARRAY_EACH (const Joint, joint, scene->items.joints) {
        if (JOINT_KINDS[joint->kind].has_path && live_has(live, joint->a) &&
            live_has(live, joint->b)) {
            const size_t first = live->rope_points.count;
            physics_rope_path(physics, joint->id, NULL, &live->rope_points);
            ARRAY_PUSH(
                live->ropes,
                (RopePathSpan){joint->id, (uint32_t)(live->rope_points.count - first), first});
        }
    }
}
