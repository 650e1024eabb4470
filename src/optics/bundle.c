#include "optics/bundle.h"

/* A ray this near to a corner goes through it, so that a second cut at the same corner leaves no
 * sliver. */
static const double THROUGH_CORNER = 1e-8;

Bundle bundle_create(Arena *arena, Range slopes, Range intercepts)
{
    const BundleRay rays[] = {{.slope = slopes.low, .intercept = intercepts.low},
                              {.slope = slopes.high, .intercept = intercepts.low},
                              {.slope = slopes.high, .intercept = intercepts.high},
                              {.slope = slopes.low, .intercept = intercepts.high}};
    return (Bundle){ARENA_COPY(arena, rays, COUNT_OF(rays)), COUNT_OF(rays)};
}

/* How far a ray passes on the open side of a gate. */
static inline double clearance(const BundleRay *ray, Gate gate)
{
    const double gap = gate.side * (ray->intercept + ray->slope * gate.corner.x - gate.corner.y);
    return fabs(gap) > THROUGH_CORNER ? gap : 0;
}

/* For a gate that stops some of the rays and lets `passing` of the polygon's corners through. */
static Bundle cut(Arena *arena, Bundle bundle, Gate gate, size_t passing)
{
    const size_t room = passing + 2;
    BundleRay *kept = ARENA_TAKE(arena, BundleRay, room);
    size_t count = 0;
    double here = clearance(&bundle.rays[0], gate);
    for (size_t i = 0; i < bundle.count && count < room; i++) {
        const BundleRay *ray = &bundle.rays[i];
        const BundleRay *next = &bundle.rays[i + 1 < bundle.count ? i + 1 : 0];
        const double there = clearance(next, gate);
        if (here >= 0) {
            kept[count++] =
                (BundleRay){ray->slope, ray->intercept, here == 0 && there < 0 ? gate : ray->gate};
        }
        if (here * there < 0 && count < room) {
            const double share = here / (here - there);
            kept[count++] = (BundleRay){lerp(ray->slope, next->slope, share),
                                        lerp(ray->intercept, next->intercept, share),
                                        here > 0 ? gate : ray->gate};
        }
        here = there;
    }
    return (Bundle){kept, count};
}

Bundle bundle_split(Arena *arena, Bundle bundle, Gate gate, Bundle *rest)
{
    size_t passing = 0;
    size_t stopped = 0;
    for (size_t i = 0; i < bundle.count; i++) {
        const double gap = clearance(&bundle.rays[i], gate);
        passing += gap > 0;
        stopped += gap < 0;
    }
    if (passing == 0 || stopped == 0) {
        *rest = passing == 0 ? bundle : (Bundle){0};
        return passing == 0 ? (Bundle){0} : bundle;
    }
    *rest = cut(arena, bundle, (Gate){gate.corner, -gate.side}, bundle.count - passing);
    return cut(arena, bundle, gate, bundle.count - stopped);
}

double bundle_measure(Bundle bundle)
{
    const BundleRay *rays = bundle.rays;
    double twice = 0;
    for (size_t i = 2; i < bundle.count; i++) {
        twice += (rays[i - 1].slope - rays[0].slope) * (rays[i].intercept - rays[0].intercept) -
                 (rays[i].slope - rays[0].slope) * (rays[i - 1].intercept - rays[0].intercept);
    }
    return twice / 2;
}

Range bundle_slopes(Bundle bundle)
{
    Range slopes = {INFINITY, -INFINITY};
    for (size_t i = 0; i < bundle.count; i++) {
        const double slope = bundle.rays[i].slope;
        slopes = (Range){lesser(slopes.low, slope), greater(slopes.high, slope)};
    }
    return slopes;
}
