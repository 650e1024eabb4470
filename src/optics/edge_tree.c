#include "optics/edge_tree.h"

#include "base/portion.h"
#include "base/random.h"
#include "optics/occluder.h"

enum {
    LEAF_EDGES = 8, /* testing a box costs about as much as testing a few edges */
    /* Below this, nodes are halved by count, which bounds the depth however they are spread. */
    SPATIAL_DEPTH = EDGE_TREE_MAX_DEPTH / 2
};

/* The least that a corner is pushed; the most is twice that. */
static const double PUSH = 5e-5;
/* A chain's end goes further, so that it still meets an edge that was pushed away from it. */
static const double END_PUSH = 2e-4;
/* Pushes can be in line with other edges, so each also strays, by too little to undo it. */
static const double STRAY = 1e-5;
/* Pushing could turn a shorter edge about, so its corners count as one. */
static const double SHORTEST_EDGE = 1e-3;

typedef ARRAY(EdgeNode) EdgeNodeArray;

static bool may_shade(Vec2 center, double radius, const Light *light, Box view)
{
    const Vec2 gap = vec2_sub(center, light->at);
    const double near = radius + light->reach + light->radius + light->beam;
    const Box between = box_grow(box_include(view, light->at), light->radius);
    return vec2_dot(gap, gap) <= near * near && box_overlaps(between, box_around(center, radius));
}

/* Whether a disc's shadow, penumbra and all, may fall in the view. It lies in a cone, which is
 * taken as a line as wide as the cone ever gets. */
static bool shadow_meets(Vec2 center, double radius, const Light *light, Box view)
{
    const double distance = vec2_distance(center, light->at);
    const double sine = (radius + light->radius + light->beam) / distance;
    if (!(sine < 0.5)) {
        return true;
    }
    const double to_view =
        vec2_distance(center, box_center(view)) + vec2_length(box_size(view)) / 2;
    const double length = lesser(to_view, light->reach + light->radius + light->beam - distance);
    const double half_width = (radius + sine * greater(length, 0)) / sqrt(1 - sine * sine);
    const Vec2 end = vec2_along(center, vec2_sub(center, light->at), greater(length, 0) / distance);
    const Portion within = portion_within(center, end, box_grow(view, half_width + 1));
    return within.from <= within.to;
}

bool edge_tree_wants(const Occluder *occluder, const Light *lights, size_t count, Box view)
{
    const Vec2 center = occluder_center(occluder);
    for (size_t i = 0; i < count; i++) {
        if (may_shade(center, occluder->outline->radius, &lights[i], view) &&
            shadow_meets(center, occluder->outline->radius, &lights[i], view)) {
            return true;
        }
    }
    return false;
}

static bool are_apart(Vec2 a, Vec2 b)
{
    const Vec2 gap = vec2_sub(a, b);
    return vec2_dot(gap, gap) >= SHORTEST_EDGE * SHORTEST_EDGE;
}

static Vec2 heading(Vec2 from, Vec2 to)
{
    const Vec2 along = vec2_sub(to, from);
    const double length = vec2_length(along);
    return length > 0 ? vec2_scale(along, 1 / length) : along;
}

/* Halfway between the outward normals of two edges, however sharp the turn, and 1 long when its
 * components are added. */
static Vec2 outward(Vec2 in, Vec2 out, bool bare)
{
    const Vec2 normals = vec2_perpendicular(vec2_add(in, out));
    const double side = vec2_cross(in, out) >= 0 ? 1 : -1;
    const Vec2 sum = vec2_along(vec2_scale(vec2_sub(in, out), side), normals, -1);
    return vec2_scale(sum, (bare ? side : 1) / (fabs(sum.x) + fabs(sum.y)));
}

static void push_corners(Corner *corners, size_t count, Random *random)
{
    const bool bare = corners[0].bare;
    const Vec2 closing = bare ? vec2(0, 0) : heading(corners[count - 1].at, corners[0].at);
    Vec2 in = closing;
    for (size_t i = 0; i < count; i++) {
        const Vec2 out = i + 1 < count ? heading(corners[i].at, corners[i + 1].at) : closing;
        const bool is_end = bare && (i == 0 || i + 1 == count);
        const Vec2 push = is_end ? vec2_scale(vec2_sub(in, out), END_PUSH)
                                 : vec2_scale(outward(in, out, bare), PUSH);
        corners[i].at = vec2_along(corners[i].at, push, random_between(random, 1, 2));
        corners[i].at.x += random_between(random, -STRAY, STRAY);
        corners[i].at.y += random_between(random, -STRAY, STRAY);
        in = out;
    }
}

static EdgeNode node_around(Box box, uint32_t first, uint32_t edge_count)
{
    return (EdgeNode){box_center(box), vec2_scale(box_size(box), 0.5), first, edge_count};
}

