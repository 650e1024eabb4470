#include "optics/caustics/spectrum.h"

/* Evenly from end to end. The channels overlap, which makes orange, yellow and cyan, and red comes
 * back to make violet. */
static const Rgb RAINBOW[] = {{0.3F, 0, 0},      {1, 0.01F, 0}, {1, 0.3F, 0},
                              {0.75F, 0.85F, 0}, {0, 1, 0.08F}, {0, 0.85F, 0.8F},
                              {0, 0.25F, 1},     {0.25F, 0, 1}, {0.25F, 0, 0.45F}};

/* The sum of the rainbow from its red end up to `share` of the way along. */
static Rgb sum_up_to(double share)
{
    const size_t gaps = COUNT_OF(RAINBOW) - 1;
    Rgb sum = {0};
    for (size_t i = 0; i < gaps; i++) {
        const float part = (float)clamp(share * (double)gaps - (double)i, 0, 1);
        const Rgb rise = rgb_scale(rgb_sub(RAINBOW[i + 1], RAINBOW[i]), part / 2);
        sum = rgb_add(sum, rgb_scale(rgb_add(RAINBOW[i], rise), part));
    }
    return sum;
}

Rgb hue_color(Hue hue)
{
    const Rgb whole = sum_up_to(1);
    const Rgb band =
        rgb_sub(sum_up_to((hue.index + 1.0) / hue.count), sum_up_to((double)hue.index / hue.count));
    return (Rgb){band.r / whole.r, band.g / whole.g, band.b / whole.b};
}
