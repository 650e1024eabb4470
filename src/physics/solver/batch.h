/* One island's bodies, contacts and joints, as they are handed to Chipmunk's solver. */
#pragma once

#include "physics/collision/contact_point.h"

/* One contact point, in Chipmunk's terms. */
typedef struct {
    cpArbiter arbiter;
    struct cpContact contact;
    ContactPoint *point;
    double bounce;         /* 0 to 1 */
    double slowest_bounce; /* px/s */
    bool bounced;          /* in this substep */
} ContactRow;

typedef struct {
    Body **bodies;
    ContactRow *rows;
    cpConstraint **joints;
    size_t body_count, row_count, joint_count;
    double step;
} Batch;

/* How fast a contact's two sides draw apart. */
static inline double row_speed(const ContactRow *row)
{
    return normal_relative_velocity(row->arbiter.body_a, row->arbiter.body_b, row->contact.r1,
                                    row->contact.r2, row->arbiter.n);
}

/* Rounds of the solver, over all the joints and those `rows`, or all rows if that is NULL. */
static inline void batch_iterate(const Batch *batch, ContactRow *const *rows, size_t count,
                                 int iterations)
{
    for (int iteration = 0; iteration < iterations; iteration++) {
        for (size_t i = 0; i < count; i++) {
            cpArbiterApplyImpulse(rows != NULL ? &rows[i]->arbiter : &batch->rows[i].arbiter);
        }
        for (size_t i = 0; i < batch->joint_count; i++) {
            batch->joints[i]->klass->applyImpulse(batch->joints[i], batch->step);
        }
    }
}
