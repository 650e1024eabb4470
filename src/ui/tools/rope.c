/* The rope: as long as the line that is drawn, and tied to whatever is at its ends. As an
 * option it is a spring. */
#include "ink/simplify.h"
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/tools.h"

static const double KNOT_RADIUS = 3;

static const double MOST_FIRMNESS = 3; /* doublings, either way */

static bool makes_spring(const Editor *editor)
{
    return editor_offers(editor, OFFER_SPRING) &&
           (editor->choices.rope.spring || !editor_offers(editor, OFFER_ROPE));
}

static Placement plan(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Vec2 ends[] = {gesture->start, gesture->at};
    if (makes_spring(editor)) {
        return placement_of_spring(&editor->scratch, editor->world, ends, pointer_reach(editor),
                                   exp2(editor->choices.rope.firmness));
    }
    const bool straight = ((gesture->modifiers | editor->pointer.modifiers) & MODIFIER_CTRL) != 0 ||
                          editor->choices.rope.straight;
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
        const char *what = makes_spring(editor) ? "spring" : "rope";
        editor_notify(
            editor,
            placement.out_of_ink
                ? arena_format(&editor->scratch, "There is not enough ink left for a %s.", what)
                : arena_format(&editor->scratch,
                               "Drag a %s from one thing to another, or into the air.", what),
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
    RopeChoices *choices = &editor->choices.rope;
    const bool spring = makes_spring(editor);
    const bool has_rope = editor_offers(editor, OFFER_ROPE);
    const bool has_spring = editor_offers(editor, OFFER_SPRING);
    if (option_bar_button(bar, (ButtonLook){ICON_STRAIGHT, "Straight", "No slack", "Ctrl",
                                            .on = choices->straight && !spring,
                                            .disabled = !has_rope})) {
        choices->straight = spring || !choices->straight;
        choices->spring = false;
    }
    choices->spring ^= option_bar_button(
        bar, (ButtonLook){ICON_SPRING, "Spring", .on = spring, .disabled = !has_spring});
    if (spring) {
        option_bar_divider(bar);
        option_bar_label(bar, 32, "Soft");
        option_bar_slider(bar, 130, "Stiffness, for the weight that it carries", &choices->firmness,
                          -MOST_FIRMNESS, MOST_FIRMNESS);
        option_bar_label(bar, 36, "Stiff");
    }
}

const Tool TOOL_ROPE = {.press = press, .hover = hover, .options = options};
