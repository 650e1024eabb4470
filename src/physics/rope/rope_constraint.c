#include "physics/rope/rope_constraint.h"

/* A path that is too long is drawn in at this rate of decay, each second, and no faster than this,
 * px/s. That moves the bodies and leaves them no speed. */
static const double DRAWING_RATE = 60;
static const double DRAWING_SPEED = 300;

/* The most that it pulls with, as px/s^2 of the mass that it holds. */
static const double STRENGTH = 1e8;

/* How fast the path's growth is itself growing, px/s^2, if every body keeps its velocity and spin.
 * Spans that swing and knots that turn both move along curves. */
static double curving_of(const RopePath *path, double step)
{
    double curving = 0;
    Vec2 arriving = {0};
    for (size_t i = 0; i < path->bends.count; i++) {
        const Bend *bend = &path->bends.items[i];
        const Body *body = bend_body(bend);
        if (body != NULL) {
            const Vec2 arm = vec2_sub(bend->center, from_cp(body->rigid.p));
            curving -= followed_spin_squared(body->rigid.w, step) *
                       vec2_dot(arm, vec2_sub(arriving, bend->heading));
        }
        if (i + 1 < path->bends.count && bend->span > 0) {
            const Vec2 apart = vec2_sub(body_velocity_at(bend_body(bend + 1), bend[1].center),
                                        body_velocity_at(body, bend->center));
            const double across = vec2_cross(bend->heading, apart);
            curving += followed_spin_squared(across / bend->span, step) * bend->span;
        }
        arriving = bend->heading;
    }
    return curving;
}

static void measure(cpConstraint *constraint, cpSpace *space __attribute__((unused)))
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    rope->row.jacobians.count = 0;
    Vec2 arriving = {0};
    ARRAY_EACH (const Bend, bend, rope->path->bends) {
        jacobians_add(&rope->row.jacobians, bend_body(bend), bend->center,
                      vec2_sub(arriving, bend->heading), rope->path->length);
        arriving = bend->heading;
    }
    rope->correction = 0;
}

static void prepare(cpConstraint *constraint, cpFloat step)
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    const double give = jacobians_give(&rope->row.jacobians);
    double load = 0;
    ARRAY_EACH (const Jacobian, jacobian, rope->row.jacobians) {
        load += jacobian->body->machine_mass;
    }
    const double curving = rope->follows_curves ? curving_of(rope->path, step) : 0;
    const double slack = rope->length - rope->path->length;
    rope->mass = give > 0 ? 1 / give : 0;
    rope->row.allowed = greater(slack, 0) / LONGEST_SUBSTEP - curving * step / 2;
    rope->row.drawing_in = clamp(-slack * DRAWING_RATE, 0, DRAWING_SPEED);
    rope->row.most = STRENGTH * load * step;
}

static void resume(cpConstraint *constraint, cpFloat step_ratio)
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    rope->row.impulse *= step_ratio;
    jacobians_pull(&rope->row.jacobians, rope->row.impulse, 0);
}

static void solve(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    RopeConstraint *rope = (RopeConstraint *)constraint;
    const double excess = jacobians_speed(&rope->row.jacobians) - rope->row.allowed;
    const double shortfall =
        jacobians_correction_speed(&rope->row.jacobians) + rope->row.drawing_in;
    const double impulse = clamp(rope->row.impulse + excess * rope->mass, 0, rope->row.most);
    /* Capped at what would move the bodies if they were free, so that a wall can resist it. */
    const double correction =
        clamp(rope->correction + shortfall * rope->mass, 0, rope->row.drawing_in * rope->mass);
    jacobians_pull(&rope->row.jacobians, impulse - rope->row.impulse,
                   correction - rope->correction);
    rope->row.impulse = impulse;
    rope->correction = correction;
}

static cpFloat impulse_of(cpConstraint *constraint)
{
    return ((const RopeConstraint *)constraint)->row.impulse;
}

static const cpConstraintClass ROPE_CONSTRAINT = {prepare, resume, solve, impulse_of};

void rope_constraint_open(RopeConstraint *rope, const Space *space, const RopePath *path,
                          double length)
{
    *rope = (RopeConstraint){.path = path, .length = length};
    cpBody *background = space_rigid(space, NULL);
    cpConstraintInit(&rope->base, &ROPE_CONSTRAINT, background, background);
    cpConstraintSetPreSolveFunc(&rope->base, measure);
    cpConstraintSetUserData(&rope->base, &rope->row);
}

void rope_constraint_close(RopeConstraint *rope)
{
    ARRAY_FREE(rope->row.jacobians);
}
