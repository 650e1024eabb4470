/* The lamp: a click places one, a drag from the air aims a flashlight, a drag from a bulb moves
 * it, and handles shape the light of the one that is selected. */
#include "ui/preview.h"
#include "ui/state.h"
#include "ui/tips.h"
#include "world/pick.h"

#define BULB_RADIUS 13.0
#define BEAM_SPREAD 50.0
#define AIMING_DRAG 3.0 /* times the pointer's reach: any less is a careless click */
#define NARROWEST 4.0
#define ALL_ROUND 345.0 /* a spread above this is made a full circle */

/* A lamp's reach would put its handle out of the window, so the handles are drawn to a scale. */
#define REACH_PER_UNIT 10.0
#define LEAST_REACH 100.0
#define MOST_REACH 3000.0
#define MOST_RADIUS 60.0

static const Swatch COLORS[] = {
    {"Warm", 0xFFFF691AU},  {"White", 0xFFFFF0DCU}, {"Cool", 0xFF1280FFU},  {"Red", 0xFFFF2A20U},
    {"Green", 0xFF30FF48U}, {"Blue", 0xFF2438FFU},  {"Violet", 0xFFB440FFU}};

typedef enum { KNOB_AIM, KNOB_SPREAD, KNOB_REACH, KNOB_SOFTNESS, KNOB_COUNT } Knob;

Lamp lamp_choices_default(void)
{
    Lamp lamp = lamp_default();
    lamp.color = COLORS[0].color;
    lamp.intensity = 1.8;
    lamp.reach = 700;
    return lamp;
}

static const Lamp *find_lamp(const Ui *ui, Id id)
{
    return ARRAY_FIND_ID(world_frame(ui->world)->lamps, id);
}

const Lamp *lamp_under_pointer(const Ui *ui)
{
    return pick_lamp(world_frame(ui->world), pointer_in_scene(ui),
                     BULB_RADIUS + pointer_reach(ui) / 2);
}

static void put_lamp(Ui *ui, Lamp lamp)
{
    gesture_edit(ui, &(Edit){.put.lamps = {&lamp, 1, 1}});
}

/* Moving */

static bool carried_lamp(Ui *ui, Lamp *lamp)
{
    const Gesture *gesture = &ui->gesture;
    const Lamp *found = find_lamp(ui, gesture->item);
    if (found == NULL || !gesture->dragged) {
        return false;
    }
    *lamp = *found;
    lamp->on = NO_ID;
    lamp->at = vec2_add(gesture->grip, gesture_shift(gesture));
    return true;
}

static void carry(Ui *ui)
{
    Lamp lamp;
    if (carried_lamp(ui, &lamp)) {
        put_lamp(ui, lamp);
    }
}

static void set_down(Ui *ui)
{
    Lamp lamp;
    if (carried_lamp(ui, &lamp)) {
        const Placement plan = placement_of_lamp(&ui->scratch, ui->world, &lamp, pointer_reach(ui));
        if (plan.edit.put.lamps.count > 0) {
            gesture_edit(ui, &plan.edit);
        }
    }
}

/* Shows what would carry the lamp if it were let go. */
static void show_carrier(Ui *ui, const Lamp *lamp)
{
    const Placement plan = placement_of_lamp(&ui->scratch, ui->world, lamp, pointer_reach(ui));
    ARRAY_EACH (const Lamp, placed, plan.edit.put.lamps) {
        const FrameStroke *carrier = ARRAY_FIND_ID(world_frame(ui->world)->strokes, placed->on);
        if (carrier != NULL && !carrier->stroke->ground) {
            preview_highlight(ui, carrier, THEME_AMBER);
        }
        if (placed->on != NO_ID) {
            preview_ring(ui, placed->at, BULB_RADIUS, THEME_AMBER);
        }
    }
}

static void preview_carrying(Ui *ui)
{
    Lamp lamp;
    if (carried_lamp(ui, &lamp)) {
        show_carrier(ui, &lamp);
    }
}

static const GestureKind CARRYING = {
    .tick = carry, .finish = set_down, .preview = preview_carrying};

void lamp_drag(Ui *ui, const Lamp *lamp)
{
    const Lamp held = *lamp;
    const bool in_hand = lamp == lamp_under_pointer(ui);
    Gesture *gesture = gesture_begin(ui, &CARRYING);
    gesture->item = held.id;
    gesture->grip = in_hand ? held.at : gesture->start;
}

