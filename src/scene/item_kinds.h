/* Each kind of item, described once. Code that treats items alike loops over these rows. Code that
 * is particular to a kind is a switch with no default, so that a missed kind does not compile. */
#pragma once

#include "base/error.h"
#include "scene/items.h"

/* In the order of a file, which is the order in which a scene's items are numbered. */
typedef enum {
    ITEM_STROKE,
    ITEM_JOINT,
    ITEM_LAMP,
    ITEM_SENSOR,
    ITEM_ZONE,
    ITEM_JET,
    ITEM_LABEL,
    ITEM_TAP
} ItemKind;

enum { ITEM_KIND_COUNT = ITEM_TAP + 1 };

/* Every item begins with its id, so an offset of 0 means that a kind has no such member. */
#define ITEM_MEMBER(Type, item, offset) ((Type *)((char *)(item) + (offset)))

/* A point of an item, and the stroke that holds it there, as offsets. */
typedef struct {
    size_t point;    /* Vec2 */
    size_t stroke;   /* Id */
    const char *key; /* of the stroke, in a file */
} Anchor;

typedef struct {
    const char *key;   /* of its list in a file */
    const char *place; /* what messages call that list, if not `key` */
    size_t list;       /* the offset of its array in Items */
    size_t size;
    size_t limit; /* of how many a scene may hold */
    const void *defaults;
    /* Whether its numbers are valid. An error begins with the key at fault. */
    bool (*check)(const void *item, Error *error);

    Anchor anchors[2];
    size_t anchor_count;
    bool needs_bodies; /* its strokes may not be decor */
    bool pushes;       /* it acts on bodies, so putting one may wake them */

    /* The offsets of the members that kinds have in common. */
    size_t name;                /* const char * */
    size_t text;                /* const char * */
    size_t drawn;               /* bool; a puzzle's player may add only the kinds that have it */
    size_t direction;           /* double: degrees, turning with the first anchor's stroke */
    size_t extent;              /* Vec2: the size of a box whose corner is the first anchor */
    size_t points, point_count; /* const Vec2 *, size_t */
} ItemKindInfo;

extern const ItemKindInfo ITEM_KINDS[ITEM_KIND_COUNT];

/* Items with the file format's defaults, and no id, points or position yet. */
Stroke stroke_default(void);
Lamp lamp_default(void);
Sensor sensor_default(void);
Label label_default(void);
Tap tap_default(void);

/* The array of one kind, whatever its type. It shares the items. */
typedef struct {
    void *items;
    size_t count, capacity;
} ItemList;

ItemList items_list(const Items *items, ItemKind kind);
void items_set_list(Items *items, ItemKind kind, ItemList list);

static inline void *item_at(ItemKind kind, ItemList list, size_t index)
{
    return (char *)list.items + index * ITEM_KINDS[kind].size;
}

#define KINDS_EACH(kind) for (ItemKind kind = 0; (int)kind < ITEM_KIND_COUNT; kind++)

/* ITEMS_EACH (const void, item, items, kind) { ... } visits those of one kind, by pointer. */
#define ITEMS_EACH(Type, item, items, kind)                                                        \
    for (Type *item = items_next(items, kind, NULL); item != NULL;                                 \
         item = items_next(items, kind, item))

/* The one after `item`, or the first if that is NULL. NULL after the last. */
void *items_next(const Items *items, ItemKind kind, const void *item);

#define ANCHORS_EACH(anchor, kind)                                                                 \
    for (const Anchor *anchor = ITEM_KINDS[kind].anchors;                                          \
         anchor < ITEM_KINDS[kind].anchors + ITEM_KINDS[kind].anchor_count; anchor++)

static inline Id item_id(const void *item)
{
    return *(const Id *)item;
}

/* NO_ID for the background. */
static inline Id anchor_stroke(const Anchor *anchor, const void *item)
{
    return anchor->stroke != 0 ? *ITEM_MEMBER(const Id, item, anchor->stroke) : NO_ID;
}

static inline Vec2 *anchor_point(const Anchor *anchor, void *item)
{
    return ITEM_MEMBER(Vec2, item, anchor->point);
}

/* The file's "id", or NULL. */
static inline const char *item_name(ItemKind kind, const void *item)
{
    const size_t name = ITEM_KINDS[kind].name;
    return name != 0 ? *ITEM_MEMBER(const char *const, item, name) : NULL;
}

static inline bool item_is_drawn(ItemKind kind, const void *item)
{
    const size_t drawn = ITEM_KINDS[kind].drawn;
    return drawn != 0 && *ITEM_MEMBER(const bool, item, drawn);
}
