#include "physics/rope/rope_path.h"

#include <string.h>

#include "base/segment.h"

/* Enough to go around a few pulleys; past it the path passes through what else it meets. */
enum { MOST_BENDS = 128 };

/* A corner must be this far into the path to catch it, px, so that one just left stays left. */
static const double CATCH_DEPTH = 0.01;

/* A new path is led along its route in strides of this many px, or longer ones if it is long. */
static const double STRIDE = 4;
static const double MOST_STRIDES = 512;

/* An arc is traced with a point for each such angle, radians. */
static const double ARC_STEP = 0.4;

/* On a drum every turn is traced, as a saved scene has no other record of them, but with no more
 * points than this. A point of a route is on the drum if it is within this many px of it. */
static const double DRUM_STEP = 0.25;
static const double MOST_DRUM_POINTS = 2048;
static const double DRUM_TOLERANCE = 0.5;

typedef struct {
    Vec2 from, heading;
    double length;
} Span;

/* A search for what one span has caught. */
typedef struct {
    const RopePath *path;
    Span now, before;
    Vec2Array route; /* while the path is being laid */
    size_t *budget;
    Bend caught[MOST_BENDS]; /* in order along the span */
    size_t count, room;
} Catch;

/* The tangent from one circle to the next. Where they overlap it has no length. */
static Span span_between(Vec2 from, double from_radius, Vec2 to, double to_radius)
{
    const Vec2 way = vec2_sub(to, from);
    const double offset = to_radius - from_radius;
    const double length = sqrt(greater(vec2_dot(way, way) - offset * offset, 0));
    const Vec2 heading = vec2_unit(vec2_unrotate(way, vec2(length, offset)));
    return (Span){vec2_along(from, vec2_perpendicular(heading), -from_radius), heading, length};
}

static Vec2 span_end(Span span)
{
    return vec2_along(span.from, span.heading, span.length);
}

static double along(Span span, Vec2 point)
{
    return vec2_dot(span.heading, vec2_sub(point, span.from));
}

static double beside(Span span, Vec2 point)
{
    return vec2_cross(span.heading, vec2_sub(point, span.from));
}

/* Works out the spans, turns and length. Returns the bend that has unwound furthest, or 0. */
static size_t measure(RopePath *path)
{
    size_t unwound = 0;
    Bend *bends = path->bends.items;
    path->length = 0;
    for (size_t i = 0; i + 1 < path->bends.count; i++) {
        Bend *bend = &bends[i];
        const Span span = span_between(bend->center, bend->radius, bend[1].center, bend[1].radius);
        bend->heading = span.heading;
        bend->span = span.length;
        if (i > 0) {
            const Vec2 change = vec2_unrotate(span.heading, bend[-1].heading);
            const double turn = atan2(bend->radius > 0 ? change.y : -change.y, change.x);
            bend->turn += remainder(turn - bend->turn, 2 * PI);
            unwound = bend->turn < lesser(bends[unwound].turn, 0) ? i : unwound;
        }
        path->length += span.length + fabs(bend->radius) * bend->turn;
    }
    return unwound;
}

static void leave_unwound(RopePath *path)
{
    for (size_t index = measure(path); index != 0; index = measure(path)) {
        Bend *bend = &path->bends.items[index];
        path->bends.count--;
        memmove(bend, bend + 1, (path->bends.count - index) * sizeof *bend);
    }
}

static Vec2 drum_center(const RopePath *path)
{
    const StrokeCollider *drum = path->bends.items[0].collider;
    return transform_apply(drum->place, drum->shape->centroid);
}

/* `turn` is positive for clockwise. */
static void insert_drum(RopePath *path, double turn)
{
    StrokeCollider *drum = path->bends.items[0].collider;
    const Vec2 center = drum_center(path);
    ARRAY_PUSH(path->bends, (Bend){0});
    Bend *second = &path->bends.items[1];
    memmove(second + 1, second, (path->bends.count - 2) * sizeof *second);
    *second = (Bend){drum,       drum->shape->centroid, copysign(path->drum_radius, turn),
                     fabs(turn), .center = center,      center};
}

