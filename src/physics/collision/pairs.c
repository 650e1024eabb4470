#include "physics/collision/pairs.h"

/* These bound the work on ink stacked in one place. */
enum { SEARCH_BUDGET = 4000000, LONGEST_CHAIN = 64 };

Pair pair_of(StrokeCollider *a, StrokeCollider *b)
{
    const double excess = a->shape->radius - b->shape->radius;
    const bool in_order = excess > 0 || (excess == 0 && a->id < b->id);
    return (Pair){.a = in_order ? a : b, .b = in_order ? b : a};
}

void pairs_clear(Pairs *pairs)
{
    const Pairs was = *pairs;
    pairs->list = was.old_list;
    pairs->old_list = was.list;
    pairs->quads = was.old_quads;
    pairs->old_quads = was.quads;
    pairs->list.count = pairs->quads.count = 0;
    pairs->budget = SEARCH_BUDGET;
}

/* The old pairs of each `b` form a chain, from its `last_pair` through each one's `earlier`. A link
 * is an index plus one, and 0 ends it. */
static const Pair *old_twin(const Pairs *pairs, const Pair *pair)
{
    uint32_t link = pair->b->last_pair;
    for (int tried = 0; link != 0 && tried < LONGEST_CHAIN; tried++) {
        const Pair *old = &pairs->old_list.items[link - 1];
        if (old->a == pair->a) {
            return old;
        }
        link = old->earlier;
    }
    return NULL;
}

void pairs_inherit(Pairs *pairs)
{
    for (size_t i = 0; i < pairs->old_list.count; i++) {
        Pair *old = &pairs->old_list.items[i];
        old->earlier = old->b->last_pair;
        old->b->last_pair = (uint32_t)i + 1;
    }
    ARRAY_RESERVE(pairs->quads, pairs->old_quads.count + 1);
    ARRAY_EACH (Pair, pair, pairs->list) {
        const Pair *old = old_twin(pairs, pair);
        if (old != NULL) {
            *pair = *old;
            pair->noted = false;
            pair->first = (uint32_t)pairs->quads.count;
            for (uint32_t i = 0; i < old->count; i++) {
                pairs->quads.items[pairs->quads.count++] = pairs->old_quads.items[old->first + i];
            }
        }
    }
    ARRAY_EACH (const Pair, old, pairs->old_list) {
        old->b->last_pair = 0;
    }
}

void pairs_forget_stale(Pairs *pairs)
{
    ARRAY_REMOVE_IF(const Pair, pair, pairs->list, pair->a->stale || pair->b->stale);
}

void pairs_free(Pairs *pairs)
{
    ARRAY_FREE(pairs->list);
    ARRAY_FREE(pairs->old_list);
    ARRAY_FREE(pairs->quads);
    ARRAY_FREE(pairs->old_quads);
    ARRAY_FREE(pairs->points);
    ARRAY_FREE(pairs->old_points);
}
