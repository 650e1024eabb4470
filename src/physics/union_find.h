/* Union-find: sorts the numbers from 0 into sets, by joining them two at a time. */
#pragma once

#include "base/arena.h"

typedef struct {
    size_t *parents;
} UnionFind;

/* Each number begins in a set of its own. */
static inline UnionFind union_find_create(Arena *arena, size_t count)
{
    size_t *parents = ARENA_TAKE(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        parents[i] = i;
    }
    return (UnionFind){parents};
}

/* The lowest number in the same set. */
static inline size_t union_find_root(UnionFind sets, size_t member)
{
    while (sets.parents[member] != member) {
        sets.parents[member] = sets.parents[sets.parents[member]];
        member = sets.parents[member];
    }
    return member;
}

static inline void union_find_join(UnionFind sets, size_t a, size_t b)
{
    const size_t first = union_find_root(sets, a);
    const size_t second = union_find_root(sets, b);
    sets.parents[first > second ? first : second] = first > second ? second : first;
}
