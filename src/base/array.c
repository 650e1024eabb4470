#include "base/array.h"

#include <string.h>

#include "base/memory.h"

void *array_grow(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t size)
{
    const size_t old = *capacity;
    *capacity = wanted > 2 * old ? wanted : 2 * old;
    if (arena == NULL) {
        return memory_resize(items, *capacity, size);
    }
    void *grown = arena_take(arena, *capacity, size);
    return old > 0 ? memcpy(grown, items, old * size) : grown;
}
