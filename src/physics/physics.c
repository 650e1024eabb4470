/* One tick, as a few short steps: move, find what touches, and let Chipmunk solve. */
#include "base/memory.h"
#include "physics/bounce.h"
#include "physics/brace.h"
#include "physics/hand.h"
#include "physics/nearby.h"
#include "physics/pace.h"
#include "physics/rope.h"
#include "physics/sleep.h"
#include "physics/tie.h"

/* A jet accelerates nothing by more than this, px/s^2, which reaches any top speed at once. */
static const double STRONGEST_PUSH = 1e6;

Physics *physics_create(void)
{
    Physics *physics = MEMORY_NEW(Physics, 1);
    space_open(&physics->space);
    physics->last_step = LONGEST_STEP;
    return physics;
}

void physics_destroy(Physics *physics)
{
    if (physics == NULL) {
        return;
    }
    physics_release(physics);
    space_close(&physics->space);
    ARRAY_EACH (Tie *const, tie, physics->ties) {
        tie_destroy(*tie);
    }
    ARRAY_EACH (Body *const, body, physics->bodies) {
        free(*body);
    }
    ARRAY_EACH (Part *const, part, physics->parts) {
        part_destroy(*part);
    }
    ARRAY_FREE(physics->jets);
    ARRAY_FREE(physics->parts);
    ARRAY_FREE(physics->bodies);
    ARRAY_FREE(physics->ties);
    ARRAY_FREE(physics->ropes);
    ARRAY_FREE(physics->awake);
    ARRAY_FREE(physics->knocks);
    id_pairs_free(&physics->hinged);
    id_pairs_free(&physics->touching);
    id_pairs_free(&physics->touching_before);
    nearby_free(physics);
    arena_free(&physics->links);
    arena_free(&physics->scratch);
    free(physics);
}

static int compare_id_with_part(const void *id, const void *part)
{
    return compare_ids(id, &(*(Part *const *)part)->id);
}

Part *physics_part(const Physics *physics, Id id)
{
    const PartList parts = physics->parts;
    Part *const *found = parts.count > 0 ? bsearch(&id, parts.items, parts.count, sizeof(Part *),
                                                   compare_id_with_part)
                                         : NULL;
    return found != NULL ? *found : NULL;
}

/* Brings the space and the pairs into line with what is awake. */
static void muster(Physics *physics, double remaining)
{
    if (!physics->space_current) {
        space_clear(&physics->space);
        ARRAY_EACH (Body *const, body, physics->awake) {
            space_add_body(&physics->space, *body);
        }
        /* The hand goes first, so that pins and ropes have the last word. */
        if (physics->hand.pivot != NULL) {
            space_add_constraint(&physics->space, physics->hand.pivot);
        }
        ties_add_pins(physics);
        ropes_add_constraints(physics);
        physics->resting.current = false;
        physics->space_current = true;
    }
    nearby_find_pairs(physics, remaining);
}

static void blow(Physics *physics)
{
    ARRAY_EACH (Body *const, each, physics->awake) {
        Body *body = *each;
        Vec2 force = {0};
        ARRAY_EACH (const Jet, jet, physics->jets) {
            for (const Part *part = body->parts; part != NULL; part = part->next) {
                if (box_overlaps(jet_box(jet), part_box(part))) {
                    force = vec2_add(force, jet->force);
                }
            }
        }
        body->push = vec2_at_most(vec2_scale(force, body->rigid.m_inv), STRONGEST_PUSH);
    }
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
    ARRAY_PUSH(physics->knocks, (Impact){contact.a < contact.b ? contact.a : contact.b,
                                         contact.a < contact.b ? contact.b : contact.a, contact.at,
                                         fabs(vec2_dot(approach, contact.normal)), sqrt(area)});
}

static void find_touches(Physics *physics)
{
    physics->space.touches.count = 0;
    ARRAY_EACH (Pair, pair, physics->pairs.list) {
        Contact deepest = {0};
        if (!pair_measure(&physics->pairs, pair, &physics->space.touches, &deepest)) {
            continue;
        }
        if (!pair->noted) {
            note_touch(physics, pair, deepest);
            pair->noted = true;
        }
        Body *const bodies[] = {pair->a->body, pair->b->body};
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            if (bodies[i] != NULL) {
                sleep_wake(physics, bodies[i]);
                bodies[i]->flying = false;
                bodies[i]->touching = true;
            }
        }
    }
}

/* Returns how long it was. */
static double take_step(Physics *physics, double remaining)
{
    if (!nearby_pairs_hold(physics)) {
        nearby_find_pairs(physics, remaining);
    }
    const double step = pace_next_step(physics, remaining);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_advance(*body, physics->gravity, step);
    }
    ropes_follow(physics);
    find_touches(physics);
    while (!physics->space_current) {
        muster(physics, remaining - step);
        find_touches(physics);
    }
    hand_steer(physics);
    brace_cornered(physics);
    bounce_solve(physics, step);
    brace_release(physics);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_limit_speed(*body);
    }
    return step;
}

static void move_bodies(Physics *physics, LiveStrokeArray *pieces)
{
    const IdPairs oldest = physics->touching_before;
    physics->touching_before = physics->touching;
    physics->touching = oldest;
    id_pairs_clear(&physics->touching);

    blow(physics);
    muster(physics, TICK);
    for (double remaining = TICK; remaining > 0;) {
        remaining -= take_step(physics, remaining);
    }
    sleep_settle(physics);
    ARRAY_EACH (Body *const, body, physics->awake) {
        body_count_crossing(*body);
        body_report(*body, pieces);
    }
    ARRAY_REMOVE_IF(Body *const, body, physics->awake, (*body)->asleep);
    physics->resting.current &= physics->space_current;
}

/* Loose ink that is welded to the background has no body to tell that it stands still. */
static bool report_anchored(Physics *physics, LiveStrokeArray *pieces)
{
    bool changed = false;
    ARRAY_EACH (Part *const, each, physics->parts) {
        Part *part = *each;
        if (part->body == NULL && !part->fixed) {
            changed |= !vec2_equal(part->motion.velocity, vec2(0, 0)) || part->motion.spin != 0;
            part->motion = (Motion){part->motion.pose, .asleep = part->motion.asleep};
            pieces->items[part->piece].motion = part->motion;
        }
    }
    physics->unreported = false;
    return changed;
}

bool physics_step(Physics *physics, LiveStrokeArray *pieces)
{
    arena_reset(&physics->scratch);
    physics->knocks.count = 0;
    hand_prepare(physics);
    const bool stopped = physics->unreported && report_anchored(physics, pieces);
    const bool stirring = physics->awake.count > 0;
    if (stirring) {
        move_bodies(physics, pieces);
    }
    const bool swaying = (stirring || !physics->ropes_settled) && ropes_sway(physics, stirring);
    return stopped || stirring || swaying;
}

const ImpactArray *physics_impacts(const Physics *physics)
{
    return &physics->knocks;
}
