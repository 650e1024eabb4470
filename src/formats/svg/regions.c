#include "formats/svg/regions.h"

#include "base/segment.h"
#include "ink/box_tree.h"
#include "ink/untangle.h"

/* In px². Edges that lie along each other leave slivers far smaller than this. */
static const double LEAST_AREA = 0.01;

/* A point of a loop, and the edge from it to the next. */
typedef struct {
    Vec2 at;
    Vec2 from, to; /* the edge as it was shaken, which lies along no other */
    size_t next;
    size_t loop; /* its first node */
} Node;

typedef struct {
    size_t hole; /* the leftmost node of a hole */
    size_t edge; /* the nearest to the left of that, which bounds the same solid */
    double share;
    Vec2 at;
} Keyhole;

typedef struct {
    Arena *arena;
    SvgJob *job;
    ARRAY(Node) nodes;
    ARRAY(size_t) outers; /* a node of each region's outer edge */
    ARRAY(Keyhole) keyholes;
} Loops;

static void add_loop(Loops *loops, const Contour *exact, const Contour *shaken)
{
    const double area = polygon_area(exact->points, exact->count);
    if (fabs(area) < LEAST_AREA) {
        return;
    }
    const size_t first = loops->nodes.count;
    size_t leftmost = 0;
    for (size_t i = 0; i < exact->count; i++) {
        const size_t next = (i + 1) % exact->count;
        ARENA_PUSH(
            loops->arena, loops->nodes,
            (Node){exact->points[i], shaken->points[i], shaken->points[next], first + next, first});
        leftmost = shaken->points[i].x < shaken->points[leftmost].x ? i : leftmost;
    }
    if (area > 0) {
        ARENA_PUSH(loops->arena, loops->outers, first);
    } else {
        ARENA_PUSH(loops->arena, loops->keyholes, (Keyhole){.hole = first + leftmost, .share = -1});
    }
}

/* Looks ever further to the left, so that a row of holes does not cost the square of its length. */
static bool aim_keyhole(const Loops *loops, const BoxTree *tree, Keyhole *keyhole)
{
    const Node *nodes = loops->nodes.items;
    const Vec2 start = nodes[keyhole->hole].from;
    for (double reach = 1;
         keyhole->share < 0 && start.x - reach / 2 >= box_tree_bounds(tree).min.x - 1; reach *= 2) {
        for (BoxSearch search = box_search(tree, (Box){{start.x - reach, start.y}, start});
             box_search_next(&search);) {
            const Node *edge = &nodes[search.item];
            if (!svg_spend(loops->job, 4)) {
                return false;
            }
            /* With the solid on its right, an edge to the left of it runs upwards. */
            if (edge->loop == nodes[keyhole->hole].loop || edge->from.y <= start.y ||
                edge->to.y > start.y) {
                continue;
            }
            const double share = (start.y - edge->from.y) / (edge->to.y - edge->from.y);
            /* Where a path crosses itself, a hole's corner lies exactly on the edge around it. */
            const double x = share == 1 ? edge->to.x : lerp(edge->from.x, edge->to.x, share);
            if (x >= search.box.min.x && x <= start.x) {
                search.box.min.x = x;
                *keyhole = (Keyhole){keyhole->hole, search.item, share,
                                     vec2_lerp(edge->at, nodes[edge->next].at, share)};
            }
        }
    }
    return true;
}

static int compare_furthest_first(const void *first, const void *second)
{
    return compare_doubles(&((const Keyhole *)second)->share, &((const Keyhole *)first)->share);
}

/* Adds a node after another, and returns it. */
static size_t insert(Loops *loops, size_t after, Vec2 at)
{
    const Node node = {.at = at, .next = loops->nodes.items[after].next};
    ARENA_PUSH(loops->arena, loops->nodes, node);
    return loops->nodes.items[after].next = loops->nodes.count - 1;
}

/* Two loops become one when a node of each swap their successors. */
static void cut_keyhole(Loops *loops, const Keyhole *keyhole)
{
    const size_t in = insert(loops, keyhole->edge, keyhole->at);
    insert(loops, in, keyhole->at);
    insert(loops, keyhole->hole, loops->nodes.items[keyhole->hole].at);
    Node *nodes = loops->nodes.items;
    const size_t out = nodes[in].next;
    nodes[in].next = nodes[keyhole->hole].next;
    nodes[keyhole->hole].next = out;
}

static bool join_holes(Loops *loops)
{
    if (loops->keyholes.count == 0) {
        return true;
    }
    Box *boxes = ARENA_TAKE(loops->arena, Box, loops->nodes.count);
    for (size_t i = 0; i < loops->nodes.count; i++) {
        boxes[i] = box_of_segment(loops->nodes.items[i].from, loops->nodes.items[i].to);
    }
    const BoxTree tree = box_tree_create(loops->arena, boxes, loops->nodes.count);
    ARRAY_EACH (Keyhole, keyhole, loops->keyholes) {
        if (!aim_keyhole(loops, &tree, keyhole)) {
            return false;
        }
    }
    /* Each goes in straight after its edge's start, and so before those that are further along. */
    qsort(loops->keyholes.items, loops->keyholes.count, sizeof(Keyhole), compare_furthest_first);
    ARRAY_EACH (const Keyhole, keyhole, loops->keyholes) {
        if (keyhole->share >= 0) {
            cut_keyhole(loops, keyhole);
        }
    }
    return true;
}

static bool untangle(const Path *path, bool even_odd, Boundary *boundary)
{
    ContourArray contours = {0};
    ARRAY_EACH (const Subpath, subpath, path->subpaths) {
        if (subpath->count >= 3) {
            ARENA_PUSH(path->arena, contours,
                       (Contour){path->points.items + subpath->first, subpath->count, true});
        }
    }
    return svg_spend(path->job, contours.count * contours.count) &&
           (ink_untangle(path->arena, contours.items, contours.count,
                         even_odd ? SOLID_ODD : SOLID_NOT_ZERO, INK_SHAKE, boundary) ||
            FAIL(path->job->error, "this shape crosses itself too often to be filled"));
}

bool svg_regions(const Path *path, bool even_odd, LineArray *regions)
{
    Boundary boundary;
    if (!untangle(path, even_odd, &boundary)) {
        return false;
    }
    Loops loops = {.arena = path->arena, .job = path->job};
    for (size_t i = 0; i < boundary.exact.count; i++) {
        add_loop(&loops, &boundary.exact.items[i], &boundary.shaken.items[i]);
    }
    if (!join_holes(&loops)) {
        return false;
    }
    *regions = (LineArray){0};
    ARRAY_EACH (const size_t, outer, loops.outers) {
        Vec2Array line = {0};
        size_t node = *outer;
        do {
            ARENA_PUSH(path->arena, line, loops.nodes.items[node].at);
            node = loops.nodes.items[node].next;
        } while (node != *outer);
        ARENA_PUSH(path->arena, *regions, line);
    }
    return true;
}
