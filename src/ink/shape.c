#include "ink/shape.h"

#include "base/memory.h"
#include "ink/edge.h"
#include "ink/thin.h"

/* The line's own quads hide the rim of a fill, which may therefore stray by this share of the half
 * width. A filled wheel then needs a dozen pieces. */
static const double FILL_TOLERANCE = 0.5;

InkShape *ink_shape_create_line(const Vec2 *points, size_t count, double width, bool filled)
{
    InkShape *shape = MEMORY_NEW(InkShape, 1);
    shape->half_width = width / 2;
    shape->filled = filled;
    Arena scratch = {0};
    Vec2Array line = ink_space_out(&scratch, points, count, 0);
    if (shape->filled && !vec2_equal(points[0], points[count - 1])) {
        ARENA_PUSH(&scratch, line, points[0]);
    }
    if (shape->half_width > 0) {
        line = ink_thin(&scratch, line.items, line.count, INK_TOLERANCE);
    }
    shape->line = ARENA_COPY(&shape->memory, line.items, line.count);
    shape->line_count = line.count;
    shape->tree = box_tree_of_line(&shape->memory, line.items, line.count);
    shape->bounds = box_grow(box_tree_bounds(&shape->tree), shape->half_width);
    arena_free(&scratch);
    return shape;
}

/* Returns those of the quads that cover the fill. */
static InkQuadArray set_quads(InkShape *shape, Arena *scratch)
{
    const Vec2Array line = ink_thin(scratch, shape->line, shape->line_count,
                                    shape->half_width > 0 ? 0 : INK_TOLERANCE);
    InkQuadArray quads = {0};
    ARENA_RESERVE(scratch, quads, line.count);
    ink_quads_along(scratch, line.items, line.count, shape->half_width, &quads);
    const size_t along = quads.count;
    shape->spine = line.count == shape->line_count
                       ? shape->line
                       : ARENA_COPY(&shape->memory, line.items, line.count);
    shape->spine_count = line.count;
    if (shape->filled) {
        const Vec2Array rim =
            ink_thin(scratch, line.items, line.count, FILL_TOLERANCE * shape->half_width);
        ink_quads_inside(scratch, rim.items, rim.count, &quads);
    }
    shape->quads = ARENA_COPY(&shape->memory, quads.items, quads.count);
    shape->quad_count = quads.count;
    return (InkQuadArray){.items = quads.items + along, .count = quads.count - along};
}

static void set_outline(InkShape *shape, ContourArray contours)
{
    Outline outline = {.contour_count = contours.count, .center = box_center(shape->bounds)};
    ARRAY_EACH (Contour, contour, contours) {
        contour->points = ARENA_COPY(&shape->memory, contour->points, contour->count);
        for (size_t i = 0; i < contour->count; i++) {
            outline.radius =
                greater(outline.radius, vec2_distance(outline.center, contour->points[i]));
            shape->bounds = box_include(shape->bounds, contour->points[i]);
        }
    }
    outline.contours = ARENA_COPY(&shape->memory, contours.items, contours.count);
    shape->outline = outline;
}

/* Sums over the solid, taken from the outline's centre so that far coordinates lose nothing. */
typedef struct {
    double area;
    Vec2 first;    /* of position */
    double second; /* of squared distance */
} Moments;

static Moments moments_of(const Outline *outline)
{
    Moments sum = {0};
    for (size_t c = 0; c < outline->contour_count; c++) {
        const Contour *loop = &outline->contours[c];
        for (size_t i = 0; loop->closed && i < loop->count; i++) {
            const Vec2 a = vec2_sub(loop->points[i], outline->center);
            const Vec2 b = vec2_sub(loop->points[(i + 1) % loop->count], outline->center);
            const double area = vec2_cross(a, b) / 2;
            sum.area += area;
            sum.first = vec2_along(sum.first, vec2_add(a, b), area / 3);
            sum.second += area / 6 * (vec2_dot(a, a) + vec2_dot(a, b) + vec2_dot(b, b));
        }
    }
    return sum;
}

static void set_mass(InkShape *shape)
{
    const Moments moments = moments_of(&shape->outline);
    shape->centroid = shape->outline.center;
    if (moments.area > 0) {
        const Vec2 offset = vec2_scale(moments.first, 1 / moments.area);
        shape->centroid = vec2_add(shape->centroid, offset);
        shape->gyration = moments.second / moments.area - vec2_dot(offset, offset);
    }
    /* A scribble that could not be untangled counts its overlaps many times. */
    shape->area = clamp(moments.area, PI * shape->half_width * shape->half_width,
                        box_size(shape->bounds).x * box_size(shape->bounds).y);
    for (size_t i = 0; i < shape->line_count; i++) {
        shape->radius = greater(shape->radius, vec2_distance(shape->centroid, shape->line[i]));
    }
    shape->radius += shape->half_width;
}

InkShape *ink_shape_create(const Vec2 *points, size_t count, double width, bool filled)
{
    InkShape *shape = ink_shape_create_line(points, count, width, filled);
    Arena scratch = {0};
    const InkQuadArray inside = set_quads(shape, &scratch);
    set_outline(shape, ink_edge(&scratch, shape, inside));
    set_mass(shape);
    shape->circle = ink_circle(shape->line, shape->line_count, shape->half_width, shape->centroid);
    arena_free(&scratch);
    return shape;
}

void ink_shape_destroy(InkShape *shape)
{
    if (shape != NULL) {
        arena_free(&shape->memory);
        free(shape);
    }
}