void lamp_drag_nearest(Ui *ui)
{
    const Vec2 at = pointer_in_scene(ui);
    const Lamp *nearest = NULL;
    ARRAY_EACH (const Lamp, lamp, world_frame(ui->world)->lamps) {
        const bool movable = !lamp->bare && (lamp->drawn || ui_offers(ui, OFFER_DRAG_LAMPS));
        if (movable &&
            (nearest == NULL || vec2_distance(lamp->at, at) < vec2_distance(nearest->at, at))) {
            nearest = lamp;
        }
    }
    if (nearest == NULL) {
        nearest = lamp_under_pointer(ui);
    }
    if (nearest != NULL) {
        lamp_drag(ui, nearest);
    }
}

/* Placing */

static Lamp new_lamp(const Ui *ui, Vec2 at, Vec2 drag)
{
    Lamp lamp = ui->choices.lamp;
    lamp.at = at;
    if (vec2_length(drag) > AIMING_DRAG * pointer_reach(ui)) {
        lamp.direction = vec2_degrees(drag);
        lamp.spread = BEAM_SPREAD;
        lamp.reach *= 2;
    }
    return lamp;
}

static void show_cone(Ui *ui, const Lamp *lamp, double length)
{
    if (lamp->spread < 360) {
        const Vec2 left = vec2_from_degrees(lamp->direction - lamp->spread / 2);
        const Vec2 right = vec2_from_degrees(lamp->direction + lamp->spread / 2);
        preview_guide(ui, (const Vec2[]){lamp->at, vec2_along(lamp->at, left, length)}, 2);
        preview_guide(ui, (const Vec2[]){lamp->at, vec2_along(lamp->at, right, length)}, 2);
    }
}

static void show_new_lamp(Ui *ui, Vec2 at, Vec2 drag)
{
    const Lamp lamp = new_lamp(ui, at, drag);
    show_carrier(ui, &lamp);
    show_cone(ui, &lamp, vec2_length(drag));
    preview_badge(ui, preview_point(ui, at), lamp.spread < 360 ? ICON_FLASHLIGHT : ICON_LAMP,
                  THEME_TEXT);
}

static void preview_placing(Ui *ui)
{
    show_new_lamp(ui, ui->gesture.start, gesture_shift(&ui->gesture));
}

static void place(Ui *ui)
{
    const Lamp lamp = new_lamp(ui, ui->gesture.start, gesture_shift(&ui->gesture));
    const Placement plan = placement_of_lamp(&ui->scratch, ui->world, &lamp, pointer_reach(ui));
    if (plan.edit.put.lamps.count > 0 && gesture_edit(ui, &plan.edit)) {
        ui->selected = plan.edit.put.lamps.items[0].id;
        tip_give(ui, TIP_LAMP);
    }
}

static const GestureKind PLACING = {.finish = place, .preview = preview_placing};

/* Shaping */

static Handle handle_of(const Lamp *lamp, Knob knob)
{
    const Handle all[KNOB_COUNT] = {
        [KNOB_AIM] = {"Aim", lamp->at, lamp->direction, 64},
        [KNOB_SPREAD] = {"Spread", lamp->at, lamp->direction + lamp->spread / 2, 120},
        [KNOB_REACH] = {"Reach", lamp->at, lamp->direction,
                        160 + lesser(lamp->reach, MOST_REACH) / REACH_PER_UNIT},
        [KNOB_SOFTNESS] = {"Soft", lamp->at, lamp->direction - 90,
                           52 + lesser(lamp->radius, MOST_RADIUS)}};
    return all[knob];
}

/* How much further from the lamp the pointer is than when it took hold, in units. */
static double pulled_out(const Ui *ui, const Lamp *lamp)
{
    const double length = vec2_distance(ui->gesture.at, lamp->at) -
                          vec2_distance(ui->gesture.start, ui->gesture.grip);
    return length * viewport_camera(&ui->viewport).scale / ui->widgets.scale;
}

static void turn_knob(Ui *ui);

/* One for each knob, so that the gesture under way says which is held. */
static const GestureKind SHAPING[KNOB_COUNT] = {
    {.tick = turn_knob}, {.tick = turn_knob}, {.tick = turn_knob}, {.tick = turn_knob}};

