#include "water/sweep.h"

#include "base/segment.h"

/* A drop is stopped this far short of a centre line, px. One that comes within half of that has
 * hit it, which leaves room for rounding. */
static const double MARGIN = 0.1;

/* How many times a drop may be turned aside in one step. */
enum { MOST_DEFLECTIONS = 4 };

typedef struct {
    const Barrier *barrier; /* NULL if nothing was hit */
    double share;           /* of the move that was made first */
    Vec2 stop, normal;      /* where it slides to, and the way out of the ink, in the scene */
} Hit;

/* `from` and `to` are in the barrier's coordinates, as is the segment a-b. */
static void hit_segment(const Barrier *barrier, Vec2 a, Vec2 b, Vec2 from, Vec2 to, Hit *hit)
{
    const double start = segment_distance(a, b, from);
    if (start == 0 || segments_distance(a, b, from, to) >= lesser(MARGIN, start) / 2) {
        return;
    }
    const Vec2 nearest = segment_nearest(a, b, from);
    const Vec2 normal = vec2_scale(vec2_sub(from, nearest), 1 / start);
    const double end = vec2_dot(vec2_sub(to, nearest), normal);
    const double share = start / (start - end);
    if (hit->barrier == NULL || share < hit->share) {
        const Vec2 stop = vec2_along(to, normal, MARGIN - end);
        *hit = (Hit){barrier, share, transform_apply(barrier->place, stop),
                     vec2_rotate(normal, barrier->place.turn)};
    }
}

static Hit first_hit(const Barriers *barriers, Vec2 from, Vec2 to)
{
    Hit hit = {0};
    for (BoxSearch near = barriers_search(barriers, box_grow(box_of_segment(from, to), MARGIN));
         box_search_next(&near);) {
        const Barrier *barrier = &barriers->list.items[near.item];
        const InkShape *shape = barrier->shape;
        const Vec2 start = transform_undo(barrier->place_before, from);
        const Vec2 end = transform_undo(barrier->place, to);
        const Box box = box_grow(box_of_segment(start, end), MARGIN);
        for (BoxSearch search = box_search(&shape->tree, box); box_search_next(&search);) {
            hit_segment(barrier, shape->line[search.item], ink_segment_end(shape, search.item),
                        start, end, &hit);
        }
    }
    return hit;
}

/* An impact with no bounce. Returns the drop's new velocity. */
static Vec2 collide(const Hit *hit, Vec2 velocity)
{
    WaterBody *body = hit->barrier->body;
    const double closing =
        vec2_dot(vec2_sub(water_body_velocity_at(body, hit->stop), velocity), hit->normal);
    if (closing <= 0 || !water_body_moves(body)) {
        return vec2_along(velocity, hit->normal, greater(closing, 0));
    }
    const double arm = vec2_cross(vec2_sub(hit->stop, body->center), hit->normal);
    const double impulse = closing / (1 / DROP_MASS + 1 / body->mass + arm * arm / body->moment);
    body->velocity = vec2_along(body->velocity, hit->normal, -impulse / body->mass);
    body->spin -= impulse * arm / body->moment;
    return vec2_along(velocity, hit->normal, impulse / DROP_MASS);
}

static double size_of(const Barrier *barrier)
{
    return barrier->body != NULL ? barrier->body->size : INFINITY;
}

/* A drop that is cornered goes along with what it hit. If it is pinched between two things, it goes
 * with the larger, since a vessel is larger than anything inside it. */
static Vec2 carried(const Barriers *barriers, const Barrier *carrier, Vec2 from)
{
    for (;;) {
        const Vec2 to =
            transform_apply(carrier->place, transform_undo(carrier->place_before, from));
        const Barrier *other = first_hit(barriers, from, to).barrier;
        if (other == NULL || size_of(other) <= size_of(carrier)) {
            return to;
        }
        carrier = other;
    }
}

static void sweep_drop(Drop *drop, const Barriers *barriers, Vec2 to)
{
    const Vec2 from = drop_at(drop);
    Vec2 velocity = drop_velocity(drop);
    for (int deflections = 0;; deflections++) {
        const Hit hit = first_hit(barriers, from, to);
        if (hit.barrier == NULL) {
            break;
        }
        velocity = collide(&hit, velocity);
        if (deflections == MOST_DEFLECTIONS) {
            to = carried(barriers, hit.barrier, from);
            break;
        }
        to = hit.stop;
    }
    *drop = drop_make(to, velocity, drop->serial);
}

/* The furthest that any ink has moved in this step. */
static double furthest_travel(const Barriers *barriers)
{
    double furthest = 0;
    ARRAY_EACH (const Barrier, barrier, barriers->list) {
        const Vec2 center = barrier->shape->centroid;
        const double shift = vec2_distance(transform_apply(barrier->place, center),
                                           transform_apply(barrier->place_before, center));
        const double turn = vec2_distance(barrier->place.turn, barrier->place_before.turn);
        furthest = greater(furthest, shift + turn * barrier->shape->radius);
    }
    return furthest;
}

void sweep_drops(DropArray drops, const float *clearance, const Barriers *barriers)
{
    const float travel = (float)(furthest_travel(barriers) + MARGIN);
    for (size_t i = 0; i < drops.count; i++) {
        Drop *drop = &drops.items[i];
        const float dx = drop->vx * (float)WATER_STEP;
        const float dy = drop->vy * (float)WATER_STEP;
        if (fabsf(dx) + fabsf(dy) + travel < clearance[i]) {
            drop->x += dx;
            drop->y += dy;
        } else {
            sweep_drop(drop, barriers, vec2(drop->x + dx, drop->y + dy));
        }
    }
}
