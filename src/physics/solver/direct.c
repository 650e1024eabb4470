#include "physics/solver/direct.h"

#include "physics/jacobian.h"
#include "physics/joints/pivot_correction.h"
#include "physics/solver/skyline.h"

/* An equation that this nearly follows from the others is left to the iterations, as a second pin
 * through the same two strokes is. That is judged with equal masses, so that it is a matter of
 * shape alone. The true masses then only have to stay clear of rounding. */
static const double REDUNDANT = 1e-4;
static const double ROUNDING = 1e-13;

/* The fastest that it draws in a rope that is too long, px/s. It knows nothing of walls. */
static const double DRAWING_SPEED = 30;

/* A contact that uses more than this share of its friction may be slipping. */
static const double GRIPPING = 0.999;

/* The most equations that come from contacts. */
enum { MOST_OF_CONTACTS = 24 };

/* The most multiplications in a factoring, and the most times that it starts again because an
 * impulse has reached its limit. */
enum { MOST_WORK = 300000, MOST_TRIES = 4 };

/* One number that a joint or a contact holds. Its impulse works against the speed that its
 * Jacobians measure. */
typedef struct {
    JacobianArray jacobians;
    double *impulse;
    double least, most;
    double allowed, compliance;
    double correction; /* the speed that corrections of position should give it, or NAN */
} Equation;

typedef ARRAY(Equation) EquationArray;

/* One Jacobian of one equation. Those of a body form a chain, from its `last_term` through each
 * one's `earlier`. A link is an index plus one, and 0 ends it. */
typedef struct {
    const Jacobian *jacobian;
    size_t equation;
    uint32_t earlier;
} Term;

typedef ARRAY(Term) TermArray;

/* Chipmunk's impulse pushes `b` along `linear` and turns it by `angular`, and does the opposite to
 * `a`. */
static JacobianArray two_bodies(Arena *arena, const cpBody *a, const cpBody *b, Vec2 linear,
                                double angular_a, double angular_b)
{
    JacobianArray jacobians = {.items = ARENA_TAKE(arena, Jacobian, 2)};
    if (a->userData != NULL) {
        jacobians.items[jacobians.count++] = (Jacobian){a->userData, linear, .angular = angular_a};
    }
    if (b->userData != NULL) {
        jacobians.items[jacobians.count++] =
            (Jacobian){b->userData, vec2_scale(linear, -1), .angular = -angular_b};
    }
    return jacobians;
}

/* An impulse that is at a limit stays there, until the iterations take it off. */
static void add_equation(EquationArray *equations, Equation equation)
{
    if (*equation.impulse > equation.least && *equation.impulse < equation.most) {
        equations->items[equations->count++] = equation;
    }
}

static void add_pivot(Arena *arena, EquationArray *equations, cpPivotJoint *pivot, double step)
{
    const cpConstraint *joint = &pivot->constraint;
    const double most = joint->maxForce * step * sqrt(0.5);
    const cpVect closing = joint->maxBias == 0 ? pivot_closing_velocity(pivot) : cpv(NAN, NAN);
    add_equation(equations, (Equation){two_bodies(arena, joint->a, joint->b, vec2(1, 0),
                                                  -pivot->r1.y, -pivot->r2.y),
                                       &pivot->jAcc.x, -most, most, -pivot->bias.x, 0, -closing.x});
    add_equation(equations, (Equation){two_bodies(arena, joint->a, joint->b, vec2(0, 1),
                                                  pivot->r1.x, pivot->r2.x),
                                       &pivot->jAcc.y, -most, most, -pivot->bias.y, 0, -closing.y});
}

