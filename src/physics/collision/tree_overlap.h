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
} TreeOverlap;

void tree_overlap_find(const TreeOverlap *search);
