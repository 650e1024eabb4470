/* The hand: drags and throws while the world runs, and moves and turns while it is paused. */
#include "ui/handle.h"
#include "ui/internal.h"
#include "ui/preview.h"
#include "ui/tips.h"
#include "world/pick.h"

static const double TURN_STEP = 15; /* degrees, with Ctrl */

static const FrameStroke *find_stroke(const Ui *ui, Id id)
{
    return ARRAY_FIND_ID(world_frame(ui->world)->strokes, id);
}

/* A lamp stands in for the stroke that carries it, which may be only a dot. */
static const FrameStroke *stroke_under_pointer(const Ui *ui)
{
    const Lamp *lamp = lamp_under_pointer(ui);
    const FrameStroke *stroke =
        lamp != NULL ? find_stroke(ui, lamp->on)
                     : pick_stroke(world_frame(ui->world), pointer_in_scene(ui), pointer_reach(ui));
    return stroke != NULL && !stroke->stroke->ground ? stroke : NULL;
}

/* Throwing */

static void pull(Ui *ui)
{
    Gesture *gesture = &ui->gesture;
    if (gesture->logged) {
        ui_send(ui, (Input){.kind = INPUT_PULL, .at = gesture->at});
    } else if (ui_send(ui, (Input){INPUT_GRAB, .stroke = gesture->item, .at = gesture->start})) {
        gesture->logged = true;
        gesture->changed = gesture->dragged;
    } else {
        gesture->kind = NULL;
    }
}

static void let_go(Ui *ui)
{
    if (ui->gesture.logged) {
        ui_send(ui, (Input){.kind = INPUT_RELEASE});
        tip_give(ui, TIP_GRAB);
    }
}

static void show_tether(Ui *ui)
{
    const FrameStroke *stroke = find_stroke(ui, ui->gesture.item);
    if (stroke != NULL) {
        const Vec2 held = transform_apply(stroke->transform, ui->gesture.grip);
        preview_guide(ui, (const Vec2[]){held, ui->gesture.at}, 2);
        preview_ring(ui, held, 2, THEME_AMBER);
    }
}

static const GestureKind THROWING = {
    .tick = pull, .finish = let_go, .cancel = let_go, .preview = show_tether};

/* Moving and turning */

static void set_pose(Ui *ui, Pose change)
{
    const Pose pose = pose_then(ui->gesture.pose, change);
    gesture_send(ui, (Input){INPUT_MOVE, .stroke = ui->gesture.item, .pose = pose});
}

static void move(Ui *ui)
{
    set_pose(ui, (Pose){.offset = gesture_shift(&ui->gesture)});
}

static double angle_turned(const Ui *ui)
{
    const Gesture *gesture = &ui->gesture;
    const double angle = remainder(vec2_degrees(vec2_sub(gesture->at, gesture->grip)) -
                                       vec2_degrees(vec2_sub(gesture->start, gesture->grip)),
                                   360);
    return (ui->pointer.modifiers & MODIFIER_CTRL) != 0 ? TURN_STEP * round(angle / TURN_STEP)
                                                        : angle;
}

static void turn(Ui *ui)
{
    const Vec2 center = ui->gesture.grip;
    set_pose(ui,
             pose_then((Pose){.offset = vec2_scale(center, -1)}, (Pose){center, angle_turned(ui)}));
}

static const GestureKind MOVING = {.tick = move};
static const GestureKind TURNING = {.tick = turn};

static Handle turn_handle(const Ui *ui, const FrameStroke *stroke)
{
    const double radius = preview_units(ui, stroke->shape->radius);
    return (Handle){"Turn", transform_apply(stroke->transform, stroke->shape->centroid),
                    stroke->motion.pose.angle - 90, lesser(radius, 110) + 34};
}

static const FrameStroke *selected_stroke(const Ui *ui)
{
    return ui->playback.paused ? find_stroke(ui, ui->selected) : NULL;
}

static void handles(Ui *ui)
{
    const FrameStroke *stroke = selected_stroke(ui);
    if (stroke != NULL) {
        preview_highlight(ui, stroke, THEME_AMBER);
        handle_draw_stalk(ui, turn_handle(ui, stroke));
        handle_draw(ui, turn_handle(ui, stroke), ui->gesture.kind == &TURNING);
    }
}

/* The tool */

static Gesture *take_hold(Ui *ui, const GestureKind *kind, const FrameStroke *stroke, Vec2 grip)
{
    Gesture *gesture = gesture_begin(ui, kind);
    gesture->item = ui->selected = stroke->id;
    gesture->pose = stroke->motion.pose;
    gesture->grip = grip;
    return gesture;
}

static void press(Ui *ui)
{
    const FrameStroke *selected = selected_stroke(ui);
    const FrameStroke *stroke = stroke_under_pointer(ui);
    const Lamp *lamp = lamp_under_pointer(ui);
    const Vec2 at = pointer_in_scene(ui);
    ui->selected = NO_ID;
    if (selected != NULL && handle_is_under_pointer(ui, turn_handle(ui, selected))) {
        take_hold(ui, &TURNING, selected, turn_handle(ui, selected).root);
    } else if (lamp != NULL && (stroke == NULL || stroke->stroke->fixed)) {
        lamp_drag(ui, lamp);
    } else if (stroke == NULL) {
        gesture_begin(ui, &GESTURE_PAN);
    } else if (ui->playback.paused) {
        take_hold(ui, &MOVING, stroke, at);
    } else if (stroke->stroke->fixed || stroke->stroke->decor) {
        ui_notify(ui, "Pause to move fixed ink.", false);
    } else {
        take_hold(ui, &THROWING, stroke, transform_undo(stroke->transform, at))->changed = true;
    }
}

static void hover(Ui *ui)
{
    const FrameStroke *stroke = stroke_under_pointer(ui);
    if (stroke != NULL && stroke != selected_stroke(ui) &&
        (ui->playback.paused || !stroke->stroke->fixed)) {
        preview_highlight(ui, stroke, THEME_AMBER);
    }
}

const Tool TOOL_GRAB = {.press = press, .hover = hover, .handles = handles};
