/* The pen, the fixed pen and fill: three ways to turn a drag into one stroke. */
#include "scene/rules.h"
#include "ui/internal.h"
#include "ui/pen_line.h"
#include "ui/preview.h"
#include "ui/tips.h"

static const double SNAP_SECONDS = 0.5;
static const double BOUNCE = 0.85;

static const struct {
    const char *name;
    double width;
} WIDTHS[] = {{"Fine", 4}, {"Medium", 8}, {"Broad", 14}, {"Heavy", 26}};

static const Swatch COLORS[] = {
    {"Plain", NO_COLOR},    {"Pink", 0xFFFF5C8AU}, {"Orange", 0xFFFF9A4DU}, {"Yellow", 0xFFFFE066U},
    {"Green", 0xFF7BDB7FU}, {"Blue", 0xFF5CB3FFU}, {"Violet", 0xFFB48CFFU}};

static const unsigned MATERIAL_OFFERS[] = {
    [MATERIAL_INK] = OFFER_PEN, [MATERIAL_MIRROR] = OFFER_MIRROR, [MATERIAL_GLASS] = OFFER_GLASS};

PenChoices pen_choices_default(void)
{
    return (PenChoices){.width = WIDTHS[1].width};
}

static bool offers_material(const Ui *ui, Material material)
{
    return (material == MATERIAL_INK && ui->tool != &TOOL_PEN) ||
           ui_offers(ui, MATERIAL_OFFERS[material]);
}

/* The player's choices, bent to what a puzzle allows. */
static PenChoices allowed_choices(const Ui *ui)
{
    const Settings *settings = ui_settings(ui);
    PenChoices pen = ui->choices.pen;
    for (int other = MATERIAL_INK; other <= MATERIAL_GLASS && !offers_material(ui, pen.material);
         other++) {
        pen.material = (Material)other;
    }
    pen.width = puzzle_rules_apply(settings) ? settings->puzzle.width : pen.width;
    pen.feel = ui_offers(ui, OFFER_SURFACES) ? pen.feel : FEEL_PLAIN;
    pen.fixed = pen.fixed && ui->tool == &TOOL_FILL && ui_offers(ui, OFFER_FIXED);
    return pen;
}

static Vec2Array meant_line(Ui *ui, double width, bool ruled)
{
    Gesture *gesture = &ui->gesture;
    if (!gesture->dragged) {
        return (Vec2Array){&gesture->start, 1, 1};
    }
    if (ruled) {
        return pen_line_ruled(&ui->scratch, gesture->start, gesture->at, ui->tool == &TOOL_FILL);
    }
    return pen_line_freehand(&ui->scratch, gesture->path, pointer_step(ui), width,
                             gesture->still_seconds >= SNAP_SECONDS);
}

/* A modifier counts if it is held now or was at the start: hands let go of both at about once. */
static Stroke meant_stroke(Ui *ui)
{
    const Settings *settings = ui_settings(ui);
    const PenChoices pen = allowed_choices(ui);
    const unsigned modifiers = ui->gesture.modifiers | ui->pointer.modifiers;
    const bool ruled = pen.straight || (modifiers & MODIFIER_CTRL) != 0;
    const Vec2Array line = meant_line(ui, pen.width, ruled);

    Stroke stroke = stroke_default();
    stroke.points = line.items;
    stroke.point_count = line.count;
    stroke.width = pen.width;
    stroke.material = pen.material;
    stroke.color = pen.material != MATERIAL_MIRROR ? pen.color : NO_COLOR;
    stroke.friction = pen.feel == FEEL_SLIPPERY ? 0 : settings->pen_friction;
    stroke.bounce = pen.feel == FEEL_BOUNCY ? BOUNCE : settings->pen_bounce;
    stroke.filled = ui->tool == &TOOL_FILL;
    stroke.fixed = ui->tool == &TOOL_FIXED || pen.fixed ||
                   ((modifiers & MODIFIER_SHIFT) != 0 && ui_offers(ui, OFFER_FIXED));
    return stroke;
}

static bool is_whole(const Placement *placement)
{
    bool whole = placement->edit.put.strokes.count == 1 && !placement->out_of_ink;
    ARRAY_EACH (const Mark, mark, placement->marks) {
        whole = whole && mark->kind != MARK_CUT;
    }
    return whole;
}

