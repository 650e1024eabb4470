/* The public functions that ask what is seen and what is lit. */
#include "optics/sight.h"
#include "api/internal.h"
#include "base/segment.h"
#include "optics/reading.h"

/* A viewpoint may be anywhere, and have any cone, that a lamp may. */
static bool check_viewpoint(Vec2 at, double direction, double spread, Error *error)
{
    Lamp lamp = lamp_default();
    lamp.at = at;
    lamp.direction = direction;
    lamp.spread = spread;
    return ITEM_KINDS[ITEM_LAMP].check(&lamp, error);
}

lb_status lb_sight(lb_world *world, lb_point from, double direction, double spread,
                   lb_polygon *polygon, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE(polygon, error);
    Error cause;
    if (!check_viewpoint(from_point(from), direction, spread, &cause)) {
        return api_fail(LB_INVALID, &cause, error);
    }
    arena_reset(&world->sight);
    const Viewpoint viewpoint = {
        .from = from_point(from), .direction = direction, .spread = spread, .reach = INFINITY};
    const Vec2Array seen =
        sight_polygon(&world->sight, &world_frame(world->world)->light_scene, viewpoint);
    lb_point *points = ARENA_TAKE(&world->sight, lb_point, seen.count);
    for (size_t i = 0; i < seen.count; i++) {
        points[i] = to_point(seen.items[i]);
    }
    *polygon = (lb_polygon){points, seen.count, fabs(polygon_area(seen.items, seen.count))};
    return LB_OK;
}

lb_status lb_light_at(lb_world *world, lb_point at, lb_light *light, lb_error *error)
{
    REQUIRE(world, error);
    REQUIRE(light, error);
    Probe probe = {.at = from_point(at)};
    Error cause;
    if (!check_viewpoint(probe.at, 0, 360, &cause)) {
        return api_fail(LB_INVALID, &cause, error);
    }
    const Frame *frame = world_frame(world->world);
    reading_take(&world->scratch, &frame->light_scene, frame->lights.items, frame->lights.count,
                 frame->sun, &probe, 1);
    *light = (lb_light){probe.light.r, probe.light.g, probe.light.b};
    return LB_OK;
}
