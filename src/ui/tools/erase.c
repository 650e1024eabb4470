/* The eraser takes whole things. A drag that begins on a fitting (a joint, lamp or sensor) takes
 * only fittings, so that the stroke under a pin survives an unsteady click. The ground and no-draw
 * zones are so large that only a press takes them. */
#include "render/label_layout.h"
#include "scene/item_kinds.h"
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

static const Color WARNING_COLOR = 0xFFFF5C8AU;
static const double MOST_SAMPLES = 400; /* along one move of the pointer, however far it jumps */

/* Of several things under the eraser, it takes the one in the last of these layers. */
typedef enum {
    LAYER_NONE,
    LAYER_AREA,
    LAYER_INK,
    LAYER_LABEL,
    LAYER_SENSOR,
    LAYER_JOINT,
    LAYER_LAMP
} Layer;

typedef struct {
    Layer layer;
    Id id;
    Vec2 at;
} Target;

static bool is_fitting(Target target)
{
    return target.layer > LAYER_INK;
}

static Target target_of_kind(const Editor *editor, ItemKind kind, Vec2 at)
{
    const Frame *frame = world_frame(editor->world);
    const double reach = pointer_reach(editor);
    const Target none = {LAYER_NONE, NO_ID, at};
    switch (kind) {
    case ITEM_STROKE: {
        const FrameStroke *stroke = pick_stroke(frame, at, reach);
        return stroke != NULL ? (Target){LAYER_INK, stroke->id, at} : none;
    }
    case ITEM_JOINT: {
        const Joint *joint = pick_joint(frame, at, reach);
        if (joint == NULL) {
            return none;
        }
        return (Target){LAYER_JOINT, joint->id,
                        JOINT_KINDS[joint->kind].two_anchors ? at : joint->anchor_a};
    }
    case ITEM_LAMP: {
        const Lamp *lamp = pick_lamp(frame, at, greater(reach, BULB_RADIUS));
        return lamp != NULL ? (Target){LAYER_LAMP, lamp->id, lamp->at} : none;
    }
    case ITEM_SENSOR: {
        const FrameSensor *sensor = pick_sensor(frame, at, SENSOR_RING_RADIUS);
        return sensor != NULL ? (Target){LAYER_SENSOR, sensor->id, sensor->sensor.at} : none;
    }
    case ITEM_ZONE: {
        const Zone *zone = puzzle_rules_apply(editor_settings(editor)) ? NULL : zone_at(frame, at);
        return zone != NULL ? (Target){LAYER_AREA, zone->id, at} : none;
    }
    case ITEM_LABEL: {
        const Label *label = pick_label(frame, editor->widgets.fonts, at, 0);
        return label != NULL ? (Target){LAYER_LABEL, label->id, label->at} : none;
    }
    case ITEM_JET:
        break; /* no tool makes one, so none takes one away */
    }
    return none;
}

static Target target_at(const Editor *editor, Vec2 at)
{
    Target top = {LAYER_NONE, NO_ID, at};
    KINDS_EACH (kind) {
        const Target target = target_of_kind(editor, kind, at);
        top = target.layer > top.layer ? target : top;
    }
    return top;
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
        const Target target = target_at(editor, at);
        if (is_fitting(target)) {
            take(editor, target.id);
        }
        const FrameStroke *stroke =
            takes_ink ? pick_stroke(world_frame(editor->world), at, reach) : NULL;
        if (stroke != NULL && !stroke->stroke->ground) {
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
    const Target target = target_at(editor, pointer_in_scene(editor));
    gesture_begin(editor, is_fitting(target) ? &ERASING_FITTINGS : &ERASING)->changed = true;
    take(editor, target.id);
}

static void hover(Editor *editor)
{
    const Target target = target_at(editor, pointer_in_scene(editor));
    const FrameStroke *stroke = ARRAY_FIND_ID(world_frame(editor->world)->strokes, target.id);
    if (is_fitting(target)) {
        preview_ring(editor, target.at, BULB_RADIUS, WARNING_COLOR);
    } else if (stroke != NULL &&
               (stroke->stroke->drawn || !puzzle_rules_apply(editor_settings(editor)))) {
        preview_highlight(editor, stroke, WARNING_COLOR);
    } else {
        show_eraser(editor);
    }
}

const Tool TOOL_ERASE = {.press = press, .hover = hover};
