#include "render/ink_color.h"

#include "canvas/pixels.h"
#include "canvas/theme.h"

static const Color NIGHT_GROUND_EDGE = 0xFF3A3E63U;

/* How strongly each surface takes the light. Ink also whitens, to stay paler than a lit sky. */
static const float INK_GAIN = 1.6F;
static const float INK_WHITENING = 0.45F;
static const float GROUND_GAIN = 2.4F;
static const float DAY_GAIN = 0.05F;
static const Rgb SUNLIGHT = {1, 0.78F, 0.42F};

/* Dyed ink keeps this much of its brightness in shadow, and takes this much of a lamp's colour. */
static const double DYE_IN_SHADOW = 0.86;
static const double DYE_WASH = 0.15;

/* Light this bright brings out its full colour. */
static const double DYE_FULLY_LIT = 0.25;

/* Dyes are lightened to the first by night, and darkened to the second by day, to stay readable. */
static const double DARKEST_BY_NIGHT = 0.52;
static const double PALEST_BY_DAY = 0.78;

/* From this height of the sun (its sine), night ink pales to stay ahead of the brightening sky. */
static const double TWILIGHT_SUN = -0.35;

InkColor ink_color_of_stroke(const Frame *frame, Color color)
{
    if (color == NO_COLOR) {
        const double sun_height = sun_at_hour(frame->hour).direction.y;
        const Color night =
            color_blend(THEME_NIGHT_INK, THEME_PAPER, smoothstep(TWILIGHT_SUN, 0, sun_height));
        return (InkColor){INK_COLOR_PLAIN, night, THEME_DAY_INK, frame->day_ink, 1};
    }
    const double brightness = clamp(color_luma(color), 0.001, 0.999);
    const double lift = (DARKEST_BY_NIGHT - brightness) / (1 - brightness);
    return (InkColor){INK_COLOR_DYED, color_blend(color, COLOR_WHITE, lift),
                      color_dim(color, PALEST_BY_DAY / brightness), frame->day_ink, 1};
}

InkColor ink_color_of_ground(const Frame *frame, Color color)
{
    const Color day = color == NO_COLOR ? THEME_DAY_GROUND : color;
    return (InkColor){INK_COLOR_GROUND, NIGHT_GROUND_EDGE, day, frame->day_ink, 1};
}

InkColor ink_color_of_gloss(Color color)
{
    return (InkColor){INK_COLOR_GLOSS, color, color, 0, 1};
}

/* The tone curve is 1 - exp(-light), so more light takes a share of what a channel lacks. */
static Color brighten_channel(Color color, int shift, float light)
{
    const float lack = (float)(255 - (color >> shift & 255));
    return (Color)(255.5F - (light > 0 ? lack * expf(-light) : lack)) << shift;
}

static Color brighten(Color color, Rgb light)
{
    return COLOR_BLACK | brighten_channel(color, 16, light.r) |
           brighten_channel(color, 8, light.g) | brighten_channel(color, 0, light.b);
}

static Color night_ink(Color color, Rgb light)
{
    const Rgb white = rgb_grey(INK_WHITENING * rgb_brightest(light));
    return brighten(color, rgb_add(rgb_scale(light, INK_GAIN), white));
}

/* A grey has no hue to lose, so it takes the light as plain ink does. */
static Color night_dye(Color color, Rgb light)
{
    const Rgb rgb = color_rgb(color);
    const double greyness = lesser(lesser(rgb.r, rgb.g), rgb.b) / rgb_brightest(rgb);
    const Color lit =
        color_blend(color, night_ink(color, light), lerp(DYE_WASH, 1, greyness * greyness));
    return color_blend(color_dim(color, DYE_IN_SHADOW), lit, rgb_brightest(light) / DYE_FULLY_LIT);
}

static Color by_night(const InkColor *ink_color, Rgb light)
{
    switch (ink_color->kind) {
    case INK_COLOR_PLAIN:
        return night_ink(ink_color->night, light);
    case INK_COLOR_GROUND:
        return brighten(ink_color->night, rgb_scale(light, GROUND_GAIN));
    case INK_COLOR_DYED:
        return night_dye(ink_color->night, light);
    case INK_COLOR_GLOSS:
        break;
    }
    return ink_color->night;
}

static Color by_day(const InkColor *ink_color, LightSample light)
{
    const float gain = ink_color->kind == INK_COLOR_GROUND ? 0 : DAY_GAIN;
    return brighten(ink_color->day, rgb_scale(SUNLIGHT, gain * light.sun));
}

Color ink_color_lit(const InkColor *ink_color, LightSample light)
{
    const Color night = ink_color->day_ink < 1 ? by_night(ink_color, light.lamps) : 0;
    const Color day = ink_color->day_ink > 0 ? by_day(ink_color, light) : 0;
    const Color lit = color_dim(color_blend(night, day, ink_color->day_ink), light.seen);
    return ink_color->alpha < 1 ? color_with_alpha(lit, ink_color->alpha) : lit;
}

Shading ink_color_along(const InkColor *ink_color, const DrawContext *context,
                        const LitLine *lit_line)
{
    const size_t count = (lit_line->sample_count - 1) * COLORS_PER_SAMPLE + 1;
    Color *colors = ARENA_TAKE(context->scratch, Color, count);
    colors[0] = ink_color_lit(ink_color, lit_line->samples[0]);
    for (size_t i = 1; i < lit_line->sample_count; i++) {
        Color *gap = colors + (i - 1) * COLORS_PER_SAMPLE;
        const Color next = ink_color_lit(ink_color, lit_line->samples[i]);
        for (uint32_t k = 1; k <= COLORS_PER_SAMPLE; k++) {
            gap[k] = pixel_mix(gap[0], next, k * PIXEL_WHOLE / COLORS_PER_SAMPLE);
        }
    }
    return (Shading){colors, count, lit_line->places};
}
