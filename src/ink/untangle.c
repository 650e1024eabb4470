/* Follow the line, and at every crossing turn onto the other strand. That splits it into loops
 * which do not cross, each with one winding number all along its left and one more on its right.
 * The boundary is the loops that have 0 on one side. */
#include "ink/untangle.h"

#include "base/random.h"
#include "ink/box_tree.h"

/* Far below what can be seen, and far above rounding at coordinates of 1e6. */
static const double SHAKE = 5e-7;

/* What each edge may cost. A hand that scribbles over one spot for a minute stays inside these. */
enum { TESTS_PER_EDGE = 300, CROSSINGS_PER_EDGE = 24 };

/* Rounding can misorder crossings that all but coincide; another shake parts them. */
enum { ATTEMPTS = 3 };

/* A place on the line: the start of an edge, or one strand of a crossing. */
typedef struct {
    double share; /* of the way along the edge */
    uint32_t edge;
    uint32_t name; /* its index before sorting */
    uint32_t twin; /* the same place on the other strand; itself for the start of an edge */
    int step;      /* how the winding number changes here */
    int winding;   /* on the left, from here to the next stop */
    bool visited;
} Stop;

typedef struct {
    Arena *arena;
    const Vec2 *exact;
    Vec2 *shaken;
    uint32_t edges;
    ARRAY(Stop) stops;
} Tangle;

static void shake(Tangle *tangle, Random *random)
{
    for (uint32_t i = 0; i < tangle->edges; i++) {
        tangle->shaken[i].x = tangle->exact[i].x + random_between(random, -SHAKE, SHAKE);
        tangle->shaken[i].y = tangle->exact[i].y + random_between(random, -SHAKE, SHAKE);
    }
    tangle->shaken[tangle->edges] = tangle->shaken[0];
}

/* How far to the right of `edge` the point is, times the edge's length. */
static double side_of(const Vec2 *points, uint32_t edge, uint32_t point)
{
    return vec2_cross(vec2_sub(points[edge + 1], points[edge]),
                      vec2_sub(points[point], points[edge]));
}

static void add_stop(Tangle *tangle, Stop stop)
{
    stop.name = (uint32_t)tangle->stops.count;
    ARRAY_PUSH(tangle->stops, stop);
}

static void add_if_crossing(Tangle *tangle, uint32_t a, uint32_t b)
{
    const double a_from = side_of(tangle->shaken, b, a);
    const double a_to = side_of(tangle->shaken, b, a + 1);
    const double b_from = side_of(tangle->shaken, a, b);
    const double b_to = side_of(tangle->shaken, a, b + 1);
    if ((a_from > 0) == (a_to > 0) || (b_from > 0) == (b_to > 0)) {
        return;
    }
    const uint32_t name = (uint32_t)tangle->stops.count;
    const int step = a_to > 0 ? 1 : -1;
    add_stop(tangle,
             (Stop){.share = a_from / (a_from - a_to), .edge = a, .twin = name + 1, .step = step});
    add_stop(tangle,
             (Stop){.share = b_from / (b_from - b_to), .edge = b, .twin = name, .step = -step});
}

static bool find_stops(Tangle *tangle)
{
    const size_t edges = tangle->edges;
    const Arena mark = *tangle->arena;
    const BoxTree tree = box_tree_of_line(tangle->arena, tangle->shaken, edges + 1);
    size_t tests = 0;
    bool affordable = true;
    tangle->stops.count = 0;
    for (uint32_t a = 0; a < edges && affordable; a++) {
        add_stop(tangle, (Stop){.edge = a, .twin = (uint32_t)tangle->stops.count});
        const Box box = box_of_segment(tangle->shaken[a], tangle->shaken[a + 1]);
        for (BoxSearch search = box_search(&tree, box); box_search_next(&search); tests++) {
            if (search.item > a + 1 && search.item - a < edges - 1) {
                add_if_crossing(tangle, a, (uint32_t)search.item);
            }
        }
        affordable = tests <= TESTS_PER_EDGE * edges &&
                     tangle->stops.count / 2 <= CROSSINGS_PER_EDGE * edges;
    }
    arena_rewind(tangle->arena, mark);
    return affordable;
}

static int compare_stops(const void *first, const void *second)
{
    const Stop *a = first;
    const Stop *b = second;
    if (a->edge != b->edge) {
        return a->edge < b->edge ? -1 : 1;
    }
    const int order = compare_doubles(&a->share, &b->share);
    return order != 0 ? order : abs(a->step) - abs(b->step);
}