/* While it presses and does not slip, a contact is a pin. */
static void add_contact(Arena *arena, EquationArray *equations, ContactRow *row)
{
    const cpArbiter *arbiter = &row->arbiter;
    struct cpContact *contact = &row->contact;
    const cpVect normal = arbiter->n;
    const cpVect tangent = cpvperp(normal);
    const double grip = GRIPPING * arbiter->u * contact->jnAcc;
    add_equation(equations, (Equation){two_bodies(arena, arbiter->body_a, arbiter->body_b,
                                                  from_cp(normal), cpvcross(contact->r1, normal),
                                                  cpvcross(contact->r2, normal)),
                                       &contact->jnAcc, 0, INFINITY, contact->bounce, 0, NAN});
    add_equation(equations, (Equation){two_bodies(arena, arbiter->body_a, arbiter->body_b,
                                                  from_cp(tangent), cpvcross(contact->r1, tangent),
                                                  cpvcross(contact->r2, tangent)),
                                       &contact->jtAcc, -grip, grip, 0, 0, NAN});
}

static bool is_jointed(const Body *body)
{
    return body != NULL && body->joints.count > 0;
}

static void add_contacts(const Batch *batch, Arena *arena, EquationArray *equations)
{
    const size_t most = equations->count + MOST_OF_CONTACTS;
    /* Backwards, to begin with those on fixed ink. */
    for (size_t i = batch->row_count; i-- > 0 && equations->count < most;) {
        ContactRow *row = &batch->rows[i];
        if (row->contact.jnAcc > 0 && !row->point->crossed &&
            (is_jointed(row->point->a->body) || is_jointed(row->point->b->body))) {
            add_contact(arena, equations, row);
        }
    }
}

static EquationArray equations_of(const Batch *batch, Arena *arena)
{
    EquationArray equations = {
        .items = ARENA_TAKE(arena, Equation, 2 * batch->joint_count + MOST_OF_CONTACTS + 1)};
    for (size_t i = 0; i < batch->joint_count; i++) {
        cpConstraint *joint = batch->joints[i];
        LengthRow *row = joint->userData;
        if (row != NULL) {
            const double correction =
                row->compliance > 0 ? NAN : -lesser(row->drawing_in, DRAWING_SPEED);
            add_equation(&equations,
                         (Equation){row->jacobians, &row->impulse, row->least, row->most,
                                    row->allowed, row->compliance, correction});
        } else if (cpConstraintIsPivotJoint(joint)) {
            add_pivot(arena, &equations, (cpPivotJoint *)joint, batch->step);
        } else if (cpConstraintIsSimpleMotor(joint)) {
            cpSimpleMotor *motor = (cpSimpleMotor *)joint;
            const double most = joint->maxForce * batch->step;
            add_equation(&equations,
                         (Equation){two_bodies(arena, joint->a, joint->b, vec2(0, 0), 1, 1),
                                    &motor->jAcc, -most, most, motor->rate, 0, NAN});
        }
    }
    return equations;
}

/* Also finds each equation's first neighbour. Returns no terms if there would be too much work. */
static TermArray terms_of(const Batch *batch, EquationArray equations, size_t *first, Arena *arena)
{
    for (size_t i = 0; i < batch->body_count; i++) {
        batch->bodies[i]->last_term = 0;
    }
    size_t room = 0;
    ARRAY_EACH (const Equation, equation, equations) {
        room += equation->jacobians.count;
    }
    TermArray terms = {.items = ARENA_TAKE(arena, Term, room)};
    size_t work = 0;
    for (size_t i = 0; i < equations.count && work <= MOST_WORK; i++) {
        first[i] = i;
        ARRAY_EACH (const Jacobian, jacobian, equations.items[i].jacobians) {
            Body *body = jacobian->body;
            for (uint32_t link = body->last_term; link != 0; link = terms.items[link - 1].earlier) {
                const size_t other = terms.items[link - 1].equation;
                first[i] = other < first[i] ? other : first[i];
            }
            terms.items[terms.count++] = (Term){jacobian, i, body->last_term};
            body->last_term = (uint32_t)terms.count;
        }
        /* Each entry costs no more than the length of the earlier row, which for most is short. */
        for (size_t j = first[i]; j < i; j++) {
            work += 1 + j - (first[j] > first[i] ? first[j] : first[i]);
        }
    }
    return work <= MOST_WORK ? terms : (TermArray){0};
}

