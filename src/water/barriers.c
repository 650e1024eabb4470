#include "water/barriers.h"

#include "base/segment.h"

Barriers barriers_within(BarrierArray all, Box box, Arena *arena)
{
    Barriers barriers = {0};
    ARRAY(Box) boxes = {0};
    ARRAY_EACH (const Barrier, barrier, all) {
        const Box swept = box_join(box_placed(barrier->shape->bounds, barrier->place),
                                   box_placed(barrier->shape->bounds, barrier->place_before));
        if (box_overlaps(swept, box)) {
            ARENA_PUSH(arena, barriers.list, *barrier);
            ARENA_PUSH(arena, boxes, swept);
        }
    }
    if (boxes.count > 0) {
        barriers.tree = box_tree_create(arena, boxes.items, boxes.count);
    }
    return barriers;
}

static void find_nearer(const Barrier *barrier, Vec2 at, NearestInk *nearest)
{
    const InkShape *shape = barrier->shape;
    const Vec2 local = transform_undo(barrier->place, at);
    const Box box = box_around(local, greater(nearest->gap + shape->half_width, 0));
    for (BoxSearch search = box_search(&shape->tree, box); box_search_next(&search);) {
        const Vec2 middle =
            segment_nearest(shape->line[search.item], ink_segment_end(shape, search.item), local);
        const double gap = vec2_distance(middle, local) - shape->half_width;
        if (gap < nearest->gap) {
            *nearest = (NearestInk){barrier, transform_apply(barrier->place, middle), gap};
        }
    }
}

NearestInk barriers_nearest(const Barriers *barriers, Vec2 at, double reach,
                            const WaterBody *ignored)
{
    NearestInk nearest = {.gap = reach};
    for (BoxSearch search = barriers_search(barriers, box_around(at, greater(reach, 0)));
         box_search_next(&search);) {
        const Barrier *barrier = &barriers->list.items[search.item];
        if (ignored == NULL || barrier->body != ignored) {
            find_nearer(barrier, at, &nearest);
        }
    }
    return nearest;
}

/* `local` is in the shape's own coordinates. */
static bool is_in_fill(const InkShape *shape, Vec2 local)
{
    if (!shape->filled || !box_contains(shape->bounds, local)) {
        return false;
    }
    int winding = 0;
    const Box rightwards = {local, {shape->bounds.max.x, local.y}};
    for (BoxSearch search = box_search(&shape->tree, rightwards); box_search_next(&search);) {
        winding +=
            segment_winding(shape->line[search.item], ink_segment_end(shape, search.item), local);
    }
    return winding != 0;
}

bool barriers_cover(const Barriers *barriers, Vec2 at, double margin)
{
    for (BoxSearch search = barriers_search(barriers, (Box){at, at}); box_search_next(&search);) {
        const Barrier *barrier = &barriers->list.items[search.item];
        if (is_in_fill(barrier->shape, transform_undo(barrier->place, at))) {
            return true;
        }
    }
    return barriers_nearest(barriers, at, margin, NULL).barrier != NULL;
}

/* Touching counts, or a way could slip through where two segments meet. */
static bool line_blocks(const InkShape *shape, Vec2 from, Vec2 to)
{
    const double touching = 1e-6;
    const Box box = box_grow(box_of_segment(from, to), touching);
    for (BoxSearch search = box_search(&shape->tree, box); box_search_next(&search);) {
        const Vec2 a = shape->line[search.item];
        const Vec2 b = ink_segment_end(shape, search.item);
        if (segments_distance(a, b, from, to) < touching &&
            segment_distance(a, b, from) >= touching) {
            return true;
        }
    }
    return false;
}

bool barriers_block(const Barriers *barriers, Vec2 from, Vec2 to)
{
    for (BoxSearch search = barriers_search(barriers, box_of_segment(from, to));
         box_search_next(&search);) {
        const Barrier *barrier = &barriers->list.items[search.item];
        const Vec2 start = transform_undo(barrier->place, from);
        if (line_blocks(barrier->shape, start, transform_undo(barrier->place, to)) &&
            !is_in_fill(barrier->shape, start)) {
            return true;
        }
    }
    return false;
}
