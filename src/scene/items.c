#include "scene/items.h"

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
