#include "physics/rope/rope_constraint.h"

/* A path that is too long is drawn in at this rate of decay, each second, and no faster than this,
 * px/s. That moves the bodies and leaves them no speed. */
static const double DRAWING_RATE = 60;
static const double DRAWING_SPEED = 300;

/* A rope that runs almost square to all that could move has next to no hold on it. Pulling with
 * less leverage than this would take an impulse without bound. */
static const double LEAST_LEVERAGE = 1e-3;

/* The most that it pulls with, as px/s^2 of the mass that it holds. */
static const double STRENGTH = 1e8;

static void add_jacobian(RopeConstraint *rope, const Bend *bend, Vec2 linear)
{
    Body *body = bend_body(bend);
    if (!body_awake(body)) {
        return;
    }
    const double angular = vec2_cross(vec2_sub(bend->center, from_cp(body->rigid.p)), linear);
    ARRAY_EACH (Jacobian, jacobian, rope->jacobians) {
        if (jacobian->body == body) {
            jacobian->linear = vec2_add(jacobian->linear, linear);
            jacobian->angular += angular;
            return;
        }
    }
    ARRAY_PUSH(rope->jacobians, (Jacobian){body, linear, angular});
}

static void prepare(cpConstraint *constraint, cpFloat step)
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    rope->jacobians.count = 0;
    Vec2 arriving = {0};
    ARRAY_EACH (const Bend, bend, rope->path->bends) {
        add_jacobian(rope, bend, vec2_sub(arriving, bend->heading));
        arriving = bend->heading;
    }
    double give = 0;
    double load = 0;
    ARRAY_EACH (const Jacobian, jacobian, rope->jacobians) {
        const cpBody *rigid = &jacobian->body->rigid;
        give += rigid->m_inv * (vec2_dot(jacobian->linear, jacobian->linear) + LEAST_LEVERAGE) +
                rigid->i_inv * jacobian->angular * jacobian->angular;
        load += jacobian->body->load;
    }
    const double slack = rope->length - rope->path->length;
    rope->mass = give > 0 ? 1 / give : 0;
    rope->paying_out = greater(slack, 0) / LONGEST_SUBSTEP;
    rope->drawing_in = clamp(-slack * DRAWING_RATE, 0, DRAWING_SPEED);
    rope->correction = 0;
    constraint->maxForce = STRENGTH * load * step;
}

static void pull(const RopeConstraint *rope, double impulse, double correction)
{
    ARRAY_EACH (const Jacobian, jacobian, rope->jacobians) {
        cpBody *rigid = &jacobian->body->rigid;
        const cpVect linear = cpvmult(to_cp(jacobian->linear), -rigid->m_inv);
        rigid->v = cpvadd(rigid->v, cpvmult(linear, impulse));
        rigid->w -= jacobian->angular * rigid->i_inv * impulse;
        rigid->v_bias = cpvadd(rigid->v_bias, cpvmult(linear, correction));
        rigid->w_bias -= jacobian->angular * rigid->i_inv * correction;
    }
}

static void resume(cpConstraint *constraint, cpFloat step_ratio)
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    rope->impulse *= step_ratio;
    pull(rope, rope->impulse, 0);
}

static void solve(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    double excess = -rope->paying_out;
    double shortfall = rope->drawing_in;
    ARRAY_EACH (const Jacobian, jacobian, rope->jacobians) {
        const cpBody *rigid = &jacobian->body->rigid;
        excess += vec2_dot(jacobian->linear, from_cp(rigid->v)) + jacobian->angular * rigid->w;
        shortfall +=
            vec2_dot(jacobian->linear, from_cp(rigid->v_bias)) + jacobian->angular * rigid->w_bias;
    }
    const double impulse = clamp(rope->impulse + excess * rope->mass, 0, constraint->maxForce);
    /* Capped at what would move the bodies if they were free, so that a wall can resist it. */
    const double correction =
        clamp(rope->correction + shortfall * rope->mass, 0, rope->drawing_in * rope->mass);
    pull(rope, impulse - rope->impulse, correction - rope->correction);
    rope->impulse = impulse;
    rope->correction = correction;
}

static cpFloat impulse_of(cpConstraint *constraint)
{
    return ((const RopeConstraint *)constraint)->impulse;
}

static const cpConstraintClass ROPE_CONSTRAINT = {prepare, resume, solve, impulse_of};

void rope_constraint_open(RopeConstraint *rope, const Space *space, const RopePath *path,
                          double length)
{
    *rope = (RopeConstraint){.path = path, .length = length};
    cpBody *background = space_rigid(space, NULL);
    cpConstraintInit(&rope->base, &ROPE_CONSTRAINT, background, background);
}

void rope_constraint_close(RopeConstraint *rope)
{
    ARRAY_FREE(rope->jacobians);
}
