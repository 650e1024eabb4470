/* The hand. A click selects, and so does a box from empty air. A drag throws while the world runs,
 * and moves things while it is paused, or once they are selected. */
#include "base/segment.h"
#include "ink/touch.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/selection/commands.h"
#include "ui/selection/handles.h"
#include "ui/tools/target.h"
#include "ui/tools/tools.h"
#include "world/pick.h"

/* In px from its middle. A click inside a larger loop is meant for the air. */
static const double LARGEST_HOLLOW = 120;

/* A press that lasts longer than this is no click, and catches what it is on. */
static const double CATCH_SECONDS = 0.25;

static const FrameStroke *find_stroke(const Editor *editor, Id id)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->strokes, id);
}

static bool is_loose(const FrameStroke *stroke)
{
    return stroke != NULL && !stroke->stroke->fixed && !stroke->stroke->decor;
}

static bool is_adding(const Editor *editor)
{
    return editor->selection.adding || (editor->pointer.modifiers & MODIFIER_SHIFT) != 0;
}

/* A weld has nothing to change, and a rope gives way to the ink that it is tied to. */
static Target target_below(const Editor *editor, Vec2 at, Layer below)
{
    const Frame *frame = world_frame(editor->world);
    const Target target = target_at(editor, at, below);
    const Joint *joint = ARRAY_FIND_ID(frame->items.joints, target.id);
    const bool yields =
        joint != NULL && (JOINT_KINDS[joint->kind].locks_angle ||
                          (JOINT_KINDS[joint->kind].two_anchors && pick_stroke(frame, at, 0)));
    return yields ? target_at(editor, at, target.layer) : target;
}

/* The ground and a no-draw zone are so large that a drag on them begins a box. */
static bool is_backdrop(const Editor *editor, Target target)
{
    const FrameStroke *stroke = find_stroke(editor, target.id);
    return (target.layer <= LAYER_AREA || (stroke != NULL && stroke->stroke->ground)) &&
           selection_only(editor) != target.id;
}

/* A lamp stands in for the stroke that carries it, which may be only a dot. */
static const FrameStroke *stroke_to_drag(const Editor *editor, Target target, Vec2 at)
{
    const Frame *frame = world_frame(editor->world);
    const Lamp *lamp = ARRAY_FIND_ID(frame->items.lamps, target.id);
    if (lamp != NULL) {
        return is_loose(find_stroke(editor, lamp->on)) ? find_stroke(editor, lamp->on) : NULL;
    }
    const bool on_ink = target.layer == LAYER_INK || target.layer == LAYER_JOINT;
    const FrameStroke *stroke = on_ink ? pick_stroke(frame, at, pointer_reach(editor)) : NULL;
    return stroke != NULL && !stroke->stroke->ground ? stroke : NULL;
}

/* Clicking. The gesture keeps the target's layer in `handle`, and its id first in `ids`. */

static Target pressed_target(const Gesture *gesture)
{
    return (Target){(Layer)gesture->handle, gesture->ids.items[0], gesture->start};
}

static bool may_take(Editor *editor, Id id)
{
    const bool may = selection_may_take(editor, id);
    if (!may) {
        editor_notify(editor, "That is part of the puzzle.", false);
    }
    return may;
}

/* A double click takes the whole machine, and a slower second click what lies underneath. */
static void click(Editor *editor)
{
    const Target target = pressed_target(&editor->gesture);
    const bool again = selection_only(editor) == target.id;
    const bool is_double = editor->widgets.seconds < editor->pointer.item_rests_at;
    editor->pointer.item_rests_at = editor->widgets.seconds + DOUBLE_CLICK_SECONDS;
    if (again && is_double) {
        selection_take_machine(editor);
        return;
    }
    const Target under = target_below(editor, target.at, target.layer);
    const Id id = again && !is_backdrop(editor, under) ? under.id : target.id;
    if (may_take(editor, id)) {
        selection_set(editor, &id, 1);
        tip_spare(editor, TIP_GRAB);
    }
}

/* Throwing */

