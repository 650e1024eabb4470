#include "scene/items.h"

uint32_t strokes_next_group(const StrokeArray *strokes)
{
    uint32_t highest = 0;
    ARRAY_EACH (const Stroke, stroke, *strokes) {
        /* The upper half is left to files, so that counting on from here cannot overflow. */
        highest = stroke->group > highest && stroke->group < INT32_MAX ? stroke->group : highest;
    }
    return highest + 1;
}

void joint_reverse(Arena *arena, Joint *joint)
{
    const Joint was = *joint;
    Vec2 *path = ARENA_TAKE(arena, Vec2, was.path_count);
    for (size_t i = 0; i < was.path_count; i++) {
        path[i] = was.path[was.path_count - 1 - i];
    }
    joint->path = path;
    joint->a = was.b;
    joint->b = was.a;
    joint->anchor_a = was.anchor_b;
    joint->anchor_b = was.anchor_a;
    joint->twist = 0 - was.twist;
    joint->motor = 0 - was.motor;
    joint->winds = false;
}

bool strokes_share_shape(const Stroke *first, const Stroke *second)
{
    return first->points == second->points && first->point_count == second->point_count &&
           first->width == second->width && first->filled == second->filled;
}

bool strokes_collide_alike(const Stroke *first, const Stroke *second)
{
    return strokes_share_shape(first, second) && first->fixed == second->fixed &&
           first->decor == second->decor && first->group == second->group;
}

bool strokes_act_alike(const Stroke *first, const Stroke *second)
{
    return strokes_collide_alike(first, second) && first->mass == second->mass &&
           first->density == second->density && first->friction == second->friction &&
           first->bounce == second->bounce;
}

bool joints_act_alike(const Joint *first, const Joint *second)
{
    return first->kind == second->kind && first->a == second->a && first->b == second->b &&
           vec2_equal(first->anchor_a, second->anchor_a) &&
           vec2_equal(first->anchor_b, second->anchor_b) && first->motorized == second->motorized &&
           first->motor == second->motor && first->friction == second->friction &&
           first->length == second->length && first->drive == second->drive &&
           first->winds == second->winds && first->stiffness == second->stiffness &&
           first->damping == second->damping;
}
