#include "physics/collision/tree_overlap.h"

static bool is_empty(Box box)
{
    return box.min.x > box.max.x;
}

static double girth(Box box)
{
    return box_size(box).x + box_size(box).y;
}

static bool descend(const TreeOverlap *search, size_t a, size_t b, Box placed_b);

static bool descend_into(const TreeOverlap *search, size_t a, size_t b)
{
    const Box box = search->b->nodes[b];
    return is_empty(box) ||
           descend(search, a, b, box_grow(box_placed(box, search->b_in_a), search->margin));
}

/* Opens the larger of the two nodes. Returns whether to go on. */
static bool descend(const TreeOverlap *search, size_t a, size_t b, Box placed_b)
{
    if (!box_overlaps(search->a->nodes[a], placed_b)) {
        return true;
    }
    if (*search->budget == 0) {
        return false;
    }
    --*search->budget;
    const bool a_is_leaf = a >= search->a->leaves;
    const bool b_is_leaf = b >= search->b->leaves;
    if (a_is_leaf && b_is_leaf) {
        return search->found(search->context, search->a->items[a - search->a->leaves],
                             search->b->items[b - search->b->leaves]);
    }
    if (b_is_leaf || (!a_is_leaf && girth(search->a->nodes[a]) > girth(placed_b))) {
        return descend(search, 2 * a, b, placed_b) && descend(search, 2 * a + 1, b, placed_b);
    }
    return descend_into(search, a, 2 * b) && descend_into(search, a, 2 * b + 1);
}

void tree_overlap_find(const TreeOverlap *search)
{
    if (search->a != search->b) {
        descend_into(search, 1, 1);
        return;
    }
    /* Any two leaves part at just one node. The lowest go first, as theirs are the nearest. */
    size_t node = search->a->leaves - 1;
    while (node > 0 && descend_into(search, 2 * node, 2 * node + 1)) {
        node--;
    }
}
