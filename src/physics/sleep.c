#include "physics/sleep.h"

#include "physics/groups.h"
#include "physics/nearby.h"
#include "physics/rope.h"
#include "physics/tie.h"

/* What hangs must wait longer, or it would be caught at the end of a slow swing. */
enum { IDLE_TICKS = TICKS_PER_SECOND / 2, TIED_IDLE_TICKS = 2 * TICKS_PER_SECOND };

/* How far a body may stray and still be idle, px. It is less under weak gravity, where things
 * that are on their way move slowly. */
static const double IDLE_DISTANCE = 0.5;
static const double WEIGHTLESS_IDLE_DISTANCE = 0.01;

static void rouse(Physics *physics, Body *body)
{
    if (body != NULL && body->asleep) {
        body->asleep = false;
        body->flying = false;
        body->idle_ticks = 0;
        ARRAY_PUSH(physics->awake, body);
    }
}

static void rouse_around(Physics *physics, const Part *part, size_t *budget)
{
    const PartTree *resting = nearby_resting(physics);
    BoxSearch search = box_search(&resting->tree, part_box(part));
    while (*budget > 0 && box_search_next(&search)) {
        const Part *other = resting->parts.items[search.item];
        --*budget;
        if (other->body != NULL && other->body->asleep && other->body != part->body &&
            nearby_leaning(part, other, budget)) {
            rouse(physics, other->body);
        }
    }
}

/* Passes the waking on from the bodies listed at `first` and after. */
static void spread(Physics *physics, size_t first, size_t *budget)
{
    for (size_t i = first; i < physics->awake.count; i++) {
        const Body *body = physics->awake.items[i];
        ARRAY_EACH (Tie *const, tie, body->ties) {
            rouse(physics, tie_body(*tie, 0));
            rouse(physics, tie_body(*tie, 1));
        }
        for (const Part *part = body->parts; part != NULL; part = part->next) {
            rouse_around(physics, part, budget);
        }
        physics->space_current = false;
    }
}

void sleep_wake(Physics *physics, Body *body)
{
    const size_t first = physics->awake.count;
    size_t budget = WAKE_BUDGET;
    rouse(physics, body);
    spread(physics, first, &budget);
}

void sleep_wake_around(Physics *physics, const Part *part, size_t *budget)
{
    const size_t first = physics->awake.count;
    rouse_around(physics, part, budget);
    spread(physics, first, budget);
}

static bool is_drowsy(const Body *body)
{
    return body->idle_ticks >= (body->ties.count > 0 ? TIED_IDLE_TICKS : IDLE_TICKS);
}

static void count_idle(Body *body, double allowed)
{
    const Vec2 at = from_cp(body->rigid.p);
    const double radius = body->reach + body->parts->shape->half_width;
    const double strayed =
        vec2_distance(at, body->idle_at) + fabs(body->rigid.a - body->idle_angle) * radius;
    if (strayed > allowed || body->driven || body->held) {
        body->idle_at = at;
        body->idle_angle = body->rigid.a;
        body->idle_ticks = 0;
    } else if (!is_drowsy(body)) {
        body->idle_ticks++;
    }
}

static void join(Groups islands, const Body *a, const Body *b)
{
    if (body_awake(a) && body_awake(b)) {
        groups_join(islands, a->index, b->index);
    }
}

static Groups find_islands(Physics *physics)
{
    const Groups islands = groups_create(&physics->scratch, physics->awake.count);
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        if (pair->gap < LEANING) {
            join(islands, pair->a->body, pair->b->body);
        }
    }
    ARRAY_EACH (Body *const, body, physics->awake) {
        ARRAY_EACH (Tie *const, tie, (*body)->ties) {
            join(islands, tie_body(*tie, 0), tie_body(*tie, 1));
        }
    }
    ARRAY_EACH (Tie *const, tie, physics->ropes) {
        const Body *last = NULL;
        ARRAY_EACH (const Bend, bend, (*tie)->rope->line.bends) {
            join(islands, last, bend_body(bend));
            last = body_awake(bend_body(bend)) ? bend_body(bend) : last;
        }
    }
    return islands;
}

static void put_to_sleep(Physics *physics, Body *body)
{
    body->asleep = true;
    body_slow(body, 0);
    for (Part *part = body->parts; part != NULL; part = part->next) {
        part->place_before = part->place;
    }
    physics->space_current = false;
}

void sleep_settle(Physics *physics)
{
    const double allowed = clamp(IDLE_DISTANCE * vec2_length(physics->gravity) / USUAL_GRAVITY,
                                 WEIGHTLESS_IDLE_DISTANCE, IDLE_DISTANCE);
    const BodyList awake = physics->awake;
    for (size_t i = 0; i < awake.count; i++) {
        awake.items[i]->index = i;
        count_idle(awake.items[i], allowed);
    }
    const Groups islands = find_islands(physics);
    bool *restless = ARENA_NEW(&physics->scratch, bool, awake.count);
    for (size_t i = 0; i < awake.count; i++) {
        restless[groups_first(islands, i)] |= !is_drowsy(awake.items[i]);
    }
    for (size_t i = 0; i < awake.count; i++) {
        if (!restless[groups_first(islands, i)]) {
            put_to_sleep(physics, awake.items[i]);
        }
    }
}
