#include "ui/editor/gesture.h"

#include "ui/editor/editor.h"

/* In steps of the pointer: how far a hand strays while it means to click, or to hold still. */
static const double TREMOR = 4;

static const double SPEED_SECONDS =
    0.05; /* evens out pointers that report less often than the display */

Gesture *gesture_begin(Editor *editor, const GestureKind *kind)
{
    gesture_finish(editor);
    Gesture *gesture = &editor->gesture;
    const Vec2 at = pointer_in_scene(editor);
    gesture->path.count = gesture->ids.count = 0;
    *gesture = (Gesture){.kind = kind,
                         .start = at,
                         .at = at,
                         .still_at = at,
                         .modifiers = editor->pointer.modifiers,
                         .path = gesture->path,
                         .ids = gesture->ids};
    ARRAY_PUSH(gesture->path, at);
    return gesture;
}

Gesture *gesture_adjust(Editor *editor, const GestureKind *kind)
{
    if (editor->gesture.kind != kind) {
        gesture_begin(editor, kind);
    }
    editor->gesture.changed = true;
    return &editor->gesture;
}

void gesture_follow(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const Vec2 at = pointer_in_scene(editor);
    if (gesture->kind == NULL || vec2_equal(at, gesture->at)) {
        return;
    }
    const double step = pointer_step(editor);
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
        gesture->kind->follow(editor);
    }
}

void gesture_advance(Editor *editor, double seconds)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->kind != NULL && seconds > 0) {
        gesture->still_seconds += seconds;
        gesture->speed =
            lerp(gesture->speed, gesture->travelled / seconds, lesser(seconds / SPEED_SECONDS, 1));
        gesture->travelled = 0;
    }
}

void gesture_tick(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->kind != NULL && gesture->kind->tick != NULL && gesture->changed) {
        gesture->changed = false;
        gesture->kind->tick(editor);
    }
}

void gesture_finish(Editor *editor)
{
    const GestureKind *kind = editor->gesture.kind;
    if (kind != NULL && kind->finish != NULL) {
        kind->finish(editor);
    } else {
        gesture_tick(editor);
    }
    editor->gesture.kind = NULL;
}

void gesture_cancel(Editor *editor)
{
    const GestureKind *kind = editor->gesture.kind;
    if (kind != NULL && kind->cancel != NULL) {
        kind->cancel(editor);
    } else if (kind != NULL && editor->gesture.logged) {
        editor_send(editor, (Input){.kind = INPUT_UNDO});
    }
    editor->gesture.kind = NULL;
}

bool gesture_send(Editor *editor, Input input)
{
    input.amends = editor->gesture.logged;
    const bool sent = editor_send(editor, input);
    editor->gesture.logged = editor->gesture.logged || sent;
    return sent;
}

bool gesture_edit(Editor *editor, const Edit *edit)
{
    return gesture_send(editor, (Input){.kind = INPUT_EDIT, .edit = edit});
}

Vec2 gesture_shift(const Gesture *gesture)
{
    return vec2_sub(gesture->at, gesture->start);
}

static void pan(Editor *editor)
{
    const Vec2 held = camera_to_pixels(viewport_camera(&editor->viewport), editor->gesture.start);
    viewport_pan(&editor->viewport, vec2_sub(editor->pointer.at, held));
}

const GestureKind GESTURE_PAN = {.follow = pan};
