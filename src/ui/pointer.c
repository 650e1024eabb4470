#include "ui/pointer.h"

#include "scene/limits.h"
#include "ui/internal.h"

/* In steps of the pointer. A finger hides what it points at. */
static const double MOUSE_REACH = 10;
static const double FINGER_REACH = 18;

static const double STRIP_ESCAPE =
    14; /* units beyond the strip: more than a careless click slides */

static const double DOUBLE_CLICK_SECONDS = 0.4;
static const double DOUBLE_CLICK_REACH = 4; /* units */

Vec2 pointer_in_scene(const Ui *ui)
{
    const double limit = LIMIT_COORDINATE / 2.0;
    const Vec2 at = camera_to_scene(viewport_camera(&ui->viewport), ui->pointer.at);
    return vec2(clamp(at.x, -limit, limit), clamp(at.y, -limit, limit));
}

double pointer_step(const Ui *ui)
{
    return ui->viewport.density / viewport_camera(&ui->viewport).scale;
}

double pointer_reach(const Ui *ui)
{
    return pointer_step(ui) * (ui->pointer.is_finger ? FINGER_REACH : MOUSE_REACH);
}

static void follow(Pointer *pointer, const Event *event)
{
    pointer->at = pointer->fingers[0].at = event->at;
    pointer->fingers[0].id = event->finger;
    pointer->is_finger = event->finger != 0;
    pointer->present = true;
}

/* The first click may have closed its panel, and the second was not meant for the scene. */
static bool ends_double_click(const Ui *ui, const Event *event)
{
    const Widgets *widgets = &ui->widgets;
    return widgets->seconds < ui->pointer.panel_rests_at &&
           vec2_distance(event->at, widgets_point(widgets, widgets->pressed_at)) <
               DOUBLE_CLICK_REACH * widgets->scale;
}

static void begin_drag(Ui *ui, const Event *event)
{
    Pointer *pointer = &ui->pointer;
    pointer->button = event->button;
    ui_describe(ui, NULL);
    if (widgets_cover(&ui->widgets, event->at)) {
        pointer->drag = DRAG_PANEL;
        pointer->panel_rests_at = ui->widgets.seconds + DOUBLE_CLICK_SECONDS;
        ui_describe(ui, event);
        return;
    }
    if (ends_double_click(ui, event)) {
        return;
    }
    pointer->drag = DRAG_SCENE;
    ui->widgets.hovering = false;
    if (event->button == BUTTON_LEFT) {
        ui->tool->press(ui);
    } else if (event->button == BUTTON_RIGHT) {
        lamp_drag_nearest(ui);
    } else {
        gesture_begin(ui, &GESTURE_PAN);
    }
}

void pointer_let_go(Ui *ui)
{
    gesture_finish(ui);
    ui->pointer.drag = DRAG_NONE;
    ui->pointer.present = ui->pointer.present && !ui->pointer.is_finger;
}

static void pinch(Ui *ui, const Event *event)
{
    Finger *fingers = ui->pointer.fingers;
    const size_t moved = event->finger == fingers[1].id;
    if (event->finger != fingers[moved].id) {
        return;
    }
    const Vec2 other = fingers[1 - moved].at;
    if (event->kind == EVENT_RELEASE) {
        fingers[0] = fingers[1] = fingers[1 - moved];
        ui->pointer.drag = ui->pointer.drag == DRAG_PINCH ? DRAG_SPENT : DRAG_NONE;
    } else if (ui->pointer.drag == DRAG_PINCH) {
        const Vec2 before = fingers[moved].at;
        const double factor =
            greater(vec2_distance(event->at, other), 1) / greater(vec2_distance(before, other), 1);
        viewport_zoom(&ui->viewport, vec2_lerp(before, other, 0.5), factor);
        viewport_pan(&ui->viewport, vec2_scale(vec2_sub(event->at, before), 0.5));
        fingers[moved].at = event->at;
    }
}

/* The strip floats just where a floor tends to be, so a drag that leaves it was meant as ink. */
static bool escapes_strip(const Ui *ui)
{
    const Widgets *widgets = &ui->widgets;
    return widgets->holding && !widgets->sliding && !widgets->modal &&
           box_contains(ui->strip_box, widgets->pressed_at) &&
           !box_contains(box_grow(ui->strip_box, STRIP_ESCAPE), widgets->pointer);
}

static void hand_to_tool(Ui *ui)
{
    const Vec2 now = ui->pointer.at;
    widgets_follow(&ui->widgets, &(Event){.kind = EVENT_BLUR});
    ui->pointer.drag = DRAG_SCENE;
    ui->pointer.at = widgets_point(&ui->widgets, ui->widgets.pressed_at);
    ui->tool->press(ui);
    ui->pointer.at = now;
}

static void continue_drag(Ui *ui, const Event *event)
{
    if (ui->pointer.drag == DRAG_PANEL) {
        ui_describe(ui, event);
        if (escapes_strip(ui)) {
            hand_to_tool(ui);
        }
    }
    if (ui->pointer.drag == DRAG_SCENE) {
        gesture_follow(ui);
    }
    if (event->kind == EVENT_RELEASE && event->button == ui->pointer.button) {
        pointer_let_go(ui);
    }
}

static bool starts_pinch(const Pointer *pointer, const Event *event)
{
    return event->kind == EVENT_PRESS && event->finger != 0 && pointer->is_finger &&
           event->finger != pointer->fingers[0].id &&
           (pointer->drag == DRAG_SCENE || pointer->drag == DRAG_SPENT);
}

void pointer_handle(Ui *ui, const Event *event)
{
    Pointer *pointer = &ui->pointer;
    const bool same_pointer = event->finger == pointer->fingers[0].id;
    if (event->kind == EVENT_PRESS && same_pointer && event->button == pointer->button) {
        pointer_let_go(ui); /* its release never came */
    }

    if (starts_pinch(pointer, event)) {
        gesture_cancel(ui);
        pointer->fingers[1] = (Finger){event->finger, event->at};
        pointer->drag = DRAG_PINCH;
        pointer->present = false;
    } else if (pointer->drag == DRAG_PINCH || pointer->drag == DRAG_SPENT) {
        pinch(ui, event);
    } else if (pointer->drag != DRAG_NONE) {
        if (same_pointer && event->kind != EVENT_PRESS) {
            follow(pointer, event);
            continue_drag(ui, event);
        }
    } else if (event->kind == EVENT_PRESS) {
        follow(pointer, event);
        begin_drag(ui, event);
    } else if (event->finger == 0) {
        follow(pointer, event);
        widgets_follow(&ui->widgets, event);
    }
}
