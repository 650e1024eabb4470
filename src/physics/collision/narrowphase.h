/* The narrowphase: finds which quads overlap. A Pair is two colliders that may meet soon, with the
 * few pairs of their quads that are worth watching. Those are found once, with a margin, and hold
 * until the colliders have moved that far against each other.
 */
#pragma once

#include "physics/space.h"

typedef struct {
    uint32_t quad_a, quad_b;
    double gap; /* when it was found */
} NearQuads;

typedef struct {
    StrokeCollider *a, *b; /* `b` is the smaller */
    Transform b_in_a;      /* when the quads were found */
    double margin;
    size_t first, count; /* among Pairs.quads */
    double drift;        /* the furthest that `b` has moved since */
    double gap;          /* at least this much is between the watched quads */
    bool noted;          /* its touching is on record for this tick */
} Pair;

typedef struct {
    ARRAY(Pair) list;
    ARRAY(NearQuads) quads;
    size_t budget; /* boxes that may still be compared */
} Pairs;

/* A pair with nothing watched yet. */
Pair pair_of(StrokeCollider *a, StrokeCollider *b);

/* Makes sure that no quads but the watched ones can meet within `distance` of further movement. */
void pair_look_ahead(Pairs *pairs, Pair *pair, double distance);

/* Updates the gap after the colliders have moved, and appends the quads that overlap. If there are
 * any and the pair is not yet noted, `deepest` is where. */
bool pair_measure(Pairs *pairs, Pair *pair, TouchArray *touches, Contact *deepest);

/* No less than the speed at which any of their ink approaches. */
static inline double pair_speed(const Pair *pair)
{
    const Body *a = pair->a->body;
    const Body *b = pair->b->body;
    return vec2_distance(body_velocity(a), body_velocity(b)) + body_swing(a) + body_swing(b);
}

/* Forgets all pairs, and renews the budget. */
void pairs_clear(Pairs *pairs);
void pairs_free(Pairs *pairs);
