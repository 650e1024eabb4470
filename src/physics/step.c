/* One tick, as a few substeps: move, find what touches, and let Chipmunk solve. */
#include "physics/collision/narrowphase.h"
#include "physics/collision/seams.h"
#include "physics/coupling.h"
#include "physics/island.h"
#include "physics/joints/joints.h"
#include "physics/joints/mouse_joint.h"
#include "physics/joints/rope_joint.h"
#include "physics/joints/stall.h"
#include "physics/substep.h"
#include "physics/version1/narrowphase.h"
#include "physics/version1/solve.h"

static void find_pairs(Physics *physics, double seconds)
{
    broadphase_move(&physics->broadphase, physics->awake, physics->forces.gravity, seconds);
    broadphase_resting(&physics->broadphase, physics->colliders);
    broadphase_find_pairs(&physics->broadphase, &physics->pairs);
    if (!physics->version_1) {
        pairs_inherit(&physics->pairs);
    }
}

/* Brings the space and the pairs into line with what is awake. */
static void refill_space(Physics *physics, double remaining)
{
    if (!physics->space_current) {
        space_clear(&physics->space);
        ARRAY_EACH (Body *const, body, physics->awake) {
            space_add_body(&physics->space, *body);
        }
        /* The mouse joint goes first, so that pins and ropes have the last word. */
        if (physics->mouse.pivot != NULL) {
            space_add_constraint(&physics->space, physics->mouse.pivot);
        }
        joints_add_constraints(physics);
        physics->broadphase.resting.current = false;
        physics->space_current = true;
    }
    find_pairs(physics, remaining);
}

static void note_touch(Physics *physics, const Pair *pair, Contact contact)
{
    if (!id_pairs_add(&physics->touching, contact.a, contact.b) ||
        id_pairs_hold(&physics->touching_before, contact.a, contact.b)) {
        return;
    }
    const Vec2 approach = vec2_sub(body_velocity_at(pair->a->body, contact.at),
                                   body_velocity_at(pair->b->body, contact.at));
    const double area_a = pair->a->shape->area;
    const double area_b = pair->b->shape->area;
    /* A bare edge has no area, and no voice of its own. */
    const double area = area_a > 0 && area_b > 0 ? lesser(area_a, area_b) : area_a + area_b;
    ARRAY_PUSH(physics->impacts, (Impact){contact.a < contact.b ? contact.a : contact.b,
                                          contact.a < contact.b ? contact.b : contact.a, contact.at,
                                          fabs(vec2_dot(approach, contact.normal)), sqrt(area)});
}

static void touch(Physics *physics, Pair *pair, Contact deepest)
{
    if (!pair->noted) {
        note_touch(physics, pair, deepest);
        pair->noted = true;
    }
    Body *const bodies[] = {pair->a->body, pair->b->body};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (bodies[i] != NULL) {
            if (bodies[i]->asleep) {
                island_wake(physics, bodies[i]);
            }
            bodies[i]->flying = false;
            bodies[i]->touching = true;
        }
    }
}

static Contact deepest_point(const Pairs *pairs, const Pair *pair)
{
    const ContactPoint *points = &pairs->points.items[pair->first_point];
    const ContactPoint *deepest = points;
    for (size_t i = 1; i < pair->point_count; i++) {
        deepest = points[i].gap < deepest->gap ? &points[i] : deepest;
    }
    return (Contact){pair->a->id, pair->b->id, deepest->at, deepest->normal};
}

static void find_touches(Physics *physics)
{
    Pairs *pairs = &physics->pairs;
    physics->space.touches.count = 0;
    if (physics->version_1) {
        pairs->points.count = 0;
        ARRAY_EACH (Pair, pair, pairs->list) {
            Contact deepest = {0};
            if (version1_measure(pairs, pair, &physics->space.touches, &deepest)) {
                touch(physics, pair, deepest);
            }
        }
        return;
    }
    narrowphase_find_points(pairs);
    ARRAY_EACH (Pair, pair, pairs->list) {
        if (pair->point_count > 0) {
            touch(physics, pair, pair->noted ? (Contact){0} : deepest_point(pairs, pair));
        }
    }
}

