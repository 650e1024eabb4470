#include "world/rewind_buffer.h"

#include <string.h>

#include "base/memory.h"
#include "world/world.h"

enum {
    KEPT_TICKS = 60 * TICKS_PER_SECOND,
    /* Holds a minute of about 700 strokes at the closest spacing. */
    BUDGET_BYTES = 64 * 1024 * 1024,
    /* Room for a first few dozen strokes, so that a small scene never has to grow the ring. */
    SMALLEST_SLOT = 2048
};

/* In a tick, a stroke may move this much further than its speed accounts for, in px. */
static const double UNEXPLAINED_TRAVEL = 8;

/* Where the parts of a snapshot are. */
typedef struct {
    StrokeMotionArray motions;
    ARRAY(RopePathSpan) ropes;
    const Vec2 *points;
} Contents;

static Contents contents_of(const Snapshot *snapshot)
{
    StrokeMotion *motions = (StrokeMotion *)(snapshot + 1);
    RopePathSpan *ropes = (RopePathSpan *)(motions + snapshot->stroke_count);
    return (Contents){{motions, snapshot->stroke_count, 0},
                      {ropes, snapshot->rope_count, 0},
                      (const Vec2 *)(ropes + snapshot->rope_count)};
}

size_t snapshot_size(const LiveSet *live)
{
    return sizeof(Snapshot) + live->strokes.count * sizeof(StrokeMotion) +
           live->ropes.count * sizeof(RopePathSpan) + live->rope_points.count * sizeof(Vec2) +
           live->water.drops.count * sizeof(Drop);
}

void snapshot_write(Snapshot *snapshot, const Status *status, const LiveSet *live)
{
    *snapshot = (Snapshot){*status,
                           live->strokes.count,
                           live->ropes.count,
                           live->rope_points.count,
                           live->water.drops.count,
                           live->water.rest};
    StrokeMotion *motions = (StrokeMotion *)(snapshot + 1);
    ARRAY_EACH (const LiveStroke, live_stroke, live->strokes) {
        *motions++ = (StrokeMotion){live_stroke->id, live_stroke->motion};
    }
    RopePathSpan *ropes = (RopePathSpan *)motions;
    ARRAY_EACH (const RopePathSpan, rope, live->ropes) {
        *ropes++ = *rope;
    }
    Vec2 *points = (Vec2 *)ropes;
    ARRAY_EACH (const Vec2, point, live->rope_points) {
        *points++ = *point;
    }
    Drop *drops = (Drop *)points;
    ARRAY_EACH (const Drop, drop, live->water.drops) {
        *drops++ = *drop;
    }
}

void snapshot_read(const Snapshot *snapshot, const Scene *scene, LiveSet *live)
{
    const Contents contents = contents_of(snapshot);
    live_set(live, scene, contents.motions.items, contents.motions.count);
    live->ropes.count = live->rope_points.count = 0;
    ARRAY_EACH (const RopePathSpan, rope, contents.ropes) {
        ARRAY_PUSH(live->ropes, *rope);
    }
    for (size_t i = 0; i < snapshot->point_count; i++) {
        ARRAY_PUSH(live->rope_points, contents.points[i]);
    }
    const Drop *drops = (const Drop *)(contents.points + snapshot->point_count);
    live->water.drops.count = 0;
    for (size_t i = 0; i < snapshot->drop_count; i++) {
        ARRAY_PUSH(live->water.drops, drops[i]);
    }
    live->water.rest = snapshot->water_rest;
    water_changed(&live->water);
}

const Motion *snapshot_motion(const Snapshot *snapshot, Id stroke)
{
    const Contents contents = contents_of(snapshot);
    const StrokeMotion *entry = ARRAY_FIND_ID(contents.motions, stroke);
    return entry != NULL ? &entry->motion : NULL;
}

/* It is the centre of mass that goes in a straight line, and not the stroke's origin. */
static void blend_stroke(LiveStroke *live_stroke, const Motion *before, double share)
{
    Motion *now = &live_stroke->motion;
    const Vec2 center = live_stroke->shape->centroid;
    const Vec2 from = pose_apply(before->pose, center);
    const Vec2 to = pose_apply(now->pose, center);
    const double speeds = vec2_length(before->velocity) + vec2_length(now->velocity);
    if (!pose_equal(before->pose, now->pose) &&
        vec2_distance(from, to) <= speeds / TICKS_PER_SECOND + UNEXPLAINED_TRAVEL) {
        const double angle = lerp(before->pose.angle, now->pose.angle, share);
        const Vec2 turned = vec2_rotate(center, vec2_from_degrees(angle));
        now->pose = (Pose){vec2_sub(vec2_lerp(from, to, share), turned), angle};
    }
}

