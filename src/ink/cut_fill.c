/* The fill winds once, and each obstacle, grown by the clearance, winds the other way. What is
 * left is where the sum is still positive. */
#include "base/segment.h"
#include "ink/cut.h"
#include "ink/thin.h"
#include "ink/untangle.h"

/* The fill's own edges are parted by much more than the later shake, which could otherwise push
 * two of them past each other. It would wind twice there, and survive the obstacle. */
static const double FILL_SHAKE = 1e-3;

/* A loop thinner than this on average is where two edges ran together. */
static const double SLIVER = 0.01;

static void add_reversed(Arena *arena, ContourArray *loops, PosedShape obstacle, double clearance)
{
    const InkShape *shape = obstacle.shape;
    const double half_width = shape->half_width + clearance + INK_TOLERANCE;
    InkShape *grown =
        ink_shape_create(shape->line, shape->line_count, 2 * half_width, shape->filled);
    for (size_t c = 0; c < grown->outline.contour_count; c++) {
        const Contour *loop = &grown->outline.contours[c];
        Vec2 *points = ARENA_TAKE(arena, Vec2, loop->count);
        for (size_t i = 0; i < loop->count; i++) {
            points[loop->count - 1 - i] = transform_apply(obstacle.place, loop->points[i]);
        }
        ARENA_PUSH(arena, *loops, (Contour){points, loop->count, true});
    }
    ink_shape_destroy(grown);
}

static int compare_from_the_right(const void *first, const void *second)
{
    return compare_doubles(&((const Vec2Array *)second)->items[0].x,
                           &((const Vec2Array *)first)->items[0].x);
}

/* A place on a piece: part of the way along the segment that ends at point `index`. */
typedef struct {
    Vec2Array *piece;
    size_t index;
    Vec2 at;
} Landing;

/* Where a ray to the right from a point in the solid first leaves it. */
static Landing landing_from(const Cut *cut, Vec2 from)
{
    Landing landing = {.at = {INFINITY, from.y}};
    ARRAY_EACH (Vec2Array, piece, cut->pieces) {
        for (size_t i = 1; i < piece->count; i++) {
            const Vec2 a = piece->items[i - 1];
            const Vec2 b = piece->items[i];
            if (a.y > from.y || b.y <= from.y) {
                continue;
            }
            const double x = lerp(a.x, b.x, (from.y - a.y) / (b.y - a.y));
            if (x >= from.x && x < landing.at.x) {
                landing = (Landing){piece, i, {x, from.y}};
            }
        }
    }
    return landing;
}

/* Everything further right has been dealt with, so the way out to the rim crosses no hole. */
static void splice_hole(Arena *arena, const Cut *cut, Vec2Array hole)
{
    const Landing landing = landing_from(cut, hole.items[0]);
    if (landing.piece == NULL) {
        return;
    }
    Vec2Array spliced = {0};
    for (size_t i = 0; i < landing.piece->count; i++) {
        if (i == landing.index) {
            ARENA_PUSH(arena, spliced, landing.at);
            ARRAY_EACH (const Vec2, point, hole) {
                ARENA_PUSH(arena, spliced, *point);
            }
            ARENA_PUSH(arena, spliced, landing.at);
        }
        ARENA_PUSH(arena, spliced, landing.piece->items[i]);
    }
    *landing.piece = spliced;
}

Cut ink_cut_fill(Arena *arena, Vec2Array line, PosedShapeArray obstacles, double clearance)
{
    Cut cut = {.wounds = ink_cut_line(arena, line, obstacles, clearance).wounds};
    Boundary boundary;
    if (!ink_untangle_line(arena, line.items, line.count, FILL_SHAKE, &boundary)) {
        return cut;
    }
    ContourArray loops = boundary.shaken;
    ARRAY_EACH (const PosedShape, obstacle, obstacles) {
        add_reversed(arena, &loops, *obstacle, clearance);
    }
    if (!ink_untangle(arena, loops.items, loops.count, SOLID_POSITIVE, INK_SHAKE, &boundary)) {
        return cut;
    }
    ARRAY(Vec2Array) lines = {0};
    ARRAY_EACH (const Contour, loop, boundary.exact) {
        const Vec2Array tidy = ink_thin_loop(arena, loop->points, loop->count, SLIVER);
        if (fabs(polygon_area(tidy.items, tidy.count)) >
            SLIVER * polyline_length(tidy.items, tidy.count)) {
            ARENA_PUSH(arena, lines, tidy);
        }
    }
    if (lines.count > 1) {
        qsort(lines.items, lines.count, sizeof(Vec2Array), compare_from_the_right);
    }
    ARRAY_EACH (const Vec2Array, loop, lines) {
        if (polygon_area(loop->items, loop->count) > 0) {
            ARENA_PUSH(arena, cut.pieces, *loop);
        } else {
            splice_hole(arena, &cut, *loop);
            ARENA_PUSH(arena, cut.wounds, loop->items[0]);
        }
    }
    return cut;
}
