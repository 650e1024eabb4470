#include "water/seepage.h"

#include "base/segment.h"

/* The edge is probed this often and this far out, px. */
static const double PROBE_SPACING = 6;
static const double PROBE_OFFSET = 3;

/* A probe is in a gap if it has other ink this near, px, and no drop. */
static const double GAP_REACH = 6;

/* At the mouth of a gap, pressure is the mean of the drops this near, px. */
static const double MOUTH_REACH = 12;

/* A longer edge than this many probes is probed more sparsely. */
static const double MOST_PROBES = 400;

typedef struct {
    Vec2 at, outwards;
    bool in_gap;
} Probe;

typedef ARRAY(Probe) ProbeArray;

typedef struct {
    const DropGrid *grid;
    const Drop *drops;
    const float *pressure;
    double unit;
    const Barriers *barriers;
} Seepage;

static double pressure_at(const Seepage *seepage, Vec2 at)
{
    double sum = 0;
    double count = 0;
    const int last = grid_strip_at(at.y + MOUTH_REACH);
    for (int strip = grid_strip_at(at.y - MOUTH_REACH); strip <= last; strip++) {
        const DropRun run = grid_run(seepage->grid, strip, at.x - MOUTH_REACH, at.x + MOUTH_REACH);
        for (uint32_t i = run.first; i < run.end; i++) {
            const Vec2 drop = drop_at(&seepage->drops[i]);
            if (vec2_distance(drop, at) < MOUTH_REACH &&
                !barriers_block(seepage->barriers, at, drop)) {
                sum += greater(seepage->pressure[i], 0);
                count++;
            }
        }
    }
    return count > 0 ? seepage->unit * sum / count : 0;
}

static ProbeArray probe_contour(const Seepage *seepage, const Barrier *barrier,
                                const Contour *contour, double spacing, Arena *arena)
{
    ProbeArray probes = {0};
    double ahead = spacing / 2;
    for (size_t i = 0; i < contour->count; i++) {
        const Vec2 a = transform_apply(barrier->place, contour->points[i]);
        const Vec2 b = transform_apply(barrier->place, contour->points[(i + 1) % contour->count]);
        const double length = vec2_distance(a, b);
        const Vec2 outwards = vec2_perpendicular(vec2_unit(vec2_sub(a, b)));
        while (ahead < length) {
            const Vec2 at = vec2_along(vec2_lerp(a, b, ahead / length), outwards, PROBE_OFFSET);
            const bool in_gap =
                !grid_has_drop_near(seepage->grid, seepage->drops, at, GAP_REACH) &&
                barriers_nearest(seepage->barriers, at, GAP_REACH, barrier->body).barrier;
            ARENA_PUSH(arena, probes, (Probe){at, outwards, in_gap});
            ahead += spacing;
        }
        ahead -= length;
    }
    return probes;
}

/* Pressure runs evenly from one mouth of each gap to the other. */
static void lift(const Seepage *seepage, WaterBody *body, ProbeArray probes, double spacing)
{
    for (size_t mouth = 0; mouth < probes.count; mouth++) {
        size_t length = 0;
        while (!probes.items[mouth].in_gap &&
               probes.items[(mouth + length + 1) % probes.count].in_gap) {
            length++;
        }
        if (length == 0) {
            continue;
        }
        const double first = pressure_at(seepage, probes.items[mouth].at);
        const double last =
            pressure_at(seepage, probes.items[(mouth + length + 1) % probes.count].at);
        for (size_t i = 1; i <= length; i++) {
            const Probe *probe = &probes.items[(mouth + i) % probes.count];
            const double pressure = lerp(first, last, (double)i / (double)(length + 1));
            const Vec2 force = vec2_scale(probe->outwards, -pressure * spacing);
            body->uplift = vec2_add(body->uplift, force);
            body->uplift_torque += vec2_cross(vec2_sub(probe->at, body->center), force);
        }
    }
}

void seepage_find(const DropGrid *grid, const Drop *drops, const float *pressure, double unit,
                  const Barriers *barriers, Arena *arena)
{
    const Seepage seepage = {grid, drops, pressure, unit, barriers};
    ARRAY_EACH (const Barrier, barrier, barriers->list) {
        if (!water_body_moves(barrier->body) || !barrier->body->wet) {
            continue;
        }
        const Outline *outline = &barrier->shape->outline;
        for (size_t i = 0; i < outline->contour_count; i++) {
            const Contour *contour = &outline->contours[i];
            const double spacing = greater(
                PROBE_SPACING, polyline_length(contour->points, contour->count) / MOST_PROBES);
            lift(&seepage, barrier->body, probe_contour(&seepage, barrier, contour, spacing, arena),
                 spacing);
        }
    }
}
