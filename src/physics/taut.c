#include "physics/taut.h"

#include <string.h>

#include "base/segment.h"

/* Enough to go around a few pulleys; past it the line passes through what else it meets. */
enum { MOST_BENDS = 128 };

/* A corner must be this far into the line to catch it, px, so that one just left stays left. */
static const double CATCH_DEPTH = 0.01;

/* A new line is led along its path in strides of this many px, or longer ones if it is long. */
static const double STRIDE = 4;
static const double MOST_STRIDES = 512;

/* An arc is traced with a point for each such angle, radians. */
static const double ARC_STEP = 0.4;

typedef struct {
    Vec2 from, heading;
    double length;
} Span;

/* A search for what one span has caught. */
typedef struct {
    const TautLine *line;
    Span now, before;
    Vec2Array path; /* while the line is being laid */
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
static size_t measure(TautLine *line)
{
    size_t unwound = 0;
    Bend *bends = line->bends.items;
    line->length = 0;
    for (size_t i = 0; i + 1 < line->bends.count; i++) {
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
        line->length += span.length + fabs(bend->radius) * bend->turn;
    }
    return unwound;
}

static void leave_unwound(TautLine *line)
{
    for (size_t index = measure(line); index != 0; index = measure(line)) {
        Bend *bend = &line->bends.items[index];
        line->bends.count--;
        memmove(bend, bend + 1, (line->bends.count - index) * sizeof *bend);
    }
}

static bool crosses(const Part *part, Transform place, Vec2 from, Vec2 to, size_t *budget)
{
    const InkShape *shape = part->shape;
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

bool taut_peg_crosses(const TautLine *line, Vec2 from, Vec2 to)
{
    const Bend *bends = line->bends.items;
    size_t budget = MOST_BENDS;
    for (size_t i = 1; i + 1 < line->bends.count; i++) {
        const Part *peg = bends[i].part;
        if (peg != bends[i - 1].part && crosses(peg, peg->place, from, to, &budget)) {
            return true;
        }
    }
    return false;
}

/* Ink that lies across the rope was drawn over it, and slides off it freely. */
static bool lies_across(const Catch *search, const Part *part)
{
    for (size_t i = 1; i < search->path.count; i++) {
        if (crosses(part, part->place, search->path.items[i - 1], search->path.items[i],
                    search->budget)) {
            return true;
        }
    }
    return crosses(part, part->place_before, search->before.from, span_end(search->before),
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

static void try_corner(Catch *search, Part *part, Vec2 corner)
{
    const Span span = search->now;
    const double radius = part->shape->half_width + ROPE_RADIUS;
    const Vec2 center = transform_apply(part->place, corner);
    const Vec2 before = transform_apply(part->place_before, corner);
    const double side = beside(search->before, before) > 0 ? 1 : -1;
    if (search->count == search->room || side * beside(span, center) > radius - CATCH_DEPTH ||
        along(span, center) <= 0 || along(span, center) >= span.length) {
        return;
    }
    const Bend *bends = search->line->bends.items;
    /* While the line is laid its end grazes each corner, so what counts is where it will stop. */
    const Vec2 end = search->path.count > 0 ? search->path.items[search->path.count - 1]
                                            : bends[search->line->bends.count - 1].center;
    if (vec2_distance(center, bends[0].center) > radius && vec2_distance(center, end) > radius &&
        !lies_across(search, part)) {
        keep_in_order(search, (Bend){part, corner, side * radius, .center = center, before});
    }
}

bool taut_is_tied_to(const TautLine *line, const Part *part)
{
    const Part *a = line->bends.items[0].part;
    const Part *b = line->bends.items[line->bends.count - 1].part;
    return (a != NULL && part_leader(a) == part_leader(part)) ||
           (b != NULL && part_leader(b) == part_leader(part));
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

static void try_part(Catch *search, Part *part)
{
    const InkShape *shape = part->shape;
    const Box swept =
        box_grow(swept_box(search, part->place, part->place_before), shape->half_width);
    BoxSearch segments = box_search(&shape->tree, swept);
    while (*search->budget > 0 && box_search_next(&segments)) {
        --*search->budget;
        try_corner(search, part, shape->line[segments.item]);
        if (segments.item + 2 == shape->line_count) {
            try_corner(search, part, shape->line[segments.item + 1]);
        }
    }
}

static void try_parts(Catch *search, const PartTree *tree)
{
    BoxSearch parts = box_search(&tree->tree, swept_box(search, UNMOVED, UNMOVED));
    while (*search->budget > 0 && box_search_next(&parts)) {
        --*search->budget;
        if (!taut_is_tied_to(search->line, tree->parts.items[parts.item])) {
            try_part(search, tree->parts.items[parts.item]);
        }
    }
}

/* Goes from the last span down to `first`, so that new bends do not shift those still to do. */
static void catch_corners(TautLine *line, Physics *physics, size_t first, Vec2Array path)
{
    Catch search;
    search.line = line;
    search.path = path;
    search.budget = &physics->rope_budget;
    for (size_t i = line->bends.count - 1; i-- > first;) {
        const Bend *bend = &line->bends.items[i];
        search.now = span_between(bend->center, bend->radius, bend[1].center, bend[1].radius);
        search.before = span_between(bend->before, bend->radius, bend[1].before, bend[1].radius);
        search.count = 0;
        search.room = search.before.length > 0 ? MOST_BENDS - line->bends.count : 0;
        try_parts(&search, &physics->resting);
        try_parts(&search, &physics->moving);
        ARRAY_RESERVE(line->bends, line->bends.count + search.count);
        Bend *gap = &line->bends.items[i + 1];
        memmove(gap + search.count, gap, (line->bends.count - i - 1) * sizeof *gap);
        memcpy(gap, search.caught, search.count * sizeof *gap);
        line->bends.count += search.count;
    }
    leave_unwound(line);
}

static void move_bends(TautLine *line)
{
    ARRAY_EACH (Bend, bend, line->bends) {
        bend->before = bend->center;
        bend->center = bend_place(bend);
    }
}

void taut_follow(TautLine *line, Physics *physics)
{
    move_bends(line);
    catch_corners(line, physics, 0, (Vec2Array){0});
}

static void lead_end_to(TautLine *line, Physics *physics, Vec2 point, Vec2Array path)
{
    Bend *end = &line->bends.items[line->bends.count - 1];
    end->before = end->center;
    end->center = point;
    catch_corners(line, physics, line->bends.count - 2, path);
}

void taut_lay(TautLine *line, Physics *physics, const Bend ends[2], Vec2Array path)
{
    line->bends.count = 0;
    for (size_t i = 0; i < 2; i++) {
        ARRAY_PUSH(line->bends, (Bend){ends[i].part, ends[i].at, .center = path.items[0],
                                       .before = path.items[0]});
    }
    const double stride = greater(STRIDE, polyline_length(path.items, path.count) / MOST_STRIDES);
    for (size_t i = 1; i < path.count; i++) {
        const Vec2 from = path.items[i - 1];
        const size_t strides = (size_t)ceil(vec2_distance(from, path.items[i]) / stride);
        for (size_t taken = 1; taken <= strides && physics->rope_budget > 0; taken++) {
            lead_end_to(line, physics,
                        vec2_lerp(from, path.items[i], (double)taken / (double)strides), path);
        }
    }
    move_bends(line);
    leave_unwound(line);
}

void taut_trace(const TautLine *line, Arena *arena, Vec2Array *points)
{
    const Bend *bends = line->bends.items;
    ARENA_PUSH(arena, *points, bends[0].center);
    for (size_t i = 1; i + 1 < line->bends.count; i++) {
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
    ARENA_PUSH(arena, *points, bends[line->bends.count - 1].center);
}

Box taut_box(const TautLine *line)
{
    Box box = box_empty();
    ARRAY_EACH (const Bend, bend, line->bends) {
        box = box_join(box, box_around(bend->center, fabs(bend->radius) + ROPE_RADIUS));
    }
    return box;
}
