#include "ink/touch.h"

#include "base/segment.h"

/* Trying this many points of a line first leaves little of it to search. */
enum { NEAREST_GUESSES = 32 };

bool ink_fills(const InkShape *shape, Vec2 point)
{
    if (!shape->filled || !box_contains(shape->bounds, point)) {
        return false;
    }
    int winding = 0;
    const Box ray = {point, {shape->bounds.max.x, point.y}};
    for (BoxSearch search = box_search(&shape->tree, ray); box_search_next(&search);) {
        winding +=
            segment_winding(shape->line[search.item], ink_segment_end(shape, search.item), point);
    }
    return winding != 0;
}

Vec2 ink_nearest(const InkShape *shape, Vec2 point)
{
    Vec2 nearest = shape->line[0];
    for (size_t i = 1; i < shape->line_count; i += 1 + shape->line_count / NEAREST_GUESSES) {
        if (vec2_distance(shape->line[i], point) < vec2_distance(nearest, point)) {
            nearest = shape->line[i];
        }
    }
    double least = vec2_distance(nearest, point);
    for (BoxSearch search = box_search(&shape->tree, box_around(point, least));
         box_search_next(&search);) {
        const Vec2 candidate =
            segment_nearest(shape->line[search.item], ink_segment_end(shape, search.item), point);
        if (vec2_distance(candidate, point) < least) {
            nearest = candidate;
            least = vec2_distance(candidate, point);
            search.box = box_around(point, least);
        }
    }
    return nearest;
}

double ink_distance(const InkShape *shape, Vec2 point)
{
    const double to_line = vec2_distance(ink_nearest(shape, point), point);
    return (ink_fills(shape, point) ? -to_line : to_line) - shape->half_width;
}

/* Whether the segment, in the shape's coordinates, crosses its line or comes within `reach`. */
static bool segment_touches(const InkShape *shape, Vec2 a, Vec2 b, double reach)
{
    const Box box = box_grow(box_of_segment(a, b), greater(reach, 0));
    for (BoxSearch search = box_search(&shape->tree, box); box_search_next(&search);) {
        const Vec2 c = shape->line[search.item];
        const Vec2 d = ink_segment_end(shape, search.item);
        if (reach > 0 ? segments_distance(a, b, c, d) < reach : segments_cross(a, b, c, d)) {
            return true;
        }
    }
    return false;
}

/* The cost follows the length of `walked`. */
static bool lines_touch(const InkShape *walked, Transform walked_place, const InkShape *searched,
                        Transform searched_place, double reach)
{
    Vec2 from = transform_undo(searched_place, transform_apply(walked_place, walked->line[0]));
    for (size_t i = 0; i < ink_segment_count(walked); i++) {
        const Vec2 to = transform_undo(searched_place,
                                       transform_apply(walked_place, ink_segment_end(walked, i)));
        if (segment_touches(searched, from, to, reach)) {
            return true;
        }
        from = to;
    }
    return false;
}

/* If their lines do not cross, one point tells whether all of `inner` is within the fill. */
static bool lies_within(const InkShape *inner, Transform inner_place, const InkShape *outer,
                        Transform outer_place)
{
    return ink_fills(outer,
                     transform_undo(outer_place, transform_apply(inner_place, inner->line[0])));
}

bool ink_overlaps(const InkShape *a, Transform place_a, const InkShape *b, Transform place_b,
                  double depth)
{
    if (!box_overlaps(box_grow(ink_placed_bounds(a, place_a), greater(-depth, 0)),
                      ink_placed_bounds(b, place_b))) {
        return false;
    }
    const double reach = a->half_width + b->half_width - depth;
    const bool touch = a->line_count <= b->line_count ? lines_touch(a, place_a, b, place_b, reach)
                                                      : lines_touch(b, place_b, a, place_a, reach);
    return touch || lies_within(a, place_a, b, place_b) || lies_within(b, place_b, a, place_a);
}

Box ink_placed_bounds(const InkShape *shape, Transform place)
{
    const Vec2 center = transform_apply(place, box_center(shape->bounds));
    const Vec2 half = vec2_scale(box_size(shape->bounds), 0.5);
    const Vec2 turn = vec2(fabs(place.turn.x), fabs(place.turn.y));
    const Vec2 reach = vec2(half.x * turn.x + half.y * turn.y, half.x * turn.y + half.y * turn.x);
    return (Box){vec2_sub(center, reach), vec2_add(center, reach)};
}
