#include "scene/items.h"

bool joints_act_alike(const Joint *first, const Joint *second)
{
    return first->kind == second->kind && first->a == second->a && first->b == second->b &&
           vec2_equal(first->anchor_a, second->anchor_a) &&
           vec2_equal(first->anchor_b, second->anchor_b) && first->motorized == second->motorized &&
           first->motor == second->motor && first->friction == second->friction &&
           first->length == second->length;
}

bool jets_act_alike(const JetArray *first, const JetArray *second)
{
    bool alike = first->count == second->count;
    for (size_t i = 0; alike && i < first->count; i++) {
        const Jet *a = &first->items[i];
        const Jet *b = &second->items[i];
        alike = vec2_equal(a->at, b->at) && vec2_equal(a->size, b->size) &&
                vec2_equal(a->force, b->force);
    }
    return alike;
}
