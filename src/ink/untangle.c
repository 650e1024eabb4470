/* Follow an edge, and at every crossing turn onto the other strand. That splits all into loops
 * which do not cross, each with one winding number all along its left and one more on its right.
 * The boundary is the loops that have 0 on one side. */
#include "ink/untangle.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/segment.h"
#include "ink/box_tree.h"

/* What untangling may cost: so much for each edge, and so much in all. A hand that scribbles over
 * one spot for half a minute stays inside these, and the worst case takes about a second. */
enum { TESTS_PER_EDGE = 300, CROSSINGS_PER_EDGE = 24 };
enum { MOST_TESTS = 20000000, MOST_CROSSINGS = 500000, MOST_EDGES = 600000 };

/* Edges are taken in this many interleaved passes, so that the first shows a hopeless case. */
enum { PASSES = 32 };

/* Rounding can misorder crossings that all but coincide; another shake parts them. */
enum { ATTEMPTS = 3 };

/* A place on a loop: the start of an edge, or one strand of a crossing. */
typedef struct {
    double share; /* of the way along the edge */
    uint32_t edge;
    uint32_t across; /* the edge that crosses here */
    uint32_t name;   /* its index before sorting */
    uint32_t twin;   /* the same place on the other strand; itself for the start of an edge */
    uint32_t after;  /* the next stop along the same strand */
    int step;        /* how the winding number changes here */
    int winding;     /* on the left, from here to the next stop */
    bool visited;
} Stop;

/* Edge i runs from point i to point next[i], which is i + 1 except at the end of a loop. */
typedef struct {
    Arena *arena;
    Vec2 *exact, *shaken;
    uint32_t *next;
    uint32_t edges;
    BoxTree tree;
    ARRAY(Stop) stops;
} Tangle;

static Tangle tangle_of(Arena *arena, const Contour *loops, size_t count, uint32_t edges)
{
    Tangle tangle = {.arena = arena, .edges = edges};
    tangle.exact = ARENA_TAKE(arena, Vec2, tangle.edges);
    tangle.shaken = ARENA_TAKE(arena, Vec2, tangle.edges);
    tangle.next = ARENA_TAKE(arena, uint32_t, tangle.edges);
    uint32_t first = 0;
    for (size_t i = 0; i < count; first += (uint32_t)loops[i++].count) {
        for (uint32_t j = 0; j < loops[i].count; j++) {
            tangle.exact[first + j] = loops[i].points[j];
            tangle.next[first + j] = j + 1 < loops[i].count ? first + j + 1 : first;
        }
    }
    return tangle;
}

static Box box_of_edge(const Tangle *tangle, uint32_t edge)
{
    return box_of_segment(tangle->shaken[edge], tangle->shaken[tangle->next[edge]]);
}

static void shake_points(Tangle *tangle, Random *random, double shake)
{
    for (uint32_t i = 0; i < tangle->edges; i++) {
        tangle->shaken[i].x = tangle->exact[i].x + random_between(random, -shake, shake);
        tangle->shaken[i].y = tangle->exact[i].y + random_between(random, -shake, shake);
    }
    Box *boxes = MEMORY_NEW(Box, tangle->edges);
    for (uint32_t i = 0; i < tangle->edges; i++) {
        boxes[i] = box_of_edge(tangle, i);
    }
    tangle->tree = box_tree_create(tangle->arena, boxes, tangle->edges);
    free(boxes);
}

/* How far to the right of one edge another starts and ends, times the first one's length. */
typedef struct {
    double from, to;
} Passage;

static Passage passage(const Tangle *tangle, const Vec2 *points, uint32_t edge, uint32_t across)
{
    const Vec2 origin = points[across];
    const Vec2 along = vec2_sub(points[tangle->next[across]], origin);
    return (Passage){vec2_cross(along, vec2_sub(points[edge], origin)),
                     vec2_cross(along, vec2_sub(points[tangle->next[edge]], origin))};
}

static bool changes_side(Passage passage)
{
    return (passage.from > 0) != (passage.to > 0);
}

static double crossing_share(Passage passage)
{
    return passage.from / (passage.from - passage.to);
}

static void add_stop(Tangle *tangle, Stop stop)
{
    stop.name = (uint32_t)tangle->stops.count;
    ARRAY_PUSH(tangle->stops, stop);
}