static void preview(Ui *ui)
{
    const Stroke stroke = meant_stroke(ui);
    const Placement placement = placement_of_stroke(&ui->scratch, ui->world, &stroke);
    if (!is_whole(&placement)) {
        preview_guide(ui, stroke.points, stroke.point_count);
    }
    preview_placement(ui, &placement);
}

static void advise(Ui *ui, const Items *put)
{
    if (put->strokes.count > 1) {
        tip_give(ui, TIP_CUT);
    }
    ARRAY_EACH (const Joint, joint, put->joints) {
        if (joint->kind == JOINT_PIN && !joint->motorized) {
            tip_give(ui, TIP_WHEEL);
        }
    }
}

static void finish(Ui *ui)
{
    const Stroke stroke = meant_stroke(ui);
    const Placement placement = placement_of_stroke(&ui->scratch, ui->world, &stroke);
    const bool placed = placement.edit.put.strokes.count > 0;
    if (placement.out_of_ink) {
        const bool dot_would_do = !placed && world_frame(ui->world)->ink_left >= stroke.width;
        ui_notify(ui,
                  dot_would_do ? "There is not enough ink for that line. A click makes a dot."
                               : "Too little ink is left. Undo or erase to get some back.",
                  false);
    } else if (!placed) {
        ui_notify(ui, "There is no room for ink there.", false);
    }
    if (placed && gesture_edit(ui, &placement.edit)) {
        advise(ui, &placement.edit.put);
    }
}

static double cost(Ui *ui)
{
    const Stroke stroke = meant_stroke(ui);
    const Placement placement = placement_of_stroke(&ui->scratch, ui->world, &stroke);
    return rules_ink_in(&placement.edit.put, false);
}

static const GestureKind DRAWING = {.finish = finish, .preview = preview, .cost = cost};

static void press(Ui *ui)
{
    gesture_begin(ui, &DRAWING);
}

static void material_option(Ui *ui, Strip *strip, Material material, Icon icon, const char *tip)
{
    const bool on = allowed_choices(ui).material == material;
    const ButtonLook look = {icon, .tip = tip, .on = on,
                             .disabled = !offers_material(ui, material)};
    if (strip_button(strip, look)) {
        ui->choices.pen.material = on ? MATERIAL_INK : material;
    }
}

static void feel_option(Ui *ui, Strip *strip, Feel feel, Icon icon, const char *tip)
{
    const bool on = allowed_choices(ui).feel == feel;
    const ButtonLook look = {icon, .tip = tip, .on = on,
                             .disabled = !ui_offers(ui, OFFER_SURFACES)};
    if (strip_button(strip, look)) {
        ui->choices.pen.feel = on ? FEEL_PLAIN : feel;
    }
}

static void options(Ui *ui, Strip *strip)
{
    PenChoices *pen = &ui->choices.pen;
    const bool fills = ui->tool == &TOOL_FILL;
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        const ButtonLook look = {.tip = WIDTHS[i].name,
                                 .on = pen->width == WIDTHS[i].width,
                                 .disabled = puzzle_rules_apply(ui_settings(ui))};
        if (strip_dot(strip, 4 + 4 * (double)i, look)) {
            pen->width = WIDTHS[i].width;
        }
    }
    strip_divider(strip);
    strip_swatches(strip, COLORS, COUNT_OF(COLORS), &pen->color);
    strip_divider(strip);
    feel_option(ui, strip, FEEL_BOUNCY, ICON_BOUNCY, "Bouncy");
    feel_option(ui, strip, FEEL_SLIPPERY, ICON_SLIPPERY, "Slippery");
    strip_divider(strip);
    material_option(ui, strip, MATERIAL_MIRROR, ICON_MIRROR, "Mirror");
    material_option(ui, strip, MATERIAL_GLASS, ICON_GLASS, "Glass");
    strip_divider(strip);
    pen->straight ^=
        strip_button(strip, (ButtonLook){ICON_STRAIGHT, .tip = fills ? "Box" : "Straight",
                                         .key = "Ctrl", .on = pen->straight});
    if (fills) {
        pen->fixed ^= strip_button(strip, (ButtonLook){ICON_FIXED, .tip = "Fixed", .key = "Shift",
                                                       .on = pen->fixed,
                                                       .disabled = !ui_offers(ui, OFFER_FIXED)});
    }
}

const Tool TOOL_PEN = {.press = press, .options = options};
const Tool TOOL_FIXED = {.press = press, .options = options};
const Tool TOOL_FILL = {.press = press, .options = options};
