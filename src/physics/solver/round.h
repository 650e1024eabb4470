/* One round of solving a batch. */
#pragma once

#include "physics/solver/direct.h"

/* As batch_iterate. Where there are joints it goes in three parts, with a direct solve of the
 * joints between them. The joints are aimed afresh for the second, as their curves depend on the
 * answer. */
static inline void round_solve(const Batch *batch, ContactRow *const *rows, size_t count,
                               int iterations, Arena *scratch)
{
    if (batch->joint_count == 0) {
        batch_iterate(batch, rows, count, iterations);
        return;
    }
    const int third = iterations / 3;
    batch_iterate(batch, rows, count, third);
    direct_solve(batch, scratch);
    batch_iterate(batch, rows, count, third);
    for (size_t i = 0; i < batch->joint_count; i++) {
        batch->joints[i]->klass->preStep(batch->joints[i], batch->step);
    }
    direct_solve(batch, scratch);
    batch_iterate(batch, rows, count, iterations - 2 * third);
}