static void add_leaves(Arena *arena, const EdgeTree *tree, uint32_t first, uint32_t end,
                       EdgeNodeArray *leaves)
{
    const Corner *corners = tree->corners.items;
    for (; first < end; first += LEAF_EDGES) {
        const uint32_t count = end - first < LEAF_EDGES ? end - first : LEAF_EDGES;
        Box box = box_around(corners[corners[first + count - 1].next].at, 0);
        for (uint32_t i = first; i < first + count; i++) {
            box = box_include(box, corners[i].at);
        }
        ARENA_PUSH(arena, *leaves, node_around(box, first, count));
    }
}

static void add_contour(Arena *arena, EdgeTree *tree, const Occluder *occluder,
                        const Contour *contour, Random *random, EdgeNodeArray *leaves)
{
    ARENA_RESERVE(arena, tree->corners, tree->corners.count + contour->count);
    Corner *corners = tree->corners.items;
    const uint32_t first = (uint32_t)tree->corners.count;
    uint32_t end = first;
    for (size_t i = 0; i < contour->count; i++) {
        const Vec2 at = transform_apply(occluder->transform, contour->points[i]);
        if (end == first || are_apart(at, corners[end - 1].at)) {
            corners[end] =
                (Corner){at, end - 1, end + 1, occluder->id, i & INT32_MAX, !contour->closed};
            end++;
        }
    }
    while (contour->closed && end > first + 1 &&
           !are_apart(corners[first].at, corners[end - 1].at)) {
        end--;
    }
    if (end - first < (contour->closed ? 3U : 2U)) {
        return;
    }
    corners[first].previous = contour->closed ? end - 1 : first;
    corners[end - 1].next = contour->closed ? first : end - 1;
    push_corners(corners + first, end - first, random);
    tree->corners.count = end;
    ARENA_PUSH(arena, tree->loops, (EdgeLoop){occluder, contour, first, end});
    add_leaves(arena, tree, first, contour->closed ? end : end - 1, leaves);
}

/* Moves to the front the leaves on one side of the middle of them all, and counts them. */
static size_t partition(EdgeNode *leaves, size_t count)
{
    Box centers = box_empty();
    for (size_t i = 0; i < count; i++) {
        centers = box_include(centers, leaves[i].center);
    }
    const Vec2 size = box_size(centers);
    const Vec2 across = size.x > size.y ? vec2(1, 0) : vec2(0, 1);
    const double middle = vec2_dot(box_center(centers), across);
    size_t front = 0;
    for (size_t i = 0; i < count; i++) {
        const EdgeNode leaf = leaves[i];
        leaves[i] = leaves[front];
        leaves[front] = leaf;
        front += vec2_dot(leaf.center, across) < middle;
    }
    return front;
}

static Box node_box(const EdgeNode *node)
{
    return (Box){vec2_sub(node->center, node->half_size), vec2_add(node->center, node->half_size)};
}

static EdgeNode grow(EdgeTree *tree, EdgeNode *leaves, size_t count, int depth)
{
    if (count == 1) {
        return leaves[0];
    }
    size_t front = depth < SPATIAL_DEPTH && count > 2 ? partition(leaves, count) : 0;
    front = front > 0 && front < count ? front : count / 2;
    const size_t first = tree->nodes.count;
    EdgeNode *children = tree->nodes.items + first;
    tree->nodes.count += 2;
    children[0] = grow(tree, leaves, front, depth + 1);
    children[1] = grow(tree, leaves + front, count - front, depth + 1);
    const Box both = box_join(node_box(&children[0]), node_box(&children[1]));
    return node_around(both, (uint32_t)first, 0);
}

EdgeTree edge_tree_build(Arena *arena, const LightScene *light_scene, const Light *lights,
                         size_t light_count, Box view)
{
    EdgeTree tree = {0};
    EdgeNodeArray leaves = {0};
    for (size_t i = 0; i < light_scene->occluder_count; i++) {
        const Occluder *occluder = &light_scene->occluders[i];
        if (!edge_tree_wants(occluder, lights, light_count, view)) {
            continue;
        }
        Random random = {i};
        for (size_t c = 0; c < occluder->outline->contour_count; c++) {
            add_contour(arena, &tree, occluder, &occluder->outline->contours[c], &random, &leaves);
        }
    }
    if (leaves.count > 0) {
        tree.nodes.items = ARENA_TAKE(arena, EdgeNode, 2 * leaves.count);
        tree.nodes.capacity = 2 * leaves.count;
        tree.nodes.count = 1;
        tree.nodes.items[0] = grow(&tree, leaves.items, leaves.count, 0);
    }
    return tree;
}
