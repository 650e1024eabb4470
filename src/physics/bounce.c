#include "physics/bounce.h"

#include "physics/groups.h"

/* Twice the kinetic energy of a group of touching bodies. */
typedef struct {
    double before, after;
    bool bounced, tied;
} Ledger;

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

static void open_ledgers(const Physics *physics, Groups groups, Ledger *ledgers, double step)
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
            groups_join(groups, a->index, b->index);
        }
        if (loose != NULL) {
            ledgers[loose->index].bounced |= touch->bounce > 0;
        }
    }
    for (size_t i = 0; i < awake.count; i++) {
        const Body *body = awake.items[i];
        Ledger *ledger = &ledgers[groups_first(groups, i)];
        ledger->before += energy_of(body, vec2_scale(vec2_add(physics->gravity, body->push), step));
        ledger->bounced |= ledgers[i].bounced;
        ledger->tied |= body->hinged || body->hanging || body->held;
    }
}

void bounce_solve(Physics *physics, double step)
{
    if (!any_bounce(&physics->space.touches)) {
        space_solve(&physics->space, physics->gravity, step);
        return;
    }
    const BodyList awake = physics->awake;
    const Arena mark = physics->scratch;
    const Groups groups = groups_create(&physics->scratch, awake.count);
    Ledger *ledgers = ARENA_NEW(&physics->scratch, Ledger, awake.count);
    open_ledgers(physics, groups, ledgers, step);
    space_solve(&physics->space, physics->gravity, step);
    for (size_t i = 0; i < awake.count; i++) {
        ledgers[groups_first(groups, i)].after += energy_of(awake.items[i], vec2(0, 0));
    }
    for (size_t i = 0; i < awake.count; i++) {
        const Ledger *ledger = &ledgers[groups_first(groups, i)];
        if (ledger->bounced && !ledger->tied && ledger->after > ledger->before) {
            body_slow(awake.items[i], sqrt(ledger->before / ledger->after));
        }
    }
    arena_rewind(&physics->scratch, mark);
}
