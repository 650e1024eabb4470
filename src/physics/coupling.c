#include "physics/coupling.h"

#include "physics/island.h"

/* What is expected of the solver may be this many times what it has been given to answer. */
static const double MOST_EXPECTED = 1.5;

static Barrier barrier_of(const StrokeCollider *collider, WaterBody *body)
{
    return (Barrier){collider->shape, collider->place, collider->place, body};
}

static bool is_approached(const Physics *physics, Water *water)
{
    ARRAY_EACH (Body *const, each, physics->awake) {
        const Body *body = *each;
        const double speed = vec2_length(body_velocity(body)) + body_swing(body) +
                             vec2_length(physics->forces.gravity) * TICK;
        for (const StrokeCollider *collider = body->colliders; collider != NULL;
             collider = collider->next) {
            const Barrier barrier = barrier_of(collider, NULL);
            if (water_touches(water, &barrier, speed * TICK)) {
                return true;
            }
        }
    }
    return false;
}

static void add_barrier(Coupling *coupling, StrokeCollider *collider, WaterBody *body, Arena *arena)
{
    ARENA_PUSH(arena, coupling->surroundings.barriers, barrier_of(collider, body));
    ARENA_PUSH(arena, coupling->colliders, collider);
}

Coupling *coupling_begin(Physics *physics, Water *water)
{
    if (water == NULL || water->drops.count == 0 ||
        (water->rest.asleep && !is_approached(physics, water))) {
        physics->coupled = false;
        return NULL;
    }
    if (water->rest.asleep) {
        water_wake(water);
    }
    Arena *arena = &physics->scratch;
    Coupling *coupling = ARENA_NEW(arena, Coupling, 1);
    WaterBody *bodies = ARENA_NEW(arena, WaterBody, physics->bodies.count);
    *coupling = (Coupling){water,
                           {physics->forces.gravity, physics->forces.air, .bodies = bodies,
                            .body_count = physics->bodies.count, .seeps = true},
                           {0}};
    for (size_t i = 0; i < physics->bodies.count; i++) {
        Body *body = physics->bodies.items[i];
        body->wetting = physics->coupled ? body->wetting : (Wetting){0};
        bodies[i] = (WaterBody){.mass = body->mass,
                                .moment = body->moment,
                                .size = body->reach,
                                .uplift = body->wetting.uplift};
        for (StrokeCollider *collider = body->colliders; collider != NULL;
             collider = collider->next) {
            add_barrier(coupling, collider, &bodies[i], arena);
        }
    }
    ARRAY_EACH (StrokeCollider *const, collider, physics->colliders) {
        if ((*collider)->body == NULL) {
            add_barrier(coupling, *collider, NULL, arena);
        }
    }
    if (physics->broadphase.walls.collider != NULL) {
        add_barrier(coupling, physics->broadphase.walls.collider, NULL, arena);
    }
    physics->coupled = true;
    return coupling;
}

/* The water is told how a body will move after the solve, supposing that the solver does as it did
 * last time. Otherwise a light cup on a table would seem to give way under the water in it. An
 * impact is not expected to happen twice, which is why the guess has a limit. */
static void expect(const Physics *physics, Body *body, WaterBody *seen)
{
    Wetting *wetting = &body->wetting;
    const Vec2 fall = vec2_scale(vec2_add(physics->forces.gravity, body->push), WATER_STEP);
    const double reach = greater(body->reach, 1);
    const double most = MOST_EXPECTED * (vec2_length(fall) + wetting->push);
    const Vec2 change = vec2_sub(body_velocity(body), wetting->velocity);
    const double turn = clamp(body->rigid.w - wetting->spin, -most / reach, most / reach);
    seen->center = from_cp(body->rigid.p);
    seen->held = body->asleep;
    seen->velocity = body_velocity(body);
    seen->spin = body->rigid.w;
    if (!body->asleep) {
        seen->velocity =
            vec2_add(seen->velocity, wetting->known ? vec2_at_most(change, most) : fall);
        seen->spin += wetting->known ? turn : 0;
    }
    wetting->velocity = seen->velocity;
    wetting->spin = seen->spin;
}

static void take_push(Body *body, const WaterBody *seen)
{
    const Vec2 push = vec2_sub(seen->velocity, body->wetting.velocity);
    const double turn = seen->spin - body->wetting.spin;
    if (seen->wet && !body->asleep) {
        body->rigid.v = to_cp(vec2_add(body_velocity(body), push));
        body->rigid.w += turn;
        body->flying = false;
    }
    body->wetting = (Wetting){true, body_velocity(body), body->rigid.w,
                              vec2_length(push) + fabs(turn) * body->reach, seen->uplift};
}

void coupling_step(Physics *physics, Coupling *coupling)
{
    Surroundings *surroundings = &coupling->surroundings;
    for (size_t i = 0; i < coupling->colliders.count; i++) {
        Barrier *barrier = &surroundings->barriers.items[i];
        barrier->place_before = barrier->place;
        barrier->place = coupling->colliders.items[i]->place;
    }
    for (size_t i = 0; i < physics->bodies.count; i++) {
        expect(physics, physics->bodies.items[i], &surroundings->bodies[i]);
    }
    water_step(coupling->water, surroundings);
    surroundings->seeps = false;
    for (size_t i = 0; i < physics->bodies.count; i++) {
        take_push(physics->bodies.items[i], &surroundings->bodies[i]);
    }
}

void coupling_rouse(Physics *physics, const Coupling *coupling)
{
    for (size_t i = 0; !water_is_calm(coupling->water) && i < physics->bodies.count; i++) {
        Body *body = physics->bodies.items[i];
        if (coupling->surroundings.bodies[i].wet) {
            island_wake(physics, body);
            body->idle_ticks = 0;
        }
    }
}

void coupling_end(Physics *physics, const Coupling *coupling)
{
    bool still = water_is_calm(coupling->water);
    for (size_t i = 0; still && i < physics->bodies.count; i++) {
        still = !coupling->surroundings.bodies[i].wet || physics->bodies.items[i]->asleep;
    }
    if (still) {
        water_sleep(coupling->water);
    }
}
