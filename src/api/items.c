/* The public functions that add, change and remove strokes, lamps and joints. */
#include "api/internal.h"

#include <string.h>

#include "ink/simplify.h"
#include "scene/limits.h"

lb_status lb_add_stroke(lb_world *world, const lb_stroke *stroke, lb_id *id, lb_error *error)
{
    static const Material materials[] = {
        [LB_INK] = MATERIAL_INK, [LB_MIRROR] = MATERIAL_MIRROR, [LB_GLASS] = MATERIAL_GLASS};
    REQUIRE(world, error);
    REQUIRE_SIZED(stroke, FIRST_STROKE_SIZE, error);
    lb_stroke whole = LB_STROKE_INIT;
    stroke = memcpy(&whole, stroke, stroke->size);
    REQUIRE(stroke->points, error);
    if (stroke->point_count > LIMIT_POINTS) {
        return api_refuse(error, "points: %zu is past the limit of %d", stroke->point_count,
                          LIMIT_POINTS);
    }
    if ((size_t)stroke->material >= COUNT_OF(materials)) {
        return api_refuse(error, "material: there is no material %d", (int)stroke->material);
    }
    arena_reset(&world->scratch);
    Vec2 *points = ARENA_TAKE(&world->scratch, Vec2, stroke->point_count);
    for (size_t i = 0; i < stroke->point_count; i++) {
        points[i] = from_point(stroke->points[i]);
    }
    Stroke made = {.id = world_next_id(world->world),
                   .points = points,
                   .point_count = stroke->point_count,
                   .width = stroke->width,
                   .material = materials[stroke->material],
                   .color = from_color(stroke->color),
                   .index = stroke->index != 0 ? stroke->index : 1,
                   .dispersion = stroke->dispersion,
                   .mass = stroke->mass,
                   .density = stroke->density,
                   .group = stroke->group,
                   .trail = stroke->trail,
                   .friction = stroke->friction,
                   .bounce = stroke->bounce,
                   .velocity = from_point(stroke->velocity),
                   .spin = stroke->spin,
                   .fixed = stroke->fixed,
                   .filled = stroke->filled,
                   .decor = stroke->decor};
    Error cause;
    if (!ITEM_KINDS[ITEM_STROKE].check(&made, &cause)) {
        return api_fail(LB_INVALID, &cause, error);
    }
    if (stroke->smooth) {
        const Vec2Array line = ink_simplify(&world->scratch, points, stroke->point_count, 1);
        made.points = line.items;
        made.point_count = line.count;
    }
    return api_put(world, (Items){.strokes = {&made, 1, 1}}, id, error);
}

/* `made` has the id, and all that an lb_lamp does not say. */
static lb_status put_lamp(lb_world *world, Lamp made, const lb_lamp *lamp, lb_id *id,
                          lb_error *error)
{
    REQUIRE_SIZED(lamp, FIRST_LAMP_SIZE, error);
    lb_lamp whole = {.beam = made.beam};
    lamp = memcpy(&whole, lamp, lamp->size);
    made.beam = lamp->beam;
    made.on = lamp->on;
    made.at = from_point(lamp->at);
    made.color = color_with_alpha(lamp->color, 1);
    made.intensity = lamp->intensity;
    made.reach = lamp->reach;
    made.radius = lamp->radius;
    made.direction = lamp->direction;
    made.spread = lamp->spread;
    return api_put(world, (Items){.lamps = {&made, 1, 1}}, id, error);
}

lb_status lb_add_lamp(lb_world *world, const lb_lamp *lamp, lb_id *id, lb_error *error)
{
    REQUIRE(world, error);
    return put_lamp(world, (Lamp){.id = world_next_id(world->world)}, lamp, id, error);
}

lb_status lb_set_lamp(lb_world *world, lb_id id, const lb_lamp *lamp, lb_error *error)
{
    REQUIRE(world, error);
    const Lamp *old = ARRAY_FIND_ID(world_document(world->world)->items.lamps, id);
    return old != NULL && world_has(world->world, id)
               ? put_lamp(world, *old, lamp, NULL, error)
               : api_refuse(error, "id: there is no lamp %u", (unsigned)id);
}