/* A path that leaves the rim inwards has begun to wind. */
static void catch_drum(RopePath *path)
{
    if (path->drum_radius == 0 || rope_path_is_wound(path)) {
        return;
    }
    const Bend knot = path->bends.items[0];
    const Vec2 outward = vec2_sub(knot.center, drum_center(path));
    if (vec2_dot(knot.heading, outward) < -CATCH_DEPTH) {
        insert_drum(path, copysign(0, vec2_cross(outward, knot.heading)));
        leave_unwound(path);
    }
}

static bool crosses(const StrokeCollider *collider, Transform place, Vec2 from, Vec2 to,
                    size_t *budget)
{
    const InkShape *shape = collider->shape;
    const Vec2 a = transform_undo(place, from);
    const Vec2 b = transform_undo(place, to);
    BoxSearch search = box_search(&shape->tree, box_of_segment(a, b));
    for (; *budget > 0 && box_search_next(&search); --*budget) {
        if (segments_cross(a, b, shape->line[search.item], ink_segment_end(shape, search.item))) {
            return true;
        }
    }
    return false;
}

bool rope_path_peg_crosses(const RopePath *path, Vec2 from, Vec2 to)
{
    const Bend *bends = path->bends.items;
    size_t budget = MOST_BENDS;
    for (size_t i = 1; i + 1 < path->bends.count; i++) {
        const StrokeCollider *peg = bends[i].collider;
        if (peg != bends[i - 1].collider && crosses(peg, peg->place, from, to, &budget)) {
            return true;
        }
    }
    return false;
}

/* Ink that lies across the rope was drawn over it, and slides off it freely. */
static bool lies_across(const Catch *search, const StrokeCollider *collider)
{
    for (size_t i = 1; i < search->route.count; i++) {
        if (crosses(collider, collider->place, search->route.items[i - 1], search->route.items[i],
                    search->budget)) {
            return true;
        }
    }
    return crosses(collider, collider->place_before, search->before.from, span_end(search->before),
                   search->budget);
}

static void keep_in_order(Catch *search, Bend bend)
{
    size_t index = 0;
    for (size_t i = 0; i < search->count; i++) {
        if (vec2_distance(search->caught[i].center, bend.center) < CATCH_DEPTH) {
            return;
        }
        index += along(search->now, search->caught[i].center) < along(search->now, bend.center);
    }
    memmove(&search->caught[index + 1], &search->caught[index],
            (search->count++ - index) * sizeof bend);
    search->caught[index] = bend;
}

static void try_corner(Catch *search, StrokeCollider *collider, Vec2 corner)
{
    const Span span = search->now;
    const double radius = collider->shape->half_width + ROPE_RADIUS;
    const Vec2 center = transform_apply(collider->place, corner);
    const Vec2 before = transform_apply(collider->place_before, corner);
    const double side = beside(search->before, before) > 0 ? 1 : -1;
    if (search->count == search->room || side * beside(span, center) > radius - CATCH_DEPTH ||
        along(span, center) <= 0 || along(span, center) >= span.length) {
        return;
    }
    const Bend *bends = search->path->bends.items;
    /* While the path is laid its end grazes each corner, so what counts is where it will stop. */
    const Vec2 end = search->route.count > 0 ? search->route.items[search->route.count - 1]
                                             : bends[search->path->bends.count - 1].center;
    if (vec2_distance(center, bends[0].center) > radius && vec2_distance(center, end) > radius &&
        !lies_across(search, collider)) {
        keep_in_order(search, (Bend){collider, corner, side * radius, .center = center, before});
    }
}

bool rope_path_is_tied_to(const RopePath *path, const StrokeCollider *collider)
{
    const StrokeCollider *a = path->bends.items[0].collider;
    const StrokeCollider *b = path->bends.items[path->bends.count - 1].collider;
    return (a != NULL && collider_leader(a) == collider_leader(collider)) ||
           (b != NULL && collider_leader(b) == collider_leader(collider));
}

