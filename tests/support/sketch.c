#include "support/sketch.h"

#include "optics/occluder.h"

Occluder *sketch_stroke(Sketch *sketch, const Vec2 *points, size_t count, double width, bool filled)
{
    InkShape *shape = ink_shape_create(points, count, width, filled);
    ARRAY_PUSH(sketch->shapes, shape);
    ARRAY_PUSH(sketch->occluders, (Occluder){.id = (Id)sketch->shapes.count,
                                             .outline = &shape->outline,
                                             .transform = {.turn = {1, 0}}});
    return &sketch->occluders.items[sketch->occluders.count - 1];
}

Occluder *sketch_line(Sketch *sketch, Vec2 a, Vec2 b, double width)
{
    return sketch_stroke(sketch, (Vec2[]){a, b}, 2, width, false);
}

/* Each turn is of at least `least` degrees. */
static Occluder *wander(Sketch *sketch, Random *random, Box within, size_t segments, double step,
                        double width, double least)
{
    Vec2 *points = ARENA_NEW(&sketch->arena, Vec2, segments + 1);
    double heading = 0;
    for (size_t i = 1; i <= segments; i++) {
        const double turn = random_between(random, -50, 50);
        heading += turn + copysign(least, turn);
        points[i] = vec2_along(points[i - 1], vec2_from_degrees(heading), step);
    }
    Occluder *occluder = sketch_stroke(sketch, points, segments + 1, width, false);
    const Vec2 at = random_point(random, within);
    occluder->transform = pose_transform((Pose){at, random_between(random, 0, 360)});
    return occluder;
}

Occluder *sketch_scribble(Sketch *sketch, Random *random, Box within, size_t segments, double step,
                          double width)
{
    return wander(sketch, random, within, segments, step, width, 0);
}

Occluder *sketch_zigzag(Sketch *sketch, Random *random, Box within, size_t segments, double step,
                        double width)
{
    return wander(sketch, random, within, segments, step, width, 40);
}

Occluder *sketch_disc(Sketch *sketch, Vec2 center, double radius)
{
    Vec2 points[64];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec2_along(center, vec2_from_degrees(360.0 / 64 * (double)i), radius);
    }
    return sketch_stroke(sketch, points, COUNT_OF(points), 0, true);
}

Occluder *sketch_make_lens(Occluder *occluder, double index, double dispersion)
{
    occluder->surface = SURFACE_GLASS;
    occluder->tint = rgb_grey(1);
    occluder->index = index;
    occluder->dispersion = dispersion;
    return occluder;
}

LightScene sketch_light_scene(const Sketch *sketch)
{
    return (LightScene){sketch->occluders.items, sketch->occluders.count, box_at(0, 0, 1280, 720)};
}

void sketch_free(Sketch *sketch)
{
    for (size_t i = 0; i < sketch->shapes.count; i++) {
        ink_shape_destroy(sketch->shapes.items[i]);
    }
    ARRAY_FREE(sketch->shapes);
    ARRAY_FREE(sketch->occluders);
    arena_free(&sketch->arena);
}

OccluderEdgeArray occluder_edges(Arena *arena, const LightScene *light_scene)
{
    OccluderEdgeArray edges = {0};
    for (size_t o = 0; o < light_scene->occluder_count; o++) {
        const Occluder *occluder = &light_scene->occluders[o];
        for (size_t c = 0; c < occluder->outline->contour_count; c++) {
            const Contour *contour = &occluder->outline->contours[c];
            for (size_t i = 0; i < contour_edge_count(contour); i++) {
                const Segment ends = {
                    transform_apply(occluder->transform, contour->points[i]),
                    transform_apply(occluder->transform, contour_next_point(contour, i))};
                ARENA_PUSH(arena, edges,
                           (OccluderEdge){ends, !contour->closed,
                                          occluder_surface_at(occluder, contour, i), occluder});
            }
        }
    }
    return edges;
}

Vec2 random_point(Random *random, Box within)
{
    const double x = random_between(random, within.min.x, within.max.x);
    return vec2(x, random_between(random, within.min.y, within.max.y));
}
