#include "optics/horizon.h"

/* Fewer bins hide too little; more cost more to fill than they save. */
enum { FEWEST_BINS = 256, MOST_BINS = 1024 };

/* The bin of a pseudo-angle, counted from a full turn earlier so that it is never negative. */
static int bin_of(Horizon horizon, double pseudo_angle)
{
    return (int)((pseudo_angle / PSEUDO_ANGLE_FULL_TURN + 1) * horizon.bin_count);
}

Horizon horizon_create(Arena *arena, size_t occluder_count, double last, double reach)
{
    Horizon horizon = {.bin_count = FEWEST_BINS};
    while (horizon.bin_count < MOST_BINS && (size_t)horizon.bin_count < 2 * occluder_count) {
        horizon.bin_count *= 2;
    }
    horizon.distances = ARENA_TAKE(arena, double, (size_t)horizon.bin_count);
    const int last_bin = bin_of(horizon, last) - horizon.bin_count;
    for (int bin = 0; bin < horizon.bin_count; bin++) {
        horizon.distances[bin] = bin <= last_bin ? reach : 0;
    }
    return horizon;
}

void horizon_block(Horizon horizon, double from, double to, double distance)
{
    const int end = bin_of(horizon, to);
    for (int bin = bin_of(horizon, from) + 1; bin < end; bin++) {
        double *open = &horizon.distances[bin & (horizon.bin_count - 1)];
        *open = lesser(*open, distance);
    }
}

bool horizon_covers(Horizon horizon, double from, double to, double distance)
{
    const int last = bin_of(horizon, to);
    for (int bin = bin_of(horizon, from); bin <= last; bin++) {
        if (horizon.distances[bin & (horizon.bin_count - 1)] >= distance) {
            return false;
        }
    }
    return true;
}

bool horizon_hides(Horizon horizon, Vec2 center, double distance, double radius)
{
    if (distance <= radius) {
        return false;
    }
    /* The tangent of half the circle's angle, or a quarter turn, bounds that half's pseudo-angles.
     */
    const double half = lesser(radius / sqrt((distance - radius) * (distance + radius)), 1);
    const double pseudo_angle = pseudo_angle_of(center);
    return horizon_covers(horizon, pseudo_angle - half, pseudo_angle + half, distance - radius);
}
