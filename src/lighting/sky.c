#include "lighting/sky.h"

typedef struct {
    double height; /* the sine of the sun's */
    Color stops[SKY_STOPS];
    Rgb sunlight, twilight;
    float daylight;
} SkyKey;

/* Night, twilight, the sun on the horizon, the golden hour, and day. */
static const SkyKey KEYS[] = {
    {-0.4, {0x0F1129, 0x141532, 0x19183B, 0x1E1C44}, {0, 0, 0}, {0, 0, 0}, 0},
    {-0.18, {0x131837, 0x222553, 0x3B3167, 0x633F6E}, {0, 0, 0}, {0.42F, 0.11F, 0}, 0.05F},
    {0, {0x28387A, 0x4C4E96, 0x8C609A, 0xD07C7E}, {0, 0, 0}, {1.3F, 0.52F, 0.02F}, 0.3F},
    {0.2,
     {0x4468B4, 0x7381C6, 0xAA90BA, 0xE09C8C},
     {1.05F, 0.46F, 0.1F},
     {0.7F, 0.4F, 0.04F},
     0.7F},
    {0.5, {0x5C9BDC, 0x8DB4E2, 0xBDC0D6, 0xE8BF9C}, {1, 0.78F, 0.42F}, {0, 0, 0}, 1},
};

/* Sunlight multiplies the sky's own light, and adds a little haze of its own colour. */
static const float SUN_GAIN = 0.95F;
static const float SUN_HAZE = 0.12F;
/* At their night's strength, lamps would bleach a sunlit sky and the sun's shadows with it. */
static const float NIGHT_LAMP_GAIN = 0.7F;
static const float DAY_LAMP_GAIN = 0.07F;
/* The twilight runs right along the horizon, if faintly. */
static const double FAR_SIDE_TWILIGHT = 0.15;
/* A halo is brighter than its lamp, and a little whiter. */
static const float HALO_GAIN = 1.2F;
static const float HALO_WHITE = 0.15F;

static Rgb mix(Rgb from, Rgb to, float share)
{
    return rgb_add(rgb_scale(from, 1 - share), rgb_scale(to, share));
}

Sky sky_at_hour(double hour)
{
    const double height = sun_at_hour(hour).direction.y;
    const SkyKey *low = KEYS;
    while (low + 2 < KEYS + COUNT_OF(KEYS) && height > low[1].height) {
        low++;
    }
    const SkyKey *high = low + 1;
    const float share = (float)clamp((height - low->height) / (high->height - low->height), 0, 1);
    Sky sky = {
        .sunlight = mix(low->sunlight, high->sunlight, share),
        .twilight = mix(low->twilight, high->twilight, share),
        .morning = hour < 12,
        .daylight = (float)lerp(low->daylight, high->daylight, share),
    };
    sky.lamp_gain = (float)lerp(NIGHT_LAMP_GAIN, DAY_LAMP_GAIN, sky.daylight);
    for (size_t i = 0; i < SKY_STOPS; i++) {
        sky.stops[i] = mix(color_rgb(low->stops[i]), color_rgb(high->stops[i]), share);
    }
    return sky;
}

/* One cubic runs through the four stops: straight runs between them would show their joins. */
static Rgb shade_at(const Sky *sky, double down)
{
    const float t = (float)clamp(down, 0, 1) * (SKY_STOPS - 1);
    const float weights[SKY_STOPS] = {(1 - t) * (t - 2) * (t - 3) / 6, t * (t - 2) * (t - 3) / 2,
                                      t * (1 - t) * (t - 3) / 2, t * (t - 1) * (t - 2) / 6};
    Rgb shown = {0, 0, 0};
    for (size_t i = 0; i < SKY_STOPS; i++) {
        shown = rgb_add(shown, rgb_scale(sky->stops[i], weights[i]));
    }
    return (Rgb){-logf(1 - shown.r), -logf(1 - shown.g), -logf(1 - shown.b)};
}

static Rgb sunlit(const Sky *sky, Rgb shade)
{
    return rgb_multiply(sky->sunlight, rgb_add(rgb_scale(shade, SUN_GAIN), rgb_grey(SUN_HAZE)));
}

void sky_expose_row(const Sky *sky, double down, int row, Exposure *exposure)
{
    const Rgb shade = shade_at(sky, down);
    exposure->is_night = sky->daylight == 0;
    columns_set_row(exposure->shade, row, shade);
    columns_set_row(exposure->sunlit, row, sunlit(sky, shade));
    const double low = smoothstep(0, 1, down);
    columns_set_row(exposure->twilight, row, rgb_scale(sky->twilight, (float)(low * low)));
}

float sky_twilight_side(const Sky *sky, double across)
{
    const double near = sky->morning ? 1 - across : across;
    return (float)lerp(FAR_SIDE_TWILIGHT, 1, near * near);
}

Rgb sky_halo(const Sky *sky, Rgb lamp)
{
    const Rgb white = rgb_grey(HALO_WHITE * rgb_brightest(lamp));
    return rgb_scale(rgb_add(lamp, white), (1 - sky->daylight) * HALO_GAIN / NIGHT_LAMP_GAIN);
}

Rgb sky_sun_as_lamp(const Sky *sky)
{
    return rgb_scale(sunlit(sky, shade_at(sky, 0.5)), 1 / sky->lamp_gain);
}
