/* A set of unordered pairs of ids. A zeroed one is empty. */
#pragma once

#include <stdbool.h>

#include "base/id.h"

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} IdPairs;

/* Returns whether the pair is new. At least one id must not be NO_ID. */
bool id_pairs_add(IdPairs *pairs, Id a, Id b);
bool id_pairs_hold(const IdPairs *pairs, Id a, Id b);

/* Empties it, and keeps its memory. */
void id_pairs_clear(IdPairs *pairs);
void id_pairs_free(IdPairs *pairs);
