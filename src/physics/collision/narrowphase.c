#include "physics/collision/narrowphase.h"

#include "ink/touch.h"
#include "physics/collision/quad_contact.h"

/* Quads are sought this many times further than they need be, plus a few px, so that one search
 * lasts a good while. */
static const double MARGIN_FACTOR = 3;
static const double LEAST_MARGIN = 1.5;

/* Ink that is in deep may use this share of what is left before the centre lines meet, so that they
 * never do, or this many px if that is more. */
static const double LAST_SHARE = 0.3;
static const double LEAST_ROOM = 0.01;

/* A contact point follows one of another feature that was within this many px, with a normal whose
 * cosine to its own is at least this. It is sought this far to either side in the pair's list. */
static const double SAME_PLACE = 2;
static const double SAME_NORMAL = 0.9;
enum { MATCH_WINDOW = 8 };

typedef struct {
    Pairs *pairs;
    Pair *pair;
    Meeting meeting;
    bool buried;   /* one may be inside the other's fill, which otherwise its rim hides */
    bool intruded; /* something is inside a disc, which therefore will not do */
} QuadSearch;

static bool watch_if_near(void *context, size_t item_a, size_t item_b)
{
    QuadSearch *search = context;
    Pair *pair = search->pair;
    const uint32_t quad_a = (uint32_t)item_a;
    const uint32_t quad_b = (uint32_t)item_b;
    const bool disc = quad_a == QUAD_DISC || quad_b == QUAD_DISC;
    if ((disc || !search->buried) &&
        (quad_is_fill(pair->a, quad_a) || quad_is_fill(pair->b, quad_b))) {
        return true;
    }
    const double gap = quads_meet(&search->meeting, quad_a, quad_b, NULL).width;
    if (gap < pair->margin) {
        ARRAY_PUSH(search->pairs->quads, (NearQuads){quad_a, quad_b, gap});
        pair->count++;
        pair->gap = lesser(pair->gap, gap);
        search->intruded |=
            disc && gap < -pair->a->shape->half_width - pair->b->shape->half_width - 1;
    }
    return pair->count < MOST_QUADS_A_PAIR && !search->intruded;
}

/* A tree of one leaf. `nodes` has room for two. */
static BoxTree disc_tree(const InkShape *shape, Box *nodes)
{
    static const uint32_t ITEM = QUAD_DISC;
    nodes[1] = box_around(shape->centroid, shape->circle.radius + shape->half_width + LEANING);
    return (BoxTree){nodes, &ITEM, 1};
}

/* Returns false if a disc that was asked for will not do. */
static bool search_quads(QuadSearch search, bool disc_a, bool disc_b)
{
    Pair *pair = search.pair;
    Box nodes[2][2];
    const BoxTree a = disc_a ? disc_tree(pair->a->shape, nodes[0]) : pair->a->tree;
    const BoxTree b = disc_b ? disc_tree(pair->b->shape, nodes[1]) : pair->b->tree;
    search.pairs->quads.count = pair->first;
    pair->count = 0;
    pair->gap = INFINITY;
    tree_overlap_find(&(TreeOverlap){&a, &b, search.meeting.b_in_a, pair->margin,
                                     &search.pairs->budget, watch_if_near, &search});
    return !search.intruded;
}

static bool is_buried(const Pair *pair, Transform b_in_a)
{
    const InkShape *a = pair->a->shape;
    const InkShape *b = pair->b->shape;
    return (a->filled || b->filled) &&
           (pair->crossed || ink_fills(a, transform_apply(b_in_a, b->line[0])) ||
            ink_fills(b, transform_undo(b_in_a, a->line[0])));
}

void narrowphase_look_ahead(Pairs *pairs, Pair *pair, double distance)
{
    if (pair->drift + distance < pair->margin) {
        return;
    }
    const InkShape *a = pair->a->shape;
    const InkShape *b = pair->b->shape;
    QuadSearch search = {pairs, pair, .meeting = meeting_of(pair->a, pair->b)};
    const double clear =
        vec2_distance(a->centroid, transform_apply(search.meeting.b_in_a, b->centroid)) -
        a->radius - b->radius - LEANING;
    pair->margin = MARGIN_FACTOR * distance + LEAST_MARGIN;
    pair->first = (uint32_t)pairs->quads.count;
    pair->drift = 0;
    if (clear > pair->margin) {
        pair->margin = clear;
        pair->count = 0;
        pair->gap = INFINITY;
        return;
    }
    search.buried = is_buried(pair, search.meeting.b_in_a);
    const bool disc_a = a->circle.radius > 0 && !search.buried;
    const bool disc_b = b->circle.radius > 0 && !search.buried;
    /* A ball inside a hoop is still a ball. */
    if (!search_quads(search, disc_a, disc_b) &&
        !(disc_a && disc_b && search_quads(search, false, true))) {
        search_quads(search, false, false);
    }
}

