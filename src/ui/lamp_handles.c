#include "ui/lamp_handles.h"

#include "ui/handle.h"
#include "ui/internal.h"
#include "ui/preview.h"
#include "world/fittings.h"

static const double NARROWEST = 4;
static const double ALL_ROUND = 345; /* a spread above this is made a full circle */

/* A lamp's reach would put its handle out of the window, so that one is drawn to a scale. */
static const double REACH_PER_UNIT = 10;
static const double LEAST_REACH = 100;
static const double MOST_REACH = 3000;
static const double MOST_RADIUS = 60;

enum { KNOB_AIM, KNOB_SPREAD, KNOB_REACH, KNOB_SOFTNESS, KNOB_COUNT };

typedef struct {
    Handle of[KNOB_COUNT];
} Knobs;

static const Lamp *selected_lamp(const Ui *ui)
{
    return ARRAY_FIND_ID(world_frame(ui->world)->items.lamps, ui->selected);
}

/* Handles may have stepped aside, so each counts from where the pointer took hold of it. */
static double turned(const Ui *ui, const Lamp *lamp)
{
    return vec2_degrees(vec2_sub(ui->gesture.at, lamp->at)) -
           vec2_degrees(vec2_sub(ui->gesture.start, ui->gesture.grip));
}

static double pulled_out(const Ui *ui, const Lamp *lamp)
{
    return preview_units(ui, vec2_distance(ui->gesture.at, lamp->at) -
                                 vec2_distance(ui->gesture.start, ui->gesture.grip));
}

static void turn_knob(Ui *ui)
{
    const Lamp *selected = selected_lamp(ui);
    if (selected == NULL) {
        return;
    }
    Lamp lamp = *selected;
    const double before = ui->gesture.value;
    if (ui->gesture.part == KNOB_AIM) {
        lamp.direction = remainder(before + turned(ui, &lamp), 360);
        lamp.spread = lamp.spread < 360 ? lamp.spread : LAMP_BEAM_SPREAD;
    } else if (ui->gesture.part == KNOB_SPREAD) {
        const double spread = 2 * fabs(remainder(before / 2 + turned(ui, &lamp), 360));
        lamp.spread = spread > ALL_ROUND ? 360 : greater(spread, NARROWEST);
    } else if (ui->gesture.part == KNOB_REACH) {
        lamp.reach =
            clamp(before + REACH_PER_UNIT * pulled_out(ui, &lamp), LEAST_REACH, MOST_REACH);
    } else {
        lamp.radius = clamp(before + pulled_out(ui, &lamp), 0, MOST_RADIUS);
    }
    gesture_edit(ui, &(Edit){.put.lamps = {&lamp, 1, 1}});
}

static const GestureKind SHAPING = {.tick = turn_knob};

static Knobs lay_out(const Ui *ui, const Lamp *lamp)
{
    const double reach = lesser(lamp->reach, MOST_REACH) / REACH_PER_UNIT;
    const double radius = lesser(lamp->radius, MOST_RADIUS);
    Knobs knobs = {{[KNOB_AIM] = {"Aim", lamp->at, lamp->direction, 64},
                    [KNOB_SPREAD] = {"Spread", lamp->at, lamp->direction + lamp->spread / 2, 120},
                    [KNOB_REACH] = {"Reach", lamp->at, lamp->direction, 168 + reach},
                    [KNOB_SOFTNESS] = {"Soft", lamp->at, lamp->direction - 90, 52 + radius}}};
    for (size_t knob = 0; knob < KNOB_COUNT; knob++) {
        knobs.of[knob] = handle_make_room(ui, knobs.of[knob], knobs.of, knob);
    }
    return knobs;
}

/* KNOB_COUNT if there is none. */
static size_t knob_under_pointer(const Ui *ui, const Lamp *lamp)
{
    const Knobs knobs = lay_out(ui, lamp);
    size_t knob = 0;
    while (knob < KNOB_COUNT && !handle_is_under_pointer(ui, knobs.of[knob])) {
        knob++;
    }
    return knob;
}

bool lamp_handles_hovered(const Ui *ui)
{
    const Lamp *lamp = selected_lamp(ui);
    return lamp != NULL && knob_under_pointer(ui, lamp) < KNOB_COUNT;
}

bool lamp_handles_take(Ui *ui)
{
    const Lamp *lamp = selected_lamp(ui);
    const size_t knob = lamp != NULL ? knob_under_pointer(ui, lamp) : KNOB_COUNT;
    if (knob == KNOB_COUNT) {
        return false;
    }
    const double values[KNOB_COUNT] = {lamp->direction, lamp->spread, lamp->reach, lamp->radius};
    const Vec2 center = lamp->at;
    Gesture *gesture = gesture_begin(ui, &SHAPING);
    gesture->part = knob;
    gesture->grip = center;
    gesture->value = values[knob];
    return true;
}

static void draw_held(Ui *ui, const Lamp *lamp, Handle handle)
{
    handle.direction = vec2_degrees(vec2_sub(ui->gesture.at, lamp->at));
    handle.length = preview_units(ui, vec2_distance(ui->gesture.at, lamp->at));
    if (ui->gesture.part == KNOB_REACH) {
        preview_ring(ui, lamp->at, lamp->reach, preview_ink(ui, 0.4));
    }
    handle_draw_stalk(ui, handle);
    handle_draw(ui, handle, true);
}

void lamp_handles_draw(Ui *ui)
{
    const Lamp *lamp = selected_lamp(ui);
    if (lamp == NULL) {
        return;
    }
    const Knobs knobs = lay_out(ui, lamp);
    preview_ring(ui, lamp->at, greater(lamp->radius, BULB_RADIUS), THEME_AMBER);
    if (ui->gesture.kind == &SHAPING) {
        draw_held(ui, lamp, knobs.of[ui->gesture.part]);
    } else if (ui->pointer.drag != DRAG_SCENE || !ui->gesture.dragged) {
        for (size_t knob = 0; knob < KNOB_COUNT; knob++) {
            handle_draw_stalk(ui, knobs.of[knob]);
        }
        for (size_t knob = 0; knob < KNOB_COUNT; knob++) {
            handle_draw(ui, knobs.of[knob], false);
        }
    }
}
