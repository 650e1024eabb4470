#include "physics/solver/solver.h"

#include "physics/jacobian.h"
#include "physics/solver/bounce.h"
#include "physics/solver/mass_scaling.h"
#include "physics/solver/round.h"
#include "physics/solver/stacking.h"
#include "physics/union_find.h"

/* Shorter substeps need fewer iterations for the same firmness; joints need more than contacts. */
static const double ITERATIONS_PER_SECOND = 1920;
enum { LEAST_ITERATIONS = 4, JOINTED_ITERATIONS = 10 };

/* Warm starting would strike every blow twice. So a contact assumes no more than this many times
 * the force that it assumed before, plus what would give its own mass this many px/s^2. A lasting
 * load is soon assumed in full, and an impact never. */
static const double ASSUMED_GROWTH = 2;
static const double ASSUMED_ACCELERATION = 30 * USUAL_GRAVITY;

/* Contacts that contradict each other, as on ink that is pinned inside a wall, could go on raising
 * each other's forces until they overflowed. So none assumes more than this, in px/s^2 too. No true
 * load comes near it. With a much lower one, pins would assume more than the contacts that oppose
 * them, and kick. */
static const double MOST_ASSUMED = 1e10;

/* Any body that a constraint acts on, after joining all that it does. NULL if there is none. */
static const Body *join_constrained(UnionFind islands, cpConstraint *constraint)
{
    if (constraint->preSolve != NULL) {
        constraint->preSolve(constraint, NULL);
    }
    const LengthRow *row = constraint->userData;
    if (row != NULL) {
        const JacobianArray *jacobians = &row->jacobians;
        ARRAY_EACH (const Jacobian, jacobian, *jacobians) {
            union_find_join(islands, jacobian->body->index, jacobians->items[0].body->index);
        }
        return jacobians->count > 0 ? jacobians->items[0].body : NULL;
    }
    const Body *a = constraint->a->userData;
    const Body *b = constraint->b->userData;
    if (a != NULL && b != NULL) {
        union_find_join(islands, a->index, b->index);
    }
    return a != NULL ? a : b;
}

static const Body *loose_body(const ContactPoint *point)
{
    return point->a->body != NULL ? point->a->body : point->b->body;
}

/* Hands each batch its share of three arrays, and leaves it empty. */
static void share_out(Batch *batches, size_t count, Batch all)
{
    for (size_t i = 0; i < count; i++) {
        const Batch sizes = batches[i];
        batches[i] = all;
        all.bodies += sizes.body_count;
        all.rows += sizes.row_count;
        all.joints += sizes.joint_count;
    }
}

/* One batch for each body. All but the first of each island are empty. */
static Batch *make_batches(Solver *solver, const SolverInput *input, Arena *scratch)
{
    const cpArray *constraints = input->space->space->constraints;
    const size_t joint_count = (size_t)constraints->num;
    const UnionFind islands = union_find_create(scratch, input->awake.count);
    const Body **holders = ARENA_TAKE(scratch, const Body *, joint_count);
    for (size_t i = 0; i < joint_count; i++) {
        holders[i] = join_constrained(islands, constraints->arr[i]);
    }
    ARRAY_EACH (const ContactPoint, point, input->points) {
        if (point->a->body != NULL && point->b->body != NULL) {
            union_find_join(islands, point->a->body->index, point->b->body->index);
        }
    }
    Batch *batches = ARENA_NEW(scratch, Batch, input->awake.count);
    Batch **batch_of = ARENA_TAKE(scratch, Batch *, input->awake.count);
    for (size_t i = 0; i < input->awake.count; i++) {
        batch_of[i] = &batches[union_find_root(islands, i)];
        batch_of[i]->body_count++;
    }
    ARRAY_EACH (const ContactPoint, point, input->points) {
        batch_of[loose_body(point)->index]->row_count++;
    }
    for (size_t i = 0; i < joint_count; i++) {
        if (holders[i] != NULL) {
            batch_of[holders[i]->index]->joint_count++;
        }
    }
    ARRAY_RESERVE(solver->rows, input->points.count + 1);
    share_out(batches, input->awake.count,
              (Batch){ARENA_TAKE(scratch, Body *, input->awake.count), solver->rows.items,
                      ARENA_TAKE(scratch, cpConstraint *, joint_count + 1), .step = input->step});
    for (size_t i = 0; i < input->awake.count; i++) {
        batch_of[i]->bodies[batch_of[i]->body_count++] = input->awake.items[i];
    }
    /* Backwards, since pairs with fixed ink are listed first, and should have the last word. */
    for (size_t i = input->points.count; i-- > 0;) {
        Batch *batch = batch_of[loose_body(&input->points.items[i])->index];
        batch->rows[batch->row_count++].point = &input->points.items[i];
    }
    for (size_t i = 0; i < joint_count; i++) {
        if (holders[i] != NULL) {
            Batch *batch = batch_of[holders[i]->index];
            batch->joints[batch->joint_count++] = constraints->arr[i];
        }
    }
    return batches;
}

