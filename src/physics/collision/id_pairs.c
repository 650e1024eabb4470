#include "physics/collision/id_pairs.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum { FIRST_CAPACITY = 64 };

static uint64_t key_of(Id a, Id b)
{
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

/* The slot that holds `key`, or the empty one where it belongs. */
static uint64_t *slot_for(const IdPairs *pairs, uint64_t key)
{
    size_t index = (size_t)random_bits(&(Random){key}) & (pairs->capacity - 1);
    while (pairs->slots[index] != 0 && pairs->slots[index] != key) {
        index = (index + 1) & (pairs->capacity - 1);
    }
    return &pairs->slots[index];
}

static void grow(IdPairs *pairs)
{
    const IdPairs old = *pairs;
    pairs->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
    pairs->slots = MEMORY_NEW(uint64_t, pairs->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        *slot_for(pairs, old.slots[i]) = old.slots[i];
    }
    free(old.slots);
}

bool id_pairs_add(IdPairs *pairs, Id a, Id b)
{
    if (2 * pairs->count >= pairs->capacity) {
        grow(pairs);
    }
    uint64_t *slot = slot_for(pairs, key_of(a, b));
    const bool is_new = *slot == 0;
    *slot = key_of(a, b);
    pairs->count += is_new;
    return is_new;
}

bool id_pairs_hold(const IdPairs *pairs, Id a, Id b)
{
    return pairs->count > 0 && *slot_for(pairs, key_of(a, b)) != 0;
}

void id_pairs_clear(IdPairs *pairs)
{
    if (pairs->count > 0) {
        memset(pairs->slots, 0, pairs->capacity * sizeof *pairs->slots);
        pairs->count = 0;
    }
}

void id_pairs_free(IdPairs *pairs)
{
    free(pairs->slots);
    *pairs = (IdPairs){0};
}