static void add_if_crossing(Tangle *tangle, uint32_t a, uint32_t b)
{
    const Passage of_a = passage(tangle, tangle->shaken, a, b);
    const Passage of_b = passage(tangle, tangle->shaken, b, a);
    if (!changes_side(of_a) || !changes_side(of_b)) {
        return;
    }
    const uint32_t name = (uint32_t)tangle->stops.count;
    const int step = of_a.to > 0 ? 1 : -1;
    add_stop(
        tangle,
        (Stop){
            .share = crossing_share(of_a), .edge = a, .across = b, .twin = name + 1, .step = step});
    add_stop(
        tangle,
        (Stop){.share = crossing_share(of_b), .edge = b, .across = a, .twin = name, .step = -step});
}

/* Returns how many edges it tested. */
static size_t find_stops_on(Tangle *tangle, uint32_t a)
{
    size_t tests = 0;
    add_stop(tangle, (Stop){.edge = a, .across = a, .twin = (uint32_t)tangle->stops.count});
    for (BoxSearch search = box_search(&tangle->tree, box_of_edge(tangle, a));
         box_search_next(&search); tests++) {
        const uint32_t b = (uint32_t)search.item;
        if (b > a && b != tangle->next[a] && a != tangle->next[b]) {
            add_if_crossing(tangle, a, b);
        }
    }
    return tests;
}

static bool find_stops(Tangle *tangle)
{
    const double edges = tangle->edges;
    const double most_tests = lesser(TESTS_PER_EDGE * edges, MOST_TESTS);
    const double most_stops = edges + 2 * lesser(CROSSINGS_PER_EDGE * edges, MOST_CROSSINGS);
    double tests = 0;
    tangle->stops.count = 0;
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        /* Early passes may run ahead of their share, as a few edges can hold most crossings. */
        const double share = lesser((4.0 + pass) / PASSES, 1);
        for (uint32_t edge = pass; edge < tangle->edges; edge += PASSES) {
            tests += (double)find_stops_on(tangle, edge);
            if (tests > share * most_tests || (double)tangle->stops.count > share * most_stops) {
                return false;
            }
        }
    }
    return true;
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

/* Whether the loop turns right at the end of `edge`. */
static bool turns_right(const Tangle *tangle, uint32_t edge)
{
    return passage(tangle, tangle->shaken, tangle->next[edge], edge).to > 0;
}

/* Near the tip of a line that doubles back, its two sides are closer than rounding can tell. But
 * an edge that crosses both sides of a corner must go into it before it comes out. */
static bool leaves_before_entering(const Tangle *tangle, const Stop *first, const Stop *second)
{
    if (first->edge != second->edge || first->step * second->step >= 0) {
        return false;
    }
    const bool forwards = tangle->next[first->across] == second->across;
    const bool backwards = tangle->next[second->across] == first->across;
    return (forwards || backwards) &&
           turns_right(tangle, forwards ? first->across : second->across) != (first->step > 0);
}

/* Returns, for each edge and for one past the last, the index of its first stop. */
static const uint32_t *sort_stops(Tangle *tangle)
{
    Stop *stops = tangle->stops.items;
    const uint32_t count = (uint32_t)tangle->stops.count;
    qsort(stops, count, sizeof *stops, compare_stops);
    for (uint32_t i = 1; i < count; i++) {
        if (leaves_before_entering(tangle, &stops[i - 1], &stops[i])) {
            const Stop entry = stops[i];
            stops[i] = stops[i - 1];
            stops[i - 1] = entry;
        }
    }
    uint32_t *index_of = ARENA_TAKE(tangle->arena, uint32_t, count);
    uint32_t *first_of = ARENA_TAKE(tangle->arena, uint32_t, tangle->edges + 1);
    first_of[tangle->edges] = count;
    for (uint32_t i = count; i-- > 0;) {
        index_of[stops[i].name] = i;
        first_of[stops[i].edge] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = stops[i].edge;
        stops[i].twin = index_of[stops[i].twin];
        stops[i].after = i + 1 < first_of[edge + 1] ? i + 1 : first_of[tangle->next[edge]];
    }
    return first_of;
}

