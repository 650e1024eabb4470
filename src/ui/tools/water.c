/* Holding pours. With taps chosen, a click places one, and a drag aims it. */
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"
#include "water/sources.h"
#include "world/fittings.h"
#include "world/pick.h"

/* The slider's range, in doublings from a tap's usual rate. */
static const double LEAST_FLOW = -4;
static const double MOST_FLOW = 3;

/* A hand pours this many times as fast as a tap, since it has to wait. */
static const double HAND_FLOW = 2;

/* A drag this near to level or upright, in degrees, is taken to be so. */
static const double AIM_SNAP = 6;

static double chosen_rate(const Editor *editor)
{
    return round(tap_default().rate * exp2(editor->choices.water.flow));
}

static void pour(Editor *editor)
{
    editor->gesture.changed =
        gesture_send(editor, (Input){.kind = INPUT_POUR,
                                     .at = editor->gesture.at,
                                     .rate = HAND_FLOW * chosen_rate(editor)});
}

/* The mouth of a tap that is put on ink stands just clear of it. Returns whether it can. */
static bool stand_clear(const FrameStroke *carrier, Tap *tap)
{
    const Vec2 step = vec2_from_degrees(tap->direction);
    for (int px = 0; px <= 2 * carrier->shape->half_width + TAP_LENGTH; px++) {
        const Vec2 at = vec2_along(tap->at, step, px);
        if (pick_stroke_distance(carrier, at, TAP_LENGTH) > 0.75 * TAP_LENGTH) {
            tap->at = at;
            return true;
        }
    }
    return false;
}

static Tap planned_tap(const Editor *editor, Vec2 at, Vec2 aim)
{
    static const double UNAIMED[] = {90, 0, 180, -90};
    const FrameStroke *carrier = pick_stroke(world_frame(editor->world), at, pointer_reach(editor));
    const bool aimed = vec2_length(aim) > 0;
    Tap tap = tap_default();
    tap.id = world_next_id(editor->world);
    tap.on = carrier != NULL ? carrier->id : NO_ID;
    tap.at = at;
    tap.rate = chosen_rate(editor);
    if (aimed) {
        const double square = 90 * round(vec2_degrees(aim) / 90);
        tap.direction = fabs(vec2_degrees(aim) - square) < AIM_SNAP ? square : vec2_degrees(aim);
    }
    for (size_t i = 0; carrier != NULL && i < COUNT_OF(UNAIMED); i++) {
        Tap tried = tap;
        tried.direction = aimed ? tap.direction : UNAIMED[i];
        if (stand_clear(carrier, &tried)) {
            return tried;
        }
    }
    return tap;
}

static Tap dragged_tap(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    return planned_tap(editor, gesture->start,
                       gesture->dragged ? gesture_shift(gesture) : vec2(0, 0));
}

static void place(Editor *editor)
{
    Tap tap = dragged_tap(editor);
    gesture_edit(editor, &(Edit){.put.taps = {&tap, 1, 1}});
}

/* Its pipe, and the first of the arc that its stream will take. */
static void show_tap(Editor *editor, Tap tap)
{
    const Vec2 direction = vec2_from_degrees(tap.direction);
    const double width = spout_width(tap.rate);
    Vec2 arc[12];
    for (size_t i = 0; i < COUNT_OF(arc); i++) {
        const double seconds = 0.03 * (double)i;
        arc[i] = vec2_along(vec2_along(tap.at, direction, tap.rate / width * seconds),
                            editor_settings(editor)->gravity, seconds * seconds / 2);
    }
    preview_guide(editor, arc, COUNT_OF(arc));
    draw_line(&editor->widgets.list,
              preview_point(editor, vec2_along(tap.at, direction, width / 2 - TAP_LENGTH)),
              preview_point(editor, vec2_along(tap.at, direction, -width / 2)),
              width * viewport_camera(&editor->viewport).scale, preview_ink(editor, 0.5));
}

static void show_placing(Editor *editor)
{
    show_tap(editor, dragged_tap(editor));
}

static const GestureKind POURING = {.tick = pour};
static const GestureKind PLACING = {.finish = place, .preview = show_placing};

static void press(Editor *editor)
{
    gesture_begin(editor, editor->choices.water.places_taps ? &PLACING : &POURING)->changed = true;
}

static void hover(Editor *editor)
{
    if (editor->choices.water.places_taps) {
        show_tap(editor, planned_tap(editor, pointer_in_scene(editor), vec2(0, 0)));
    } else {
        preview_ring(editor, pointer_in_scene(editor),
                     spout_width(HAND_FLOW * chosen_rate(editor)) / 2, THEME_WATER);
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    WaterChoices *choices = &editor->choices.water;
    if (option_bar_button(
            bar, (ButtonLook){ICON_WATER, "Pour", "Hold to pour", .on = !choices->places_taps})) {
        choices->places_taps = false;
    }
    if (option_bar_button(bar, (ButtonLook){ICON_TAP, "Tap", "Click to place a tap, or drag to aim",
                                            .on = choices->places_taps})) {
        choices->places_taps = true;
    }
    option_bar_divider(bar);
    option_bar_label(bar, 36, "Flow");
    option_bar_slider(bar, 110, "How fast it runs", &choices->flow, LEAST_FLOW, MOST_FLOW);
}

const Tool TOOL_WATER = {.press = press, .hover = hover, .options = options};