/* How much each equation's impulse changes each one's speed. */
static Skyline matrix_of(EquationArray equations, TermArray terms, const size_t *first,
                         bool equal_masses, Arena *arena)
{
    const Skyline matrix = skyline_create(arena, first, equations.count);
    for (size_t i = 0; i < terms.count; i++) {
        const Jacobian *own = terms.items[i].jacobian;
        const Body *body = own->body;
        const double size = body->reach + body->colliders->shape->half_width;
        const double linear = equal_masses ? 1 : body->rigid.m_inv;
        const double angular =
            own->angular * (equal_masses ? 1 / (size * size) : body->rigid.i_inv);
        for (size_t link = i + 1; link != 0; link = terms.items[link - 1].earlier) {
            const Term *other = &terms.items[link - 1];
            *skyline_at(&matrix, terms.items[i].equation, other->equation) +=
                linear * vec2_dot(own->linear, other->jacobian->linear) +
                angular * other->jacobian->angular;
        }
    }
    for (size_t i = 0; i < equations.count; i++) {
        const double compliance = equations.items[i].compliance;
        *skyline_at(&matrix, i, i) += equal_masses ? compliance > 0 : compliance;
    }
    return matrix;
}

/* Goes towards the answer as far as the limits allow. Returns the equation that stopped it, or the
 * count if none did. */
static size_t solve_impulses(EquationArray equations, const Skyline *factors, double *more)
{
    for (size_t i = 0; i < equations.count; i++) {
        const Equation *equation = &equations.items[i];
        more[i] = jacobians_speed(&equation->jacobians) - equation->allowed -
                  equation->compliance * *equation->impulse;
    }
    skyline_solve(factors, more);
    double share = 1;
    size_t stopped = equations.count;
    for (size_t i = 0; i < equations.count; i++) {
        const Equation *equation = &equations.items[i];
        const double room = (more[i] > 0 ? equation->most : equation->least) - *equation->impulse;
        if (fabs(room) < share * fabs(more[i])) {
            share = fabs(room / more[i]);
            stopped = i;
        }
    }
    for (size_t i = 0; i < equations.count; i++) {
        *equations.items[i].impulse += share * more[i];
        jacobians_pull(&equations.items[i].jacobians, share * more[i], 0);
    }
    return stopped;
}

static void solve_corrections(const Equation *equations, const Skyline *factors, double *pulls)
{
    for (size_t i = 0; i < factors->count; i++) {
        const Equation *equation = &equations[i];
        pulls[i] = isnan(equation->correction)
                       ? 0
                       : jacobians_correction_speed(&equation->jacobians) - equation->correction;
    }
    skyline_solve(factors, pulls);
    for (size_t i = 0; i < factors->count; i++) {
        jacobians_pull(&equations[i].jacobians, 0, pulls[i]);
    }
}

static void solve_equations(const Batch *batch, EquationArray equations, Arena *arena)
{
    const size_t of_joints = equations.count;
    add_contacts(batch, arena, &equations);
    if (equations.count < 2) {
        return;
    }
    size_t *first = ARENA_TAKE(arena, size_t, equations.count);
    const TermArray terms = terms_of(batch, equations, first, arena);
    if (terms.count == 0) {
        return;
    }
    bool *omitted = ARENA_NEW(arena, bool, equations.count);
    double *values = ARENA_TAKE(arena, double, equations.count);
    const Skyline shape = matrix_of(equations, terms, first, true, arena);
    skyline_factor(&shape, omitted, REDUNDANT);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const Skyline factors = matrix_of(equations, terms, first, false, arena);
        skyline_factor(&factors, omitted, ROUNDING);
        const size_t stopped = solve_impulses(equations, &factors, values);
        if (stopped == equations.count) {
            /* Positions are corrected for the joints alone, whose factors are the first rows.
             * Against contacts, there may be no answer. */
            solve_corrections(equations.items, &(Skyline){of_joints, factors.first, factors.rows},
                              values);
            return;
        }
        omitted[stopped] = true;
    }
}

void direct_solve(const Batch *batch, Arena *scratch)
{
    const Arena mark = *scratch;
    solve_equations(batch, equations_of(batch, scratch), scratch);
    arena_rewind(scratch, mark);
}
