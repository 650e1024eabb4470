#include "water/seepage.h"

#include "base/segment.h"

/* The edge is probed this often, px, but a long one no more than this many times. */
static const double PROBE_SPACING = 4;
static const double MOST_PROBES = 400;

/* A probe is wet if there is a drop within this of a point this far out, px. */
static const double WET_REACH = 5;

/* In a gap narrower than this, px, drops lie in layers that cannot flow. */
static const double WIDEST_GAP = 26;

/* A gap is beneath a body if it faces down at least this much. */
static const double BENEATH = 0.7;

typedef struct {
    double depth;   /* along gravity */
    double facing;  /* 1 straight down, and -1 straight up */
    bool wet;       /* it is under water */
    bool in_gap;    /* there is ink close in front of it */
    bool on_ground; /* that is other ink, and beneath it */
} Probe;

typedef ARRAY(Probe) ProbeArray;

typedef struct {
    const DropGrid *grid;
    const Drop *drops;
    const Barriers *barriers;
    Vec2 down;
} Seepage;

static Probe probe_at(const Seepage *seepage, const WaterBody *body, Vec2 at, Vec2 outwards)
{
    const Vec2 ahead = vec2_along(at, outwards, WIDEST_GAP / 2);
    const double reach = WIDEST_GAP / 2 - 0.5;
    Probe probe = {vec2_dot(at, seepage->down), vec2_dot(outwards, seepage->down),
                   grid_has_drop_near(seepage->grid, seepage->drops,
                                      vec2_along(at, outwards, WET_REACH), WET_REACH + 1),
                   barriers_cover(seepage->barriers, ahead, reach), false};
    probe.on_ground = probe.in_gap && probe.facing > BENEATH &&
                      barriers_nearest(seepage->barriers, ahead, reach + 1, body).barrier != NULL;
    return probe;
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
            const Vec2 at = vec2_lerp(a, b, ahead / length);
            ARENA_PUSH(arena, probes, probe_at(seepage, barrier->body, at, outwards));
            ahead += spacing;
        }
        ahead -= length;
    }
    return probes;
}

static Probe *probe_round(ProbeArray probes, size_t index)
{
    return &probes.items[index % probes.count];
}

/* A gap with water at both ends is wet all through. */
static void soak_gaps(ProbeArray probes)
{
    for (size_t mouth = 0; mouth < probes.count; mouth++) {
        size_t end = mouth + 1;
        while (probes.items[mouth].wet && !probe_round(probes, end)->wet &&
               probe_round(probes, end)->in_gap) {
            end++;
        }
        for (size_t i = mouth + 1; i < end && probe_round(probes, end)->wet; i++) {
            probe_round(probes, i)->wet = true;
        }
    }
}

/* The area of water that the probes from `first` up to `end` displace. The surface is at the lower
 * of the two ends. All round a body, any level gives the same. */
static double displaced(ProbeArray probes, size_t first, size_t end, double spacing)
{
    const bool all_round = end - first == probes.count;
    const double level =
        greater(probe_round(probes, first)->depth, probe_round(probes, end - 1)->depth);
    double area = 0;
    for (size_t i = first; i < end; i++) {
        const Probe *probe = probe_round(probes, i);
        const double below = probe->depth - level;
        area += (all_round ? below : greater(below, 0)) * probe->facing * spacing;
    }
    return area;
}

/* The same for every wet stretch. */
static double displaced_by_all(ProbeArray probes, double spacing)
{
    double area = 0;
    bool any_dry = false;
    for (size_t dry = 0; dry < probes.count; dry++) {
        size_t end = dry + 1;
        while (!probes.items[dry].wet && probe_round(probes, end)->wet) {
            end++;
        }
        area += end > dry + 1 ? displaced(probes, dry + 1, end, spacing) : 0;
        any_dry = any_dry || !probes.items[dry].wet;
    }
    return any_dry || probes.count == 0 ? area : displaced(probes, 0, probes.count, spacing);
}

void seepage_find(const DropGrid *grid, const Drop *drops, const Barriers *barriers, Vec2 gravity,
                  Arena *arena)
{
    const Seepage seepage = {grid, drops, barriers, vec2_unit(gravity)};
    ARRAY_EACH (const Barrier, barrier, barriers->list) {
        if (!water_body_moves(barrier->body) || !barrier->body->wet) {
            continue;
        }
        Uplift *uplift = &barrier->body->uplift;
        const Outline *outline = &barrier->shape->outline;
        for (size_t i = 0; i < outline->contour_count; i++) {
            const Contour *contour = &outline->contours[i];
            const double spacing = greater(
                PROBE_SPACING, polyline_length(contour->points, contour->count) / MOST_PROBES);
            const ProbeArray probes = probe_contour(&seepage, barrier, contour, spacing, arena);
            soak_gaps(probes);
            uplift->force +=
                displaced_by_all(probes, spacing) * vec2_length(gravity) * DROP_MASS / DROP_AREA;
            ARRAY_EACH (const Probe, probe, probes) {
                if (probe->on_ground && probe->wet) {
                    uplift->up = vec2_scale(seepage.down, -1);
                }
            }
        }
    }
}
