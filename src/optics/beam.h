/* A shaft of reflected or tinted light: rays from one disc that have all met the same things.
 *
 * A beam has a frame of its own, in which every mirror on the way is unfolded. There its rays are
 * straight, and travel towards +x from an image of the light at the origin. Those that pass
 * through one point have a range of slopes, which stands for an exact share of the disc. */
#pragma once

#include "base/color.h"
#include "optics/bundle.h"
#include "optics/clip.h"

/* Where a frame stands in the scene. Each mirror flips it. */
typedef struct {
    Vec2 origin, x_axis, y_axis;
} BeamFrame;

/* A ray leaves the disc (by_intercept * intercept + by_slope * slope) / sqrt(1 + slope^2) radii
 * from its middle. For a lamp only the first term counts, and for the sun only the second. */
typedef struct {
    double by_intercept, by_slope;
    double reach; /* INFINITY for the sun */
} BeamSource;

/* Two flanks, two cuts across, the surface that it leaves and the one that it meets. */
enum { BEAM_SIDES = 6 };

typedef struct {
    BeamFrame frame;
    BeamSource source;
    Rgb tint; /* what mirrors and glass have left of white */
    Range slopes;
    const Gate *gates;
    size_t gate_count;
    HalfPlane sides[BEAM_SIDES]; /* in the scene; it lights only what is within them all */
    Box box;                     /* holds all that it lights of the light scene's bounds */
} Beam;

typedef ARRAY(Beam) BeamArray;

static inline Vec2 beam_frame_turn_in(const BeamFrame *frame, Vec2 direction)
{
    return vec2(vec2_dot(direction, frame->x_axis), vec2_dot(direction, frame->y_axis));
}

static inline Vec2 beam_frame_turn_out(const BeamFrame *frame, Vec2 direction)
{
    return vec2_along(vec2_scale(frame->x_axis, direction.x), frame->y_axis, direction.y);
}

/* From the scene to the frame. */
static inline Vec2 beam_frame_enter(const BeamFrame *frame, Vec2 point)
{
    return beam_frame_turn_in(frame, vec2_sub(point, frame->origin));
}

static inline Vec2 beam_frame_leave(const BeamFrame *frame, Vec2 point)
{
    return vec2_add(frame->origin, beam_frame_turn_out(frame, point));
}

/* Whether a point on the very edge of a side is within it. Of two opposite sides, just one says
 * yes, so beams that meet end to end neither overlap nor leave a gap. */
static inline bool beam_side_owns_edge(HalfPlane side)
{
    return side.normal.x != 0 ? side.normal.x > 0 : side.normal.y >= 0;
}

/* What the beams bring to a point within the light scene's bounds, from a white source of 1. */
Rgb beam_light_at(BeamArray beams, Vec2 point);
