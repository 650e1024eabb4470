#include "ink/touch.h"

#include "base/segment.h"

/* Trying this many points of a line first leaves little of it to search. */
enum { NEAREST_GUESSES = 32 };

/* Centre lines this near have met, however thin their ink. */
static const double CROSSING = 1e-9;

/* The direction of the nearest side of the box. A ray that way crosses little of a long stroke. */
static Vec2 way_out(Box box, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, box_center(box));
    const Vec2 half = vec2_scale(box_size(box), 0.5);
    return half.x - fabs(offset.x) < half.y - fabs(offset.y) ? vec2(copysign(1, offset.x), 0)
                                                             : vec2(0, copysign(1, offset.y));
}

bool ink_fills(const InkShape *shape, Vec2 point)
{
    if (!shape->filled || !box_contains(shape->bounds, point)) {
        return false;
    }
    const Vec2 way = way_out(shape->bounds, point);
    const Box ray =
        box_of_segment(point, vec2_along(point, way, vec2_length(box_size(shape->bounds))));
    int winding = 0;
    for (BoxSearch search = box_search(&shape->tree, ray); box_search_next(&search);) {
        winding += segment_winding(vec2_unrotate(shape->line[search.item], way),
                                   vec2_unrotate(ink_segment_end(shape, search.item), way),
                                   vec2_unrotate(point, way));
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

/* The nearest that two centre lines have been found to come. */
typedef struct {
    double distance;
    double enough; /* nearer than this ends the search */
    Vec2 at;       /* halfway between them */
} Approach;

static Vec2 point_between(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (segments_cross(a, b, c, d)) {
        const Vec2 other = vec2_sub(d, c);
        return vec2_lerp(a, b,
                         vec2_cross(vec2_sub(c, a), other) / vec2_cross(vec2_sub(b, a), other));
    }
    const Vec2 pairs[4][2] = {{a, segment_nearest(c, d, a)},
                              {b, segment_nearest(c, d, b)},
                              {c, segment_nearest(a, b, c)},
                              {d, segment_nearest(a, b, d)}};
    const Vec2 *nearest = pairs[0];
    for (size_t i = 1; i < COUNT_OF(pairs); i++) {
        if (vec2_distance(pairs[i][0], pairs[i][1]) < vec2_distance(nearest[0], nearest[1])) {
            nearest = pairs[i];
        }
    }
    return vec2_lerp(nearest[0], nearest[1], 0.5);
}

/* `a` and `b` are in the shape's coordinates. */
static void approach_segment(Approach *approach, const InkShape *shape, Transform place, Vec2 a,
                             Vec2 b)
{
    for (BoxSearch search =
             box_search(&shape->tree, box_grow(box_of_segment(a, b), approach->distance));
         approach->distance >= approach->enough && box_search_next(&search);) {
        const Vec2 c = shape->line[search.item];
        const Vec2 d = ink_segment_end(shape, search.item);
        const double distance = segments_distance(a, b, c, d);
        if (distance < approach->distance) {
            approach->distance = distance;
            approach->at = transform_apply(place, point_between(a, b, c, d));
        }
    }
}

static void approach_line(Approach *approach, PosedShape walked, PosedShape searched)
{
    Vec2 from =
        transform_undo(searched.place, transform_apply(walked.place, walked.shape->line[0]));
    const size_t count = ink_segment_count(walked.shape);
    for (size_t i = 0; i < count && approach->distance >= approach->enough; i++) {
        const Vec2 end = ink_segment_end(walked.shape, i);
        const Vec2 to = transform_undo(searched.place, transform_apply(walked.place, end));
        approach_segment(approach, searched.shape, searched.place, from, to);
        from = to;
    }
}

/* If their lines do not cross, one point tells whether all of `inner` is within the fill. */
static bool lies_within(PosedShape inner, PosedShape outer, Vec2 *at)
{
    *at = transform_apply(inner.place, inner.shape->line[0]);
    return ink_fills(outer.shape, transform_undo(outer.place, *at));
}

static bool meet(PosedShape a, PosedShape b, double depth, bool deepest, Vec2 *at)
{
    if (!box_overlaps(box_grow(box_placed(a.shape->bounds, a.place), greater(-depth, 0)),
                      box_placed(b.shape->bounds, b.place))) {
        return false;
    }
    const double reach = greater(a.shape->half_width + b.shape->half_width - depth, CROSSING);
    Approach approach = {.distance = reach, .enough = deepest ? CROSSING : reach};
    const bool a_is_shorter = a.shape->line_count <= b.shape->line_count;
    approach_line(&approach, a_is_shorter ? a : b, a_is_shorter ? b : a);
    *at = approach.at;
    return approach.distance < reach || lies_within(a, b, at) || lies_within(b, a, at);
}

bool ink_overlaps(PosedShape a, PosedShape b, double depth)
{
    Vec2 at;
    return meet(a, b, depth, false, &at);
}

bool ink_meeting(PosedShape a, PosedShape b, double depth, Vec2 *at)
{
    return meet(a, b, depth, true, at);
}
