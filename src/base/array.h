/* Growable arrays of any type. A zeroed array is empty. An array lives either on the heap
 * (ARRAY_PUSH, ARRAY_FREE) or in an arena (ARENA_PUSH), never both. The macros evaluate `array`
 * more than once, and growing moves the items. */
#pragma once

#include <stdlib.h>

#include "base/arena.h"

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `wanted` items in all. With a NULL `arena` the room is on the heap. */
#define ARENA_RESERVE(arena, array, wanted)                                                        \
    ((void)(((array).items == NULL || (wanted) > (array).capacity) &&                              \
            ((array).items = array_grow(arena, (array).items, &(array).capacity, wanted,           \
                                        sizeof(__typeof__(*(array).items)))) != NULL))

/* Appends a value, which must not be read from the same array. */
#define ARENA_PUSH(arena, array, ...)                                                              \
    do {                                                                                           \
        if ((array).items == NULL || (array).count == (array).capacity) {                          \
            (array).items = array_grow(arena, (array).items, &(array).capacity, (array).count + 1, \
                                       sizeof(__typeof__(*(array).items)));                        \
        }                                                                                          \
        (array).items[(array).count] = (__VA_ARGS__);                                              \
        (array).count++;                                                                           \
    } while (0)

#define ARRAY_RESERVE(array, wanted) ARENA_RESERVE(NULL, array, wanted)
#define ARRAY_PUSH(array, ...) ARENA_PUSH(NULL, array, __VA_ARGS__)

/* Gives a struct-copied array items of its own, in `arena`. */
#define ARENA_DETACH(arena, array)                                                                 \
    ((array).items = ARENA_COPY(arena, (array).items, (array).count),                              \
     (void)((array).capacity = (array).count))

/* Drops each `item` for which `condition` holds, and keeps the order of the rest. */
#define ARRAY_REMOVE_IF(Type, item, array, condition)                                              \
    do {                                                                                           \
        size_t kept_ = 0;                                                                          \
        ARRAY_EACH (Type, item, array) {                                                           \
            if (!(condition)) {                                                                    \
                (array).items[kept_++] = *item;                                                    \
            }                                                                                      \
        }                                                                                          \
        (array).count = kept_;                                                                     \
    } while (0)

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))

/* ARRAY_EACH (const Lamp, lamp, lamps) { ... } visits each item by pointer. */
#define ARRAY_EACH(Type, item, array)                                                              \
    for (Type *item = (array).items; item != NULL && item < (array).items + (array).count; item++)

__attribute__((returns_nonnull)) void *array_grow(Arena *arena, void *items, size_t *capacity,
                                                  size_t wanted, size_t size);
