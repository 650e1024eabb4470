/* Finds the boxes of one tree that come near those of another, in bounded time. */
#pragma once

#include "base/pose.h"
#include "ink/box_tree.h"

typedef struct {
    const BoxTree *a, *b; /* if they are one tree, each pair of different boxes is found once */
    Transform b_in_a;
    double margin;
    size_t *budget; /* boxes that may still be compared; the search ends when it runs out */
    /* Returns whether to go on. */
    bool (*found)(void *context, size_t item_a, size_t item_b);
    void *context;
} OverlapSearch;

void overlaps_find(const OverlapSearch *search);

/* A box that holds `box` once `place` has moved it. */
static inline Box box_placed(Box box, Transform place)
{
    const Vec2 half = vec2_scale(box_size(box), 0.5);
    const Vec2 turn = vec2(fabs(place.turn.x), fabs(place.turn.y));
    const Vec2 reach = vec2(half.x * turn.x + half.y * turn.y, half.x * turn.y + half.y * turn.x);
    const Vec2 center = transform_apply(place, box_center(box));
    return (Box){vec2_sub(center, reach), vec2_add(center, reach)};
}
