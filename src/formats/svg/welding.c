#include "formats/svg/welding.h"

#include "ink/touch.h"

typedef struct {
    SvgJob *job;
    Arena *arena;
    Items *items;
    InkShape **shapes;
    BoxTree tree;
    bool *reached;
    ARRAY(size_t) queue; /* strokes that have been reached, and whose neighbours have not */
} Welder;

static bool weld_neighbours(Welder *welder, size_t index)
{
    Items *items = welder->items;
    const InkShape *shape = welder->shapes[index];
    for (BoxSearch search = box_search(&welder->tree, shape->bounds); box_search_next(&search);) {
        const InkShape *other = welder->shapes[search.item];
        const bool reached = welder->reached[search.item];
        if (!svg_spend(welder->job,
                       reached ? 1 : 8 + (shape->line_count + other->line_count) / 8)) {
            return false;
        }
        Vec2 at;
        if (!reached && ink_meeting(ink_unmoved(shape), ink_unmoved(other), 0, &at)) {
            const Joint weld = {.id = (Id)(items->strokes.count + items->joints.count + 1),
                                .kind = JOINT_WELD,
                                .a = items->strokes.items[search.item].id,
                                .b = items->strokes.items[index].id,
                                .anchor_a = at,
                                .anchor_b = at,
                                .bare = true};
            ARENA_PUSH(welder->arena, items->joints, weld);
            ARENA_PUSH(&welder->job->scratch, welder->queue, search.item);
            welder->reached[search.item] = true;
        }
    }
    return true;
}

bool svg_weld(SvgJob *job, Arena *arena, Items *items)
{
    const size_t count = items->strokes.count;
    Welder welder = {job, arena, items, .shapes = ARENA_NEW(&job->scratch, InkShape *, count),
                     .reached = ARENA_NEW(&job->scratch, bool, count)};
    Box *boxes = ARENA_TAKE(&job->scratch, Box, count);
    for (size_t i = 0; i < count; i++) {
        const Stroke *stroke = &items->strokes.items[i];
        welder.shapes[i] = ink_shape_create_line(stroke->points, stroke->point_count, stroke->width,
                                                 stroke->filled);
        boxes[i] = welder.shapes[i]->bounds;
    }
    welder.tree = box_tree_create(&job->scratch, boxes, count);
    bool affordable = true;
    for (size_t i = 0; affordable && i < count; i++) {
        if (!welder.reached[i]) {
            welder.reached[i] = true;
            ARENA_PUSH(&job->scratch, welder.queue, i);
        }
        while (affordable && welder.queue.count > 0) {
            affordable = weld_neighbours(&welder, welder.queue.items[--welder.queue.count]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        ink_shape_destroy(welder.shapes[i]);
    }
    return affordable;
}
