#include "physics/island.h"

#include "physics/collision/contact_query.h"
#include "physics/joints/live_joint.h"
#include "physics/union_find.h"

/* What hangs must wait longer, or it would be caught at the end of a slow swing. */
enum { IDLE_TICKS = TICKS_PER_SECOND / 2, JOINTED_IDLE_TICKS = 2 * TICKS_PER_SECOND };

/* How far a body may stray and still be idle, px. It is less under weak gravity, where things
 * that are on their way move slowly. */
static const double IDLE_DISTANCE = 0.5;
static const double WEIGHTLESS_IDLE_DISTANCE = 0.01;

static void wake_body(Physics *physics, Body *body)
{
    if (body != NULL && body->asleep) {
        body->asleep = false;
        body->flying = false;
        body->idle_ticks = 0;
        ARRAY_PUSH(physics->awake, body);
    }
}

static void wake_neighbours(Physics *physics, const StrokeCollider *collider, size_t *budget)
{
    const ColliderTree *resting = broadphase_resting(&physics->broadphase, physics->colliders);
    BoxSearch search = box_search(&resting->tree, collider_box(collider));
    while (*budget > 0 && box_search_next(&search)) {
        const StrokeCollider *other = resting->colliders.items[search.item];
        --*budget;
        if (other->body != NULL && other->body->asleep && other->body != collider->body &&
            colliders_lean(collider, other, budget)) {
            wake_body(physics, other->body);
        }
    }
}

/* Passes the waking on from the bodies listed at `first` and after. */
static void spread(Physics *physics, size_t first, size_t *budget)
{
    for (size_t i = first; i < physics->awake.count; i++) {
        const Body *body = physics->awake.items[i];
        ARRAY_EACH (LiveJoint *const, joint, body->joints) {
            wake_body(physics, live_joint_body(*joint, 0));
            wake_body(physics, live_joint_body(*joint, 1));
        }
        for (const StrokeCollider *collider = body->colliders; collider != NULL;
             collider = collider->next) {
            wake_neighbours(physics, collider, budget);
        }
        physics->space_current = false;
    }
}

void island_wake(Physics *physics, Body *body)
{
    const size_t first = physics->awake.count;
    size_t budget = WAKE_BUDGET;
    wake_body(physics, body);
    spread(physics, first, &budget);
}

void island_wake_around(Physics *physics, const StrokeCollider *collider, size_t *budget)
{
    const size_t first = physics->awake.count;
    wake_neighbours(physics, collider, budget);
    spread(physics, first, budget);
}

static bool is_drowsy(const Body *body)
{
    return body->idle_ticks >= (body->joints.count > 0 ? JOINTED_IDLE_TICKS : IDLE_TICKS);
}

static void count_idle(Body *body, double allowed)
{
    const Vec2 at = from_cp(body->rigid.p);
    const double radius = body->reach + body->colliders->shape->half_width;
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

static void join(UnionFind islands, const Body *a, const Body *b)
{
    if (body_awake(a) && body_awake(b)) {
        union_find_join(islands, a->index, b->index);
    }
}

static UnionFind find_islands(Physics *physics)
{
    const UnionFind islands = union_find_create(&physics->scratch, physics->awake.count);
    ARRAY_EACH (const Pair, pair, physics->pairs.list) {
        if (pair->gap < LEANING) {
            join(islands, pair->a->body, pair->b->body);
        }
    }
    ARRAY_EACH (Body *const, body, physics->awake) {
        ARRAY_EACH (LiveJoint *const, joint, (*body)->joints) {
            join(islands, live_joint_body(*joint, 0), live_joint_body(*joint, 1));
        }
    }
    ARRAY_EACH (LiveJoint *const, joint, physics->ropes) {
        const Body *last = NULL;
        ARRAY_EACH (const Bend, bend, (*joint)->rope->path.bends) {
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
    for (StrokeCollider *collider = body->colliders; collider != NULL; collider = collider->next) {
        collider->place_before = collider->place;
    }
    physics->space_current = false;
}

void islands_sleep(Physics *physics)
{
    const double allowed =
        clamp(IDLE_DISTANCE * vec2_length(physics->forces.gravity) / USUAL_GRAVITY,
              WEIGHTLESS_IDLE_DISTANCE, IDLE_DISTANCE);
    const BodyList awake = physics->awake;
    for (size_t i = 0; i < awake.count; i++) {
        awake.items[i]->index = i;
        count_idle(awake.items[i], allowed);
    }
    const UnionFind islands = find_islands(physics);
    bool *restless = ARENA_NEW(&physics->scratch, bool, awake.count);
    for (size_t i = 0; i < awake.count; i++) {
        restless[union_find_root(islands, i)] |= !is_drowsy(awake.items[i]);
    }
    for (size_t i = 0; i < awake.count; i++) {
        if (!restless[union_find_root(islands, i)]) {
            put_to_sleep(physics, awake.items[i]);
        }
    }
}
