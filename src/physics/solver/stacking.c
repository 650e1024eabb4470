#include "physics/solver/stacking.h"

/* The budget is of visits to contacts, in the longest substep. */
enum { LEAST_BODIES = 3, MOST_ROWS = 256, MOST_ITERATIONS = 96, BUDGET = 6000 };

/* A batch is settled when a round changes no contact's speed by more than this, px/s. */
static const double SETTLED = 1e-4;

/* Each is an impulse along a contact's normal, and one across it. */
typedef struct {
    Vec2 change, direction;
} Progress;

bool stacking_suits(const Batch *batch)
{
    return batch->joint_count == 0 && batch->body_count >= LEAST_BODIES &&
           batch->row_count <= MOST_ROWS;
}

static Vec2 impulse_of(const ContactRow *row)
{
    return vec2(row->contact.jnAcc, row->contact.jtAcc);
}

/* One round. Returns the sum of the squared changes of speed, each weighted by its mass. */
static double sweep(const Batch *batch, Progress *progress, bool *settled)
{
    double sum = 0;
    *settled = true;
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        const Vec2 before = impulse_of(row);
        cpArbiterApplyImpulse(&row->arbiter);
        const Vec2 change = vec2_sub(impulse_of(row), before);
        progress[i].change = change;
        sum += vec2_dot(change, change) / row->contact.nMass;
        *settled &= fabs(change.x) + fabs(change.y) <= SETTLED * row->contact.nMass;
    }
    return sum;
}

static void carry_on(const Batch *batch, Progress *progress, double share)
{
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        const cpArbiter *arbiter = &row->arbiter;
        const Vec2 more = vec2_scale(progress[i].direction, share);
        row->contact.jnAcc += more.x;
        row->contact.jtAcc += more.y;
        apply_impulses(arbiter->body_a, arbiter->body_b, row->contact.r1, row->contact.r2,
                       cpvrotate(arbiter->n, to_cp(more)));
        progress[i].direction = vec2_add(more, progress[i].change);
    }
}

void stacking_solve(const Batch *batch, size_t crowd, Arena *scratch)
{
    Progress *progress = ARENA_NEW(scratch, Progress, batch->row_count);
    const size_t iterations =
        (size_t)(lesser(BUDGET / (double)crowd, MOST_ITERATIONS) * batch->step / LONGEST_SUBSTEP);
    double last = 0;
    for (size_t done = 1; done <= iterations; done++) {
        bool settled;
        const double sum = sweep(batch, progress, &settled);
        /* It must end on a plain round, which leaves no contact pulling. */
        if (settled || done == iterations) {
            break;
        }
        carry_on(batch, progress, sum < last ? sum / last : 0);
        last = sum;
    }
}
