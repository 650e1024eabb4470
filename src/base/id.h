/* The handle of a stroke, joint, lamp or other item. All kinds share one series, which counts up
 * from 1 and never reuses a number. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"

typedef uint32_t Id;
typedef ARRAY(Id) IdArray;

/* No item; as a joint's other end or a lamp's carrier, the background. */
#define NO_ID ((Id)0)

/* Orders ids, or structs that begin with one, for qsort and bsearch. */
static inline int compare_ids(const void *first, const void *second)
{
    const Id a = *(const Id *)first;
    const Id b = *(const Id *)second;
    return (a > b) - (a < b);
}

/* The element with this id, or NULL, in an array of structs that begin with their id and are
 * sorted by it. */
#define ARRAY_FIND_ID(array, id) id_search((array).items, (array).count, sizeof *(array).items, id)

static inline void *id_search(const void *items, size_t count, size_t size, Id id)
{
    return count > 0 ? bsearch(&id, items, count, size, compare_ids) : NULL;
}

/* Sorts, so that ids_hold can search. */
static inline void ids_sort(IdArray *ids)
{
    if (ids->count > 1) {
        qsort(ids->items, ids->count, sizeof(Id), compare_ids);
    }
}

static inline bool ids_hold(const IdArray *sorted, Id id)
{
    return ARRAY_FIND_ID(*sorted, id) != NULL;
}
