/* The hand: drags and throws while the world runs, and moves and turns while it is paused. */
#include "ui/editor/handle.h"
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/tools.h"
#include "world/pick.h"

static const double TURN_STEP = 15; /* degrees, with Ctrl */

static const FrameStroke *find_stroke(const Editor *editor, Id id)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->strokes, id);
}

/* A lamp stands in for the stroke that carries it, which may be only a dot. */
static const FrameStroke *stroke_under_pointer(const Editor *editor)
{
    const Lamp *lamp = lamp_under_pointer(editor);
    const FrameStroke *stroke = lamp != NULL
                                    ? find_stroke(editor, lamp->on)
                                    : pick_stroke(world_frame(editor->world),
                                                  pointer_in_scene(editor), pointer_reach(editor));
    return stroke != NULL && !stroke->stroke->ground ? stroke : NULL;
}

/* Throwing */

static void pull(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->logged) {
        editor_send(editor, (Input){.kind = INPUT_PULL, .at = gesture->at});
    } else if (editor_send(editor,
                           (Input){INPUT_GRAB, .stroke = gesture->item, .at = gesture->start})) {
        gesture->logged = true;
        gesture->changed = gesture->dragged;
    } else {
        gesture->kind = NULL;
    }
}

static void let_go(Editor *editor)
{
    if (editor->gesture.logged) {
        editor_send(editor, (Input){.kind = INPUT_RELEASE});
        tip_give(editor, TIP_GRAB);
    }
}

static void show_tether(Editor *editor)
{
    const FrameStroke *stroke = find_stroke(editor, editor->gesture.item);
    if (stroke != NULL) {
        const Vec2 held = transform_apply(stroke->transform, editor->gesture.grip);
        preview_guide(editor, (const Vec2[]){held, editor->gesture.at}, 2);
        preview_ring(editor, held, 2, THEME_AMBER);
    }
}

static const GestureKind THROWING = {
    .tick = pull, .finish = let_go, .cancel = let_go, .preview = show_tether};

/* Moving and turning */

static void set_pose(Editor *editor, Pose change)
{
    const Pose pose = pose_then(editor->gesture.pose, change);
    gesture_send(editor, (Input){INPUT_MOVE, .stroke = editor->gesture.item, .pose = pose});
}

static void move(Editor *editor)
{
    set_pose(editor, (Pose){.offset = gesture_shift(&editor->gesture)});
}

static double angle_turned(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const double angle = remainder(vec2_degrees(vec2_sub(gesture->at, gesture->grip)) -
                                       vec2_degrees(vec2_sub(gesture->start, gesture->grip)),
                                   360);
    return (editor->pointer.modifiers & MODIFIER_CTRL) != 0 ? TURN_STEP * round(angle / TURN_STEP)
                                                            : angle;
}

static void turn(Editor *editor)
{
    const Vec2 center = editor->gesture.grip;
    set_pose(editor, pose_then((Pose){.offset = vec2_scale(center, -1)},
                               (Pose){center, angle_turned(editor)}));
}

static const GestureKind MOVING = {.tick = move};
static const GestureKind TURNING = {.tick = turn};

static Handle turn_handle(const Editor *editor, const FrameStroke *stroke)
{
    const double radius = preview_units(editor, stroke->shape->radius);
    return (Handle){"Turn", transform_apply(stroke->transform, stroke->shape->centroid),
                    stroke->motion.pose.angle - 90, lesser(radius, 110) + 34};
}

static const FrameStroke *selected_stroke(const Editor *editor)
{
    return editor->playback.paused ? find_stroke(editor, editor->selected) : NULL;
}

static void handles(Editor *editor)
{
    const FrameStroke *stroke = selected_stroke(editor);
    if (stroke != NULL) {
        preview_highlight(editor, stroke, THEME_AMBER);
        handle_draw_stalk(editor, turn_handle(editor, stroke));
        handle_draw(editor, turn_handle(editor, stroke), editor->gesture.kind == &TURNING);
    }
}

/* The tool */

static Gesture *take_hold(Editor *editor, const GestureKind *kind, const FrameStroke *stroke,
                          Vec2 grip)
{
    Gesture *gesture = gesture_begin(editor, kind);
    gesture->item = editor->selected = stroke->id;
    gesture->pose = stroke->motion.pose;
    gesture->grip = grip;
    return gesture;
}

static void press(Editor *editor)
{
    const FrameStroke *selected = selected_stroke(editor);
    const FrameStroke *stroke = stroke_under_pointer(editor);
    const Lamp *lamp = lamp_under_pointer(editor);
    const Vec2 at = pointer_in_scene(editor);
    editor->selected = NO_ID;
    if (selected != NULL && handle_is_under_pointer(editor, turn_handle(editor, selected))) {
        take_hold(editor, &TURNING, selected, turn_handle(editor, selected).root);
    } else if (lamp != NULL && (stroke == NULL || stroke->stroke->fixed)) {
        lamp_drag(editor, lamp);
    } else if (stroke == NULL) {
        gesture_begin(editor, &GESTURE_PAN);
    } else if (editor->playback.paused) {
        take_hold(editor, &MOVING, stroke, at);
    } else if (stroke->stroke->fixed || stroke->stroke->decor) {
        editor_notify(editor, "Pause to move fixed ink.", false);
    } else {
        take_hold(editor, &THROWING, stroke, transform_undo(stroke->transform, at))->changed = true;
    }
}

static void hover(Editor *editor)
{
    const FrameStroke *stroke = stroke_under_pointer(editor);
    if (stroke != NULL && stroke != selected_stroke(editor) &&
        (editor->playback.paused || !stroke->stroke->fixed)) {
        preview_highlight(editor, stroke, THEME_AMBER);
    }
}

const Tool TOOL_GRAB = {
    .press = press, .hover = hover, .handles = handles, .differs_when_paused = true};
