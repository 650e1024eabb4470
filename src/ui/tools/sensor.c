/* For puzzles and plots: a click places a sensor or selects one, and a drag moves it. */
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

const Swatch SENSOR_COLORS[] = {{"Any light", NO_COLOR},
                                {"Red light", 0xFFFF0000U},
                                {"Green light", 0xFF00FF00U},
                                {"Blue light", 0xFF0000FFU}};

Sensor sensor_choices_default(void)
{
    Sensor sensor = sensor_default();
    sensor.radius = FLOWER_HEAD_RADIUS;
    return sensor;
}

static const FrameSensor *find_sensor(const Editor *editor, Id id)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->sensors, id);
}

static const FrameSensor *sensor_under_pointer(const Editor *editor)
{
    return pick_sensor(world_frame(editor->world), pointer_in_scene(editor), SENSOR_RING_RADIUS);
}

static bool put_sensor(Editor *editor, Sensor sensor)
{
    return gesture_edit(editor, &(Edit){.put.sensors = {&sensor, 1, 1}});
}

/* It rides on the ink that it is put on, and sees through it. */
static Sensor set_at(const Editor *editor, Sensor sensor, Vec2 at)
{
    const FrameStroke *carrier = pick_stroke(world_frame(editor->world), at, 0);
    sensor.at = at;
    sensor.on = carrier != NULL ? carrier->id : NO_ID;
    return sensor;
}

static void move(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const FrameSensor *held = find_sensor(editor, gesture->item);
    if (held != NULL) {
        put_sensor(editor,
                   set_at(editor, held->sensor, vec2_add(gesture->grip, gesture_shift(gesture))));
    }
}

static void place(Editor *editor)
{
    Sensor sensor = set_at(editor, editor->choices.sensor, editor->gesture.at);
    sensor.id = world_next_id(editor->world);
    put_sensor(editor, sensor);
}

static void hover(Editor *editor)
{
    const FrameSensor *under = sensor_under_pointer(editor);
    preview_ring(editor, under != NULL ? under->sensor.at : pointer_in_scene(editor),
                 SENSOR_RING_RADIUS + 4, THEME_TEXT);
    if (under == NULL) {
        preview_badge(editor, editor->pointer.at,
                      editor->choices.sensor.wants_dark ? ICON_MOON : ICON_SUN, THEME_TEXT);
    }
}

static const GestureKind MOVING = {.tick = move};
static const GestureKind PLACING = {.finish = place, .preview = hover};

static void press(Editor *editor)
{
    const FrameSensor *under = sensor_under_pointer(editor);
    Gesture *gesture = gesture_begin(editor, under != NULL ? &MOVING : &PLACING);
    editor->selected = gesture->item = under != NULL ? under->id : NO_ID;
    if (under != NULL) {
        gesture->grip = under->sensor.at;
        editor->option_bar = OPTION_BAR_TOOL;
        editor->choices.sensor.wants_dark = under->sensor.wants_dark;
        editor->choices.sensor.color = under->sensor.color;
        editor->choices.sensor.threshold = under->sensor.threshold;
    }
}

static void handles(Editor *editor)
{
    const FrameSensor *selected = find_sensor(editor, editor->selected);
    if (selected != NULL) {
        preview_ring(editor, selected->sensor.at, SENSOR_RING_RADIUS + 8, THEME_AMBER);
    }
}

static void change_selected(Editor *editor)
{
    const FrameSensor *selected = find_sensor(editor, editor->selected);
    if (selected != NULL) {
        Sensor sensor = selected->sensor;
        sensor.wants_dark = editor->choices.sensor.wants_dark;
        sensor.color = editor->choices.sensor.color;
        sensor.threshold = editor->choices.sensor.threshold;
        put_sensor(editor, sensor);
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static void options(Editor *editor, OptionBar *bar)
{
    Sensor *choices = &editor->choices.sensor;
    const bool dark = choices->wants_dark;
    const bool chose_light =
        option_bar_button(bar, (ButtonLook){ICON_SUN, "Wants light", .on = !dark});
    const bool chose_dark =
        option_bar_button(bar, (ButtonLook){ICON_MOON, "Wants dark", .on = dark});
    choices->wants_dark = chose_dark || (dark && !chose_light);
    bool changed = choices->wants_dark != dark;
    option_bar_divider(bar);
    changed |= option_bar_swatches(bar, SENSOR_COLORS, COUNT_OF(SENSOR_COLORS), &choices->color);
    option_bar_divider(bar);
    changed |=
        option_bar_slider(bar, 110, "How much light counts", &choices->threshold, 0.05, 0.95);
    option_bar_label(bar, 40, arena_format(&editor->scratch, "%.0f%%", 100 * choices->threshold));
    if (changed) {
        gesture_adjust(editor, &CHANGING);
    }
}

const Tool TOOL_SENSOR = {.press = press, .hover = hover, .handles = handles, .options = options};
