/* Follows a narrow fan of rays through an edge tree, to the first edge that each one meets.
 *
 * A point's depth is measured from the apex along the axis, and its slope is how far it lies
 * clockwise of the axis, over its depth. Along any edge, inverse depth is linear in slope. */
#pragma once

#include "optics/edge_tree.h"

#define NO_CORNER UINT32_MAX

typedef struct {
    Vec2 apex, axis;  /* the axis is a unit vector */
    double low, high; /* slopes */
    double near, far; /* depths; no edge may cross a `near` above 0 within the fan */
    bool upstream;    /* towards the light, so that a solid stops rays as they leave it */
    uint32_t corner;  /* the one at the apex, whose edges stop nothing, or NO_CORNER */
    Id ignores;       /* an occluder to pass through, or NO_ID */
    size_t most_runs; /* it gives up past this many, or the work of them; 0 for no limit */
} Sweep;

/* A run of slopes that end on one edge, or at `far` if that is NO_CORNER. */
typedef struct {
    double low, high;
    double nearness, tilt; /* inverse depth at slope 0, and its gain with slope */
    uint32_t edge;
} RayRun;

typedef ARRAY(RayRun) RayRunArray;

/* Replaces `ray_runs` with those from `low` to `high`, in order. A bare edge that touches an apex
 * other than a corner stops nothing. False if it gave up. */
bool sweep_run(Arena *arena, const EdgeTree *tree, const Sweep *sweep, RayRunArray *ray_runs);

/* A point as (depth, depth times slope). */
static inline Vec2 sweep_local(const Sweep *sweep, Vec2 point)
{
    return vec2_unrotate(vec2_sub(point, sweep->apex), sweep->axis);
}

static inline Vec2 sweep_point(const Sweep *sweep, double slope, double depth)
{
    return vec2_along(sweep->apex, vec2_rotate(vec2(1, slope), sweep->axis), depth);
}

static inline double ray_run_nearness(const RayRun *ray_run, double slope)
{
    return ray_run->nearness + ray_run->tilt * slope;
}