static void pull(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const FrameStroke *stroke = find_stroke(editor, gesture->item);
    if (gesture->logged) {
        editor_send(editor, (Input){.kind = INPUT_PULL, .at = gesture->at});
    } else if (!gesture->dragged && gesture->still_seconds < CATCH_SECONDS) {
        gesture->changed = true;
    } else if (stroke != NULL &&
               editor_send(editor,
                           (Input){INPUT_GRAB, .stroke = gesture->item,
                                   .at = transform_apply(stroke->transform, gesture->grip)})) {
        gesture->logged = gesture->changed = true;
    } else {
        gesture->kind = NULL;
    }
}

static void let_go(Editor *editor)
{
    if (editor->gesture.logged) {
        editor_send(editor, (Input){.kind = INPUT_RELEASE});
        tip_give(editor, TIP_GRAB);
    }
}

static void end_throw(Editor *editor)
{
    let_go(editor);
    if (!editor->gesture.dragged) {
        click(editor);
    }
}

static void show_tether(Editor *editor)
{
    const FrameStroke *stroke = find_stroke(editor, editor->gesture.item);
    if (stroke != NULL && editor->gesture.logged) {
        const Vec2 held = transform_apply(stroke->transform, editor->gesture.grip);
        preview_guide(editor, (const Vec2[]){held, editor->gesture.at}, 2);
        preview_ring(editor, held, 2, THEME_AMBER);
    }
}

static const GestureKind THROWING = {
    .tick = pull, .finish = end_throw, .cancel = let_go, .preview = show_tether};

/* A press that is a click until it is dragged, and then a move of `item` */

static void carry_lamp(Editor *editor, const Lamp *lamp)
{
    Gesture *gesture = &editor->gesture;
    const Vec2 start = gesture->start;
    const Vec2 grip = lamp->at;
    lamp_drag(editor, lamp);
    gesture->start = start;
    gesture->grip = grip;
    gesture->dragged = gesture->changed = true;
}

static void begin_move(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (!gesture->dragged) {
        return;
    }
    const Id id = gesture->item;
    const bool selected = ids_hold(&editor->selection.ids, id);
    const Lamp *lamp = ARRAY_FIND_ID(world_frame(editor->world)->items.lamps, id);
    gesture->kind = NULL;
    gesture->ids.count = 0;
    if (lamp != NULL && (!selected || selection_only(editor) == id)) {
        carry_lamp(editor, lamp);
    } else if (!selected && !editor->playback.paused && find_stroke(editor, id) != NULL) {
        editor_notify(editor, "To move fixed ink, click it first, or pause.", false);
    } else if (may_take(editor, id)) {
        if (!selected) {
            selection_set(editor, &id, 1);
        }
        selection_begin_move(editor);
    }
}

static const GestureKind PRESSING = {.follow = begin_move, .finish = click};

/* Boxing */

static bool ink_crosses(const FrameStroke *stroke, const InkShape *box)
{
    return ink_overlaps(ink_unmoved(box), (PosedShape){stroke->shape, stroke->transform}, 0);
}

static bool box_holds(Box box, Box inner)
{
    return box_contains(box, inner.min) && box_contains(box, inner.max);
}

/* What is wholly inside, so that a box around a car leaves the road; or if nothing is, the ink that
 * the box touches. */
static IdArray boxed(Editor *editor)
{
    const Frame *frame = world_frame(editor->world);
    const Box box = box_of_segment(editor->gesture.start, editor->gesture.at);
    IdArray inside = {0};
    IdArray touched = {0};
    InkShape *shape = ink_shape_create_line(box_corners(box).points, 5, 0, true);
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        if (!stroke->stroke->ground && ink_crosses(stroke, shape)) {
            const Box line =
                box_grow(selection_item_box(editor, stroke->id), -stroke->shape->half_width);
            IdArray *into = box_holds(box, line) ? &inside : &touched;
            ARENA_PUSH(&editor->scratch, *into, stroke->id);
        }
    }
    ink_shape_destroy(shape);
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &frame->items, kind) {
            if (box_holds(box, item_anchor_box(kind, item))) {
                ARENA_PUSH(&editor->scratch, inside, item_id(item));
            }
        }
    }
    IdArray ids = inside.count > 0 ? inside : touched;
    ARRAY_REMOVE_IF(Id, id, ids, !selection_may_take(editor, *id));
    return ids;
}

