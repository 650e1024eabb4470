#include "physics/closer.h"

#include "base/memory.h"

/* The share of the slip that is closed each second, which is half of it in the longest step, and
 * the top speed, px/s. */
static const double CLOSING_RATE = 120;
static const double CLOSING_SPEED = 300;

typedef struct {
    cpConstraint constraint; /* first, so that Chipmunk's pointer to it leads here */
    const cpPivotJoint *pivot;
    cpVect wanted; /* of `b` against `a` */
} Closer;

static void prepare(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    Closer *closer = (Closer *)constraint;
    const cpVect slip = cpvsub(cpvadd(constraint->b->p, closer->pivot->r2),
                               cpvadd(constraint->a->p, closer->pivot->r1));
    closer->wanted = cpvclamp(cpvmult(slip, -CLOSING_RATE), CLOSING_SPEED);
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
    const Closer *closer = (const Closer *)constraint;
    const cpPivotJoint *pivot = closer->pivot;
    const cpVect actual =
        cpvsub(correction_at(constraint->b, pivot->r2), correction_at(constraint->a, pivot->r1));
    apply_bias_impulses(constraint->a, constraint->b, pivot->r1, pivot->r2,
                        cpMat2x2Transform(pivot->k, cpvsub(closer->wanted, actual)));
}

static const cpConstraintClass CLOSER = {
    .preStep = prepare, .applyCachedImpulse = start_afresh, .applyImpulse = solve};

cpConstraint *closer_create(cpConstraint *pivot)
{
    Closer *closer = MEMORY_NEW(Closer, 1);
    cpConstraintInit(&closer->constraint, &CLOSER, pivot->a, pivot->b);
    closer->pivot = (const cpPivotJoint *)pivot;
    cpConstraintSetMaxBias(pivot, 0);
    return &closer->constraint;
}
