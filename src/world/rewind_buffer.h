/* The last minute of play, as a ring of moments that can be shown again or resumed from. Its
 * memory is bounded: a very large scene keeps its moments further apart. */
#pragma once

#include "world/live_strokes.h"

/* All that changes in play and rewinds with it, apart from the roster. */
typedef struct {
    uint32_t time; /* in ticks; unlike the log's, it goes back on a rewind */
    uint32_t restarted_at;
    size_t revision;
    size_t fog_mark;
    double hour, day_length, day_ink;
    double held;
    double peak_ink; /* the most that a puzzle's player has had in use while time ran */
    size_t goals_reached;
    bool won;
    bool lantern_lit;
    Lamp lantern;
} Status;

/* One block of moment_size bytes: this, then the standings, the ropes and the ropes' points. */
typedef struct {
    Status status;
    size_t piece_count, rope_count, point_count;
} Moment;

size_t moment_size(const Roster *roster);
void moment_write(Moment *moment, const Status *status, const Roster *roster);

/* `scene` is the moment's revision. */
void moment_read(const Moment *moment, const Scene *scene, Roster *roster);

/* Takes the roster's pieces and ropes back towards how they were a tick ago, until they have come
 * only `share` of the way from there. What was set down elsewhere meanwhile stays where it is. */
void moment_blend(const Moment *before, double share, Roster *roster);

/* A zeroed Past is empty. */
typedef struct {
    unsigned char *slots;
    size_t slot_size, slot_count;
    size_t oldest, count;
    uint32_t spacing; /* ticks */
} Past;

void past_free(Past *past);

/* A copy of the moments from `time` on. */
Past past_copy(const Past *past, uint32_t time);

/* Keeps this moment if one is due, and drops those over a minute old. */
void past_record(Past *past, const Status *status, const Roster *roster);

/* The moment nearest to `time`, or NULL if there is none. */
const Moment *past_nearest(const Past *past, uint32_t time);

/* Drops the moments at and after `time`. */
void past_truncate(Past *past, uint32_t time);
