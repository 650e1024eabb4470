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

/* Where the parts of a moment are. */
typedef struct {
    StandingArray standings;
    ARRAY(RopeLie) ropes;
    const Vec2 *points;
} Contents;

static Contents contents_of(const Moment *moment)
{
    Standing *standings = (Standing *)(moment + 1);
    RopeLie *ropes = (RopeLie *)(standings + moment->piece_count);
    return (Contents){{standings, moment->piece_count, 0},
                      {ropes, moment->rope_count, 0},
                      (const Vec2 *)(ropes + moment->rope_count)};
}

size_t moment_size(const Roster *roster)
{
    return sizeof(Moment) + roster->pieces.count * sizeof(Standing) +
           roster->ropes.count * sizeof(RopeLie) + roster->rope_points.count * sizeof(Vec2);
}

void moment_write(Moment *moment, const Status *status, const Roster *roster)
{
    *moment =
        (Moment){*status, roster->pieces.count, roster->ropes.count, roster->rope_points.count};
    Standing *standings = (Standing *)(moment + 1);
    ARRAY_EACH (const LiveStroke, piece, roster->pieces) {
        *standings++ = (Standing){piece->id, piece->motion};
    }
    RopeLie *ropes = (RopeLie *)standings;
    ARRAY_EACH (const RopeLie, rope, roster->ropes) {
        *ropes++ = *rope;
    }
    Vec2 *points = (Vec2 *)ropes;
    ARRAY_EACH (const Vec2, point, roster->rope_points) {
        *points++ = *point;
    }
}

void moment_read(const Moment *moment, const Scene *scene, Roster *roster)
{
    const Contents contents = contents_of(moment);
    roster_set(roster, scene, contents.standings.items, contents.standings.count);
    roster->ropes.count = roster->rope_points.count = 0;
    ARRAY_EACH (const RopeLie, rope, contents.ropes) {
        ARRAY_PUSH(roster->ropes, *rope);
    }
    for (size_t i = 0; i < moment->point_count; i++) {
        ARRAY_PUSH(roster->rope_points, contents.points[i]);
    }
}

/* It is the centre of mass that goes in a straight line, and not the stroke's origin. */
static void blend_piece(LiveStroke *piece, const Motion *before, double share)
{
    Motion *now = &piece->motion;
    const Vec2 center = piece->shape->centroid;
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

void moment_blend(const Moment *before, double share, Roster *roster)
{
    const Contents contents = contents_of(before);
    ARRAY_EACH (LiveStroke, piece, roster->pieces) {
        const Standing *standing = ARRAY_FIND_ID(contents.standings, piece->id);
        if (standing != NULL) {
            blend_piece(piece, &standing->motion, share);
        }
    }
    ARRAY_EACH (const RopeLie, rope, roster->ropes) {
        const RopeLie *old = ARRAY_FIND_ID(contents.ropes, rope->id);
        Vec2 *points = roster->rope_points.items + rope->first;
        for (size_t i = 0; old != NULL && old->count > 0 && i < rope->count; i++) {
            /* A rope that has gone taut or caught on ink has other points, but for its ends. */
            if (old->count == rope->count || i == 0 || i + 1 == rope->count) {
                const size_t same = i + 1 == rope->count ? old->count - 1 : i;
                points[i] = vec2_lerp(contents.points[old->first + same], points[i], share);
            }
        }
    }
}

static Moment *moment_at(const Past *past, size_t index)
{
    return (Moment *)(past->slots + (past->oldest + index) % past->slot_count * past->slot_size);
}

void past_free(Past *past)
{
    free(past->slots);
    *past = (Past){0};
}

/* A new ring with slots of this size, holding the moments from `time` on that suit its spacing. */
static Past reshaped(const Past *past, size_t slot_size, uint32_t time)
{
    Past next = {.slot_size = slot_size, .spacing = WORLD_MOMENT_TICKS};
    while (KEPT_TICKS / next.spacing * slot_size > BUDGET_BYTES) {
        next.spacing *= 2;
    }
    next.slot_count = KEPT_TICKS / next.spacing + 1;
    next.slots = memory_resize(NULL, next.slot_count, slot_size);
    for (size_t i = 0; i < past->count && next.count < next.slot_count; i++) {
        const Moment *moment = moment_at(past, i);
        if (moment->status.time >= time && moment->status.time % next.spacing == 0) {
            memcpy(moment_at(&next, next.count++), moment, past->slot_size);
        }
    }
    return next;
}

Past past_copy(const Past *past, uint32_t time)
{
    return past->count > 0 ? reshaped(past, past->slot_size, time) : (Past){0};
}

void past_record(Past *past, const Status *status, const Roster *roster)
{
    const size_t size = moment_size(roster);
    if (past->slots == NULL || size > past->slot_size) {
        /* A quarter to spare, in whole doubles. */
        const size_t roomy = (size + size / 4) / sizeof(double) * sizeof(double);
        const Past grown = reshaped(past, roomy > SMALLEST_SLOT ? roomy : SMALLEST_SLOT, 0);
        past_free(past);
        *past = grown;
    }
    const bool due = status->time % past->spacing == 0;
    while (past->count > 0 && (moment_at(past, 0)->status.time + KEPT_TICKS <= status->time ||
                               (due && past->count == past->slot_count))) {
        past->oldest = (past->oldest + 1) % past->slot_count;
        past->count--;
    }
    if (due) {
        moment_write(moment_at(past, past->count++), status, roster);
    }
}

const Moment *past_nearest(const Past *past, uint32_t time)
{
    if (past->count == 0) {
        return NULL;
    }
    const uint32_t first = moment_at(past, 0)->status.time;
    const size_t index = time > first ? (time - first + past->spacing / 2) / past->spacing : 0;
    return moment_at(past, index < past->count ? index : past->count - 1);
}

void past_truncate(Past *past, uint32_t time)
{
    while (past->count > 0 && moment_at(past, past->count - 1)->status.time >= time) {
        past->count--;
    }
}
