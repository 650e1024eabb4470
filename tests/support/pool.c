#include "support/pool.h"

#include "support/from_text.h"

static const double FLOOR_Y = 720;

World *pool_dam_break(double width, double depth)
{
    Arena arena = {0};
    World *world = world_from_text(arena_format(
        &arena, "'size': [%g, 720], 'walls': true, 'water': {'fill': [[0, %g, %g, %g]]}", width,
        FLOOR_Y - 2 * depth, width / 2, 2 * depth));
    arena_free(&arena);
    return world;
}

double pool_run_to_rest(World *world, double most)
{
    for (int tick = 1; tick <= most * TICKS_PER_SECOND; tick++) {
        world_step(world);
        if (world_is_at_rest(world)) {
            return (double)tick / TICKS_PER_SECOND;
        }
    }
    return INFINITY;
}

double pool_level(const World *world, double left, double right)
{
    double heights = 0;
    double count = 0;
    ARRAY_EACH (const Drop, drop, world_water(world)->drops) {
        if (drop->x >= left && drop->x <= right) {
            heights += FLOOR_Y - drop->y;
            count++;
        }
    }
    return FLOOR_Y - 2 * heights / count;
}

/* A box tilts as it floats, so it is judged by the area of it that is under the surface. */
static double sunken_area(const FrameStroke *box, double level)
{
    const Contour *edge = &box->shape->outline.contours[0];
    double area = 0;
    for (size_t i = 0; i < edge->count; i++) {
        const Vec2 a = transform_apply(box->transform, edge->points[i]);
        const Vec2 b = transform_apply(box->transform, edge->points[(i + 1) % edge->count]);
        for (int part = 0; part < 100; part++) {
            area += (a.x - b.x) / 100 * greater(lerp(a.y, b.y, (part + 0.5) / 100) - level, 0);
        }
    }
    return area;
}

double pool_float_error(double density, bool from_below)
{
    Arena arena = {0};
    const double top = from_below ? 645 : 480;
    World *world = world_from_text(
        arena_format(&arena,
                     "'size': [260, 720], 'walls': true, 'water': {'fill': [[0, 590, 260, 130]]},"
                     "'strokes': [{'id': 'box', 'filled': true, 'width': 2, 'density': %g,"
                     "'points': [[101, %g], [159, %g], [159, %g], [101, %g]]}]",
                     density, top + 1, top + 1, top + 59, top + 59));
    const double seconds = pool_run_to_rest(world, 30);
    const FrameStroke *box = world_stroke_named(world, "box");
    const double x = transform_apply(box->transform, box->shape->centroid).x;
    const double level = x < 130 ? pool_level(world, x + 50, 260) : pool_level(world, 0, x - 50);
    const double error = (sunken_area(box, level) - density * box->shape->area) / 60;
    world_destroy(world);
    arena_free(&arena);
    return isfinite(seconds) ? error : INFINITY;
}