/* The box that the span has swept, in the coordinates that the two transforms place. */
static Box swept_box(const Catch *search, Transform now, Transform before)
{
    Box box = box_of_segment(transform_undo(now, search->now.from),
                             transform_undo(now, span_end(search->now)));
    box = box_include(box, transform_undo(before, search->before.from));
    return box_grow(box_include(box, transform_undo(before, span_end(search->before))),
                    ROPE_RADIUS);
}

static void try_collider(Catch *search, StrokeCollider *collider)
{
    const InkShape *shape = collider->shape;
    const Box swept =
        box_grow(swept_box(search, collider->place, collider->place_before), shape->half_width);
    BoxSearch segments = box_search(&shape->tree, swept);
    while (*search->budget > 0 && box_search_next(&segments)) {
        --*search->budget;
        try_corner(search, collider, shape->line[segments.item]);
        if (segments.item + 2 == shape->line_count) {
            try_corner(search, collider, shape->line[segments.item + 1]);
        }
    }
}

static void try_colliders(Catch *search, const ColliderTree *tree)
{
    BoxSearch colliders = box_search(&tree->tree, swept_box(search, UNMOVED, UNMOVED));
    while (*search->budget > 0 && box_search_next(&colliders)) {
        --*search->budget;
        if (!rope_path_is_tied_to(search->path, tree->colliders.items[colliders.item])) {
            try_collider(search, tree->colliders.items[colliders.item]);
        }
    }
}

/* Goes from the last span down to `first`, so that new bends do not shift those still to do. */
static void catch_corners(RopePath *path, RopeSurroundings *around, size_t first, Vec2Array route)
{
    Catch search;
    search.path = path;
    search.route = route;
    search.budget = &around->budget;
    for (size_t i = path->bends.count - 1; i-- > first;) {
        const Bend *bend = &path->bends.items[i];
        search.now = span_between(bend->center, bend->radius, bend[1].center, bend[1].radius);
        search.before = span_between(bend->before, bend->radius, bend[1].before, bend[1].radius);
        search.count = 0;
        search.room = search.before.length > 0 && path->bends.count < MOST_BENDS
                          ? MOST_BENDS - path->bends.count
                          : 0;
        try_colliders(&search, &around->broadphase->resting);
        try_colliders(&search, &around->broadphase->moving);
        ARRAY_RESERVE(path->bends, path->bends.count + search.count);
        Bend *gap = &path->bends.items[i + 1];
        memmove(gap + search.count, gap, (path->bends.count - i - 1) * sizeof *gap);
        memcpy(gap, search.caught, search.count * sizeof *gap);
        path->bends.count += search.count;
    }
    leave_unwound(path);
    catch_drum(path);
}

static void move_bends(RopePath *path)
{
    ARRAY_EACH (Bend, bend, path->bends) {
        bend->before = bend->center;
        bend->center = bend_place(bend);
    }
}

void rope_path_follow(RopePath *path, RopeSurroundings *around)
{
    move_bends(path);
    catch_corners(path, around, 0, (Vec2Array){0});
}

static void lead_end_to(RopePath *path, RopeSurroundings *around, Vec2 point, Vec2Array route)
{
    Bend *end = &path->bends.items[path->bends.count - 1];
    end->before = end->center;
    end->center = point;
    catch_corners(path, around, path->bends.count - 2, route);
}

/* Moves the first end out to the rim, and winds on as much of the route as lies there. Returns how
 * many of its points that is, less the last. */
static size_t lay_on_drum(RopePath *path, Vec2Array route)
{
    Bend *knot = &path->bends.items[0];
    const Vec2 center = drum_center(path);
    Vec2 spoke = vec2_sub(route.items[0], center);
    if (vec2_length(spoke) < DRUM_TOLERANCE) {
        spoke = vec2_sub(route.items[1], center);
    }
    /* A hair inside, so that its span to the drum has no length. */
    spoke = vec2_scale(vec2_from_degrees(vec2_degrees(spoke)), path->drum_radius * (1 - 1e-9));
    path->anchor = knot->at;
    knot->center = knot->before = vec2_add(center, spoke);
    knot->at = transform_undo(knot->collider->place, knot->center);
    double turn = 0;
    size_t wound = 0;
    for (; wound + 2 < route.count; wound++) {
        const Vec2 next = vec2_sub(route.items[wound + 1], center);
        if (fabs(vec2_length(next) - path->drum_radius) > DRUM_TOLERANCE) {
            break;
        }
        turn += atan2(vec2_cross(spoke, next), vec2_dot(spoke, next));
        spoke = next;
    }
    route.items[wound] = knot[1].center = knot[1].before = vec2_add(center, spoke);
    if (fabs(turn) * path->drum_radius > DRUM_TOLERANCE) {
        insert_drum(path, turn);
    }
    return wound;
}

