#include "ui/gesture.h"

#include "ui/internal.h"

/* In steps of the pointer: how far a hand strays while it means to click, or to hold still. */
static const double TREMOR = 4;

static const double SPEED_SECONDS =
    0.05; /* evens out pointers that report less often than the display */

Gesture *gesture_begin(Ui *ui, const GestureKind *kind)
{
    gesture_finish(ui);
    Gesture *gesture = &ui->gesture;
    const Vec2 at = pointer_in_scene(ui);
    gesture->path.count = gesture->ids.count = 0;
    *gesture = (Gesture){.kind = kind,
                         .start = at,
                         .at = at,
                         .still_at = at,
                         .modifiers = ui->pointer.modifiers,
                         .path = gesture->path,
                         .ids = gesture->ids};
    ARRAY_PUSH(gesture->path, at);
    return gesture;
}

Gesture *gesture_adjust(Ui *ui, const GestureKind *kind)
{
    if (ui->gesture.kind != kind) {
        gesture_begin(ui, kind);
    }
    ui->gesture.changed = true;
    return &ui->gesture;
}

void gesture_follow(Ui *ui)
{
    Gesture *gesture = &ui->gesture;
    const Vec2 at = pointer_in_scene(ui);
    if (gesture->kind == NULL || vec2_equal(at, gesture->at)) {
        return;
    }
    const double step = pointer_step(ui);
    gesture->travelled += vec2_distance(at, gesture->at) / step;
    gesture->dragged = gesture->dragged || vec2_distance(at, gesture->start) > TREMOR * step;
    gesture->changed = gesture->changed || gesture->dragged;
    if (vec2_distance(at, gesture->still_at) > TREMOR * step) {
        gesture->still_at = at;
        gesture->still_seconds = 0;
    }
    gesture->at = at;
    ARRAY_PUSH(gesture->path, at);
    if (gesture->kind->follow != NULL) {
        gesture->kind->follow(ui);
    }
}

void gesture_advance(Ui *ui, double seconds)
{
    Gesture *gesture = &ui->gesture;
    if (gesture->kind != NULL && seconds > 0) {
        gesture->still_seconds += seconds;
        gesture->speed =
            lerp(gesture->speed, gesture->travelled / seconds, lesser(seconds / SPEED_SECONDS, 1));
        gesture->travelled = 0;
    }
}

void gesture_tick(Ui *ui)
{
    Gesture *gesture = &ui->gesture;
    if (gesture->kind != NULL && gesture->kind->tick != NULL && gesture->changed) {
        gesture->changed = false;
        gesture->kind->tick(ui);
    }
}

void gesture_finish(Ui *ui)
{
    const GestureKind *kind = ui->gesture.kind;
    if (kind != NULL && kind->finish != NULL) {
        kind->finish(ui);
    } else {
        gesture_tick(ui);
    }
    ui->gesture.kind = NULL;
}

void gesture_cancel(Ui *ui)
{
    const GestureKind *kind = ui->gesture.kind;
    if (kind != NULL && kind->cancel != NULL) {
        kind->cancel(ui);
    } else if (kind != NULL && ui->gesture.logged) {
        ui_send(ui, (Input){.kind = INPUT_UNDO});
    }
    ui->gesture.kind = NULL;
}

bool gesture_send(Ui *ui, Input input)
{
    input.amends = ui->gesture.logged;
    const bool sent = ui_send(ui, input);
    ui->gesture.logged = ui->gesture.logged || sent;
    return sent;
}

bool gesture_edit(Ui *ui, const Edit *edit)
{
    return gesture_send(ui, (Input){.kind = INPUT_EDIT, .edit = edit});
}

Vec2 gesture_shift(const Gesture *gesture)
{
    return vec2_sub(gesture->at, gesture->start);
}

static void pan(Ui *ui)
{
    const Vec2 held = camera_to_pixels(viewport_camera(&ui->viewport), ui->gesture.start);
    viewport_pan(&ui->viewport, vec2_sub(ui->pointer.at, held));
}

const GestureKind GESTURE_PAN = {.follow = pan};
