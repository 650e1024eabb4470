/* Sorts the numbers from 0 into groups, by joining them two at a time. */
#pragma once

#include "base/arena.h"

typedef struct {
    size_t *parents;
} Groups;

/* Each number begins in a group of its own. */
static inline Groups groups_create(Arena *arena, size_t count)
{
    size_t *parents = ARENA_TAKE(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        parents[i] = i;
    }
    return (Groups){parents};
}

/* The lowest number in the same group. */
static inline size_t groups_first(Groups groups, size_t member)
{
    while (groups.parents[member] != member) {
        groups.parents[member] = groups.parents[groups.parents[member]];
        member = groups.parents[member];
    }
    return member;
}

static inline void groups_join(Groups groups, size_t a, size_t b)
{
    const size_t first = groups_first(groups, a);
    const size_t second = groups_first(groups, b);
    groups.parents[first > second ? first : second] = first > second ? second : first;
}
