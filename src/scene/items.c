#include "scene/items.h"

Stroke stroke_default(void)
{
    return (Stroke){.width = 10, .friction = 0.5};
}

Lamp lamp_default(void)
{
    return (Lamp){.color = COLOR_WHITE,
                  .intensity = 1,
                  .reach = 900,
                  .radius = 12,
                  .direction = 90,
                  .spread = 360};
}

Sensor sensor_default(void)
{
    return (Sensor){.threshold = 0.25};
}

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

Items items_share(Arena *arena, const Items *items)
{
    Items copy = *items;
    ARENA_DETACH(arena, copy.strokes);
    ARENA_DETACH(arena, copy.joints);
    ARENA_DETACH(arena, copy.lamps);
    ARENA_DETACH(arena, copy.sensors);
    ARENA_DETACH(arena, copy.zones);
    ARENA_DETACH(arena, copy.jets);
    return copy;
}

Items items_clone(Arena *arena, const Items *items)
{
    Items copy = items_share(arena, items);
    ARRAY_EACH (Stroke, stroke, copy.strokes) {
        stroke->name = arena_text(arena, stroke->name);
        stroke->points = ARENA_COPY(arena, stroke->points, stroke->point_count);
    }
    ARRAY_EACH (Joint, joint, copy.joints) {
        joint->name = arena_text(arena, joint->name);
        joint->path = ARENA_COPY(arena, joint->path, joint->path_count);
    }
    ARRAY_EACH (Lamp, lamp, copy.lamps) {
        lamp->name = arena_text(arena, lamp->name);
    }
    ARRAY_EACH (Sensor, sensor, copy.sensors) {
        sensor->name = arena_text(arena, sensor->name);
    }
    return copy;
}

#define LAST_ID(array) ((array).count > 0 ? (array).items[(array).count - 1].id : NO_ID)

Id items_last_id(const Items *items)
{
    const Id ids[] = {LAST_ID(items->strokes), LAST_ID(items->joints), LAST_ID(items->lamps),
                      LAST_ID(items->sensors), LAST_ID(items->zones),  LAST_ID(items->jets)};
    Id last = NO_ID;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        last = ids[i] > last ? ids[i] : last;
    }
    return last;
}

bool items_hold(const Items *items, Id id)
{
    return ARRAY_FIND_ID(items->strokes, id) != NULL || ARRAY_FIND_ID(items->joints, id) != NULL ||
           ARRAY_FIND_ID(items->lamps, id) != NULL || ARRAY_FIND_ID(items->sensors, id) != NULL ||
           ARRAY_FIND_ID(items->zones, id) != NULL || ARRAY_FIND_ID(items->jets, id) != NULL;
}

/* What a reference to a stroke becomes under items_renumber. */
static Id renumbered(Id id, const Items *items, Id first, const Items *outer)
{
    const Stroke *own = ARRAY_FIND_ID(items->strokes, id);
    if (own != NULL) {
        return first + (Id)(own - items->strokes.items);
    }
    return outer != NULL ? renumbered(id, outer, 1, NULL) : id;
}

#define NUMBER(array, next)                                                                        \
    for (size_t i = 0; i < (array).count; i++) {                                                   \
        (array).items[i].id = (next)++;                                                            \
    }

void items_renumber(Items *items, Id first, const Items *outer)
{
    ARRAY_EACH (Joint, joint, items->joints) {
        joint->a = renumbered(joint->a, items, first, outer);
        joint->b = renumbered(joint->b, items, first, outer);
    }
    ARRAY_EACH (Lamp, lamp, items->lamps) {
        lamp->on = renumbered(lamp->on, items, first, outer);
    }
    ARRAY_EACH (Sensor, sensor, items->sensors) {
        sensor->on = renumbered(sensor->on, items, first, outer);
    }
    Id next = first;
    NUMBER(items->strokes, next)
    NUMBER(items->joints, next)
    NUMBER(items->lamps, next)
    NUMBER(items->sensors, next)
    NUMBER(items->zones, next)
    NUMBER(items->jets, next)
}
