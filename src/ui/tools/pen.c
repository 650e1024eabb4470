/* The pen, the fixed pen and fill: three ways to turn a drag into one stroke. */
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/pen_line.h"
#include "ui/tools/tools.h"

static const double SNAP_SECONDS = 0.5;
static const double BOUNCE = 0.85;

static const struct {
    const char *name;
    double width;
} WIDTHS[] = {{"Fine", 4}, {"Medium", 8}, {"Broad", 14}, {"Heavy", 26}};

const Swatch PEN_COLORS[] = {
    {"Plain", NO_COLOR},    {"Pink", 0xFFFF5C8AU}, {"Orange", 0xFFFF9A4DU}, {"Yellow", 0xFFFFE066U},
    {"Green", 0xFF7BDB7FU}, {"Blue", 0xFF5CB3FFU}, {"Violet", 0xFFB48CFFU}};

static const unsigned MATERIAL_OFFERS[] = {
    [MATERIAL_INK] = OFFER_PEN, [MATERIAL_MIRROR] = OFFER_MIRROR, [MATERIAL_GLASS] = OFFER_GLASS};

PenChoices pen_choices_default(void)
{
    return (PenChoices){.width = WIDTHS[1].width};
}

static bool offers_material(const Editor *editor, Material material)
{
    return (material == MATERIAL_INK && editor->tool != &TOOL_PEN) ||
           editor_offers(editor, MATERIAL_OFFERS[material]);
}

/* The player's choices, bent to what a puzzle allows. */
static PenChoices allowed_choices(const Editor *editor)
{
    const Settings *settings = editor_settings(editor);
    PenChoices pen = editor->choices.pen;
    for (int other = MATERIAL_INK;
         other <= MATERIAL_GLASS && !offers_material(editor, pen.material); other++) {
        pen.material = (Material)other;
    }
    pen.width = puzzle_rules_apply(settings) ? settings->puzzle.width : pen.width;
    pen.surface = editor_offers(editor, OFFER_SURFACES) ? pen.surface : SURFACE_PLAIN;
    pen.fixed = pen.fixed && editor->tool == &TOOL_FILL && editor_offers(editor, OFFER_FIXED);
    return pen;
}

static Vec2Array meant_line(Editor *editor, double width, bool ruled)
{
    Gesture *gesture = &editor->gesture;
    if (!gesture->dragged) {
        return (Vec2Array){&gesture->start, 1, 1};
    }
    if (ruled) {
        return pen_line_ruled(&editor->scratch, gesture->start, gesture->at,
                              editor->tool == &TOOL_FILL);
    }
    return pen_line_freehand(&editor->scratch, gesture->path, pointer_step(editor), width,
                             gesture->still_seconds >= SNAP_SECONDS);
}

