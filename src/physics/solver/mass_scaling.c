#include "physics/solver/mass_scaling.h"

#include "physics/jacobian.h"
#include "physics/solver/round.h"

/* A body may be scaled up to this share of the mass that presses it, by this factor a round. */
static const double GREATEST_SHARE = 0.25;
static const double RAISING = 4;

/* It keeps the mass that its load would give this many px/s^2: a thirtieth of the weight it bears.
 * It loses no more than this share in a substep. */
static const double LOADED_ACCELERATION = 30 * USUAL_GRAVITY;
static const double KEPT_SHARE = 0.5;

/* It is unsettled if one more iteration would still change its speed by this much, px/s. The solver
 * is making too little headway if a round leaves this share of that. */
static const double SETTLED = 0.5;
static const double SLOW = 0.3;

/* A light body under tension quivers like a string, and no substep may cover more of that swing
 * than this, radians. Its turning is damped just enough for that. Its mass is raised, by no more
 * than this factor in a substep, so that a jerk does not count, and then keeps this share in each.
 */
static const double QUIVER = 1;
static const double STEADYING_RISE = 2;
static const double STEADYING_KEPT = 0.95;

/* Nor is it raised more than this many times in all. A rope of next to no length would raise it
 * until a pin on the same body had Chipmunk divide by a difference that rounds to nothing. */
static const double MOST_STEADYING = 1e6;

/* The least and the most further rounds that it may have. Between them, all batches together may
 * visit contacts and joints this many times for each second of the substep. */
enum { LEAST_ROUNDS = 4, MOST_ROUNDS = 24 };
static const double VISITS_A_SECOND = 1e7;

void mass_scaling_reset(Body *body)
{
    body->scale = body->kept_spin = body->kept_speed = 1;
    body->steady_mass = 0;
    body->rigid.m_inv = 1 / body->rigid.m;
    body->rigid.i_inv = 1 / body->rigid.i;
}

bool mass_scaling_begin(const Batch *batch)
{
    double lightest = INFINITY;
    double heaviest = 0;
    bool scaled = batch->joint_count > 0;
    for (size_t i = 0; i < batch->body_count; i++) {
        Body *body = batch->bodies[i];
        lightest = lesser(lightest, body->rigid.m);
        heaviest = greater(heaviest, body->rigid.m);
        scaled |= body->scale > 1 || body->rigid.m * body->rigid.m_inv < 0.999 ||
                  body->rigid.i * body->rigid.i_inv < 0.999;
    }
    scaled |= RAISING * lightest < heaviest * GREATEST_SHARE * 2;
    for (size_t i = 0; scaled && i < batch->body_count; i++) {
        Body *body = batch->bodies[i];

        body->load =
            (BodyLoad){.free_velocity = body_velocity(body), .ceiling = GREATEST_SHARE * heaviest};
    }
    return scaled;
}

/* `arm` is from the body's centre, and `length` is the shortest span that pulls on it. */
static void add_joint_load(Body *body, double impulse, double arm, double length)
{
    if (body != NULL) {
        body->load.sum += impulse;
        body->load.twist += impulse * arm;
        body->load.sway += impulse / length;
    }
}

static void add_joint_loads(cpConstraint *joint)
{
    const LengthRow *row = joint->userData;
    if (row != NULL) {
        const double impulse = fabs(row->impulse);
        ARRAY_EACH (const Jacobian, each, row->jacobians) {
            add_joint_load(each->body, impulse * vec2_length(each->linear), each->arm, each->span);
        }
    } else if (cpConstraintIsPivotJoint(joint)) {
        const cpPivotJoint *pivot = (const cpPivotJoint *)joint;
        const double impulse = cpvlength(pivot->jAcc);
        add_joint_load(joint->a->userData, impulse, cpvlength(pivot->r1), INFINITY);
        add_joint_load(joint->b->userData, impulse, cpvlength(pivot->r2), INFINITY);
    }
}

/* The mass that a body lets one that it presses on be scaled to. */
static double lendable(const Body *body)
{
    return body != NULL ? body->rigid.m * (body->scale > 1 ? body->scale : GREATEST_SHARE) : 0;
}

static void add_contact_load(Body *body, const Body *other, double impulse)
{
    if (body != NULL && impulse > 0) {
        body->load.sum += impulse;
        body->load.most_mass = body->joints.count > 0 || body->hanging
                                   ? body->load.ceiling
                                   : greater(body->load.most_mass, lendable(other));
    }
}

static void sum_loads(const Batch *batch)
{
    for (size_t i = 0; i < batch->body_count; i++) {
        BodyLoad *load = &batch->bodies[i]->load;
        load->last_sum = load->sum;
        load->sum = load->twist = load->sway = 0;
    }
    for (size_t i = 0; i < batch->row_count; i++) {
        const ContactRow *row = &batch->rows[i];
        /* A tangle never settles. */
        const double impulse = row->point->crossed ? 0 : row->contact.jnAcc + row->contact.jBias;
        add_contact_load(row->point->a->body, row->point->b->body, impulse);
        add_contact_load(row->point->b->body, row->point->a->body, impulse);
    }
    for (size_t i = 0; i < batch->joint_count; i++) {
        add_joint_loads(batch->joints[i]);
    }
}

