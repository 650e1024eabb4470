/* The light between two neighbouring rays, from one surface to the next. It is as bright as its
 * flux over its width, so it blazes where the rays cross.
 *
 * Each side fades out over a ramp, which stands for the lamp's size and for the band of the
 * spectrum. Neighbours share the ramp between them, so they add up with no seam. A ribbon is
 * measured along rows if it is steep, and along columns if not. */
#pragma once

#include "base/color.h"
#include "optics/clip.h"

/* How fast a ramp may narrow, on its way to pass some ink. */
#define RAMP_CLOSING 0.25

/* The half-width of a ramp, `t` px along its ray. It would be the root of a quadratic in t, but it
 * must never reach into ink, so it is pinched to at most the greatest of `waist`,
 * `before - RAMP_CLOSING * t` and `after + opening * t`. */
typedef struct {
    double square[3];
    double waist, before, after, opening;
} Ramp;

typedef struct {
    Vec2 from, heading;
    double length;
    double path; /* from the light to `from` */
    Ramp ramp;
} RibbonSide;

typedef struct {
    RibbonSide sides[2];
    HalfPlane ends[2];   /* it lies within both; of unit normal */
    bool ends_on_ink[2]; /* so that no light may show beyond that end */
    bool in_liquid;      /* where it shows more than in air */
    Rgb flux;            /* from a white light of 1: in px of its width, or else... */
    bool from_point;     /* ...in radians, which the path then multiplies */
    double reach;        /* of its light */
    double range;        /* it is faded out by this far along, as too faint to be worth drawing */
    Box box;             /* it lights no row, or column, that is more than a grain outside this */
} Ribbon;

typedef ARRAY(Ribbon) RibbonArray;

static inline double ramp_unpinched(const Ramp *ramp, double t)
{
    return sqrt(greater(ramp->square[0] + t * (ramp->square[1] + t * ramp->square[2]), 0));
}

static inline double ramp_at(const Ramp *ramp, double t)
{
    return lesser(ramp_unpinched(ramp, t),
                  greater(ramp->waist, greater(ramp->before - RAMP_CLOSING * t,
                                               ramp->after + ramp->opening * t)));
}

/* The most that a side's ramp is anywhere. */
static inline double ribbon_side_widest(const RibbonSide *side)
{
    return greater(ramp_unpinched(&side->ramp, 0), ramp_unpinched(&side->ramp, side->length));
}

static inline Vec2 ribbon_side_end(const RibbonSide *side)
{
    return vec2_along(side->from, side->heading, side->length);
}

static inline bool ribbon_is_steep(const Ribbon *ribbon)
{
    const Vec2 heading = vec2_add(ribbon->sides[0].heading, ribbon->sides[1].heading);
    return fabs(heading.y) > fabs(heading.x);
}

/* An end fades over one grain of the picture. This is the share that is left on its very line. */
static inline double ribbon_end_lead(const Ribbon *ribbon, size_t end)
{
    return ribbon->ends_on_ink[end] ? -0.25 : 0.5;
}

/* The share that is left, `t` px along something with that range. */
static inline double range_fade(double t, double range)
{
    return clamp(2 - 2 * t / range, 0, 1);
}

/* Gives it its final ramps, and its box. */
void ribbon_finish(Ribbon *ribbon, const Ramp *a, const Ramp *b);

/* Whether it may light anything within `radius` of a point. */
bool ribbon_is_near(const Ribbon *ribbon, Vec2 point, double radius);

/* What it brings to a point, with no ramp narrower than `grain` px from end to end. */
Rgb ribbon_light_at(const Ribbon *ribbon, Vec2 point, double grain);