/* How the loops other than the one from edge `first` to `last` wind around `point`. */
static int winding_of_others(const Tangle *tangle, uint32_t first, uint32_t last, Vec2 point)
{
    int winding = 0;
    const Box ray = {point, {box_tree_bounds(&tangle->tree).max.x, point.y}};
    for (BoxSearch search = box_search(&tangle->tree, ray); box_search_next(&search);) {
        if (search.item < first || search.item > last) {
            winding += segment_winding(tangle->shaken[search.item],
                                       tangle->shaken[tangle->next[search.item]], point);
        }
    }
    return winding;
}

/* Counts from the loop's leftmost point, beside which it adds nothing itself. */
static void count_windings(Tangle *tangle, const uint32_t *first_of, uint32_t first, uint32_t last)
{
    uint32_t leftmost = first;
    for (uint32_t i = first; i <= last; i++) {
        leftmost = tangle->shaken[i].x < tangle->shaken[leftmost].x ? i : leftmost;
    }
    const bool clockwise = turns_right(tangle, leftmost > first ? leftmost - 1 : last);
    int winding = winding_of_others(tangle, first, last, tangle->shaken[leftmost]) - !clockwise;
    Stop *stop = &tangle->stops.items[first_of[leftmost]];
    for (uint32_t i = first_of[first]; i < first_of[last + 1]; i++) {
        winding += stop->step;
        stop->winding = winding;
        stop = &tangle->stops.items[stop->after];
    }
}

static Stop *next_in_loop(const Tangle *tangle, const Stop *stop)
{
    return &tangle->stops.items[tangle->stops.items[stop->after].twin];
}

/* Both strands of a crossing give the same point, to the last bit. */
static Vec2 shaken_place(const Tangle *tangle, const Stop *stop)
{
    stop = stop->step < 0 ? &tangle->stops.items[stop->twin] : stop;
    return vec2_lerp(tangle->shaken[stop->edge], tangle->shaken[tangle->next[stop->edge]],
                     stop->share);
}

static Vec2 exact_place(const Tangle *tangle, const Stop *stop)
{
    const Passage exact = passage(tangle, tangle->exact, stop->edge, stop->across);
    /* Edges that lie along each other cross only when shaken. */
    const bool clean = exact.from != exact.to && fabs(crossing_share(exact) - stop->share) < 1e-3;
    return vec2_lerp(tangle->exact[stop->edge], tangle->exact[tangle->next[stop->edge]],
                     clean ? clamp(crossing_share(exact), 0, 1) : stop->share);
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
        const size_t slot = start->winding % 2 == 0 ? i : count - 1 - i;
        shaken[slot] = shaken_place(tangle, stop);
        exact[slot] = exact_place(tangle, stop);
    }
    ARENA_PUSH(tangle->arena, boundary->shaken, (Contour){shaken, count, true});
    ARENA_PUSH(tangle->arena, boundary->exact, (Contour){exact, count, true});
    return true;
}

static bool trace_boundary(const Tangle *tangle, SolidRule rule, Boundary *boundary)
{
    *boundary = (Boundary){0};
    ARRAY_EACH (Stop, stop, tangle->stops) {
        const bool bounds_solid = rule == SOLID_ODD || stop->winding == 0 ||
                                  (stop->winding == -1 && rule == SOLID_NOT_ZERO);
        if (bounds_solid && !stop->visited && !trace_loop(tangle, stop, boundary)) {
            return false;
        }
    }
    return true;
}

bool ink_untangle(Arena *arena, const Contour *loops, size_t count, SolidRule rule, double shake,
                  Boundary *boundary)
{
    *boundary = (Boundary){0};
    size_t edges = 0;
    for (size_t i = 0; i < count; i++) {
        edges += loops[i].count;
    }
    if (edges == 0 || edges > MOST_EDGES) {
        return edges == 0;
    }
    Tangle tangle = tangle_of(arena, loops, count, (uint32_t)edges);
    Random random = {0};
    bool traced = false;
    for (int attempt = 0; attempt < ATTEMPTS && !traced; attempt++) {
        shake_points(&tangle, &random, shake);
        if (!find_stops(&tangle)) {
            break;
        }
        const uint32_t *first_of = sort_stops(&tangle);
        for (uint32_t last = 0; last < tangle.edges; last++) {
            if (tangle.next[last] <= last) {
                count_windings(&tangle, first_of, tangle.next[last], last);
            }
        }
        traced = trace_boundary(&tangle, rule, boundary);
    }
    ARRAY_FREE(tangle.stops);
    return traced;
}