void snapshot_blend(const Snapshot *before, double share, LiveSet *live)
{
    const Contents contents = contents_of(before);
    ARRAY_EACH (LiveStroke, live_stroke, live->strokes) {
        const StrokeMotion *entry = ARRAY_FIND_ID(contents.motions, live_stroke->id);
        if (entry != NULL) {
            blend_stroke(live_stroke, &entry->motion, share);
        }
    }
    ARRAY_EACH (const RopePathSpan, rope, live->ropes) {
        const RopePathSpan *old = ARRAY_FIND_ID(contents.ropes, rope->id);
        Vec2 *points = live->rope_points.items + rope->first;
        for (size_t i = 0; old != NULL && old->count > 0 && i < rope->count; i++) {
            /* A rope that has gone taut or caught on ink has other points, but for its ends. */
            if (old->count == rope->count || i == 0 || i + 1 == rope->count) {
                const size_t same = i + 1 == rope->count ? old->count - 1 : i;
                points[i] = vec2_lerp(contents.points[old->first + same], points[i], share);
            }
        }
    }
}

static Snapshot *snapshot_at(const RewindBuffer *buffer, size_t index)
{
    return (Snapshot *)(buffer->slots +
                        (buffer->oldest + index) % buffer->slot_count * buffer->slot_size);
}

void rewind_buffer_free(RewindBuffer *buffer)
{
    free(buffer->slots);
    *buffer = (RewindBuffer){0};
}

/* A new ring with slots of this size, holding the snapshots from `time` on that suit its spacing.
 */
static RewindBuffer reshaped(const RewindBuffer *buffer, size_t slot_size, uint32_t time)
{
    RewindBuffer next = {.slot_size = slot_size, .spacing = WORLD_SNAPSHOT_TICKS};
    while (KEPT_TICKS / next.spacing * slot_size > BUDGET_BYTES) {
        next.spacing *= 2;
    }
    next.slot_count = KEPT_TICKS / next.spacing + 1;
    next.slots = memory_resize(NULL, next.slot_count, slot_size);
    for (size_t i = 0; i < buffer->count && next.count < next.slot_count; i++) {
        const Snapshot *snapshot = snapshot_at(buffer, i);
        if (snapshot->status.time >= time && snapshot->status.time % next.spacing == 0) {
            memcpy(snapshot_at(&next, next.count++), snapshot, buffer->slot_size);
        }
    }
    return next;
}

RewindBuffer rewind_buffer_copy(const RewindBuffer *buffer, uint32_t time)
{
    return buffer->count > 0 ? reshaped(buffer, buffer->slot_size, time) : (RewindBuffer){0};
}

void rewind_buffer_record(RewindBuffer *buffer, const Status *status, const LiveSet *live)
{
    const size_t size = snapshot_size(live);
    if (buffer->slots == NULL || size > buffer->slot_size) {
        /* A quarter to spare, in whole doubles. */
        const size_t roomy = (size + size / 4) / sizeof(double) * sizeof(double);
        const RewindBuffer grown =
            reshaped(buffer, roomy > SMALLEST_SLOT ? roomy : SMALLEST_SLOT, 0);
        rewind_buffer_free(buffer);
        *buffer = grown;
    }
    const bool due = status->time % buffer->spacing == 0;
    while (buffer->count > 0 && (snapshot_at(buffer, 0)->status.time + KEPT_TICKS <= status->time ||
                                 (due && buffer->count == buffer->slot_count))) {
        buffer->oldest = (buffer->oldest + 1) % buffer->slot_count;
        buffer->count--;
    }
    if (due) {
        snapshot_write(snapshot_at(buffer, buffer->count++), status, live);
    }
}

const Snapshot *rewind_buffer_nearest(const RewindBuffer *buffer, uint32_t time)
{
    if (buffer->count == 0) {
        return NULL;
    }
    const uint32_t first = snapshot_at(buffer, 0)->status.time;
    const size_t index = time > first ? (time - first + buffer->spacing / 2) / buffer->spacing : 0;
    return snapshot_at(buffer, index < buffer->count ? index : buffer->count - 1);
}

const Snapshot *rewind_buffer_before(const RewindBuffer *buffer, uint32_t time)
{
    if (buffer->count == 0 || time <= snapshot_at(buffer, 0)->status.time) {
        return NULL;
    }
    const size_t index = (time - 1 - snapshot_at(buffer, 0)->status.time) / buffer->spacing;
    const Snapshot *snapshot =
        snapshot_at(buffer, index < buffer->count ? index : buffer->count - 1);
    return snapshot->status.time < time ? snapshot : NULL;
}

void rewind_buffer_truncate(RewindBuffer *buffer, uint32_t time)
{
    while (buffer->count > 0 && snapshot_at(buffer, buffer->count - 1)->status.time >= time) {
        buffer->count--;
    }
}
