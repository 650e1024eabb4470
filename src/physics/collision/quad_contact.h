/* The gap and the contact points between two quads.
 *
 * A quad along a line is a thin core with a rounded radius, so it is measured as a capsule: all
 * that is within a radius of its segment. Two capsules whose segments do not cross are nearest at
 * an end of one of them, so each contact is a corner against a segment, and quick to find. Quads
 * that do cross, and those of a fill, go to Chipmunk's general test. */
#pragma once

#include "physics/collision/contact_point.h"

/* In place of a quad's index: the whole of a round stroke, as a capsule of no length. */
#define QUAD_DISC UINT32_MAX

/* Two colliders as they stand. */
typedef struct {
    StrokeCollider *a, *b;
    Transform b_in_a;
} Meeting;

static inline Meeting meeting_of(StrokeCollider *a, StrokeCollider *b)
{
    return (Meeting){a, b, transform_within(a->place, b->place)};
}

static inline bool quad_is_fill(const StrokeCollider *collider, uint32_t quad)
{
    return quad != QUAD_DISC && quad > 0 && quad + 1 >= collider->shape->spine_count;
}

typedef struct {
    double width; /* negative where they overlap */
    bool crossed; /* their middles meet */
} QuadGap;

/* Unless `points` is NULL, also appends those within SKIN. A quad answers for the corner at its
 * start, and the next quad for the one at its end, so that none is found twice. */
QuadGap quads_meet(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b,
                   ContactPointArray *points);

/* No less than the speed at which their gap closes, for the length of a substep,
 * apart from gravity. INFINITY if it cannot be told. */
double quads_closing_speed(const Meeting *meeting, uint32_t quad_a, uint32_t quad_b);