static void sort_stops(Tangle *tangle)
{
    const size_t count = tangle->stops.count;
    qsort(tangle->stops.items, count, sizeof(Stop), compare_stops);
    uint32_t *index_of = ARENA_TAKE(tangle->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        index_of[tangle->stops.items[i].name] = i;
    }
    ARRAY_EACH (Stop, stop, tangle->stops) {
        stop->twin = index_of[stop->twin];
    }
}

/* Counts from the leftmost point, beside which the winding number is 0. */
static void count_windings(Tangle *tangle)
{
    uint32_t leftmost = 0;
    int winding = 0;
    int at_leftmost = 0;
    ARRAY_EACH (Stop, stop, tangle->stops) {
        winding += stop->step;
        stop->winding = winding;
        if (tangle->shaken[stop->edge].x < tangle->shaken[leftmost].x) {
            leftmost = stop->edge;
            at_leftmost = winding;
        }
    }
    const uint32_t before = (leftmost + tangle->edges - 1) % tangle->edges;
    const int correct = side_of(tangle->shaken, before, leftmost + 1) > 0 ? 0 : -1;
    ARRAY_EACH (Stop, stop, tangle->stops) {
        stop->winding += correct - at_leftmost;
    }
}

static Stop *next_in_loop(const Tangle *tangle, const Stop *stop)
{
    Stop *stops = tangle->stops.items;
    const size_t after = (size_t)(stop - stops) + 1;
    return &stops[stops[after < tangle->stops.count ? after : 0].twin];
}

/* Both strands of a crossing give the same point, to the last bit. */
static Vec2 shaken_place(const Tangle *tangle, const Stop *stop)
{
    stop = stop->step < 0 ? &tangle->stops.items[stop->twin] : stop;
    return vec2_lerp(tangle->shaken[stop->edge], tangle->shaken[stop->edge + 1], stop->share);
}

static Vec2 exact_place(const Tangle *tangle, const Stop *stop)
{
    const uint32_t other = tangle->stops.items[stop->twin].edge;
    const double from = side_of(tangle->exact, other, stop->edge);
    const double to = side_of(tangle->exact, other, stop->edge + 1);
    /* Edges that lie along each other cross only when shaken. */
    const bool clean = from != to && fabs(from / (from - to) - stop->share) < 1e-3;
    return vec2_lerp(tangle->exact[stop->edge], tangle->exact[stop->edge + 1],
                     clean ? clamp(from / (from - to), 0, 1) : stop->share);
}

/* False if the winding numbers along the loop disagree. */
static bool trace_loop(const Tangle *tangle, Stop *start, Boundary *boundary)
{
    size_t count = 0;
    for (Stop *stop = start; !stop->visited; stop = next_in_loop(tangle, stop), count++) {
        stop->visited = true;
        if (stop->winding != start->winding) {
            return false;
        }
    }
    Vec2 *shaken = ARENA_TAKE(tangle->arena, Vec2, count);
    Vec2 *exact = ARENA_TAKE(tangle->arena, Vec2, count);
    const Stop *stop = start;
    for (size_t i = 0; i < count; i++, stop = next_in_loop(tangle, stop)) {
        const size_t slot = start->winding == 0 ? i : count - 1 - i;
        shaken[slot] = shaken_place(tangle, stop);
        exact[slot] = exact_place(tangle, stop);
    }
    ARENA_PUSH(tangle->arena, boundary->shaken, (Contour){shaken, count, true});
    ARENA_PUSH(tangle->arena, boundary->exact, (Contour){exact, count, true});
    return true;
}

static bool trace_boundary(const Tangle *tangle, Boundary *boundary)
{
    *boundary = (Boundary){0};
    ARRAY_EACH (Stop, stop, tangle->stops) {
        const bool beside_zero = stop->winding == 0 || stop->winding == -1;
        if (beside_zero && !stop->visited && !trace_loop(tangle, stop, boundary)) {
            return false;
        }
    }
    return true;
}

bool ink_untangle(Arena *arena, const Vec2 *points, size_t count, Boundary *boundary)
{
    Tangle tangle = {.arena = arena,
                     .exact = points,
                     .shaken = ARENA_TAKE(arena, Vec2, count),
                     .edges = (uint32_t)count - 1};
    Random random = {0};
    bool traced = false;
    for (int attempt = 0; attempt < ATTEMPTS && !traced; attempt++) {
        shake(&tangle, &random);
        if (!find_stops(&tangle)) {
            break;
        }
        sort_stops(&tangle);
        count_windings(&tangle);
        traced = trace_boundary(&tangle, boundary);
    }
    ARRAY_FREE(tangle.stops);
    return traced;
}
