/* What the placement files share: a plan being written against one frame. */
#pragma once

#include "ink/touch.h"
#include "world/placement/placement.h"

/* The gap left beside what new ink must not touch: too thin to see, and a fall of no height. */
#define PLAN_CLEARANCE 0.3

typedef struct {
    Arena *arena;
    const Frame *frame;
    const Scene *document;
    Id next_id;
    double ink_left;
    Placement placement;
} Plan;

Plan plan_begin(Arena *arena, World *world);
Placement plan_end(Plan *plan);

void plan_mark(Plan *plan, MarkKind kind, Vec2 at);

/* Adds the stroke, with the mass that the scene's pen gives it, and returns its new id. */
Id plan_stroke(Plan *plan, Stroke stroke);

/* Adds the joint, or replaces the one with its id. Pins and welds get their marks. */
void plan_joint(Plan *plan, Joint joint);

/* Adds a plain rope along as much of the path as there is ink for, with a dot at a free end. */
void plan_rope(Plan *plan, const Vec2 *path, size_t count, double reach);

/* Makes a rope wind if either end is on a round stroke that turns on a pin. That end becomes `a`,
 * and moves to where the rope leaves the rim. */
void plan_winding(Plan *plan, Joint *rope);

/* Whether an item is a puzzle's own, which the player may not change. */
static inline bool plan_protects(const Plan *plan, bool drawn)
{
    return puzzle_rules_apply(plan->frame->settings) && !drawn;
}

static inline Joint joint_at(JointKind kind, Id a, Id b, Vec2 at)
{
    return (Joint){.kind = kind, .a = a, .b = b, .anchor_a = at, .anchor_b = at};
}

static inline PosedShape frame_stroke_shape(const FrameStroke *stroke)
{
    return (PosedShape){stroke->shape, stroke->transform};
}
