#include "ink/box_tree.h"

/* So few boxes are searched about as quickly in any order. */
enum { UNSORTED_COUNT = 16 };

/* `share`, from 0 to 1, as 16 bits with a gap after each. */
static uint64_t spread_bits(double share)
{
    uint64_t bits = (uint64_t)(share * 0xFFFF);
    bits = (bits | bits << 8) & 0x00FF00FFU;
    bits = (bits | bits << 4) & 0x0F0F0F0FU;
    bits = (bits | bits << 2) & 0x33333333U;
    return (bits | bits << 1) & 0x55555555U;
}

/* Sorts by the upper 32 bits, a byte at a time, and keeps the order of equals. */
static void sort_keys(uint64_t *keys, uint64_t *spare, size_t count)
{
    for (int shift = 32; shift < 64; shift += 8) {
        const uint64_t *from = shift % 16 == 0 ? keys : spare;
        uint64_t *to = shift % 16 == 0 ? spare : keys;
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(from[i] >> shift & 255) + 1]++;
        }
        for (size_t byte = 1; byte < 256; byte++) {
            starts[byte] += starts[byte - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[from[i] >> shift & 255]++] = from[i];
        }
    }
}

/* Orders the boxes along a Z-shaped curve, so that neighbours in the tree are near each other. */
static const uint32_t *order_by_place(Arena *arena, const Box *boxes, size_t count)
{
    Box bounds = box_empty();
    for (size_t i = 0; i < count; i++) {
        bounds = box_join(bounds, boxes[i]);
    }
    const double side = greater(1, greater(box_size(bounds).x, box_size(bounds).y));

    uint32_t *items = ARENA_TAKE(arena, uint32_t, count);
    const Arena mark = *arena;
    uint64_t *keys = ARENA_TAKE(arena, uint64_t, count);
    for (size_t i = 0; i < count; i++) {
        const Vec2 at = vec2_sub(box_center(boxes[i]), bounds.min);
        keys[i] = spread_bits(at.x / side) << 33 | spread_bits(at.y / side) << 32 | i;
    }
    if (count > UNSORTED_COUNT) {
        sort_keys(keys, ARENA_TAKE(arena, uint64_t, count), count);
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = (uint32_t)keys[i];
    }
    arena_rewind(arena, mark);
    return items;
}

BoxTree box_tree_create(Arena *arena, const Box *boxes, size_t count)
{
    size_t leaves = 1;
    while (leaves < count) {
        leaves *= 2;
    }
    const uint32_t *items = order_by_place(arena, boxes, count);
    Box *nodes = ARENA_TAKE(arena, Box, 2 * leaves);
    for (size_t i = 0; i < leaves; i++) {
        nodes[leaves + i] = i < count ? boxes[items[i]] : box_empty();
    }
    for (size_t node = leaves - 1; node > 0; node--) {
        nodes[node] = box_join(nodes[2 * node], nodes[2 * node + 1]);
    }
    return (BoxTree){nodes, items, leaves};
}

BoxTree box_tree_of_line(Arena *arena, const Vec2 *points, size_t count)
{
    ARRAY(Box) boxes = {0};
    ARRAY_PUSH(boxes, box_of_segment(points[0], points[count > 1]));
    for (size_t i = 2; i < count; i++) {
        ARRAY_PUSH(boxes, box_of_segment(points[i - 1], points[i]));
    }
    const BoxTree tree = box_tree_create(arena, boxes.items, boxes.count);
    ARRAY_FREE(boxes);
    return tree;
}

/* The node that comes after all of this one's descendants, or 0. */
static size_t node_after(size_t node)
{
    const size_t next = (node + 1) >> __builtin_ctzll(node + 1);
    return next == 1 ? 0 : next;
}

bool box_search_next(BoxSearch *search)
{
    const BoxTree *tree = search->tree;
    size_t node = search->node;
    while (node != 0) {
        if (!box_overlaps(tree->nodes[node], search->box)) {
            node = node_after(node);
        } else if (node < tree->leaves) {
            node *= 2;
        } else {
            search->item = tree->items[node - tree->leaves];
            search->node = node_after(node);
            return true;
        }
    }
    return false;
}