static void show_box(Editor *editor)
{
    if (editor->gesture.dragged) {
        const IdArray ids = boxed(editor);
        ARRAY_EACH (const Id, id, ids) {
            preview_item(editor, *id, THEME_AMBER);
        }
        preview_box(editor, box_of_segment(editor->gesture.start, editor->gesture.at));
    }
}

/* The smallest hoop or empty box around a point, or NO_ID. */
static Id hollow_at(const Editor *editor, Vec2 at)
{
    Id smallest = NO_ID;
    double least = LARGEST_HOLLOW;
    ARRAY_EACH (const FrameStroke, stroke, world_frame(editor->world)->strokes) {
        const InkShape *shape = stroke->shape;
        const double gap = vec2_distance(shape->line[0], shape->line[shape->line_count - 1]);
        if (shape->radius < least && gap < shape->radius &&
            polygon_winding(shape->line, shape->line_count,
                            transform_undo(stroke->transform, at))) {
            smallest = stroke->id;
            least = shape->radius;
        }
    }
    return smallest;
}

/* A click on the ground lets go of the selection, as one in the air does, unless it adds. */
static void take_box(Editor *editor)
{
    const Target target = pressed_target(&editor->gesture);
    IdArray ids = {0};
    if (editor->gesture.dragged) {
        ids = boxed(editor);
    } else {
        const bool takes_backdrop = is_adding(editor) || target.layer == LAYER_AREA;
        const Id id = target.id == NO_ID ? hollow_at(editor, editor->gesture.start)
                                         : (takes_backdrop ? target.id : NO_ID);
        if (selection_may_take(editor, id)) {
            selection_toggle(editor, id);
        }
    }
    ARRAY_EACH (const Id, id, editor->selection.ids) {
        ARENA_PUSH(&editor->scratch, ids, *id);
    }
    selection_set(editor, ids.items, ids.count);
}

static const GestureKind BOXING = {.finish = take_box, .preview = show_box};

/* The tool */

static Gesture *begin_on(Editor *editor, const GestureKind *kind, Target target)
{
    Gesture *gesture = gesture_begin(editor, kind);
    gesture->handle = target.layer;
    ARRAY_PUSH(gesture->ids, target.id);
    return gesture;
}

static void press_thing(Editor *editor, Target target, Vec2 at)
{
    const IdArray selected = selection_ids(editor);
    const FrameStroke *stroke = stroke_to_drag(editor, target, at);
    const Id held = stroke == NULL || ids_hold(&selected, target.id) ? target.id : stroke->id;
    const bool with_others = selected.count > 1 && ids_hold(&selected, held);
    if (!editor->playback.paused && is_loose(stroke) && !with_others) {
        const Id id = stroke->id;
        const Vec2 grip = transform_undo(stroke->transform, at);
        Gesture *gesture = begin_on(editor, &THROWING, target);
        gesture->item = id;
        gesture->grip = grip;
        gesture->changed = true;
    } else {
        begin_on(editor, &PRESSING, target)->item = held;
    }
}

static void press(Editor *editor)
{
    const Vec2 at = pointer_in_scene(editor);
    editor->selection.pressed_at = at;
    if (!is_adding(editor) && selection_take_handle(editor)) {
        return;
    }
    const Target target = target_below(editor, at, LAYER_COUNT);
    if (target.id == NO_ID || is_backdrop(editor, target)) {
        if (!is_adding(editor)) {
            selection_clear(editor);
        }
        begin_on(editor, &BOXING, target);
    } else if (!is_adding(editor)) {
        press_thing(editor, target, at);
    } else if (may_take(editor, target.id)) {
        selection_toggle(editor, target.id);
    }
}

static void hover(Editor *editor)
{
    const Target target = target_below(editor, pointer_in_scene(editor), LAYER_COUNT);
    if (!is_backdrop(editor, target) && !ids_hold(&editor->selection.ids, target.id) &&
        selection_may_take(editor, target.id) && !selection_handle_is_hovered(editor)) {
        preview_item(editor, target.id, THEME_TEXT);
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    bool *adding = &editor->selection.adding;
    *adding ^= option_bar_button(
        bar, (ButtonLook){ICON_ADD, "Add", "Add to the selection", "Shift", .on = *adding});
}

const Tool TOOL_GRAB = {.press = press,
                        .hover = hover,
                        .handles = selection_draw,
                        .options = options,
                        .differs_when_paused = true};
