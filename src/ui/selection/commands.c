#include "ui/selection/commands.h"

#include "world/excerpt.h"
#include "world/placement/copies.h"

/* Between ink and its duplicate, in px: balls in a row all but touch, as a Newton's cradle needs.
 */
static const double DUPLICATE_GAP = 0.3;

/* From a thing with no ink to its duplicate. */
static const double DUPLICATE_STEP = 60;

void selection_take_all(Editor *editor)
{
    const Frame *frame = world_frame(editor->world);
    IdArray ids = items_ids(&editor->scratch, &frame->items);
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        if (!stroke->stroke->ground) {
            ARENA_PUSH(&editor->scratch, ids, stroke->id);
        }
    }
    ARRAY_REMOVE_IF(Id, id, ids, !selection_may_take(editor, *id));
    selection_set(editor, ids.items, ids.count);
}

void selection_take_machine(Editor *editor)
{
    Arena *arena = &editor->scratch;
    const Items chosen = selection_items(editor);
    IdArray ids = selection_ids(editor);
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &chosen, kind) {
            ANCHORS_EACH (anchor, kind) {
                const FrameStroke *holder =
                    ARRAY_FIND_ID(world_frame(editor->world)->strokes, anchor_stroke(anchor, item));
                if (holder != NULL && !holder->stroke->ground) {
                    ARENA_PUSH(arena, ids, holder->id);
                }
            }
        }
    }
    const IdArray strokes = excerpt_joined(arena, editor->world, &ids, JOINED_ANYHOW);
    const Items held =
        items_select(arena, &world_frame(editor->world)->items, item_goes_with, &strokes);
    const IdArray more[] = {strokes, items_ids(arena, &held)};
    for (size_t i = 0; i < COUNT_OF(more); i++) {
        ARRAY_EACH (const Id, id, more[i]) {
            ARENA_PUSH(arena, ids, *id);
        }
    }
    ARRAY_REMOVE_IF(Id, id, ids, !selection_may_take(editor, *id));
    selection_set(editor, ids.items, ids.count);
}

static bool take_excerpt(Editor *editor, Items *excerpt)
{
    const IdArray ids = selection_ids(editor);
    *excerpt = excerpt_take(&editor->scratch, editor->world, &ids);
    if (items_count(excerpt) == 0) {
        editor_notify(editor, "A joint is copied with the ink that it holds. Select that.", false);
    }
    return items_count(excerpt) > 0;
}

bool selection_copy(Editor *editor)
{
    Selection *selection = &editor->selection;
    Items excerpt;
    if (!take_excerpt(editor, &excerpt)) {
        return false;
    }
    if (editor->pointer.on_panel) {
        editor_notify(editor, "Copied.", false);
    }
    arena_reset(&selection->copied_memory);
    selection->copied = items_clone(&selection->copied_memory, &excerpt);
    return true;
}

void selection_delete(Editor *editor)
{
    editor_send(editor, (Input){INPUT_EDIT, .edit = &(Edit){.erase = selection_ids(editor)}});
}

static void add_copy(Editor *editor, const Items *items, Vec2 shift)
{
    const Placement plan = placement_of_copy(&editor->scratch, editor->world, items, shift);
    const IdArray ids = items_ids(&editor->scratch, &plan.edit.put);
    if (ids.count == 0) {
        editor_notify(editor, "There is no room for it.", false);
    } else if (editor_send(editor, (Input){INPUT_EDIT, .edit = &plan.edit})) {
        selection_set(editor, ids.items, ids.count);
    }
}

/* A pointer that is on a button says nothing of where to paste. */
static Vec2 paste_point(const Editor *editor)
{
    const Pointer *pointer = &editor->pointer;
    if (pointer->present && !pointer->on_panel) {
        return pointer_in_scene(editor);
    }
    const Box shown = viewport_shown(&editor->viewport);
    const Vec2 pressed = editor->selection.pressed_at;
    return box_contains(shown, pressed) ? pressed : box_center(shown);
}

void selection_paste(Editor *editor, const Items *items)
{
    add_copy(editor, items, vec2_sub(paste_point(editor), box_center(excerpt_bounds(items))));
}

void selection_duplicate(Editor *editor)
{
    Items excerpt;
    if (!take_excerpt(editor, &excerpt)) {
        return;
    }
    const Box bounds = excerpt_bounds(&excerpt);
    const double step =
        box_size(bounds).x + (excerpt.strokes.count > 0 ? DUPLICATE_GAP : DUPLICATE_STEP);
    const double width = editor_settings(editor)->size.x;
    Vec2 shift = {step, 0};
    if (bounds.max.x + step > width) {
        shift = bounds.min.x - step >= 0 ? vec2(-step, 0)
                                         : vec2(0, -lesser(box_size(bounds).y, DUPLICATE_STEP));
    }
    add_copy(editor, &excerpt, shift);
}
