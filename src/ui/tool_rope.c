/* The rope: as long as the line that is drawn, and tied to whatever is at its ends. */
#include "ink/simplify.h"
#include "scene/rules.h"
#include "ui/internal.h"
#include "ui/preview.h"
#include "ui/tips.h"
#include "world/pick.h"

static const double KNOT_RADIUS = 3;

static Placement plan(Ui *ui)
{
    const Gesture *gesture = &ui->gesture;
    const Vec2 ends[] = {gesture->start, gesture->at};
    const bool taut = ((gesture->modifiers | ui->pointer.modifiers) & MODIFIER_CTRL) != 0 ||
                      ui->choices.straight_rope;
    const Vec2Array path =
        ink_simplify(&ui->scratch, taut ? ends : gesture->path.items,
                     taut ? COUNT_OF(ends) : gesture->path.count, pointer_step(ui));
    return placement_of_rope(&ui->scratch, ui->world, path.items, path.count, pointer_reach(ui));
}

static void show_tie(Ui *ui, Id id, Vec2 at)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(world_frame(ui->world)->strokes, id);
    if (stroke != NULL && !stroke->stroke->ground) {
        preview_highlight(ui, stroke, THEME_AMBER);
    }
    preview_ring(ui, at, KNOT_RADIUS, THEME_AMBER);
}

static void preview(Ui *ui)
{
    const Placement placement = plan(ui);
    ARRAY_EACH (const Joint, rope, placement.edit.put.joints) {
        show_tie(ui, rope->a, rope->anchor_a);
        show_tie(ui, rope->b, rope->anchor_b);
    }
    if (placement.edit.put.joints.count == 0) {
        preview_guide(ui, ui->gesture.path.items, ui->gesture.path.count);
    }
    preview_placement(ui, &placement);
}

static void finish(Ui *ui)
{
    const Placement placement = plan(ui);
    if (ui->gesture.dragged && placement.edit.put.joints.count > 0) {
        const Items *put = &placement.edit.put;
        if (gesture_edit(ui, &placement.edit) && put->strokes.count > put->lamps.count) {
            tip_give(ui, TIP_ROPE);
        }
    } else {
        ui_notify(ui,
                  placement.out_of_ink ? "There is not enough ink left for a rope."
                                       : "Drag a rope from one thing to another, or into the air.",
                  false);
    }
}

static double cost(Ui *ui)
{
    const Placement placement = plan(ui);
    return rules_ink_in(&placement.edit.put, false);
}

static const GestureKind ROPING = {.finish = finish, .preview = preview, .cost = cost};

static void press(Ui *ui)
{
    gesture_begin(ui, &ROPING);
}

static void hover(Ui *ui)
{
    const Vec2 at = pointer_in_scene(ui);
    const FrameStroke *stroke = pick_stroke(world_frame(ui->world), at, pointer_reach(ui));
    show_tie(ui, stroke != NULL ? stroke->id : NO_ID, at);
}

static void options(Ui *ui, Strip *strip)
{
    bool *straight = &ui->choices.straight_rope;
    *straight ^= strip_button(
        strip, (ButtonLook){ICON_STRAIGHT, "Straight", "No slack", "Ctrl", .on = *straight});
}

const Tool TOOL_ROPE = {.press = press, .hover = hover, .options = options};
