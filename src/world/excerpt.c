#include "world/excerpt.h"

#include "world/internal.h"

IdArray excerpt_joined(Arena *arena, const World *world, const IdArray *ids, Joined how)
{
    return joint_graph_component(&world->live, world_scene(world), ids->items, ids->count, how,
                                 arena);
}

static bool is_background(const Items *all, Id id)
{
    const Stroke *stroke = ARRAY_FIND_ID(all->strokes, id);
    return stroke == NULL || stroke->fixed;
}

/* Returns whether the joint can come along. */
static bool detach_joint(Arena *arena, const Items *all, const IdArray *ids, Joint *joint)
{
    if (!ids_hold(ids, joint->a)) {
        joint_reverse(arena, joint);
    }
    if (ids_hold(ids, joint->b)) {
        return true;
    }
    const Id left = joint->b;
    joint->b = NO_ID;
    return ids_hold(ids, joint->a) && is_background(all, left);
}

Items excerpt_take(Arena *arena, World *world, const IdArray *ids)
{
    const Items all = world_bake_afresh(world, arena).items;
    Items taken = items_select(arena, &all, item_goes_with, ids);
    ARRAY_REMOVE_IF(Joint, joint, taken.joints, !detach_joint(arena, &all, ids, joint));
    KINDS_EACH (kind) {
        ITEMS_EACH (void, item, &taken, kind) {
            ANCHORS_EACH (anchor, kind) {
                if (anchor->stroke != 0 && !ids_hold(ids, anchor_stroke(anchor, item))) {
                    *ITEM_MEMBER(Id, item, anchor->stroke) = NO_ID;
                }
            }
        }
    }
    ARRAY_EACH (Stroke, stroke, taken.strokes) {
        stroke->velocity = vec2(0, 0);
        stroke->spin = 0;
        stroke->asleep = false;
    }
    return items_clone(arena, &taken);
}

Box excerpt_bounds(const Items *items)
{
    Box box = box_empty();
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        box = box_join(
            box, box_grow(box_of_points(stroke->points, stroke->point_count), stroke->width / 2));
    }
    for (ItemKind kind = 0; (int)kind < ITEM_KIND_COUNT && items->strokes.count == 0; kind++) {
        ITEMS_EACH (void, item, items, kind) {
            box = box_join(box, item_anchor_box(kind, item));
        }
    }
    return box;
}
