#include "ui/tools/lamp_handles.h"

#include "scene/limits.h"
#include "ui/editor/handle.h"
#include "ui/editor/preview.h"
#include "world/fittings.h"

static const double NARROWEST = 4;
static const double ALL_ROUND = 345; /* a spread above this is made a full circle */

/* A lamp's reach would put its handle out of the window, so that one is drawn to a scale. */
static const double REACH_PER_UNIT = 10;
static const double LEAST_REACH = 100;
static const double MOST_REACH = 3000;
static const double MOST_RADIUS = 60;

/* A parallel lamp has no spread, and its width takes the place of its softness. */
enum { HANDLE_AIM, HANDLE_SPREAD, HANDLE_REACH, HANDLE_SOFTNESS, HANDLE_COUNT };

typedef struct {
    Handle of[HANDLE_COUNT];
} LampHandles;

static const Lamp *selected_lamp(const Editor *editor)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->items.lamps, editor->selected);
}

/* Handles may have stepped aside, so each counts from where the pointer took hold of it. */
static double turned(const Editor *editor, const Lamp *lamp)
{
    return vec2_degrees(vec2_sub(editor->gesture.at, lamp->at)) -
           vec2_degrees(vec2_sub(editor->gesture.start, editor->gesture.grip));
}

static double pulled_out(const Editor *editor, const Lamp *lamp)
{
    return preview_units(editor, vec2_distance(editor->gesture.at, lamp->at) -
                                     vec2_distance(editor->gesture.start, editor->gesture.grip));
}

static void drag_handle(Editor *editor)
{
    const Lamp *selected = selected_lamp(editor);
    if (selected == NULL) {
        return;
    }
    Lamp lamp = *selected;
    const double before = editor->gesture.value;
    if (editor->gesture.handle == HANDLE_AIM) {
        lamp.direction = remainder(before + turned(editor, &lamp), 360);
        lamp.spread = lamp.spread < 360 || lamp.beam > 0 ? lamp.spread : LAMP_BEAM_SPREAD;
    } else if (editor->gesture.handle == HANDLE_SOFTNESS && lamp.beam > 0) {
        lamp.beam = clamp(before + 2 * pulled_out(editor, &lamp), LIMIT_MIN_BEAM, LIMIT_MAX_BEAM);
    } else if (editor->gesture.handle == HANDLE_SPREAD) {
        const double spread = 2 * fabs(remainder(before / 2 + turned(editor, &lamp), 360));
        lamp.spread = spread > ALL_ROUND ? 360 : greater(spread, NARROWEST);
    } else if (editor->gesture.handle == HANDLE_REACH) {
        lamp.reach =
            clamp(before + REACH_PER_UNIT * pulled_out(editor, &lamp), LEAST_REACH, MOST_REACH);
    } else {
        lamp.radius = clamp(before + pulled_out(editor, &lamp), 0, MOST_RADIUS);
    }
    gesture_edit(editor, &(Edit){.put.lamps = {&lamp, 1, 1}});
}

static const GestureKind SHAPING = {.tick = drag_handle};

static bool has_handle(const Lamp *lamp, size_t index)
{
    return index != HANDLE_SPREAD || lamp->beam == 0;
}

static LampHandles lay_out(const Editor *editor, const Lamp *lamp)
{
    const double reach = lesser(lamp->reach, MOST_REACH) / REACH_PER_UNIT;
    const double radius = lamp->beam > 0 ? lamp->beam / 2 : lesser(lamp->radius, MOST_RADIUS);
    LampHandles handles = {
        {[HANDLE_AIM] = {"Aim", lamp->at, lamp->direction, 64},
         [HANDLE_SPREAD] = {"Spread", lamp->at, lamp->direction + lamp->spread / 2, 120},
         [HANDLE_REACH] = {"Reach", lamp->at, lamp->direction, 168 + reach},
         [HANDLE_SOFTNESS] = {lamp->beam > 0 ? "Width" : "Soft", lamp->at, lamp->direction - 90,
                              52 + radius}}};
    for (size_t index = 0; index < HANDLE_COUNT; index++) {
        handles.of[index] = handle_make_room(editor, handles.of[index], handles.of, index);
    }
    return handles;
}

/* HANDLE_COUNT if there is none. */
static size_t index_under_pointer(const Editor *editor, const Lamp *lamp)
{
    const LampHandles handles = lay_out(editor, lamp);
    size_t index = 0;
    while (index < HANDLE_COUNT &&
           !(has_handle(lamp, index) && handle_is_under_pointer(editor, handles.of[index]))) {
        index++;
    }
    return index;
}

bool lamp_handles_hovered(const Editor *editor)
{
    const Lamp *lamp = selected_lamp(editor);
    return lamp != NULL && index_under_pointer(editor, lamp) < HANDLE_COUNT;
}

bool lamp_handles_take(Editor *editor)
{
    const Lamp *lamp = selected_lamp(editor);
    const size_t index = lamp != NULL ? index_under_pointer(editor, lamp) : HANDLE_COUNT;
    if (index == HANDLE_COUNT) {
        return false;
    }
    const double values[HANDLE_COUNT] = {lamp->direction, lamp->spread, lamp->reach,
                                         lamp->beam > 0 ? lamp->beam : lamp->radius};
    const Vec2 center = lamp->at;
    Gesture *gesture = gesture_begin(editor, &SHAPING);
    gesture->handle = index;
    gesture->grip = center;
    gesture->value = values[index];
    return true;
}

static void draw_held(Editor *editor, const Lamp *lamp, Handle handle)
{
    handle.direction = vec2_degrees(vec2_sub(editor->gesture.at, lamp->at));
    handle.length = preview_units(editor, vec2_distance(editor->gesture.at, lamp->at));
    if (editor->gesture.handle == HANDLE_REACH) {
        preview_ring(editor, lamp->at, lamp->reach, preview_ink(editor, 0.4));
    }
    handle_draw_stalk(editor, handle);
    handle_draw(editor, handle, true);
}

void lamp_handles_draw(Editor *editor)
{
    const Lamp *lamp = selected_lamp(editor);
    if (lamp == NULL) {
        return;
    }
    const LampHandles handles = lay_out(editor, lamp);
    preview_ring(editor, lamp->at, greater(lamp->radius, BULB_RADIUS),
                 lamp->id == editor->just_placed ? preview_ink(editor, 0.4) : THEME_AMBER);
    if (editor->gesture.kind == &SHAPING) {
        draw_held(editor, lamp, handles.of[editor->gesture.handle]);
    } else if (editor->pointer.drag != DRAG_SCENE || !editor->gesture.dragged) {
        for (size_t index = 0; index < HANDLE_COUNT; index++) {
            if (has_handle(lamp, index)) {
                handle_draw_stalk(editor, handles.of[index]);
            }
        }
        for (size_t index = 0; index < HANDLE_COUNT; index++) {
            if (has_handle(lamp, index)) {
                handle_draw(editor, handles.of[index], false);
            }
        }
    }
}
