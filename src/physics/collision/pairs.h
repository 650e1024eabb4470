/* Pairs of colliders that may meet soon. Each watches the few pairs of their quads that are near.
 * Those are found with a margin, and hold until the two have moved that far against each other. */
#pragma once

#include "physics/collision/contact_point.h"

/* Far beyond any pile that can be drawn. They bound the work on ink stacked in one place. */
enum { MOST_QUADS_A_PAIR = 2048, MOST_TOUCHES = 50000 };

typedef struct {
    uint32_t quad_a, quad_b;
    double gap; /* less the pair's drift, there is at least this much between them */
} NearQuads;

typedef struct {
    StrokeCollider *a, *b; /* `b` is the smaller */
    double margin;
    double drift;          /* the furthest that one has moved against the other since the search */
    double gap;            /* at least this much is between the watched quads */
    uint32_t first, count; /* among Pairs.quads */
    uint32_t first_point, point_count; /* among Pairs.points */
    uint32_t earlier;                  /* while pairs are renewed: see pairs.c */
    bool noted;                        /* its touching is on record for this tick */
    bool crossed;                      /* their centre lines meet */
    Transform b_in_a;                  /* in version 1: when the quads were found */
} Pair;

typedef ARRAY(Pair) PairArray;
typedef ARRAY(NearQuads) NearQuadsArray;

/* Each array has a twin, for what it held before it was last written afresh. */
typedef struct {
    PairArray list, old_list;
    NearQuadsArray quads, old_quads;
    ContactPointArray points, old_points;
    size_t budget; /* boxes that may still be compared */
} Pairs;

/* A pair with nothing watched yet. */
Pair pair_of(StrokeCollider *a, StrokeCollider *b);

/* No less than the speed at which any of their ink approaches. */
static inline double pair_speed(const Pair *pair)
{
    const Body *a = pair->a->body;
    const Body *b = pair->b->body;
    return vec2_distance(body_velocity(a), body_velocity(b)) + body_swing(a) + body_swing(b);
}

/* Empties the list for the broadphase to fill again, and renews the budget. */
void pairs_clear(Pairs *pairs);

/* After that: each pair that was listed before goes on with its quads and its contact points. */
void pairs_inherit(Pairs *pairs);

/* Drops the pairs of colliders that are marked `stale`. */
void pairs_forget_stale(Pairs *pairs);

void pairs_free(Pairs *pairs);
