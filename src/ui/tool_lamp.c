/* The lamp: a click places one, a drag from the air aims a flashlight, a drag from a bulb moves
 * it, and handles shape the light of the one that is selected. */
#include "ui/internal.h"
#include "ui/lamp_handles.h"
#include "ui/preview.h"
#include "ui/tips.h"
#include "world/fittings.h"
#include "world/pick.h"

static const double AIMING_DRAG = 3; /* times the pointer's reach: any less is a careless click */

static const Swatch COLORS[] = {
    {"Warm", 0xFFFF691AU},  {"White", 0xFFFFF0DCU}, {"Cool", 0xFF1280FFU},  {"Red", 0xFFFF2A20U},
    {"Green", 0xFF30FF48U}, {"Blue", 0xFF2438FFU},  {"Violet", 0xFFB440FFU}};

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
    return ARRAY_FIND_ID(world_frame(ui->world)->items.lamps, id);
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
    ARRAY_EACH (const Lamp, lamp, world_frame(ui->world)->items.lamps) {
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
        lamp.spread = LAMP_BEAM_SPREAD;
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

/* The tool */

static void press(Ui *ui)
{
    if (lamp_handles_take(ui)) {
        return;
    }
    const Lamp *lamp = lamp_under_pointer(ui);
    if (lamp != NULL) {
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
    } else if (ui_offers(ui, OFFER_LAMP) && !lamp_handles_hovered(ui)) {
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

const Tool TOOL_LAMP = {
    .press = press, .hover = hover, .handles = lamp_handles_draw, .options = options};
