/* The last minute of play, as a ring of snapshots that can be shown again or resumed from. Its
 * memory is bounded: a very large scene keeps its snapshots further apart. */
#pragma once

#include "world/live_set.h"

/* All that changes in play and rewinds with it, apart from the live set. */
typedef struct {
    uint32_t time; /* in ticks; unlike the log's, it goes back on a rewind */
    uint32_t restarted_at;
    uint32_t trails_end; /* the time by which every trail will have faded */
    size_t revision;
    size_t fog_mark;
    double hour, day_length, day_ink;
    Vec2 drive; /* the player's controls */
    double held;
    double peak_ink; /* the most that a puzzle's player has had in use while time ran */
    unsigned missed; /* the challenges that can no longer be met */
    size_t goals_reached;
    bool spilt; /* some of the water that a restart would lay out has left the scene */
    bool won;
    bool lantern_lit;
    Lamp lantern;
} Status;

/* One block of snapshot_size bytes: this, then the motions, the ropes, their points and the drops.
 */
typedef struct {
    Status status;
    size_t stroke_count, rope_count, point_count, drop_count;
    WaterRest water_rest;
} Snapshot;

size_t snapshot_size(const LiveSet *live);
void snapshot_write(Snapshot *snapshot, const Status *status, const LiveSet *live);

/* `scene` is the snapshot's revision. */
void snapshot_read(const Snapshot *snapshot, const Scene *scene, LiveSet *live);

/* How a stroke stood, or NULL if it was not in play. */
const Motion *snapshot_motion(const Snapshot *snapshot, Id stroke);

/* Takes the live set's strokes and ropes back towards how they were a tick ago, until they have
 * come only `share` of the way from there. What was set down elsewhere meanwhile stays where it is.
 */
void snapshot_blend(const Snapshot *before, double share, LiveSet *live);

/* A zeroed RewindBuffer is empty. */
typedef struct {
    unsigned char *slots;
    size_t slot_size, slot_count;
    size_t oldest, count;
    uint32_t spacing; /* ticks */
} RewindBuffer;

void rewind_buffer_free(RewindBuffer *buffer);

/* A copy of the snapshots from `time` on. */
RewindBuffer rewind_buffer_copy(const RewindBuffer *buffer, uint32_t time);

/* Keeps this snapshot if one is due, and drops those over a minute old. */
void rewind_buffer_record(RewindBuffer *buffer, const Status *status, const LiveSet *live);

/* The snapshot nearest to `time`, or NULL if there is none. */
const Snapshot *rewind_buffer_nearest(const RewindBuffer *buffer, uint32_t time);

/* The latest snapshot from before `time`, or NULL. */
const Snapshot *rewind_buffer_before(const RewindBuffer *buffer, uint32_t time);

/* Drops the snapshots at and after `time`. */
void rewind_buffer_truncate(RewindBuffer *buffer, uint32_t time);
