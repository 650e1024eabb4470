#include "physics/version1/solve.h"

#include "physics/union_find.h"
#include "physics/version1/space_step.h"

/* Ink this deep in fixed ink is being forced into it, px. Resting ink never is. */
static const double FORCED_DEPTH = 0.5;

/* The share of the pressing body's mass that the other is given. */
static const double BORROWED_SHARE = 0.25;

static void scale_up(Body *body, const Body *pressing)
{
    cpBody *rigid = &body->rigid;
    const double mass = BORROWED_SHARE * pressing->rigid.m;
    if (body->cornered && mass * rigid->m_inv > 1) {
        rigid->m_inv = 1 / mass;
        rigid->i_inv = rigid->m / (rigid->i * mass);
    }
}

static void mass_scaling_apply(Physics *physics)
{
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        Body *a = pair->a->body;
        Body *b = pair->b->body;
        if (pair->gap < -FORCED_DEPTH && (a == NULL) != (b == NULL)) {
            (a != NULL ? a : b)->cornered = true;
        }
    }
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        if (pair->gap <= 0 && pair->a->body != NULL && pair->b->body != NULL) {
            scale_up(pair->a->body, pair->b->body);
            scale_up(pair->b->body, pair->a->body);
        }
    }
}

static void mass_scaling_undo(Physics *physics)
{
    ARRAY_EACH (Body *const, body, physics->awake) {
        if ((*body)->cornered) {
            cpBodySetMass(&(*body)->rigid, (*body)->rigid.m);
            cpBodySetMoment(&(*body)->rigid, (*body)->rigid.i);
            (*body)->cornered = false;
        }
    }
}

/* Twice the kinetic energy of a group of touching bodies. */
typedef struct {
    double before, after;
    bool bounced, jointed;
} EnergyBalance;

static double energy_of(const Body *body, Vec2 gain)
{
    const Vec2 velocity = vec2_add(body_velocity(body), gain);
    const cpBody *rigid = &body->rigid;
    return rigid->m * vec2_dot(velocity, velocity) + rigid->i * rigid->w * rigid->w;
}

static bool any_bounce(const TouchArray *touches)
{
    ARRAY_EACH (const Touch, touch, *touches) {
        if (touch->bounce > 0) {
            return true;
        }
    }
    return false;
}

static void open_balances(const Physics *physics, UnionFind sets, EnergyBalance *balances,
                          double step)
{
    const BodyList awake = physics->awake;
    for (size_t i = 0; i < awake.count; i++) {
        awake.items[i]->index = i;
    }
    ARRAY_EACH (const Touch, touch, physics->space.touches) {
        const Body *a = touch->a->body;
        const Body *b = touch->b->body;
        const Body *loose = a != NULL ? a : b;
        if (a != NULL && b != NULL) {
            union_find_join(sets, a->index, b->index);
        }
        if (loose != NULL) {
            balances[loose->index].bounced |= touch->bounce > 0;
        }
    }
    for (size_t i = 0; i < awake.count; i++) {
        const Body *body = awake.items[i];
        EnergyBalance *balance = &balances[union_find_root(sets, i)];
        balance->before +=
            energy_of(body, vec2_scale(vec2_add(physics->forces.gravity, body->push), step));
        balance->bounced |= balances[i].bounced;
        balance->jointed |= body->hinged || body->sprung || body->hanging || body->held;
    }
}

/* Steps the space, and then slows each group of touching bodies that has bounced and gained. A
 * group that is jointed or held may have gained fairly, and is left alone. */
static void step_without_gain(Physics *physics, double step)
{
    if (!any_bounce(&physics->space.touches)) {
        version1_space_step(&physics->space, physics->forces.gravity, step);
        return;
    }
    const BodyList awake = physics->awake;
    const Arena mark = physics->scratch;
    const UnionFind sets = union_find_create(&physics->scratch, awake.count);
    EnergyBalance *balances = ARENA_NEW(&physics->scratch, EnergyBalance, awake.count);
    open_balances(physics, sets, balances, step);
    version1_space_step(&physics->space, physics->forces.gravity, step);
    for (size_t i = 0; i < awake.count; i++) {
        balances[union_find_root(sets, i)].after += energy_of(awake.items[i], vec2(0, 0));
    }
    for (size_t i = 0; i < awake.count; i++) {
        const EnergyBalance *balance = &balances[union_find_root(sets, i)];
        if (balance->bounced && !balance->jointed && balance->after > balance->before) {
            body_slow(awake.items[i], sqrt(balance->before / balance->after));
        }
    }
    arena_rewind(&physics->scratch, mark);
}

void version1_solve(Physics *physics, double step)
{
    cpSpaceSetDamping(physics->space.space, exp(-physics->forces.air));
    mass_scaling_apply(physics);
    step_without_gain(physics, step);
    mass_scaling_undo(physics);
}
