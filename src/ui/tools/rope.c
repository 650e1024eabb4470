/* The rope: as long as the line that is drawn, and tied to whatever is at its ends. */
#include "ink/simplify.h"
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/tools.h"

static const double KNOT_RADIUS = 3;

static Placement plan(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Vec2 ends[] = {gesture->start, gesture->at};
    const bool straight = ((gesture->modifiers | editor->pointer.modifiers) & MODIFIER_CTRL) != 0 ||
                          editor->choices.straight_rope;
    const Vec2Array path =
        ink_simplify(&editor->scratch, straight ? ends : gesture->path.items,
                     straight ? COUNT_OF(ends) : gesture->path.count, pointer_step(editor));
    return placement_of_rope(&editor->scratch, editor->world, path.items, path.count,
                             pointer_reach(editor));
}

static void show_anchor(Editor *editor, Id id, Vec2 at)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(world_frame(editor->world)->strokes, id);
    if (stroke != NULL && !stroke->stroke->ground) {
        preview_highlight(editor, stroke, THEME_AMBER);
    }
    preview_ring(editor, at, KNOT_RADIUS, THEME_AMBER);
}

static void preview(Editor *editor)
{
    const Placement placement = plan(editor);
    ARRAY_EACH (const Joint, rope, placement.edit.put.joints) {
        show_anchor(editor, rope->a, rope->anchor_a);
        show_anchor(editor, rope->b, rope->anchor_b);
    }
    if (placement.edit.put.joints.count == 0) {
        preview_guide(editor, editor->gesture.path.items, editor->gesture.path.count);
    }
    preview_placement(editor, &placement);
}

static void finish(Editor *editor)
{
    const Placement placement = plan(editor);
    if (editor->gesture.dragged && placement.edit.put.joints.count > 0) {
        const Items *put = &placement.edit.put;
        if (gesture_edit(editor, &placement.edit) && put->strokes.count > put->lamps.count) {
            tip_give(editor, TIP_ROPE);
        }
    } else {
        editor_notify(editor,
                      placement.out_of_ink
                          ? "There is not enough ink left for a rope."
                          : "Drag a rope from one thing to another, or into the air.",
                      false);
    }
}

static double cost(Editor *editor)
{
    const Placement placement = plan(editor);
    return rules_ink_in(&placement.edit.put, false);
}

static const GestureKind ROPING = {.finish = finish, .preview = preview, .cost = cost};

static void press(Editor *editor)
{
    gesture_begin(editor, &ROPING);
}

static void hover(Editor *editor)
{
    Vec2 at = pointer_in_scene(editor);
    const FrameStroke *stroke =
        placement_rope_hold(world_frame(editor->world), &at, pointer_reach(editor));
    show_anchor(editor, stroke != NULL ? stroke->id : NO_ID, at);
}

static void options(Editor *editor, OptionBar *bar)
{
    bool *straight = &editor->choices.straight_rope;
    *straight ^= option_bar_button(
        bar, (ButtonLook){ICON_STRAIGHT, "Straight", "No slack", "Ctrl", .on = *straight});
}

const Tool TOOL_ROPE = {.press = press, .hover = hover, .options = options};
