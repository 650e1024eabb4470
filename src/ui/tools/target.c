#include "ui/tools/target.h"

#include "render/label_layout.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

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
        /* A pin is drawn over the ropes and springs that end on it. */
        const Joint *pin = pick_joint_of_kind(frame, JOINT_PIN, at, lesser(reach, PIN_RADIUS));
        const Joint *joint = pin != NULL && !pin->bare ? pin : pick_joint(frame, at, reach);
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
    case ITEM_TAP: {
        const Tap *tap = pick_tap(frame, at, reach / 2);
        return tap != NULL ? (Target){LAYER_TAP, tap->id, tap->at} : none;
    }
    case ITEM_JET:
        break; /* it cannot be seen well enough to be meant */
    }
    return none;
}

Target target_at(const Editor *editor, Vec2 at, Layer below)
{
    Target top = {LAYER_NONE, NO_ID, at};
    KINDS_EACH (kind) {
        const Target target = target_of_kind(editor, kind, at);
        top = target.layer > top.layer && target.layer < below ? target : top;
    }
    return top;
}