Vec2Array rope_path_lay(RopePath *path, RopeSurroundings *around, const Bend ends[2],
                        Vec2Array route)
{
    path->bends.count = 0;
    for (size_t i = 0; i < 2; i++) {
        ARRAY_PUSH(path->bends, (Bend){ends[i].collider, ends[i].at, .center = route.items[0],
                                       .before = route.items[0]});
    }
    if (path->drum_radius > 0) {
        const size_t wound = lay_on_drum(path, route);
        route = (Vec2Array){.items = route.items + wound, .count = route.count - wound};
    }
    const double stride = greater(STRIDE, polyline_length(route.items, route.count) / MOST_STRIDES);
    for (size_t i = 1; i < route.count; i++) {
        const Vec2 from = route.items[i - 1];
        const size_t strides = (size_t)ceil(vec2_distance(from, route.items[i]) / stride);
        for (size_t taken = 1; taken <= strides && around->budget > 0; taken++) {
            lead_end_to(path, around,
                        vec2_lerp(from, route.items[i], (double)taken / (double)strides), route);
        }
    }
    move_bends(path);
    leave_unwound(path);
    return route;
}

/* Where the path leaves a bend. */
static Vec2 departure(const Bend *bend)
{
    return vec2_along(bend->center, vec2_perpendicular(bend->heading), -bend->radius);
}

void rope_path_trace_wound(const RopePath *path, Arena *arena, Vec2Array *points)
{
    const Bend *bends = path->bends.items;
    if (path->drum_radius > 0) {
        ARENA_PUSH(arena, *points, transform_apply(bends[0].collider->place, path->anchor));
    }
    if (rope_path_is_wound(path)) {
        const Vec2 spoke = vec2_sub(bends[0].center, bends[1].center);
        const int steps = 1 + (int)lesser(bends[1].turn / DRUM_STEP, MOST_DRUM_POINTS);
        for (int step = 0; step < steps; step++) {
            const double angle = copysign(bends[1].turn * step / steps, bends[1].radius);
            ARENA_PUSH(arena, *points,
                       vec2_add(bends[1].center, vec2_rotate(spoke, vec2(cos(angle), sin(angle)))));
        }
    }
}

void rope_path_trace(const RopePath *path, Arena *arena, Vec2Array *points)
{
    const Bend *bends = path->bends.items;
    const size_t first = rope_path_is_wound(path);
    ARENA_PUSH(arena, *points, first == 0 ? bends[0].center : departure(&bends[1]));
    for (size_t i = first + 1; i + 1 < path->bends.count; i++) {
        const Bend *bend = &bends[i];
        const Vec2 spoke = vec2_scale(vec2_perpendicular(bend[-1].heading), -bend->radius);
        /* Further whole turns would only be drawn over the first. */
        const double turn = bend->turn > 2 * PI ? 2 * PI + fmod(bend->turn, 2 * PI) : bend->turn;
        const int steps = 1 + (int)(turn / ARC_STEP);
        for (int step = 0; step <= steps; step++) {
            const double angle = copysign(turn * step / steps, bend->radius);
            ARENA_PUSH(arena, *points,
                       vec2_add(bend->center, vec2_rotate(spoke, vec2(cos(angle), sin(angle)))));
        }
    }
    ARENA_PUSH(arena, *points, bends[path->bends.count - 1].center);
}

Box rope_path_box(const RopePath *path)
{
    Box box = box_empty();
    ARRAY_EACH (const Bend, bend, path->bends) {
        box = box_join(box, box_around(bend->center, fabs(bend->radius) + ROPE_RADIUS));
    }
    return box;
}
