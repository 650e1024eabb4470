/* Where a rigid thing stands: a turn about the origin, then a shift. A zeroed Pose moves nothing,
 * to the last bit. */
#pragma once

#include "base/box.h"

typedef struct {
    Vec2 offset;
    double angle; /* degrees, clockwise */
} Pose;

/* A Pose with its trigonometry done, for moving many points. */
typedef struct {
    Vec2 offset;
    Vec2 turn; /* cosine and sine */
} Transform;

#define UNMOVED ((Transform){.turn = {1, 0}})

static inline Transform pose_transform(Pose pose)
{
    return (Transform){pose.offset, vec2_from_degrees(pose.angle)};
}

static inline Vec2 transform_apply(Transform transform, Vec2 point)
{
    return vec2_add(vec2_rotate(point, transform.turn), transform.offset);
}

static inline Vec2 transform_undo(Transform transform, Vec2 point)
{
    return vec2_unrotate(vec2_sub(point, transform.offset), transform.turn);
}

/* Takes the coordinates that `inner` places into those that `outer` places. */
static inline Transform transform_within(Transform outer, Transform inner)
{
    return (Transform){transform_undo(outer, inner.offset), vec2_unrotate(inner.turn, outer.turn)};
}

static inline Vec2 pose_apply(Pose pose, Vec2 point)
{
    return transform_apply(pose_transform(pose), point);
}

/* The pose that does `first` and then `second`. */
static inline Pose pose_then(Pose first, Pose second)
{
    return (Pose){pose_apply(second, first.offset), first.angle + second.angle};
}

static inline Pose pose_inverse(Pose pose)
{
    return (Pose){transform_undo(pose_transform(pose), vec2(0, 0)), -pose.angle};
}

static inline bool pose_equal(Pose a, Pose b)
{
    return vec2_equal(a.offset, b.offset) && a.angle == b.angle;
}

/* A box that holds `box` once `place` has moved it. */
static inline Box box_placed(Box box, Transform place)
{
    const Vec2 half = vec2_scale(box_size(box), 0.5);
    const Vec2 turn = vec2(fabs(place.turn.x), fabs(place.turn.y));
    const Vec2 reach = vec2(half.x * turn.x + half.y * turn.y, half.x * turn.y + half.y * turn.x);
    const Vec2 center = transform_apply(place, box_center(box));
    return (Box){vec2_sub(center, reach), vec2_add(center, reach)};
}