static void turn_knob(Ui *ui)
{
    const Gesture *gesture = &ui->gesture;
    const Lamp *found = find_lamp(ui, gesture->item);
    if (found == NULL) {
        return;
    }
    Lamp lamp = *found;
    const double bearing = vec2_degrees(vec2_sub(gesture->at, lamp.at));
    if (gesture->kind == &SHAPING[KNOB_AIM]) {
        lamp.direction = bearing;
        lamp.spread = lamp.spread < 360 ? lamp.spread : BEAM_SPREAD;
    } else if (gesture->kind == &SHAPING[KNOB_SPREAD]) {
        const double spread = 2 * fabs(remainder(bearing - lamp.direction, 360));
        lamp.spread = spread > ALL_ROUND ? 360 : greater(spread, NARROWEST);
    } else if (gesture->kind == &SHAPING[KNOB_REACH]) {
        lamp.reach =
            clamp(gesture->value + REACH_PER_UNIT * pulled_out(ui, &lamp), LEAST_REACH, MOST_REACH);
    } else {
        lamp.radius = clamp(gesture->value + pulled_out(ui, &lamp), 0, MOST_RADIUS);
    }
    put_lamp(ui, lamp);
}

/* KNOB_COUNT if there is none. */
static Knob knob_under_pointer(const Ui *ui, const Lamp *lamp)
{
    for (int knob = KNOB_COUNT - 1; lamp != NULL && knob >= 0; knob--) {
        if (handle_is_under_pointer(ui, handle_of(lamp, (Knob)knob))) {
            return (Knob)knob;
        }
    }
    return KNOB_COUNT;
}

static void handles(Ui *ui)
{
    const Lamp *lamp = find_lamp(ui, ui->selected);
    if (lamp == NULL || (ui->gesture.kind == &CARRYING && ui->gesture.dragged)) {
        return;
    }
    if (ui->gesture.kind == &SHAPING[KNOB_REACH]) {
        preview_ring(ui, lamp->at, lamp->reach, preview_ink(ui, 0.4));
    }
    preview_ring(ui, lamp->at, greater(lamp->radius, BULB_RADIUS), THEME_AMBER);
    for (int knob = KNOB_SPREAD; knob < KNOB_COUNT; knob++) {
        handle_draw_stalk(ui, handle_of(lamp, (Knob)knob));
    }
    for (int knob = 0; knob < KNOB_COUNT; knob++) {
        handle_draw(ui, handle_of(lamp, (Knob)knob), ui->gesture.kind == &SHAPING[knob]);
    }
}

/* The tool */

static void press(Ui *ui)
{
    const Lamp *selected = find_lamp(ui, ui->selected);
    const Lamp *lamp = lamp_under_pointer(ui);
    const Knob knob = knob_under_pointer(ui, selected);
    if (selected != NULL && knob != KNOB_COUNT) {
        Gesture *gesture = gesture_begin(ui, &SHAPING[knob]);
        gesture->item = selected->id;
        gesture->grip = selected->at;
        gesture->value = knob == KNOB_REACH ? selected->reach : selected->radius;
    } else if (lamp != NULL) {
        ui->selected = lamp->id;
        ui->strip = STRIP_OPTIONS;
        ui->choices.lamp.color = lamp->color;
        ui->choices.lamp.intensity = lamp->intensity;
        lamp_drag(ui, lamp);
    } else if (!ui_offers(ui, OFFER_LAMP)) {
        lamp_drag_nearest(ui);
    } else {
        ui->selected = NO_ID;
        gesture_begin(ui, &PLACING);
    }
}

static void hover(Ui *ui)
{
    const Lamp *lamp = lamp_under_pointer(ui);
    if (lamp != NULL) {
        preview_ring(ui, lamp->at, BULB_RADIUS, THEME_TEXT);
    } else if (ui_offers(ui, OFFER_LAMP) &&
               knob_under_pointer(ui, find_lamp(ui, ui->selected)) == KNOB_COUNT) {
        show_new_lamp(ui, pointer_in_scene(ui), vec2(0, 0));
    }
}

static void change_selected(Ui *ui)
{
    const Lamp *selected = find_lamp(ui, ui->selected);
    if (selected != NULL) {
        Lamp lamp = *selected;
        lamp.color = ui->choices.lamp.color;
        lamp.intensity = ui->choices.lamp.intensity;
        put_lamp(ui, lamp);
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static void options(Ui *ui, Strip *strip)
{
    Lamp *choices = &ui->choices.lamp;
    bool changed = strip_swatches(strip, COLORS, COUNT_OF(COLORS), &choices->color);
    strip_divider(strip);
    strip_label(strip, 76, "Brightness");
    changed |= strip_slider(strip, 140, NULL, &choices->intensity, 0.2, 4);
    if (changed) {
        gesture_adjust(ui, &CHANGING);
    }
}

const Tool TOOL_LAMP = {.press = press, .hover = hover, .handles = handles, .options = options};
