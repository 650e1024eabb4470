#include "ui/editor/selection.h"

#include "render/label_layout.h"
#include "ui/editor/editor.h"
#include "world/fittings.h"

static const double STILL_SPEED = 12; /* px/s, of any part */

/* A longer line is boxed by its own turned box, which is roomier but costs nothing. */
enum { MOST_POINTS_BOXED = 400 };

/* In bytes a tick: a drag then keeps at most 3 MB a second. */
enum { HEAVY_BYTES = 50000 };

void selection_free(Selection *selection)
{
    ARRAY_FREE(selection->ids);
    arena_free(&selection->copied_memory);
}

static void note_change(Selection *selection)
{
    selection->panel = (PanelState){.toggled = selection->panel.toggled};
}

void selection_set(Editor *editor, const Id *ids, size_t count)
{
    IdArray sorted = {ARENA_COPY(&editor->scratch, ids, count), count, count};
    ids_sort(&sorted);
    Selection *selection = &editor->selection;
    selection->ids.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || sorted.items[i] != sorted.items[i - 1]) {
            ARRAY_PUSH(selection->ids, sorted.items[i]);
        }
    }
    note_change(selection);
}

void selection_clear(Editor *editor)
{
    editor->selection.ids.count = 0;
    note_change(&editor->selection);
}

void selection_toggle(Editor *editor, Id id)
{
    IdArray *ids = &editor->selection.ids;
    if (ids_hold(ids, id)) {
        ARRAY_REMOVE_IF(Id, each, *ids, *each == id);
    } else {
        ARRAY_PUSH(*ids, id);
        ids_sort(ids);
    }
    note_change(&editor->selection);
}

IdArray selection_ids(Editor *editor)
{
    IdArray ids = editor->selection.ids;
    ARENA_DETACH(&editor->scratch, ids);
    ARRAY_REMOVE_IF(Id, id, ids, !world_has(editor->world, *id));
    return ids;
}

Items selection_items(Editor *editor)
{
    const Frame *frame = world_frame(editor->world);
    Items items = {0};
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, *id);
        ItemKind kind = ITEM_STROKE;
        const void *item = stroke ? stroke->stroke : items_find_any(&frame->items, *id, &kind);
        if (item != NULL) {
            items_push(&editor->scratch, &items, kind, item);
        }
    }
    return items;
}

bool selection_is_empty(const Editor *editor)
{
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        if (world_has(editor->world, *id)) {
            return false;
        }
    }
    return true;
}

Id selection_only(const Editor *editor)
{
    const IdArray *ids = &editor->selection.ids;
    return ids->count == 1 && world_has(editor->world, ids->items[0]) ? ids->items[0] : NO_ID;
}

static Box stroke_box(const FrameStroke *stroke)
{
    const InkShape *shape = stroke->shape;
    if (shape->line_count > MOST_POINTS_BOXED) {
        return box_placed(shape->bounds, stroke->transform);
    }
    Box box = box_empty();
    for (size_t i = 0; i < shape->line_count; i++) {
        box = box_include(box, transform_apply(stroke->transform, shape->line[i]));
    }
    return box_grow(box, shape->half_width);
}

Box selection_item_box(const Editor *editor, Id id)
{
    const Frame *frame = world_frame(editor->world);
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, id);
    if (stroke != NULL) {
        return stroke_box(stroke);
    }
    ItemKind kind;
    const void *item = items_find_any(&frame->items, id, &kind);
    if (item == NULL) {
        return box_empty();
    }
    if (kind == ITEM_LABEL) {
        return label_box(editor->widgets.fonts, item);
    }
    const bool is_point = kind != ITEM_JOINT && ITEM_KINDS[kind].extent == 0;
    const double radius = kind == ITEM_SENSOR ? SENSOR_RING_RADIUS : BULB_RADIUS;
    return box_grow(item_anchor_box(kind, item), is_point ? radius : 0);
}

Box selection_box(Editor *editor)
{
    Box box = box_empty();
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        box = box_join(box, selection_item_box(editor, *id));
    }
    return box;
}

bool selection_is_still(const Editor *editor)
{
    const Frame *frame = world_frame(editor->world);
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, *id);
        if (stroke != NULL && !editor->playback.paused &&
            vec2_length(stroke->motion.velocity) +
                    fabs(radians(stroke->motion.spin)) * stroke->shape->radius >
                STILL_SPEED) {
            return false;
        }
    }
    return true;
}

bool selection_may_take(const Editor *editor, Id id)
{
    const Scene *scene = world_document(editor->world);
    ItemKind kind;
    const void *item = items_find_any(&scene->items, id, &kind);
    return item != NULL && (!puzzle_rules_apply(&scene->settings) || item_is_drawn(kind, item));
}

bool selection_is_heavy(const Editor *editor, const IdArray *ids, bool rewritten)
{
    size_t bytes = ids->count * sizeof(Stroke);
    ARRAY_EACH (const Id, id, *ids) {
        const Stroke *stroke = ARRAY_FIND_ID(world_document(editor->world)->items.strokes, *id);
        bytes += stroke != NULL && rewritten ? stroke->point_count * sizeof(Vec2) : 0;
    }
    return bytes > HEAVY_BYTES;
}
