/* The eraser takes whole things. A drag that begins on a fitting (a joint, lamp or sensor) takes
 * only fittings, so that the stroke under a pin survives an unsteady click. The ground and no-draw
 * zones are so large that only a press takes them. */
#include "scene/rules.h"
#include "ui/internal.h"
#include "ui/preview.h"
#include "world/fittings.h"
#include "world/pick.h"

static const Color WARNING_COLOR = 0xFFFF5C8AU;
static const double MOST_SAMPLES = 400; /* along one move of the pointer, however far it jumps */

typedef struct {
    Id id;
    Vec2 at;
} Fitting;

static Fitting fitting_at(const Ui *ui, Vec2 at)
{
    const Frame *frame = world_frame(ui->world);
    const double reach = pointer_reach(ui);
    const Lamp *lamp = pick_lamp(frame, at, greater(reach, BULB_RADIUS));
    const Joint *joint = pick_joint(frame, at, reach);
    const FrameSensor *sensor = pick_sensor(frame, at, SENSOR_RING_RADIUS);
    if (lamp != NULL) {
        return (Fitting){lamp->id, lamp->at};
    }
    if (joint != NULL) {
        return (Fitting){joint->id, joint->kind == JOINT_ROPE ? at : joint->anchor_a};
    }
    return sensor != NULL ? (Fitting){sensor->id, sensor->sensor.at} : (Fitting){NO_ID, at};
}

static void take(Ui *ui, Id id)
{
    Gesture *gesture = &ui->gesture;
    if (id == NO_ID || ids_hold(&gesture->ids, id)) {
        return;
    }
    Error error;
    if (rules_allow(world_document(ui->world), &(Edit){.erase = {&id, 1, 1}}, &error)) {
        ARRAY_PUSH(gesture->ids, id);
        ids_sort(&gesture->ids);
    } else {
        ui_notify(ui, error.message, false);
    }
}

static void sweep(Ui *ui, bool takes_ink)
{
    const Vec2Array *path = &ui->gesture.path;
    const Vec2 from = path->items[path->count - 2];
    const double reach = pointer_reach(ui);
    const int samples = (int)lesser(vec2_distance(from, ui->gesture.at) / reach + 1, MOST_SAMPLES);
    for (int i = 1; i <= samples && ui->gesture.dragged; i++) {
        const Vec2 at = vec2_lerp(from, ui->gesture.at, (double)i / samples);
        const FrameStroke *stroke = pick_stroke(world_frame(ui->world), at, reach);
        take(ui, fitting_at(ui, at).id);
        if (takes_ink && stroke != NULL && !stroke->stroke->ground) {
            take(ui, stroke->id);
        }
    }
}

static void sweep_fittings(Ui *ui)
{
    sweep(ui, false);
}

static void sweep_all(Ui *ui)
{
    sweep(ui, true);
}

static void erase_taken(Ui *ui)
{
    Gesture *gesture = &ui->gesture;
    if (gesture->ids.count > gesture->ids_sent) {
        gesture->ids_sent = gesture->ids.count;
        gesture_edit(ui, &(Edit){.erase = gesture->ids});
    }
}

static void show_eraser(Ui *ui)
{
    preview_ring(ui, pointer_in_scene(ui), pointer_reach(ui) / 2, THEME_TEXT);
}

static const GestureKind ERASING_FITTINGS = {sweep_fittings, erase_taken, .preview = show_eraser};
static const GestureKind ERASING = {sweep_all, erase_taken, .preview = show_eraser};

static void press(Ui *ui)
{
    const Vec2 at = pointer_in_scene(ui);
    const Id fitting = fitting_at(ui, at).id;
    gesture_begin(ui, fitting != NO_ID ? &ERASING_FITTINGS : &ERASING)->changed = true;
    const FrameStroke *stroke = pick_stroke(world_frame(ui->world), at, pointer_reach(ui));
    const Zone *zone = zone_under_pointer(ui);
    if (fitting != NO_ID) {
        take(ui, fitting);
    } else if (stroke != NULL) {
        take(ui, stroke->id);
    } else if (zone != NULL && !puzzle_rules_apply(ui_settings(ui))) {
        take(ui, zone->id);
    }
}

static void hover(Ui *ui)
{
    const Vec2 at = pointer_in_scene(ui);
    const Fitting fitting = fitting_at(ui, at);
    const FrameStroke *stroke = pick_stroke(world_frame(ui->world), at, pointer_reach(ui));
    if (fitting.id != NO_ID) {
        preview_ring(ui, fitting.at, BULB_RADIUS, WARNING_COLOR);
    } else if (stroke != NULL && (stroke->stroke->drawn || !puzzle_rules_apply(ui_settings(ui)))) {
        preview_highlight(ui, stroke, WARNING_COLOR);
    } else {
        show_eraser(ui);
    }
}

const Tool TOOL_ERASE = {.press = press, .hover = hover};
