/* For making puzzles: a click places a sensor or selects one, and a drag moves it. */
#include "ui/internal.h"
#include "ui/preview.h"
#include "world/fittings.h"
#include "world/pick.h"

static const Swatch COLORS[] = {{"Any light", NO_COLOR},
                                {"Red light", 0xFFFF0000U},
                                {"Green light", 0xFF00FF00U},
                                {"Blue light", 0xFF0000FFU}};

static const FrameSensor *find_sensor(const Ui *ui, Id id)
{
    return ARRAY_FIND_ID(world_frame(ui->world)->sensors, id);
}

static const FrameSensor *sensor_under_pointer(const Ui *ui)
{
    return pick_sensor(world_frame(ui->world), pointer_in_scene(ui), SENSOR_RING_RADIUS);
}

static bool put_sensor(Ui *ui, Sensor sensor)
{
    return gesture_edit(ui, &(Edit){.put.sensors = {&sensor, 1, 1}});
}

/* It rides on the ink that it is put on, and sees through it. */
static Sensor set_at(const Ui *ui, Sensor sensor, Vec2 at)
{
    const FrameStroke *carrier = pick_stroke(world_frame(ui->world), at, 0);
    sensor.at = at;
    sensor.on = carrier != NULL ? carrier->id : NO_ID;
    return sensor;
}

static void move(Ui *ui)
{
    const Gesture *gesture = &ui->gesture;
    const FrameSensor *held = find_sensor(ui, gesture->item);
    if (held != NULL) {
        put_sensor(ui, set_at(ui, held->sensor, vec2_add(gesture->grip, gesture_shift(gesture))));
    }
}

static void place(Ui *ui)
{
    Sensor sensor = set_at(ui, ui->choices.sensor, ui->gesture.at);
    sensor.id = world_next_id(ui->world);
    if (put_sensor(ui, sensor)) {
        ui->selected = sensor.id;
    }
}

static void hover(Ui *ui)
{
    const FrameSensor *under = sensor_under_pointer(ui);
    preview_ring(ui, under != NULL ? under->sensor.at : pointer_in_scene(ui),
                 SENSOR_RING_RADIUS + 4, THEME_TEXT);
    if (under == NULL) {
        preview_badge(ui, ui->pointer.at, ui->choices.sensor.wants_dark ? ICON_MOON : ICON_SUN,
                      THEME_TEXT);
    }
}

static const GestureKind MOVING = {.tick = move};
static const GestureKind PLACING = {.finish = place, .preview = hover};

static void press(Ui *ui)
{
    const FrameSensor *under = sensor_under_pointer(ui);
    Gesture *gesture = gesture_begin(ui, under != NULL ? &MOVING : &PLACING);
    ui->selected = gesture->item = under != NULL ? under->id : NO_ID;
    if (under != NULL) {
        gesture->grip = under->sensor.at;
        ui->strip = STRIP_OPTIONS;
        ui->choices.sensor.wants_dark = under->sensor.wants_dark;
        ui->choices.sensor.color = under->sensor.color;
        ui->choices.sensor.threshold = under->sensor.threshold;
    }
}

static void handles(Ui *ui)
{
    const FrameSensor *selected = find_sensor(ui, ui->selected);
    if (selected != NULL) {
        preview_ring(ui, selected->sensor.at, SENSOR_RING_RADIUS + 8, THEME_AMBER);
    }
}

static void change_selected(Ui *ui)
{
    const FrameSensor *selected = find_sensor(ui, ui->selected);
    if (selected != NULL) {
        Sensor sensor = selected->sensor;
        sensor.wants_dark = ui->choices.sensor.wants_dark;
        sensor.color = ui->choices.sensor.color;
        sensor.threshold = ui->choices.sensor.threshold;
        put_sensor(ui, sensor);
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static void options(Ui *ui, Strip *strip)
{
    Sensor *choices = &ui->choices.sensor;
    const bool dark = choices->wants_dark;
    const bool chose_light =
        strip_button(strip, (ButtonLook){ICON_SUN, "Wants light", .on = !dark});
    const bool chose_dark = strip_button(strip, (ButtonLook){ICON_MOON, "Wants dark", .on = dark});
    choices->wants_dark = chose_dark || (dark && !chose_light);
    bool changed = choices->wants_dark != dark;
    strip_divider(strip);
    changed |= strip_swatches(strip, COLORS, COUNT_OF(COLORS), &choices->color);
    strip_divider(strip);
    changed |= strip_slider(strip, 110, "How much light counts", &choices->threshold, 0.05, 0.95);
    strip_label(strip, 40, arena_format(&ui->scratch, "%.0f%%", 100 * choices->threshold));
    if (changed) {
        gesture_adjust(ui, &CHANGING);
    }
}

const Tool TOOL_SENSOR = {.press = press, .hover = hover, .handles = handles, .options = options};