double narrowphase_time_to_sink(Pairs *pairs, Pair *pair, double sink, double least, double falling)
{
    const Meeting meeting = meeting_of(pair->a, pair->b);
    const double speed = pair_speed(pair) + falling;
    double time = LONGEST_SUBSTEP;
    pair->gap = INFINITY;
    for (uint32_t i = pair->first; i < pair->first + pair->count; i++) {
        NearQuads *near = &pairs->quads.items[i];
        if (speed * time > near->gap - pair->drift + sink) {
            const double gap = quads_meet(&meeting, near->quad_a, near->quad_b, NULL).width;
            const double left = gap + pair->a->shape->half_width + pair->b->shape->half_width;
            const double room =
                greater(gap + sink, left > 0 ? clamp(LAST_SHARE * left, LEAST_ROOM, least) : least);
            near->gap = gap + pair->drift;
            if (speed * time > room) {
                const double closing = lesser(
                    speed, quads_closing_speed(&meeting, near->quad_a, near->quad_b) + falling);
                time = closing * time > room ? room / closing : time;
            }
        }
        pair->gap = lesser(pair->gap, near->gap - pair->drift);
    }
    return time;
}

/* Hands an old point's force to the one among `points` that has taken its place. */
static void pass_on_force(const ContactPoint *old, ContactPoint *points, size_t count)
{
    ContactPoint *heir = NULL;
    double nearest = SAME_PLACE * SAME_PLACE;
    for (size_t i = 0; i < count && nearest > 0; i++) {
        const Vec2 moved = vec2_sub(points[i].local, old->local);
        const double squared = points[i].feature == old->feature ? 0 : vec2_dot(moved, moved);
        if (squared < nearest && vec2_dot(points[i].normal, old->normal) > SAME_NORMAL) {
            heir = &points[i];
            nearest = squared;
        }
    }
    if (heir != NULL) {
        heir->force += old->force;
        heir->friction += old->friction;
        heir->assumed += old->assumed;
    }
}

static void pass_on_forces(const Pairs *pairs, const Pair *pair, ContactPoint *points, size_t count)
{
    for (size_t i = 0; i < pair->point_count; i++) {
        const ContactPoint *old = &pairs->old_points.items[pair->first_point + i];
        const size_t first = i > MATCH_WINDOW ? i - MATCH_WINDOW : 0;
        const size_t end = i + MATCH_WINDOW < count ? i + MATCH_WINDOW : count;
        if (old->force > 0 && first < end) {
            pass_on_force(old, points + first, end - first);
        }
    }
}

/* Strokes that have lain across ink for long hold each other as they are, and do not push apart. */
static void note_crossing(const Pair *pair, bool crossed, ContactPoint *points, size_t count)
{
    Body *const bodies[] = {pair->a->body, pair->b->body};
    const bool both_loose = bodies[0] != NULL && bodies[1] != NULL;
    const bool jammed =
        (crossed || both_loose) && body_is_jammed(bodies[0]) && body_is_jammed(bodies[1]);
    for (size_t i = 0; crossed && i < COUNT_OF(bodies); i++) {
        if (bodies[i] != NULL) {
            bodies[i]->crossed = true;
        }
    }
    for (size_t i = 0; (crossed || jammed) && i < count; i++) {
        points[i].crossed = crossed;
        points[i].gap = jammed ? greater(points[i].gap, 0) : points[i].gap;
    }
}

static void measure(Pairs *pairs, Pair *pair)
{
    const Meeting meeting = meeting_of(pair->a, pair->b);
    const size_t first_point = pairs->points.count;
    bool crossed = false;
    pair->gap = INFINITY;
    for (uint32_t i = pair->first; i < pair->first + pair->count; i++) {
        NearQuads *near = &pairs->quads.items[i];
        if (near->gap - pair->drift <= SKIN) {
            const QuadGap gap =
                quads_meet(&meeting, near->quad_a, near->quad_b,
                           pairs->points.count < MOST_TOUCHES ? &pairs->points : NULL);
            near->gap = gap.width + pair->drift;
            crossed |= gap.crossed;
        }
        pair->gap = lesser(pair->gap, near->gap - pair->drift);
    }
    const size_t count = pairs->points.count - first_point;
    if (count > 0) {
        pass_on_forces(pairs, pair, pairs->points.items + first_point, count);
        note_crossing(pair, crossed, pairs->points.items + first_point, count);
    }
    /* Whether fills count has changed, so the quads must be sought again. */
    pair->margin = crossed == pair->crossed ? pair->margin : 0;
    pair->crossed = crossed;
    pair->first_point = (uint32_t)first_point;
    pair->point_count = (uint32_t)count;
}

/* No less than any of their ink has moved against the other's in the last substep. */
static double travel_of(const Pair *pair)
{
    const Body *a = body_awake(pair->a->body) ? pair->a->body : NULL;
    const Body *b = body_awake(pair->b->body) ? pair->b->body : NULL;
    const Vec2 none = {0, 0};
    return vec2_distance(a != NULL ? a->shift : none, b != NULL ? b->shift : none) +
           (a != NULL ? a->swept : 0) + (b != NULL ? b->swept : 0);
}

void narrowphase_find_points(Pairs *pairs)
{
    const ContactPointArray spare = pairs->old_points;
    pairs->old_points = pairs->points;
    pairs->points = spare;
    pairs->points.count = 0;
    ARRAY_EACH (Pair, pair, pairs->list) {
        const double travel = travel_of(pair);
        pair->drift += travel;
        pair->gap -= travel;
        if (pair->drift + SKIN >= pair->margin) {
            narrowphase_look_ahead(pairs, pair, LEANING);
        }
        if (pair->gap <= SKIN) {
            measure(pairs, pair);
        } else {
            pair->point_count = 0;
            pair->crossed = false;
        }
    }
}