/* Sets just the fields that Chipmunk's solver reads. */
static void prepare_row(ContactRow *row, const SolverInput *input, cpBody *background,
                        double parting)
{
    ContactPoint *point = row->point;
    cpArbiter *arbiter = &row->arbiter;
    struct cpContact *contact = &row->contact;
    arbiter->body_a = point->a->body != NULL ? &point->a->body->rigid : background;
    arbiter->body_b = point->b->body != NULL ? &point->b->body->rigid : background;
    arbiter->contacts = contact;
    arbiter->count = 1;
    arbiter->n = to_cp(point->normal);
    arbiter->e = 1;
    arbiter->u = sqrt(point->a->friction * point->b->friction);
    arbiter->surface_vr = cpvzero;
    arbiter->state = CP_ARBITER_STATE_NORMAL;
    contact->r1 =
        cpvsub(to_cp(vec2_along(point->at, point->normal, -point->gap / 2)), arbiter->body_a->p);
    contact->r2 =
        cpvsub(to_cp(vec2_along(point->at, point->normal, point->gap / 2)), arbiter->body_b->p);
    cpArbiterPreStep(arbiter, input->step, SLOP, parting);

    /* With `e` at 1, `bounce` is now the speed at which the two draw apart. It becomes the speed at
     * which they may close. Ink that is on its way out needs no help. */
    const double leaving = contact->bounce;
    contact->bias = greater(contact->bias - greater(leaving, 0), 0);
    contact->bounce = greater(point->gap, 0) / LONGEST_SUBSTEP;
    row->bounce = point->crossed ? 0 : greater(point->a->bounce, point->b->bounce);
    row->bounced = false;

    const double most =
        lesser(ASSUMED_GROWTH * point->assumed + ASSUMED_ACCELERATION * contact->nMass,
               MOST_ASSUMED * contact->nMass);
    const double share = point->force > most ? most / point->force : 1;
    point->assumed = share * point->force;
    contact->jnAcc = point->assumed * input->step;
    contact->jtAcc = share * point->friction * input->step;
}

static void warm_start(const Batch *batch, double last_step)
{
    for (size_t i = 0; i < batch->row_count; i++) {
        cpArbiterApplyCachedImpulse(&batch->rows[i].arbiter, 1);
    }
    for (size_t i = 0; i < batch->joint_count; i++) {
        batch->joints[i]->klass->applyCachedImpulse(batch->joints[i], batch->step / last_step);
    }
}

static void remember_forces(const Batch *batch)
{
    for (size_t i = 0; i < batch->row_count; i++) {
        const ContactRow *row = &batch->rows[i];
        const double per_step = row->bounced ? 0 : 1 / batch->step;
        row->point->force = row->contact.jnAcc * per_step;
        row->point->friction = row->contact.jtAcc * per_step;
    }
}

static int iterations_for(const Batch *batch)
{
    const int least = batch->joint_count > 0 ? JOINTED_ITERATIONS : LEAST_ITERATIONS;
    return (int)greater(least, round(ITERATIONS_PER_SECOND * batch->step));
}

typedef struct {
    const SolverInput *input;
    double fading, parting; /* shares of speed that is kept, and of overlap that is undone */
    size_t crowd;           /* see stacking_solve */
    Arena *scratch;
} Substep;

static void solve_batch(const Batch *batch, const Substep *substep)
{
    const SolverInput *input = substep->input;
    cpBody *background = space_rigid(input->space, NULL);
    for (size_t i = 0; i < batch->row_count; i++) {
        prepare_row(&batch->rows[i], input, background, substep->parting);
    }
    for (size_t i = 0; i < batch->joint_count; i++) {
        batch->joints[i]->klass->preStep(batch->joints[i], batch->step);
    }
    for (size_t i = 0; i < batch->body_count; i++) {
        body_accelerate(batch->bodies[i], input->forces->gravity, substep->fading, batch->step);
    }
    const Bounces bounces = bounces_find(batch, input->forces->gravity);
    const bool scaled = mass_scaling_begin(batch);
    warm_start(batch, input->last_step);
    bounces_pass_on(batch, bounces, substep->scratch);
    const int iterations = iterations_for(batch);
    if (scaled) {
        mass_scaling_solve(batch, iterations,
                           (double)batch->row_count / (double)(input->points.count + 1),
                           substep->scratch);
    } else {
        round_solve(batch, NULL, batch->row_count, iterations, substep->scratch);
    }
    if (stacking_suits(batch)) {
        stacking_solve(batch, substep->crowd, substep->scratch);
    }
    if (scaled) {
        mass_scaling_end(batch);
    }
    bounces_limit_energy(batch, bounces);
    remember_forces(batch);
}

void solver_solve(Solver *solver, const SolverInput *input, Arena *scratch)
{
    const Arena mark = *scratch;
    const Batch *batches = make_batches(solver, input, scratch);
    size_t crowd = 0;
    for (size_t i = 0; i < input->awake.count; i++) {
        crowd += stacking_suits(&batches[i]) ? batches[i].row_count : 0;
    }
    const Substep substep = {input, exp(-input->forces->air * input->step),
                             1 - exp(-PARTING_RATE * input->step), crowd, scratch};
    for (size_t i = 0; i < input->awake.count; i++) {
        if (batches[i].row_count + batches[i].joint_count > 0) {
            solve_batch(&batches[i], &substep);
        } else if (batches[i].body_count > 0) {
            mass_scaling_reset(batches[i].bodies[0]);
            body_accelerate(batches[i].bodies[0], input->forces->gravity, substep.fading,
                            input->step);
        }
    }
    arena_rewind(scratch, mark);
}

void solver_free(Solver *solver)
{
    ARRAY_FREE(solver->rows);
}
