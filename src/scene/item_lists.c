#include "scene/item_lists.h"

#include <string.h>

void *items_find(const Items *items, ItemKind kind, Id id)
{
    const ItemList list = items_list(items, kind);
    return id_search(list.items, list.count, ITEM_KINDS[kind].size, id);
}

void *items_find_any(const Items *items, Id id, ItemKind *kind)
{
    KINDS_EACH (tried) {
        void *item = items_find(items, tried, id);
        if (item != NULL) {
            if (kind != NULL) {
                *kind = tried;
            }
            return item;
        }
    }
    return NULL;
}

size_t items_count(const Items *items)
{
    size_t count = 0;
    KINDS_EACH (kind) {
        count += items_list(items, kind).count;
    }
    return count;
}

Id items_last_id(const Items *items)
{
    Id last = NO_ID;
    KINDS_EACH (kind) {
        const ItemList list = items_list(items, kind);
        const Id id = list.count > 0 ? item_id(item_at(kind, list, list.count - 1)) : NO_ID;
        last = id > last ? id : last;
    }
    return last;
}

IdArray items_ids(Arena *arena, const Items *items)
{
    IdArray ids = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, items, kind) {
            ARENA_PUSH(arena, ids, item_id(item));
        }
    }
    return ids;
}

Box item_anchor_box(ItemKind kind, const void *item)
{
    Box box = box_empty();
    ANCHORS_EACH (anchor, kind) {
        box = box_include(box, *ITEM_MEMBER(const Vec2, item, anchor->point));
    }
    if (ITEM_KINDS[kind].extent != 0) {
        box.max = vec2_add(box.min, *ITEM_MEMBER(const Vec2, item, ITEM_KINDS[kind].extent));
    }
    return box;
}

/* Adds room for `more` items at the end of the list, and returns the list with them counted. */
static ItemList lengthen(Arena *arena, Items *items, ItemKind kind, size_t more)
{
    ItemList list = items_list(items, kind);
    list.count += more;
    if (list.count > list.capacity) {
        list.items =
            array_grow(arena, list.items, &list.capacity, list.count, ITEM_KINDS[kind].size);
    }
    items_set_list(items, kind, list);
    return list;
}

void *items_push(Arena *arena, Items *items, ItemKind kind, const void *item)
{
    const ItemList list = lengthen(arena, items, kind, 1);
    return memcpy(item_at(kind, list, list.count - 1), item, ITEM_KINDS[kind].size);
}

/* Merging from the back moves only the items that come after a new one, which is usually none. */
static void merge_kind(Arena *arena, Items *into, const Items *from, ItemKind kind)
{
    size_t added = 0;
    ITEMS_EACH (const void, item, from, kind) {
        added += items_find(into, kind, item_id(item)) == NULL;
    }
    const size_t size = ITEM_KINDS[kind].size;
    const ItemList put = items_list(from, kind);
    const ItemList list = lengthen(arena, into, kind, added);
    size_t unmoved = list.count - added;
    for (size_t i = put.count; i-- > 0;) {
        const void *item = item_at(kind, put, i);
        void *old = id_search(list.items, unmoved, size, item_id(item));
        if (old != NULL) {
            memcpy(old, item, size);
            continue;
        }
        for (; unmoved > 0 && item_id(item_at(kind, list, unmoved - 1)) > item_id(item);
             unmoved--) {
            memcpy(item_at(kind, list, unmoved - 1 + added), item_at(kind, list, unmoved - 1),
                   size);
        }
        memcpy(item_at(kind, list, unmoved + --added), item, size);
    }
}

void items_merge(Arena *arena, Items *into, const Items *from)
{
    KINDS_EACH (kind) {
        merge_kind(arena, into, from, kind);
    }
}

Items items_select(Arena *arena, const Items *items, ItemTest *test, const void *context)
{
    Items selected = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, items, kind) {
            if (test(kind, item, context)) {
                items_push(arena, &selected, kind, item);
            }
        }
    }
    return selected;
}

void items_remove_if(Items *items, ItemTest *test, const void *context)
{
    KINDS_EACH (kind) {
        ItemList kept = items_list(items, kind);
        kept.count = 0;
        ITEMS_EACH (const void, item, items, kind) {
            if (!test(kind, item, context)) {
                memmove(item_at(kind, kept, kept.count++), item, ITEM_KINDS[kind].size);
            }
        }
        items_set_list(items, kind, kept);
    }
}

bool item_goes_with(ItemKind kind, const void *item, const void *ids)
{
    bool goes = ids_hold(ids, item_id(item));
    ANCHORS_EACH (anchor, kind) {
        goes = goes || ids_hold(ids, anchor_stroke(anchor, item));
    }
    return goes;
}

Items items_share(Arena *arena, const Items *items)
{
    Items copy = {0};
    KINDS_EACH (kind) {
        const ItemList list = items_list(items, kind);
        void *copied = arena_copy(arena, list.items, list.count, ITEM_KINDS[kind].size);
        items_set_list(&copy, kind, (ItemList){copied, list.count, list.count});
    }
    return copy;
}

static void clone_text(Arena *arena, void *item, size_t offset)
{
    if (offset != 0) {
        const char **text = ITEM_MEMBER(const char *, item, offset);
        *text = arena_text(arena, *text);
    }
}

Items items_clone(Arena *arena, const Items *items)
{
    Items copy = items_share(arena, items);
    KINDS_EACH (kind) {
        const ItemKindInfo *info = &ITEM_KINDS[kind];
        ITEMS_EACH (void, item, &copy, kind) {
            clone_text(arena, item, info->name);
            clone_text(arena, item, info->text);
            if (info->points != 0) {
                const Vec2 **points = ITEM_MEMBER(const Vec2 *, item, info->points);
                *points = ARENA_COPY(arena, *points, *ITEM_MEMBER(size_t, item, info->point_count));
            }
        }
    }
    return copy;
}

Id numbering_of_stroke(const Numbering *numbering, Id id, Id otherwise)
{
    for (; numbering != NULL; numbering = numbering->outer) {
        const StrokeArray *strokes = &numbering->items->strokes;
        const Stroke *stroke = ARRAY_FIND_ID(*strokes, id);
        if (stroke != NULL) {
            return numbering->first + (Id)(stroke - strokes->items);
        }
    }
    return otherwise;
}

void items_renumber(Items *items, Id first, const Numbering *outer)
{
    const Numbering numbering = {items, first, outer};
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            ANCHORS_EACH (anchor, kind) {
                if (anchor->stroke != 0) {
                    Id *stroke = ITEM_MEMBER(Id, item, anchor->stroke);
                    *stroke = numbering_of_stroke(&numbering, *stroke, *stroke);
                }
            }
        }
    }
    Id next = first;
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, items, kind) {
            *(Id *)item = next++;
        }
    }
}
