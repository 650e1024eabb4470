#include "physics/version1/narrowphase.h"

/* Quads are sought this many times further than they need be, plus a few px, so that one search
 * usually lasts the tick. */
static const double MARGIN_FACTOR = 3;
static const double LEAST_MARGIN = 1;

/* Ink that meets more gently than this does not bounce, so that bouncy ink can rest, px/s. */
static const double LEAST_BOUNCING_SPEED = 25;

typedef struct {
    Pairs *pairs;
    Pair *pair;
} QuadSearch;

static bool watch_if_near(void *context, size_t quad_a, size_t quad_b)
{
    const QuadSearch *search = context;
    Pair *pair = search->pair;
    const double gap = collider_gap(pair->a, quad_a, pair->b, quad_b, pair->b_in_a).width;
    if (gap < pair->margin) {
        ARRAY_PUSH(search->pairs->quads, (NearQuads){(uint32_t)quad_a, (uint32_t)quad_b, gap});
        pair->count++;
        pair->gap = lesser(pair->gap, gap);
    }
    return pair->count < MOST_QUADS_A_PAIR;
}

void version1_look_ahead(Pairs *pairs, Pair *pair, double distance)
{
    if (pair->drift + distance < pair->margin) {
        return;
    }
    pair->b_in_a = transform_within(pair->a->place, pair->b->place);
    pair->margin = MARGIN_FACTOR * distance + LEAST_MARGIN;
    pair->first = (uint32_t)pairs->quads.count;
    pair->count = 0;
    pair->drift = 0;
    pair->gap = INFINITY;
    tree_overlap_find(&(TreeOverlap){&pair->a->tree, &pair->b->tree, pair->b_in_a, pair->margin,
                                     &pairs->budget, watch_if_near, &(QuadSearch){pairs, pair}});
}

static double bounce_at(const Pair *pair, size_t quad_a, Gap gap)
{
    const double bounce = greater(pair->a->bounce, pair->b->bounce);
    if (bounce == 0) {
        return 0;
    }
    const Contact contact = collider_contact(pair->a, quad_a, pair->b, gap);
    const Vec2 approach = vec2_sub(body_velocity_at(pair->a->body, contact.at),
                                   body_velocity_at(pair->b->body, contact.at));
    return vec2_dot(approach, contact.normal) > LEAST_BOUNCING_SPEED ? bounce : 0;
}

static void note_crossing(const Pair *pair, TouchArray *touches, size_t first)
{
    Body *const bodies[] = {pair->a->body, pair->b->body};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (bodies[i] != NULL) {
            bodies[i]->crossed = true;
        }
    }
    for (size_t i = first; i < touches->count; i++) {
        touches->items[i].jammed = body_is_jammed(bodies[0]) && body_is_jammed(bodies[1]);
        touches->items[i].bounce = 0;
    }
}

bool version1_measure(Pairs *pairs, Pair *pair, TouchArray *touches, Contact *deepest)
{
    const Transform b_in_a = transform_within(pair->a->place, pair->b->place);
    const InkShape *shape = pair->b->shape;
    pair->drift = vec2_distance(transform_apply(b_in_a, shape->centroid),
                                transform_apply(pair->b_in_a, shape->centroid)) +
                  vec2_distance(b_in_a.turn, pair->b_in_a.turn) *
                      (shape->radius - shape->half_width + 2 * LEANING);
    version1_look_ahead(pairs, pair, LEANING);

    const size_t first_touch = touches->count;
    bool crossed = false;
    pair->gap = INFINITY;
    for (size_t i = pair->first; i < pair->first + pair->count; i++) {
        const NearQuads near = pairs->quads.items[i];
        if (near.gap - pair->drift > LEANING) {
            pair->gap = lesser(pair->gap, near.gap - pair->drift);
            continue;
        }
        const Gap gap = collider_gap(pair->a, near.quad_a, pair->b, near.quad_b, b_in_a);
        if (gap.width <= 0 && touches->count < MOST_TOUCHES) {
            ARRAY_PUSH(*touches, (Touch){pair->a, pair->b, near.quad_a, near.quad_b,
                                         bounce_at(pair, near.quad_a, gap), false});
        }
        if (gap.width <= 0 && gap.width < pair->gap && !pair->noted) {
            *deepest = collider_contact(pair->a, near.quad_a, pair->b, gap);
        }
        pair->gap = lesser(pair->gap, gap.width);
        crossed |= gap.crossed;
    }
    if (crossed) {
        note_crossing(pair, touches, first_touch);
    }
    return pair->gap <= 0;
}
