/* The pen, the fixed pen and fill: three ways to turn a drag into one stroke. */
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/pen_line.h"
#include "ui/tools/tools.h"

static const double SNAP_SECONDS = 0.5;
static const double BOUNCE = 0.85;

/* Crown glass, with enough dispersion for a prism to throw a rainbow across the scene. */
static const double LENS_INDEX = 1.5;
static const double LENS_DISPERSION = 0.1;

static const struct {
    const char *name;
    double width;
} WIDTHS[] = {{"Fine", 4}, {"Medium", 8}, {"Broad", 14}, {"Heavy", 26}};

const Swatch PEN_COLORS[] = {
    {"Plain", NO_COLOR},    {"Pink", 0xFFFF5C8AU}, {"Orange", 0xFFFF9A4DU}, {"Yellow", 0xFFFFE066U},
    {"Green", 0xFF7BDB7FU}, {"Blue", 0xFF5CB3FFU}, {"Violet", 0xFFB48CFFU}};

/* What the pen can draw with. Plain ink has no button: it is what is left when none is on. */
typedef struct {
    Material material;
    bool lens;
    Offer offer;
    Icon icon;
    const char *name;
} Stuff;

static const Stuff STUFFS[] = {{MATERIAL_INK, false, OFFER_PEN, ICON_PEN, "Ink"},
                               {MATERIAL_MIRROR, false, OFFER_MIRROR, ICON_MIRROR, "Mirror"},
                               {MATERIAL_GLASS, false, OFFER_GLASS, ICON_GLASS, "Glass"},
                               {MATERIAL_GLASS, true, OFFER_LENS, ICON_LENS, "Lens glass"}};

PenChoices pen_choices_default(void)
{
    return (PenChoices){.width = WIDTHS[1].width};
}

static bool offers_stuff(const Editor *editor, const Stuff *stuff)
{
    return (stuff->material == MATERIAL_INK && editor->tool != &TOOL_PEN) ||
           editor_offers(editor, stuff->offer);
}

static bool is_chosen(const PenChoices *pen, const Stuff *stuff)
{
    return pen->material == stuff->material &&
           (pen->material != MATERIAL_GLASS || pen->lens == stuff->lens);
}

static void choose(PenChoices *pen, const Stuff *stuff)
{
    pen->material = stuff->material;
    pen->lens = stuff->lens;
}

/* The one that is chosen if it is on offer, or else the first that is. */
static const Stuff *allowed_stuff(const Editor *editor)
{
    const Stuff *allowed = NULL;
    for (const Stuff *stuff = STUFFS; stuff < STUFFS + COUNT_OF(STUFFS); stuff++) {
        if (offers_stuff(editor, stuff) &&
            (allowed == NULL || is_chosen(&editor->choices.pen, stuff))) {
            allowed = stuff;
        }
    }
    return allowed != NULL ? allowed : STUFFS;
}

/* The player's choices, bent to what a puzzle allows. */
static PenChoices allowed_choices(const Editor *editor)
{
    const Settings *settings = editor_settings(editor);
    PenChoices pen = editor->choices.pen;
    choose(&pen, allowed_stuff(editor));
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
    if (pen.lens) {
        stroke.index = LENS_INDEX;
        /* A line is a light pipe, where a spectrum would only spend the budget on every bounce. */
        stroke.dispersion = editor->tool == &TOOL_FILL || line.count == 1 ? LENS_DISPERSION : 0;
    }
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

/* A compact window has no room for what a puzzle does not offer. */
static bool option_is_clicked(OptionBar *bar, ButtonLook look)
{
    return !(look.disabled && bar->widgets->compact) && option_bar_button(bar, look);
}

/* A narrow bar shows only the width in hand, and a tap on that takes the next. */
static void width_options(Editor *editor, OptionBar *bar)
{
    PenChoices *pen = &editor->choices.pen;
    const bool narrow = option_bar_is_narrow(bar);
    const double in_hand = pen->width;
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        const ButtonLook look = {.tip = WIDTHS[i].name,
                                 .on = in_hand == WIDTHS[i].width,
                                 .disabled = puzzle_rules_apply(editor_settings(editor))};
        const bool shown = look.disabled ? !bar->widgets->compact : !narrow || look.on;
        if (shown && option_bar_dot(bar, 4 + 4 * (double)i, look)) {
            pen->width = WIDTHS[(i + narrow) % COUNT_OF(WIDTHS)].width;
        }
    }
}

static void stuff_options(Editor *editor, OptionBar *bar)
{
    for (const Stuff *stuff = STUFFS + 1; stuff < STUFFS + COUNT_OF(STUFFS); stuff++) {
        const bool on = allowed_stuff(editor) == stuff;
        const ButtonLook look = {stuff->icon, .tip = stuff->name, .on = on,
                                 .disabled = !offers_stuff(editor, stuff)};
        if (option_is_clicked(bar, look)) {
            choose(&editor->choices.pen, on ? STUFFS : stuff);
        }
    }
}

static void surface_option(Editor *editor, OptionBar *bar, InkSurface surface, Icon icon,
                           const char *tip)
{
    const bool on = allowed_choices(editor).surface == surface;
    const ButtonLook look = {icon, .tip = tip, .on = on,
                             .disabled = !editor_offers(editor, OFFER_SURFACES)};
    if (option_is_clicked(bar, look)) {
        editor->choices.pen.surface = on ? SURFACE_PLAIN : surface;
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    PenChoices *pen = &editor->choices.pen;
    const bool fills = editor->tool == &TOOL_FILL;
    width_options(editor, bar);
    option_bar_divider(bar);
    option_bar_swatches(bar, PEN_COLORS, COUNT_OF(PEN_COLORS), &pen->color);
    option_bar_divider(bar);
    surface_option(editor, bar, SURFACE_BOUNCY, ICON_BOUNCY, "Bouncy");
    surface_option(editor, bar, SURFACE_SLIPPERY, ICON_SLIPPERY, "Slippery");
    option_bar_divider(bar);
    stuff_options(editor, bar);
    option_bar_divider(bar);
    pen->straight ^=
        option_bar_button(bar, (ButtonLook){ICON_STRAIGHT, .tip = fills ? "Box" : "Straight",
                                            .key = "Ctrl", .on = pen->straight});
    if (fills) {
        pen->fixed ^= option_is_clicked(
            bar, (ButtonLook){ICON_FIXED, .tip = "Fixed", .key = "Shift", .on = pen->fixed,
                              .disabled = !editor_offers(editor, OFFER_FIXED)});
    }
}

const Tool TOOL_PEN = {.press = press, .options = options};
const Tool TOOL_FIXED = {.press = press, .options = options};
const Tool TOOL_FILL = {.press = press, .options = options};