static void solve(Physics *physics, double step, double last_step)
{
    if (physics->version_1) {
        version1_solve(physics, step);
        return;
    }
    for (size_t i = 0; i < physics->awake.count; i++) {
        physics->awake.items[i]->index = i;
    }
    seams_smooth(physics->pairs.points, physics->awake, &physics->scratch);
    const SolverInput input = {&physics->space,  physics->awake, physics->pairs.points,
                               &physics->forces, step,           last_step};
    solver_solve(&physics->solver, &input, &physics->scratch);
}

/* One of those that fill the next `span` of the `remaining` seconds. The water, if there is any,
 * steps with the last of them. Returns how long it was. */
static double take_substep(Physics *physics, double remaining, double span, Coupling *coupling)
{
    if (!broadphase_pairs_hold(&physics->broadphase, physics->forces.gravity)) {
        find_pairs(physics, remaining);
    }
    const double last_step = physics->last_step;
    const double step = substep_choose(physics, span);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_advance(*body, physics->forces.gravity, step);
    }
    rope_joints_follow(physics);
    find_touches(physics);
    while (!physics->space_current) {
        refill_space(physics, remaining - step);
        find_touches(physics);
    }
    if (coupling != NULL && step >= span) {
        coupling_step(physics, coupling);
    }
    mouse_joint_steer(physics);
    solve(physics, step, last_step);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_limit_speed(*body);
    }
    return step;
}

static void move_bodies(Physics *physics, LiveStrokeArray *strokes, Coupling *coupling)
{
    const IdPairs oldest = physics->touching_before;
    physics->touching_before = physics->touching;
    physics->touching = oldest;
    id_pairs_clear(&physics->touching);

    forces_push(&physics->forces, physics->awake);
    refill_space(physics, TICK);
    const int spans = coupling != NULL ? WATER_STEPS : 1;
    for (int later = spans - 1; later >= 0; later--) {
        for (double span = TICK / spans; span > 0;) {
            span -= take_substep(physics, span + later * TICK / spans, span, coupling);
        }
    }
    if (coupling != NULL) {
        coupling_rouse(physics, coupling);
    }
    stalls_count(physics);
    islands_sleep(physics);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_count_crossing(*body);
        body_report(*body, strokes);
    }
    ARRAY_REMOVE_IF(Body *const, body, physics->awake, (*body)->asleep);
    physics->broadphase.resting.current &= physics->space_current;
}

/* Loose ink that is welded to the background has no body to tell that it stands still. */
static bool report_anchored(Physics *physics, LiveStrokeArray *strokes)
{
    bool changed = false;
    ARRAY_EACH (StrokeCollider *const, each, physics->colliders) {
        StrokeCollider *collider = *each;
        if (collider->body == NULL && !collider->fixed) {
            changed |=
                !vec2_equal(collider->motion.velocity, vec2(0, 0)) || collider->motion.spin != 0;
            collider->motion = (Motion){collider->motion.pose, .asleep = collider->motion.asleep};
            strokes->items[collider->stroke_index].motion = collider->motion;
        }
    }
    physics->unreported = false;
    return changed;
}

/* While no body is awake, the water steps alone. */
static void move_water(Physics *physics, Coupling *coupling)
{
    for (int step = 0; step < WATER_STEPS; step++) {
        coupling_step(physics, coupling);
    }
    coupling_rouse(physics, coupling);
}

bool physics_step(Physics *physics, LiveStrokeArray *strokes)
{
    return physics_step_with_water(physics, strokes, NULL);
}

bool physics_step_with_water(Physics *physics, LiveStrokeArray *strokes, Water *water)
{
    arena_reset(&physics->scratch);
    physics->impacts.count = 0;
    mouse_joint_prepare(physics);
    const bool stopped = physics->unreported && report_anchored(physics, strokes);
    const bool stirring = physics->awake.count > 0;
    Coupling *coupling = coupling_begin(physics, water);
    if (stirring) {
        move_bodies(physics, strokes, coupling);
    } else if (coupling != NULL) {
        move_water(physics, coupling);
    }
    if (coupling != NULL) {
        coupling_end(physics, coupling);
    }
    const bool swaying =
        (stirring || !physics->ropes_settled) && rope_joints_sway(physics, stirring);
    return stopped || stirring || coupling != NULL || swaying;
}
