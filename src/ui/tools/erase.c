/* The eraser takes whole things. A drag that begins on a fitting (a joint, lamp or sensor) takes
 * only fittings, so that the stroke under a pin survives an unsteady click. The ground and no-draw
 * zones are so large that only a press takes them. */
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

static const Color WARNING_COLOR = 0xFFFF5C8AU;
static const double MOST_SAMPLES = 400; /* along one move of the pointer, however far it jumps */

typedef struct {
    Id id;
    Vec2 at;
} Fitting;

static Fitting fitting_at(const Editor *editor, Vec2 at)
{
    const Frame *frame = world_frame(editor->world);
    const double reach = pointer_reach(editor);
    const Lamp *lamp = pick_lamp(frame, at, greater(reach, BULB_RADIUS));
    const Joint *joint = pick_joint(frame, at, reach);
    const FrameSensor *sensor = pick_sensor(frame, at, SENSOR_RING_RADIUS);
    if (lamp != NULL) {
        return (Fitting){lamp->id, lamp->at};
    }
    if (joint != NULL) {
        return (Fitting){joint->id, JOINT_KINDS[joint->kind].two_anchors ? at : joint->anchor_a};
    }
    return sensor != NULL ? (Fitting){sensor->id, sensor->sensor.at} : (Fitting){NO_ID, at};
}

static void take(Editor *editor, Id id)
{
    Gesture *gesture = &editor->gesture;
    if (id == NO_ID || ids_hold(&gesture->ids, id)) {
        return;
    }
    Error error;
    if (rules_allow(world_document(editor->world), &(Edit){.erase = {&id, 1, 1}}, &error)) {
        ARRAY_PUSH(gesture->ids, id);
        ids_sort(&gesture->ids);
    } else {
        editor_notify(editor, error.message, false);
    }
}

static void sweep(Editor *editor, bool takes_ink)
{
    const Vec2Array *path = &editor->gesture.path;
    const Vec2 from = path->items[path->count - 2];
    const double reach = pointer_reach(editor);
    const int samples =
        (int)lesser(vec2_distance(from, editor->gesture.at) / reach + 1, MOST_SAMPLES);
    for (int i = 1; i <= samples && editor->gesture.dragged; i++) {
        const Vec2 at = vec2_lerp(from, editor->gesture.at, (double)i / samples);
        const FrameStroke *stroke = pick_stroke(world_frame(editor->world), at, reach);
        take(editor, fitting_at(editor, at).id);
        if (takes_ink && stroke != NULL && !stroke->stroke->ground) {
            take(editor, stroke->id);
        }
    }
}

static void sweep_fittings(Editor *editor)
{
    sweep(editor, false);
}

static void sweep_all(Editor *editor)
{
    sweep(editor, true);
}

static void erase_taken(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->ids.count > gesture->ids_sent) {
        gesture->ids_sent = gesture->ids.count;
        gesture_edit(editor, &(Edit){.erase = gesture->ids});
    }
}

static void show_eraser(Editor *editor)
{
    preview_ring(editor, pointer_in_scene(editor), pointer_reach(editor) / 2, THEME_TEXT);
}

static const GestureKind ERASING_FITTINGS = {sweep_fittings, erase_taken, .preview = show_eraser};
static const GestureKind ERASING = {sweep_all, erase_taken, .preview = show_eraser};

static void press(Editor *editor)
{
    const Vec2 at = pointer_in_scene(editor);
    const Id fitting = fitting_at(editor, at).id;
    gesture_begin(editor, fitting != NO_ID ? &ERASING_FITTINGS : &ERASING)->changed = true;
    const FrameStroke *stroke = pick_stroke(world_frame(editor->world), at, pointer_reach(editor));
    const Zone *zone = zone_under_pointer(editor);
    if (fitting != NO_ID) {
        take(editor, fitting);
    } else if (stroke != NULL) {
        take(editor, stroke->id);
    } else if (zone != NULL && !puzzle_rules_apply(editor_settings(editor))) {
        take(editor, zone->id);
    }
}

static void hover(Editor *editor)
{
    const Vec2 at = pointer_in_scene(editor);
    const Fitting fitting = fitting_at(editor, at);
    const FrameStroke *stroke = pick_stroke(world_frame(editor->world), at, pointer_reach(editor));
    if (fitting.id != NO_ID) {
        preview_ring(editor, fitting.at, BULB_RADIUS, WARNING_COLOR);
    } else if (stroke != NULL &&
               (stroke->stroke->drawn || !puzzle_rules_apply(editor_settings(editor)))) {
        preview_highlight(editor, stroke, WARNING_COLOR);
    } else {
        show_eraser(editor);
    }
}

const Tool TOOL_ERASE = {.press = press, .hover = hover};
