#include "physics/bounce.h"

#include "physics/union_find.h"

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

void bounce_solve(Physics *physics, double step)
{
    if (!any_bounce(&physics->space.touches)) {
        space_solve(&physics->space, physics->forces.gravity, step);
        return;
    }
    const BodyList awake = physics->awake;
    const Arena mark = physics->scratch;
    const UnionFind sets = union_find_create(&physics->scratch, awake.count);
    EnergyBalance *balances = ARENA_NEW(&physics->scratch, EnergyBalance, awake.count);
    open_balances(physics, sets, balances, step);
    space_solve(&physics->space, physics->forces.gravity, step);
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