/* A modifier counts if it is held now or was at the start: hands let go of both at about once. */
static Stroke meant_stroke(Editor *editor)
{
    const Settings *settings = editor_settings(editor);
    const PenChoices pen = allowed_choices(editor);
    const unsigned modifiers = editor->gesture.modifiers | editor->pointer.modifiers;
    const bool ruled = pen.straight || (modifiers & MODIFIER_CTRL) != 0;
    const Vec2Array line = meant_line(editor, pen.width, ruled);

    Stroke stroke = stroke_default();
    stroke.points = line.items;
    stroke.point_count = line.count;
    stroke.width = pen.width;
    stroke.material = pen.material;
    stroke.color = pen.material != MATERIAL_MIRROR ? pen.color : NO_COLOR;
    stroke.friction = pen.surface == SURFACE_SLIPPERY ? 0 : settings->pen_friction;
    stroke.bounce = pen.surface == SURFACE_BOUNCY ? BOUNCE : settings->pen_bounce;
    stroke.filled = editor->tool == &TOOL_FILL;
    stroke.fixed = editor->tool == &TOOL_FIXED || pen.fixed ||
                   ((modifiers & MODIFIER_SHIFT) != 0 && editor_offers(editor, OFFER_FIXED));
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

static void preview(Editor *editor)
{
    const Stroke stroke = meant_stroke(editor);
    const Placement placement = placement_of_stroke(&editor->scratch, editor->world, &stroke);
    if (!is_whole(&placement)) {
        preview_guide(editor, stroke.points, stroke.point_count);
    }
    preview_placement(editor, &placement);
}

static bool could_take_a_motor(const Joint *joint)
{
    switch (joint->kind) {
    case JOINT_PIN:
        return !joint->motorized;
    case JOINT_WELD:
    case JOINT_ROPE:
    case JOINT_SPRING:
        break;
    }
    return false;
}

static void advise(Editor *editor, const Items *put)
{
    if (put->strokes.count > 1) {
        tip_give(editor, TIP_CUT);
    }
    ARRAY_EACH (const Joint, joint, put->joints) {
        if (could_take_a_motor(joint)) {
            tip_give(editor, TIP_WHEEL);
        }
    }
}

static void finish(Editor *editor)
{
    const Stroke stroke = meant_stroke(editor);
    const Placement placement = placement_of_stroke(&editor->scratch, editor->world, &stroke);
    const bool placed = placement.edit.put.strokes.count > 0;
    if (placement.out_of_ink) {
        const bool dot_would_do = !placed && world_frame(editor->world)->ink_left >= stroke.width;
        editor_notify(editor,
                      dot_would_do ? "There is not enough ink for that line. A click makes a dot."
                                   : "Too little ink is left. Undo or erase to get some back.",
                      false);
    } else if (!placed) {
        editor_notify(editor, "There is no room for ink there.", false);
    }
    if (placed && gesture_edit(editor, &placement.edit)) {
        advise(editor, &placement.edit.put);
    }
}

static double cost(Editor *editor)
{
    const Stroke stroke = meant_stroke(editor);
    const Placement placement = placement_of_stroke(&editor->scratch, editor->world, &stroke);
    return rules_ink_in(&placement.edit.put, false);
}

static const GestureKind DRAWING = {.finish = finish, .preview = preview, .cost = cost};

static void press(Editor *editor)
{
    gesture_begin(editor, &DRAWING);
}

static void material_option(Editor *editor, OptionBar *bar, Material material, Icon icon,
                            const char *tip)
{
    const bool on = allowed_choices(editor).material == material;
    const ButtonLook look = {icon, .tip = tip, .on = on,
                             .disabled = !offers_material(editor, material)};
    if (option_bar_button(bar, look)) {
        editor->choices.pen.material = on ? MATERIAL_INK : material;
    }
}

static void surface_option(Editor *editor, OptionBar *bar, InkSurface surface, Icon icon,
                           const char *tip)
{
    const bool on = allowed_choices(editor).surface == surface;
    const ButtonLook look = {icon, .tip = tip, .on = on,
                             .disabled = !editor_offers(editor, OFFER_SURFACES)};
    if (option_bar_button(bar, look)) {
        editor->choices.pen.surface = on ? SURFACE_PLAIN : surface;
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    PenChoices *pen = &editor->choices.pen;
    const bool fills = editor->tool == &TOOL_FILL;
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        const ButtonLook look = {.tip = WIDTHS[i].name,
                                 .on = pen->width == WIDTHS[i].width,
                                 .disabled = puzzle_rules_apply(editor_settings(editor))};
        if (option_bar_dot(bar, 4 + 4 * (double)i, look)) {
            pen->width = WIDTHS[i].width;
        }
    }
    option_bar_divider(bar);
    option_bar_swatches(bar, PEN_COLORS, COUNT_OF(PEN_COLORS), &pen->color);
    option_bar_divider(bar);
    surface_option(editor, bar, SURFACE_BOUNCY, ICON_BOUNCY, "Bouncy");
    surface_option(editor, bar, SURFACE_SLIPPERY, ICON_SLIPPERY, "Slippery");
    option_bar_divider(bar);
    material_option(editor, bar, MATERIAL_MIRROR, ICON_MIRROR, "Mirror");
    material_option(editor, bar, MATERIAL_GLASS, ICON_GLASS, "Glass");
    option_bar_divider(bar);
    pen->straight ^=
        option_bar_button(bar, (ButtonLook){ICON_STRAIGHT, .tip = fills ? "Box" : "Straight",
                                            .key = "Ctrl", .on = pen->straight});
    if (fills) {
        pen->fixed ^= option_bar_button(
            bar, (ButtonLook){ICON_FIXED, .tip = "Fixed", .key = "Shift", .on = pen->fixed,
                              .disabled = !editor_offers(editor, OFFER_FIXED)});
    }
}

const Tool TOOL_PEN = {.press = press, .options = options};
const Tool TOOL_FIXED = {.press = press, .options = options};
const Tool TOOL_FILL = {.press = press, .options = options};
