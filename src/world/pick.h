/* What is under the pointer. Each gives the nearest within `reach`, the newest on a tie, or NULL.
 */
#pragma once

#include "world/frame.h"

const FrameStroke *pick_stroke(const Frame *frame, Vec2 at, double reach);
const Joint *pick_joint(const Frame *frame, Vec2 at, double reach);
const Joint *pick_joint_of_kind(const Frame *frame, JointKind kind, Vec2 at, double reach);
const Lamp *pick_lamp(const Frame *frame, Vec2 at, double reach);
const Tap *pick_tap(const Frame *frame, Vec2 at, double reach);
const FrameSensor *pick_sensor(const Frame *frame, Vec2 at, double reach);

/* From `at` to the stroke's ink: 0 inside it, and perhaps INFINITY beyond `reach`. */
double pick_stroke_distance(const FrameStroke *stroke, Vec2 at, double reach);

/* Whether two joints of a frame are hinges in one place, which look like one pin. */
static inline bool joints_share_pin(const Joint *a, const Joint *b)
{
    return a->kind == JOINT_PIN && b->kind == JOINT_PIN &&
           vec2_distance(a->anchor_a, b->anchor_a) < 1;
}
