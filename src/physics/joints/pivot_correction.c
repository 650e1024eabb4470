#include "physics/joints/pivot_correction.h"

#include "base/memory.h"

/* The share of the slip that is closed each second, which is half of it in the longest step, and
 * the top speed, px/s. */
static const double CLOSING_RATE = 120;
static const double CLOSING_SPEED = 300;

typedef struct {
    cpConstraint constraint; /* first, so that Chipmunk's pointer to it leads here */
    cpPivotJoint *pivot;
    bool follows_curves;
    cpVect wanted; /* of `b` against `a` */
} PivotCorrection;

cpVect pivot_closing_velocity(const cpPivotJoint *pivot)
{
    const cpVect slip = cpvsub(cpvadd(pivot->constraint.b->p, pivot->r2),
                               cpvadd(pivot->constraint.a->p, pivot->r1));
    return cpvclamp(cpvmult(slip, -CLOSING_RATE), CLOSING_SPEED);
}

static void prepare(cpConstraint *constraint, cpFloat step)
{
    PivotCorrection *correction = (PivotCorrection *)constraint;
    correction->wanted = pivot_closing_velocity(correction->pivot);
    if (correction->follows_curves) {
        cpPivotJoint *pivot = correction->pivot;
        const cpVect curving =
            cpvsub(cpvmult(pivot->r2, followed_spin_squared(constraint->b->w, step)),
                   cpvmult(pivot->r1, followed_spin_squared(constraint->a->w, step)));
        pivot->bias = cpvmult(curving, step / 2);
    }
}

static void start_afresh(cpConstraint *constraint __attribute__((unused)),
                         cpFloat step_ratio __attribute__((unused)))
{
}

static cpVect correction_at(const cpBody *rigid, cpVect arm)
{
    return cpvadd(rigid->v_bias, cpvmult(cpvperp(arm), rigid->w_bias));
}

static void solve(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    const PivotCorrection *correction = (const PivotCorrection *)constraint;
    const cpPivotJoint *pivot = correction->pivot;
    const cpVect actual =
        cpvsub(correction_at(constraint->b, pivot->r2), correction_at(constraint->a, pivot->r1));
    apply_bias_impulses(constraint->a, constraint->b, pivot->r1, pivot->r2,
                        cpMat2x2Transform(pivot->k, cpvsub(correction->wanted, actual)));
}

static const cpConstraintClass PIVOT_CORRECTION = {
    .preStep = prepare, .applyCachedImpulse = start_afresh, .applyImpulse = solve};

cpConstraint *pivot_correction_create(cpConstraint *pivot, bool follows_curves)
{
    PivotCorrection *correction = MEMORY_NEW(PivotCorrection, 1);
    cpConstraintInit(&correction->constraint, &PIVOT_CORRECTION, pivot->a, pivot->b);
    correction->pivot = (cpPivotJoint *)pivot;
    correction->follows_curves = follows_curves;
    cpConstraintSetMaxBias(pivot, 0);
    return &correction->constraint;
}
