#include "ui/pointer_routing.h"

#include "ui/panels.h"
#include "ui/tools/tools.h"

/* In units beyond the option bar: more than a careless click slides. */
static const double OPTION_BAR_ESCAPE = 14;

static const double DOUBLE_CLICK_REACH = 4; /* units */

static void follow(Pointer *pointer, const Event *event)
{
    pointer->at = pointer->fingers[0].at = event->at;
    pointer->fingers[0].id = event->finger;
    pointer->is_finger = event->finger != 0;
    pointer->present = true;
    pointer->on_panel = pointer->drag == DRAG_PANEL;
}

/* The first click may have closed its panel, and the second was not meant for the scene. */
static bool ends_double_click(const Ui *ui, const Event *event)
{
    const Widgets *widgets = &ui->editor.widgets;
    return widgets->seconds < ui->editor.pointer.panel_rests_at &&
           vec2_distance(event->at, widgets_point(widgets, widgets->pressed_at)) <
               DOUBLE_CLICK_REACH * widgets->scale;
}

static void begin_drag(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    Pointer *pointer = &editor->pointer;
    pointer->button = event->button;
    panels_run_pass(ui, NULL);
    if (widgets_cover(&editor->widgets, event->at)) {
        pointer->drag = DRAG_PANEL;
        pointer->panel_rests_at = editor->widgets.seconds + DOUBLE_CLICK_SECONDS;
        panels_run_pass(ui, event);
        return;
    }
    if (ends_double_click(ui, event)) {
        return;
    }
    pointer->drag = DRAG_SCENE;
    editor->widgets.hovering = false;
    if (event->button == BUTTON_LEFT) {
        editor->tool->press(editor);
    } else if (event->button == BUTTON_RIGHT) {
        lamp_drag_nearest(editor);
    } else {
        gesture_begin(editor, &GESTURE_PAN);
    }
}

void pointer_let_go(Ui *ui)
{
    Editor *editor = &ui->editor;
    gesture_finish(editor);
    editor->pointer.drag = DRAG_NONE;
    editor->pointer.present = editor->pointer.present && !editor->pointer.is_finger;
}

static void pinch(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    Finger *fingers = editor->pointer.fingers;
    const size_t moved = event->finger == fingers[1].id;
    if (event->finger != fingers[moved].id) {
        return;
    }
    const Vec2 other = fingers[1 - moved].at;
    if (event->kind == EVENT_RELEASE) {
        fingers[0] = fingers[1] = fingers[1 - moved];
        editor->pointer.drag = editor->pointer.drag == DRAG_PINCH ? DRAG_SPENT : DRAG_NONE;
    } else if (editor->pointer.drag == DRAG_PINCH) {
        const Vec2 before = fingers[moved].at;
        const double factor =
            greater(vec2_distance(event->at, other), 1) / greater(vec2_distance(before, other), 1);
        viewport_zoom(&editor->viewport, vec2_lerp(before, other, 0.5), factor);
        viewport_pan(&editor->viewport, vec2_scale(vec2_sub(event->at, before), 0.5));
        fingers[moved].at = event->at;
    }
}

/* The option bar floats where a floor tends to be, so a drag that leaves it was meant as ink. */
static bool escapes_option_bar(const Ui *ui)
{
    const Widgets *widgets = &ui->editor.widgets;
    return widgets->holding && !widgets->sliding && !widgets->modal &&
           box_contains(ui->option_bar_box, widgets->pressed_at) &&
           !box_contains(box_grow(ui->option_bar_box, OPTION_BAR_ESCAPE), widgets->pointer);
}

static void hand_to_tool(Ui *ui)
{
    Editor *editor = &ui->editor;
    const Vec2 now = editor->pointer.at;
    widgets_follow(&editor->widgets, &(Event){.kind = EVENT_BLUR});
    editor->pointer.drag = DRAG_SCENE;
    editor->pointer.at = widgets_point(&editor->widgets, editor->widgets.pressed_at);
    editor->tool->press(editor);
    editor->pointer.at = now;
}

static void continue_drag(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    if (editor->pointer.drag == DRAG_PANEL) {
        panels_run_pass(ui, event);
        if (escapes_option_bar(ui)) {
            hand_to_tool(ui);
        }
    }
    if (editor->pointer.drag == DRAG_SCENE) {
        gesture_follow(editor);
    }
    if (event->kind == EVENT_RELEASE && event->button == editor->pointer.button) {
        pointer_let_go(ui);
    }
}

static bool starts_pinch(const Pointer *pointer, const Event *event)
{
    return event->kind == EVENT_PRESS && event->finger != 0 && pointer->is_finger &&
           event->finger != pointer->fingers[0].id &&
           (pointer->drag == DRAG_SCENE || pointer->drag == DRAG_SPENT);
}

void pointer_route(Ui *ui, const Event *event)
{
    Editor *editor = &ui->editor;
    Pointer *pointer = &editor->pointer;
    const bool same_pointer = event->finger == pointer->fingers[0].id;
    if (event->kind == EVENT_PRESS && same_pointer && event->button == pointer->button) {
        pointer_let_go(ui); /* its release never came */
    }

    if (starts_pinch(pointer, event)) {
        gesture_cancel(editor);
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
        widgets_follow(&editor->widgets, event);
    }
}
