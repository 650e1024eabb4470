#include "physics/tension.h"

/* A line that is too long is drawn in at this rate of decay, each second, and no faster than this,
 * px/s. That moves the bodies and leaves them no speed. */
static const double DRAWING_RATE = 60;
static const double DRAWING_SPEED = 300;

/* A rope that runs almost square to all that could move has next to no hold on it. Pulling with
 * less leverage than this would take an impulse without bound. */
static const double LEAST_LEVERAGE = 1e-3;

/* The most that it pulls with, as px/s^2 of the mass that it holds. */
static const double STRENGTH = 1e8;

static void add_leverage(Tension *tension, const Bend *bend, Vec2 linear)
{
    Body *body = bend_body(bend);
    if (!body_awake(body)) {
        return;
    }
    const double angular = vec2_cross(vec2_sub(bend->center, from_cp(body->rigid.p)), linear);
    ARRAY_EACH (Leverage, leverage, tension->leverages) {
        if (leverage->body == body) {
            leverage->linear = vec2_add(leverage->linear, linear);
            leverage->angular += angular;
            return;
        }
    }
    ARRAY_PUSH(tension->leverages, (Leverage){body, linear, angular});
}

static void prepare(cpConstraint *constraint, cpFloat step)
{
    Tension *tension = (Tension *)constraint;
    tension->leverages.count = 0;
    Vec2 arriving = {0};
    ARRAY_EACH (const Bend, bend, tension->line->bends) {
        add_leverage(tension, bend, vec2_sub(arriving, bend->heading));
        arriving = bend->heading;
    }
    double give = 0;
    double load = 0;
    ARRAY_EACH (const Leverage, leverage, tension->leverages) {
        const cpBody *rigid = &leverage->body->rigid;
        give += rigid->m_inv * (vec2_dot(leverage->linear, leverage->linear) + LEAST_LEVERAGE) +
                rigid->i_inv * leverage->angular * leverage->angular;
        load += leverage->body->load;
    }
    const double slack = tension->length - tension->line->length;
    tension->mass = give > 0 ? 1 / give : 0;
    tension->paying_out = greater(slack, 0) / LONGEST_STEP;
    tension->drawing_in = clamp(-slack * DRAWING_RATE, 0, DRAWING_SPEED);
    tension->correction = 0;
    constraint->maxForce = STRENGTH * load * step;
}

static void pull(const Tension *tension, double impulse, double correction)
{
    ARRAY_EACH (const Leverage, leverage, tension->leverages) {
        cpBody *rigid = &leverage->body->rigid;
        const cpVect linear = cpvmult(to_cp(leverage->linear), -rigid->m_inv);
        rigid->v = cpvadd(rigid->v, cpvmult(linear, impulse));
        rigid->w -= leverage->angular * rigid->i_inv * impulse;
        rigid->v_bias = cpvadd(rigid->v_bias, cpvmult(linear, correction));
        rigid->w_bias -= leverage->angular * rigid->i_inv * correction;
    }
}

static void resume(cpConstraint *constraint, cpFloat step_ratio)
{
    Tension *tension = (Tension *)constraint;
    tension->impulse *= step_ratio;
    pull(tension, tension->impulse, 0);
}

static void solve(cpConstraint *constraint, cpFloat step __attribute__((unused)))
{
    Tension *tension = (Tension *)constraint;
    double excess = -tension->paying_out;
    double shortfall = tension->drawing_in;
    ARRAY_EACH (const Leverage, leverage, tension->leverages) {
        const cpBody *rigid = &leverage->body->rigid;
        excess += vec2_dot(leverage->linear, from_cp(rigid->v)) + leverage->angular * rigid->w;
        shortfall +=
            vec2_dot(leverage->linear, from_cp(rigid->v_bias)) + leverage->angular * rigid->w_bias;
    }
    const double impulse =
        clamp(tension->impulse + excess * tension->mass, 0, constraint->maxForce);
    /* Capped at what would move the bodies if they were free, so that a wall can resist it. */
    const double correction = clamp(tension->correction + shortfall * tension->mass, 0,
                                    tension->drawing_in * tension->mass);
    pull(tension, impulse - tension->impulse, correction - tension->correction);
    tension->impulse = impulse;
    tension->correction = correction;
}

static cpFloat impulse_of(cpConstraint *constraint)
{
    return ((const Tension *)constraint)->impulse;
}

static const cpConstraintClass TENSION = {prepare, resume, solve, impulse_of};

void tension_open(Tension *tension, const Space *space, const TautLine *line, double length)
{
    *tension = (Tension){.line = line, .length = length};
    cpBody *background = space_rigid(space, NULL);
    cpConstraintInit(&tension->constraint, &TENSION, background, background);
}

void tension_close(Tension *tension)
{
    ARRAY_FREE(tension->leverages);
}
