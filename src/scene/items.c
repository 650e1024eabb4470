#include "scene/items.h"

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
