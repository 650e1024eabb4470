/* What can be done to the items of every kind alike. */
#pragma once

#include "scene/item_kinds.h"

/* The item of that kind with this id, or NULL. */
void *items_find(const Items *items, ItemKind kind, Id id);

/* The same among all kinds. `kind` may be NULL. */
void *items_find_any(const Items *items, Id id, ItemKind *kind);

static inline bool items_hold(const Items *items, Id id)
{
    return items_find_any(items, id, NULL) != NULL;
}

size_t items_count(const Items *items);

/* The highest id among them, or NO_ID. */
Id items_last_id(const Items *items);

/* Kind by kind, in `arena`. */
IdArray items_ids(Arena *arena, const Items *items);

/* Around its anchors and its extent. It is empty for a stroke. */
Box item_anchor_box(ItemKind kind, const void *item);

/* Appends a copy of `item`, and returns it. */
void *items_push(Arena *arena, Items *items, ItemKind kind, const void *item);

/* Each of `from` replaces the item with its id, or goes in where its id belongs. */
void items_merge(Arena *arena, Items *into, const Items *from);

typedef bool ItemTest(ItemKind kind, const void *item, const void *context);

/* Those that pass the test, in `arena`. They share the originals' text and points. */
Items items_select(Arena *arena, const Items *items, ItemTest *test, const void *context);

/* Drops those that pass it. */
void items_remove_if(Items *items, ItemTest *test, const void *context);

/* An ItemTest: whether the item, or a stroke that holds it, is among a sorted IdArray. */
bool item_goes_with(ItemKind kind, const void *item, const void *ids);

/* A copy in `arena` that shares the original's text and points. */
Items items_share(Arena *arena, const Items *items);

/* A copy in `arena` that shares nothing with the original. */
Items items_clone(Arena *arena, const Items *items);

/* Items, as they are before being numbered from `first`, and any others that they refer to. */
typedef struct Numbering {
    const Items *items;
    Id first;
    const struct Numbering *outer;
} Numbering;

/* What a reference to a stroke becomes, or `otherwise` if it is to none of those strokes. */
Id numbering_of_stroke(const Numbering *numbering, Id id, Id otherwise);

/* Numbers the items from `first`, in the order of a file, and their references with them. Those
 * to the strokes of `outer`, which may be NULL, become what that numbering gives. */
void items_renumber(Items *items, Id first, const Numbering *outer);
