/* Finds which of many boxes overlap another, without looking at them all. */
#pragma once

#include <stdint.h>

#include "base/box.h"

/* A complete binary tree: node n has children 2n and 2n + 1, and the leaves start at `leaves`. */
typedef struct {
    const Box *nodes;
    const uint32_t *items; /* for each leaf in use, which of the given boxes it is */
    size_t leaves;
} BoxTree;

BoxTree box_tree_create(Arena *arena, const Box *boxes, size_t count);

/* Box i holds the segment from point i to the next. One point makes one box. */
BoxTree box_tree_of_line(Arena *arena, const Vec2 *points, size_t count);

static inline Box box_tree_bounds(const BoxTree *tree)
{
    return tree->nodes[1];
}

/* for (BoxSearch search = box_search(tree, box); box_search_next(&search);) visits each `item`
 * that overlaps `box`, which must be finite and may be shrunk along the way. */
typedef struct {
    const BoxTree *tree;
    Box box;
    size_t item;
    size_t node; /* the next to look at, or 0 */
} BoxSearch;

static inline BoxSearch box_search(const BoxTree *tree, Box box)
{
    return (BoxSearch){.tree = tree, .box = box, .node = 1};
}

bool box_search_next(BoxSearch *search);
