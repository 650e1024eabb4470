/* The public functions that read strokes and lamps back. */
#include "api/internal.h"

#include <string.h>

static Id named(const Items *items, const char *name)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, items, kind) {
            if (item_name(kind, item) != NULL && strcmp(item_name(kind, item), name) == 0) {
                return item_id(item);
            }
        }
    }
    return NO_ID;
}

lb_id lb_find(lb_world *world, const char *name)
{
    if (world == NULL || name == NULL) {
        return NO_ID;
    }
    const Id id = named(&world_document(world->world)->items, name);
    return world_has(world->world, id) ? id : NO_ID;
}

size_t lb_list_lamps(lb_world *world, lb_id *ids, size_t capacity)
{
    return api_list(world, ITEM_LAMP, ids, capacity);
}

size_t lb_list_strokes(lb_world *world, lb_id *ids, size_t capacity)
{
    if (world == NULL) {
        return 0;
    }
    const FrameStrokeArray *strokes = &world_frame(world->world)->strokes;
    for (size_t i = 0; ids != NULL && i < capacity && i < strokes->count; i++) {
        ids[i] = strokes->items[i].id;
    }
    return strokes->count;
}

lb_status lb_get_pose(lb_world *world, lb_id stroke, lb_pose *pose, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE_SIZED(pose, FIRST_POSE_SIZE, error);
    const Frame *frame = world_frame(world->world);
    const FrameStroke *found = ARRAY_FIND_ID(frame->strokes, stroke);
    if (found == NULL) {
        return api_refuse(error, "stroke: there is no stroke %u in the world", (unsigned)stroke);
    }
    const Motion *motion = &found->motion;
    const bool moves = !found->stroke->fixed && !found->stroke->decor;
    const lb_pose whole = {
        .size = pose->size,
        .offset = to_point(motion->pose.offset),
        .angle = motion->pose.angle,
        .center = to_point(transform_apply(found->transform, found->shape->centroid)),
        .velocity = to_point(moves ? motion->velocity : vec2(0, 0)),
        .spin = moves ? motion->spin : 0,
        .asleep = motion->asleep,
        .mass = live_stroke_mass(&(LiveStroke){stroke, found->stroke, found->shape, *motion},
                                 frame->settings)};
    memcpy(pose, &whole, whole.size);
    return LB_OK;
}

lb_status lb_get_stroke(lb_world *world, lb_id id, lb_stroke *stroke, lb_error *error)
{
    static const lb_material materials[] = {
        [MATERIAL_INK] = LB_INK, [MATERIAL_MIRROR] = LB_MIRROR, [MATERIAL_GLASS] = LB_GLASS};
    REQUIRE(world, error);
    REQUIRE_SIZED(stroke, FIRST_STROKE_SIZE, error);
    const FrameStroke *found = ARRAY_FIND_ID(world_frame(world->world)->strokes, id);
    if (found == NULL) {
        return api_refuse(error, "id: there is no stroke %u", (unsigned)id);
    }
    const Stroke *own = found->stroke;
    arena_reset(&world->line);
    lb_point *points = ARENA_TAKE(&world->line, lb_point, own->point_count);
    for (size_t i = 0; i < own->point_count; i++) {
        points[i] = to_point(own->points[i]);
    }
    const lb_stroke whole = {.size = stroke->size,
                             .points = points,
                             .point_count = own->point_count,
                             .width = own->width,
                             .fixed = own->fixed,
                             .filled = own->filled,
                             .decor = own->decor,
                             .material = materials[own->material],
                             .color = to_color(own->color),
                             .friction = own->friction,
                             .bounce = own->bounce,
                             .velocity = to_point(own->velocity),
                             .spin = own->spin,
                             .mass = own->mass,
                             .density = own->density,
                             .group = own->group,
                             .trail = own->trail,
                             .index = own->index,
                             .dispersion = own->dispersion};
    memcpy(stroke, &whole, whole.size);
    return LB_OK;
}

lb_status lb_get_lamp(lb_world *world, lb_id id, lb_lamp *lamp, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE_SIZED(lamp, FIRST_LAMP_SIZE, error);
    const Lamp *found = ARRAY_FIND_ID(world_frame(world->world)->items.lamps, id);
    if (found == NULL) {
        return api_refuse(error, "id: there is no lamp %u", (unsigned)id);
    }
    const lb_lamp whole = {.size = lamp->size,
                           .at = to_point(found->at),
                           .on = found->on,
                           .color = to_color(found->color),
                           .intensity = found->intensity,
                           .reach = found->reach,
                           .radius = found->radius,
                           .direction = found->direction,
                           .spread = found->spread,
                           .beam = found->beam};
    memcpy(lamp, &whole, whole.size);
    return LB_OK;
}