/* The impulse that passes through it, and is not spent on moving it. */
static double passed_on(const Body *body)
{
    const double spent =
        vec2_distance(body_velocity(body), body->load.free_velocity) / body->rigid.m_inv;
    return greater(body->load.sum - spent, 0) / 2;
}

static double loaded_scale(const Body *body, double step)
{
    return passed_on(body) / (step * LOADED_ACCELERATION * body->rigid.m);
}

typedef struct {
    bool unsettled, raised;
} Verdict;

/* Marks the light bodies whose loads are still changing, and scales up those that need it. */
static Verdict judge(const Batch *batch, int iterations, bool may_raise)
{
    Verdict verdict = {0};
    for (size_t i = 0; i < batch->body_count; i++) {
        Body *body = batch->bodies[i];
        BodyLoad *load = &body->load;
        const double growth = fabs(load->sum - load->last_sum);
        load->unsettled = load->most_mass > 0 && load->ceiling > body->rigid.m &&
                          growth * body->rigid.m_inv > SETTLED * iterations;
        const double scale = lesser(RAISING * body->scale, load->most_mass / body->rigid.m);
        if (may_raise && load->unsettled && growth > SLOW * load->growth && scale > body->scale &&
            RAISING * loaded_scale(body, batch->step) > body->scale) {
            body->scale = scale;
            body->rigid.m_inv = lesser(body->rigid.m_inv, 1 / (scale * body->rigid.m));
            body->rigid.i_inv = lesser(body->rigid.i_inv, 1 / (scale * body->rigid.i));
            verdict.raised = true;
        }
        load->growth = growth;
        verdict.unsettled |= load->unsettled;
    }
    return verdict;
}

static bool is_unsettled(const Body *body)
{
    return body != NULL && body->load.unsettled;
}

/* Lists the contacts of the unsettled bodies, and tells them and the joints of the new masses. */
static size_t gather(const Batch *batch, bool raised, ContactRow **rows)
{
    size_t count = 0;
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        if (is_unsettled(row->point->a->body) || is_unsettled(row->point->b->body)) {
            const cpArbiter *arbiter = &row->arbiter;
            struct cpContact *contact = &row->contact;
            contact->nMass = 1 / k_scalar(arbiter->body_a, arbiter->body_b, contact->r1,
                                          contact->r2, arbiter->n);
            contact->tMass = 1 / k_scalar(arbiter->body_a, arbiter->body_b, contact->r1,
                                          contact->r2, cpvperp(arbiter->n));
            rows[count++] = row;
        }
    }
    for (size_t i = 0; raised && i < batch->joint_count; i++) {
        batch->joints[i]->klass->preStep(batch->joints[i], batch->step);
    }
    return count;
}

static void keep_what_is_needed(Body *body, double step)
{
    cpBody *rigid = &body->rigid;
    const BodyLoad *load = &body->load;
    body->scale =
        greater(1, clamp(loaded_scale(body, step), KEPT_SHARE * body->scale, body->scale));
    const double mass = body->scale * rigid->m;
    const double moment = body->scale * rigid->i;

    const double borne_share = load->sum > 0 ? 2 * passed_on(body) / load->sum : 0;
    const double per_impulse =
        borne_share * LONGEST_SUBSTEP * LONGEST_SUBSTEP / (QUIVER * QUIVER * step);
    const double steady = body->steady_mass;
    body->steady_mass = clamp(load->sway * per_impulse, STEADYING_KEPT * steady,
                              STEADYING_RISE * greater(steady, rigid->m));
    body->steady_mass = lesser(body->steady_mass, MOST_STEADYING * mass);
    rigid->m_inv = 1 / greater(mass, body->steady_mass);
    rigid->i_inv = 1 / greater(moment, load->twist * per_impulse);
    /* This inertia comes with no momentum, so it can only take energy away. */
    body->kept_speed = lesser(1, greater(mass, steady) * rigid->m_inv);
    body->kept_spin = moment * rigid->i_inv;
}

void mass_scaling_solve(const Batch *batch, int iterations, double share, Arena *scratch)
{
    sum_loads(batch);
    round_solve(batch, NULL, batch->row_count, iterations, scratch);
    sum_loads(batch);
    ContactRow **rows = ARENA_TAKE(scratch, ContactRow *, batch->row_count);
    const double budget = VISITS_A_SECOND * batch->step * share;
    size_t work = 0;
    for (int round = 0; round < MOST_ROUNDS && (round < LEAST_ROUNDS || (double)work < budget);
         round++) {
        const Verdict verdict = judge(batch, iterations, round > 0);
        if (!verdict.unsettled) {
            break;
        }
        const size_t count = gather(batch, verdict.raised, rows);
        round_solve(batch, rows, count, iterations, scratch);
        sum_loads(batch);
        work += (size_t)iterations * (count + batch->joint_count) + batch->row_count;
    }
}

void mass_scaling_end(const Batch *batch)
{
    sum_loads(batch);
    for (size_t i = 0; i < batch->body_count; i++) {
        keep_what_is_needed(batch->bodies[i], batch->step);
    }
}
