/* What the handles of a drawing program do: a stretch along the axes about a point, and then a turn
 * and a shift. A negative scale is a flip. */
#pragma once

#include "base/pose.h"

typedef struct {
    Vec2 center, scale;
    Pose pose;
} Affine;

static inline Affine affine_of_pose(Pose pose)
{
    return (Affine){.scale = {1, 1}, .pose = pose};
}

static inline bool affine_is_rigid(Affine affine)
{
    return vec2_equal(affine.scale, vec2(1, 1));
}

static inline bool affine_flips(Affine affine)
{
    return affine.scale.x * affine.scale.y < 0;
}

/* By how much all lengths grow, or 1 if that depends on their direction. */
static inline double affine_zoom(Affine affine)
{
    return fabs(affine.scale.x) == fabs(affine.scale.y) ? fabs(affine.scale.x) : 1;
}

static inline Vec2 affine_stretch_vector(Affine affine, Vec2 v)
{
    return vec2(v.x * affine.scale.x, v.y * affine.scale.y);
}

/* The stretch alone. */
static inline Vec2 affine_stretch(Affine affine, Vec2 point)
{
    return affine_is_rigid(affine)
               ? point
               : vec2_add(affine.center,
                          affine_stretch_vector(affine, vec2_sub(point, affine.center)));
}

static inline Vec2 affine_apply(Affine affine, Vec2 point)
{
    return pose_apply(affine.pose, affine_stretch(affine, point));
}

/* Both are degrees. */
static inline double affine_direction(Affine affine, double direction)
{
    return vec2_degrees(affine_stretch_vector(affine, vec2_from_degrees(direction))) +
           affine.pose.angle;
}
