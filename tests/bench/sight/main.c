/* The visibility polygon, beside three other ways of finding it. Nothing is kept from one call of
 * sight_polygon to the next, so its times are those for edges that all move. */
#include "base/segment.h"
#include "bench/measure.h"
#include "optics/disc.h"
#include "optics/ray.h"
#include "optics/sight.h"
#include "peers.h"
#include "support/sketch.h"

enum { EYES = 16, BOX2D_RAYS = 1024 };

typedef struct {
    Sketch sketch;
    LightScene light_scene;
    ARRAY(Segment) edges; /* the bounds' too */
    Vec2 eyes[EYES];
    double areas[EYES]; /* by the last method to run */
    Arena scratch;
    Box2dCaster *box2d;
} Field;

/* Crossing scribbles, with 1,000 edges to each 1280 by 720, and eyes that are clear of them. */
static void field_create(Field *field, size_t edge_count)
{
    Random random = {edge_count};
    const double scale = sqrt((double)edge_count / 1000);
    const Box bounds = box_at(0, 0, 1280 * scale, 720 * scale);
    *field = (Field){0};
    for (size_t count = 0; count < edge_count;) {
        const Outline *outline =
            sketch_scribble(&field->sketch, &random, bounds, 12, 14, 8)->outline;
        for (size_t i = 0; i < outline->contour_count; i++) {
            count += outline->contours[i].count;
        }
    }
    field->light_scene = sketch_light_scene(&field->sketch);
    field->light_scene.bounds = bounds;

    Arena *arena = &field->sketch.arena;
    const OccluderEdgeArray edges = occluder_edges(arena, &field->light_scene);
    ARRAY_EACH (const OccluderEdge, edge, edges) {
        ARENA_PUSH(arena, field->edges, edge->ends);
    }
    const Vec2 corners[] = {bounds.min, {bounds.max.x, 0}, bounds.max, {0, bounds.max.y}};
    for (size_t i = 0; i < 4; i++) {
        ARENA_PUSH(arena, field->edges, (Segment){corners[i], corners[(i + 1) % 4]});
    }
    for (size_t i = 0; i < EYES;) {
        const Light lamp = {.at = random_point(&random, bounds), .radius = 12};
        if (disc_clear_of_ink(&field->light_scene, lamp).radius == lamp.radius) {
            field->eyes[i++] = lamp.at;
        }
    }
}

static void field_free(Field *field)
{
    sketch_free(&field->sketch);
    arena_free(&field->scratch);
}

static void look_with_lampblack(void *context)
{
    Field *field = context;
    for (size_t i = 0; i < EYES; i++) {
        arena_reset(&field->scratch);
        const Viewpoint viewpoint = {.from = field->eyes[i], .spread = 360, .reach = INFINITY};
        const Vec2Array polygon = sight_polygon(&field->scratch, &field->light_scene, viewpoint);
        field->areas[i] = polygon_area(polygon.items, polygon.count);
    }
}

/* The usual method of tutorials: a ray at each end point and one to either side, each tried
 * against every edge. Edges are joined end to start, so only starts are aimed at. */
static double three_rays_area(Field *field, Vec2 eye)
{
    const size_t count = 3 * field->edges.count;
    double *angles = ARENA_TAKE(&field->scratch, double, count);
    for (size_t i = 0; i < count; i++) {
        angles[i] = vec2_degrees(vec2_sub(field->edges.items[i / 3].a, eye)) +
                    0.001 * ((double)(i % 3) - 1);
    }
    qsort(angles, count, sizeof *angles, compare_doubles);
    Vec2 *hits = ARENA_TAKE(&field->scratch, Vec2, count);
    for (size_t i = 0; i < count; i++) {
        const Ray ray = {eye, vec2_from_degrees(angles[i])};
        double nearest = INFINITY;
        ARRAY_EACH (const Segment, edge, field->edges) {
            nearest = lesser(nearest, ray_segment(ray, edge->a, edge->b));
        }
        hits[i] = vec2_along(eye, ray.direction, nearest);
    }
    return polygon_area(hits, count);
}

static void look_with_three_rays(void *context)
{
    Field *field = context;
    for (size_t i = 0; i < EYES; i++) {
        arena_reset(&field->scratch);
        field->areas[i] = three_rays_area(field, field->eyes[i]);
    }
}

static void look_with_box2d(void *context)
{
    Field *field = context;
    const double reach = vec2_length(box_size(field->light_scene.bounds));
    for (size_t i = 0; i < EYES; i++) {
        field->areas[i] =
            box2d_area(field->box2d, field->eyes[i].x, field->eyes[i].y, reach, BOX2D_RAYS);
    }
}

static void look_with_cgal(void *context)
{
    Field *field = context;
    cgal_areas((const double *)field->edges.items, field->edges.count, (const double *)field->eyes,
               EYES, field->areas);
}

/* The time for all the eyes. */
static double lampblack_ms(Field *field)
{
    return measure_median_ms(look_with_lampblack, field, 301);
}

/* Of the eye whose last area is furthest from Lampblack's: the difference, and the area. */
static Vec2 worst_difference(Field *field)
{
    const Field peer = *field;
    look_with_lampblack(field);
    Vec2 worst = {0, 1};
    for (size_t i = 0; i < EYES; i++) {
        const double difference = fabs(peer.areas[i] - field->areas[i]);
        if (!(difference / field->areas[i] < worst.x / worst.y)) {
            worst = vec2(difference, field->areas[i]);
        }
    }
    return worst;
}

static void compare_with_rays(Field *field)
{
    const double ours = lampblack_ms(field) / EYES;
    report_at_least("Three rays an end point / Lampblack, one polygon among 1,000 edges",
                    measure_median_ms(look_with_three_rays, field, 5) / EYES, ours, "ms", 200);
    Vec2 worst = worst_difference(field);
    report_ratio("Their worst error / that area", worst.x, worst.y, "px²");

    /* Box2D's tree is built beforehand and never updated, which is to its advantage. */
    field->box2d = box2d_create((const double *)field->edges.items, field->edges.count);
    report_at_least("1,024 Box2D rays / Lampblack, the same",
                    measure_median_ms(look_with_box2d, field, 21) / EYES, ours, "ms", 10);
    worst = worst_difference(field);
    report_ratio("Their worst error / that area", worst.x, worst.y, "px²");
    box2d_destroy(field->box2d);
}

static void compare_with_cgal(Field *field)
{
    const double ours = lampblack_ms(field);
    report_at_least("CGAL / Lampblack, sight from 16 points among 10,000 moving edges",
                    measure_median_ms(look_with_cgal, field, 3), ours, "ms", 100);
    const Vec2 worst = worst_difference(field);
    report_at_most("Worst difference from CGAL / that area", worst.x, worst.y, "px²", 1e-9);
}

int main(void)
{
    Field fields[3];
    for (size_t i = 0, edges = 1000; i < COUNT_OF(fields); i++, edges *= 10) {
        field_create(&fields[i], edges);
    }
    report_heading("What a point sees");
    compare_with_rays(&fields[0]);
    compare_with_cgal(&fields[1]);
    report_at_most("Sight from 16 points among 10,000 edges / 1,000", lampblack_ms(&fields[1]),
                   lampblack_ms(&fields[0]), "ms", 10);
    report_at_most("Sight from 16 points among 100,000 edges / 10,000", lampblack_ms(&fields[2]),
                   lampblack_ms(&fields[1]), "ms", 10);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        field_free(&fields[i]);
    }
    return report_exit_status();
}