lb_status lb_add_joint(lb_world *world, const lb_joint *joint, lb_id *id, lb_error *error)
{
    static const JointKind kinds[] = {[LB_PIN] = JOINT_PIN,
                                      [LB_WELD] = JOINT_WELD,
                                      [LB_ROPE] = JOINT_ROPE,
                                      [LB_MOTOR] = JOINT_PIN,
                                      [LB_SPRING] = JOINT_SPRING};
    static const DriveAxis axes[] = {
        [LB_DRIVE_NONE] = DRIVE_NONE, [LB_DRIVE_X] = DRIVE_X, [LB_DRIVE_Y] = DRIVE_Y};
    REQUIRE(world, error);
    REQUIRE_SIZED(joint, FIRST_JOINT_SIZE, error);
    lb_joint whole = LB_JOINT_INIT;
    joint = memcpy(&whole, joint, joint->size);
    if ((size_t)joint->drive >= COUNT_OF(axes)) {
        return api_refuse(error, "drive: there is no axis %d", (int)joint->drive);
    }
    if ((size_t)joint->kind >= COUNT_OF(kinds)) {
        return api_refuse(error, "kind: there is no kind %d", (int)joint->kind);
    }
    const Vec2 at = from_point(joint->at);
    Joint made = {.id = world_next_id(world->world),
                  .kind = kinds[joint->kind],
                  .a = joint->a,
                  .b = joint->b,
                  .anchor_a = at,
                  .anchor_b = at};
    if (JOINT_KINDS[made.kind].two_anchors) {
        made.anchor_b = from_point(joint->to);
        made.length = joint->length != 0 ? joint->length : vec2_distance(at, made.anchor_b);
    }
    switch (joint->kind) {
    case LB_MOTOR:
        made.motorized = true;
        made.motor = joint->speed;
        made.drive = axes[joint->drive];
        break;
    case LB_ROPE:
        made.winds = joint->winds;
        break;
    case LB_SPRING:
        made.stiffness = joint->stiffness;
        made.damping = joint->damping;
        break;
    case LB_PIN:
    case LB_WELD:
        break;
    }
    return api_put(world, (Items){.joints = {&made, 1, 1}}, id, error);
}

lb_status lb_set_motor(lb_world *world, lb_id id, double speed, lb_error *error)
{
    REQUIRE(world, error);
    const Joint *old = ARRAY_FIND_ID(world_frame(world->world)->items.joints, id);
    if (old == NULL || !old->motorized) {
        return api_refuse(error, "id: there is no motor %u", (unsigned)id);
    }
    Joint made = *old;
    made.motor = speed;
    return api_put(world, (Items){.joints = {&made, 1, 1}}, NULL, error);
}

lb_status lb_drive(lb_world *world, double x, double y, lb_error *error)
{
    REQUIRE(world, error);
    return api_input(world, &(Input){.kind = INPUT_DRIVE, .axes = {x, y}}, error);
}

lb_status lb_remove(lb_world *world, lb_id id, lb_error *error)
{
    REQUIRE(world, error);
    if (!world_has(world->world, id)) {
        return api_refuse(error, "id: there is no item %u", (unsigned)id);
    }
    return api_input(world, &(Input){.kind = INPUT_EDIT, .edit = &(Edit){.erase = {&id, 1, 1}}},
                     error);
}

lb_status lb_grab(lb_world *world, lb_id stroke, lb_point at, lb_error *error)
{
    REQUIRE(world, error);
    const FrameStroke *found = ARRAY_FIND_ID(world_frame(world->world)->strokes, stroke);
    if (found == NULL || found->stroke->fixed || found->stroke->decor) {
        return api_refuse(error, "stroke: there is no loose stroke %u", (unsigned)stroke);
    }
    return api_input(world, &(Input){.kind = INPUT_GRAB, .stroke = stroke, .at = from_point(at)},
                     error);
}

lb_status lb_pull(lb_world *world, lb_point at, lb_error *error)
{
    REQUIRE(world, error);
    return api_input(world, &(Input){.kind = INPUT_PULL, .at = from_point(at)}, error);
}

lb_status lb_release(lb_world *world, lb_error *error)
{
    REQUIRE(world, error);
    return api_input(world, &(Input){.kind = INPUT_RELEASE}, error);
}
