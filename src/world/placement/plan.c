#include "world/placement/plan.h"

#include "scene/rules.h"

Plan plan_begin(Arena *arena, World *world)
{
    const Frame *frame = world_frame(world);
    return (Plan){.arena = arena,
                  .frame = frame,
                  .document = world_document(world),
                  .next_id = world_next_id(world),
                  .ink_left = frame->ink_left};
}

Placement plan_end(Plan *plan)
{
    const JointArray joints = plan->placement.edit.put.joints;
    if (joints.count > 1) {
        qsort(joints.items, joints.count, sizeof(Joint), compare_ids);
    }
    return plan->placement;
}

void plan_mark(Plan *plan, MarkKind kind, Vec2 at)
{
    ARENA_PUSH(plan->arena, plan->placement.marks, (Mark){kind, at});
}

Id plan_stroke(Plan *plan, Stroke stroke)
{
    const Settings *settings = plan->frame->settings;
    const double cost = rules_stroke_cost(&stroke);
    if (settings->pen_density > 0 || puzzle_rules_apply(settings)) {
        stroke.mass = settings->pen_density * cost;
    }
    stroke.id = plan->next_id++;
    plan->ink_left -= cost;
    ARENA_PUSH(plan->arena, plan->placement.edit.put.strokes, stroke);
    return stroke.id;
}

void plan_joint(Plan *plan, Joint joint)
{
    if (joint.id == NO_ID) {
        joint.id = plan->next_id++;
    }
    ARENA_PUSH(plan->arena, plan->placement.edit.put.joints, joint);
    if (JOINT_KINDS[joint.kind].rigid) {
        plan_mark(plan, JOINT_KINDS[joint.kind].locks_angle ? MARK_WELD : MARK_HINGE,
                  joint.anchor_a);
    }
}
