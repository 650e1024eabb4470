#include "world/pick.h"

#include "base/segment.h"
#include "ink/touch.h"
#include "world/fittings.h"

/* The best so far. Items are offered oldest first. */
typedef struct {
    const void *item;
    double distance;
} Nearest;

static void offer(Nearest *nearest, const void *item, double distance)
{
    if (distance <= nearest->distance) {
        *nearest = (Nearest){item, distance};
    }
}

double pick_stroke_distance(const FrameStroke *stroke, Vec2 at, double reach)
{
    const Vec2 point = transform_undo(stroke->transform, at);
    return box_contains(box_grow(stroke->shape->bounds, reach), point)
               ? greater(ink_distance(stroke->shape, point), 0)
               : INFINITY;
}

const FrameStroke *pick_stroke(const Frame *frame, Vec2 at, double reach)
{
    Nearest nearest = {NULL, reach};
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        offer(&nearest, stroke, pick_stroke_distance(stroke, at, reach));
    }
    return nearest.item;
}

static double joint_distance(const Joint *joint, Vec2 at)
{
    if (joint->path_count < 2) {
        return segment_distance(joint->anchor_a, joint->anchor_b, at);
    }
    double least = INFINITY;
    for (size_t i = 1; i < joint->path_count; i++) {
        least = lesser(least, segment_distance(joint->path[i - 1], joint->path[i], at));
    }
    return least;
}

const Joint *pick_joint(const Frame *frame, Vec2 at, double reach)
{
    Nearest nearest = {NULL, reach};
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        offer(&nearest, joint, joint->bare ? INFINITY : joint_distance(joint, at));
    }
    return nearest.item;
}

const Joint *pick_joint_of_kind(const Frame *frame, JointKind kind, Vec2 at, double reach)
{
    Nearest nearest = {NULL, reach};
    ARRAY_EACH (const Joint, joint, frame->items.joints) {
        if (joint->kind == kind) {
            offer(&nearest, joint, joint_distance(joint, at));
        }
    }
    return nearest.item;
}

const Lamp *pick_lamp(const Frame *frame, Vec2 at, double reach)
{
    Nearest nearest = {NULL, reach};
    ARRAY_EACH (const Lamp, lamp, frame->items.lamps) {
        offer(&nearest, lamp, vec2_distance(lamp->at, at));
    }
    return nearest.item;
}

const Tap *pick_tap(const Frame *frame, Vec2 at, double reach)
{
    const Tap *nearest = NULL;
    ARRAY_EACH (const Tap, tap, frame->items.taps) {
        const Vec2 middle = vec2_along(tap->at, vec2_from_degrees(tap->direction), -TAP_LENGTH / 2);
        const double distance = vec2_distance(middle, at) - TAP_LENGTH / 2;
        if (distance <= reach) {
            nearest = tap;
            reach = distance;
        }
    }
    return nearest;
}

const FrameSensor *pick_sensor(const Frame *frame, Vec2 at, double reach)
{
    Nearest nearest = {NULL, reach};
    ARRAY_EACH (const FrameSensor, sensor, frame->sensors) {
        offer(&nearest, sensor, vec2_distance(sensor->sensor.at, at));
    }
    return nearest.item;
}
