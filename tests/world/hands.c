#include "world/hands.h"

#include "support/check.h"

void give(World *world, Input input)
{
    Error error;
    require(world_input(world, &input, &error), "refused: %s", error.message);
}

Id draw_stick(World *world, Vec2 from, Vec2 to)
{
    Stroke stroke = stroke_default();
    stroke.id = world_next_id(world);
    stroke.points = (Vec2[]){from, to};
    stroke.point_count = 2;
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.strokes = {&stroke, 1, 1}}});
    return stroke.id;
}

Id add_joint(World *world, JointKind kind, Id a, Id b, Vec2 at)
{
    Joint joint = {
        .id = world_next_id(world), .kind = kind, .a = a, .b = b, .anchor_a = at, .anchor_b = at};
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.joints = {&joint, 1, 1}}});
    return joint.id;
}

void erase_item(World *world, Id id)
{
    give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.erase = {&id, 1, 1}}});
}

const FrameStroke *in_play(World *world, Id id)
{
    const Frame *frame = world_frame(world);
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, id);
    require(stroke != NULL, "stroke %u is not in play", (unsigned)id);
    return stroke;
}

Vec2 tip_of(World *world, Id id)
{
    const FrameStroke *stroke = in_play(world, id);
    return transform_apply(stroke->transform, stroke->stroke->points[0]);
}
