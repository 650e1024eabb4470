#include "lighting/backdrop.h"

#include "canvas/pixels.h"

/* Light of 1 uncovers 97% of a picture. */
static const float REVEAL_GAIN = 3.5F;
/* What shows a lone picture where nothing shines: moonlight, and the shade of a clear day. */
static const Rgb NIGHT_SHADE = {0.11F, 0.13F, 0.26F};
static const Rgb DAY_SHADE = {0.75F, 0.9F, 1.3F};

/* Past its ends, a picture that `repeats` goes on as its mirror image. */
static const uint32_t *place_pixels(Arena *arena, int count, double start, double length,
                                    int source, bool repeats)
{
    uint32_t *places = ARENA_TAKE(arena, uint32_t, (size_t)count);
    for (int i = 0; i < count; i++) {
        const double along = (i + 0.5 - start) / length;
        const double share = repeats ? fabs(remainder(along, 2)) : along;
        const double place = clamp(share * source - 0.5, 0, source - 1);
        places[i] = (uint32_t)lrint(place * PIXEL_WHOLE);
    }
    return places;
}

/* A picture that covers need only be as wide as the view. Across a world of several screens, one
 * copy would be a blurred strip of its middle. */
static Stretched stretch(Arena *arena, const Image *image, const Settings *settings, Camera camera,
                         int width, int height)
{
    const Vec2 own = vec2(image->width, image->height);
    const Vec2 room = vec2_scale(settings->size, camera.scale);
    const double screen = lesser(box_size(settings_view(settings)).x * camera.scale, room.x);
    const Vec2 size =
        settings->lit.covers ? vec2_scale(own, greater(screen / own.x, room.y / own.y)) : room;
    const bool repeats = settings->lit.covers && screen < room.x && size.x < room.x;
    const Vec2 corner = vec2_along(camera.offset, vec2_sub(room, size), 0.5);
    const double left = repeats ? camera.offset.x : corner.x;
    Stretched stretched = {image, place_pixels(arena, width, left, size.x, image->width, repeats),
                           place_pixels(arena, height, corner.y, size.y, image->height, false),
                           false};
    for (int x = 1; x < width; x++) {
        stretched.turns_back =
            stretched.turns_back || stretched.across[x] < stretched.across[x - 1];
    }
    return stretched;
}

Backdrop backdrop_prepare(Arena *arena, const Settings *settings, Camera camera, int width,
                          int height)
{
    const Image *dark = &settings->dark.image;
    const Image *lit = settings->lit.image.pixels != NULL ? &settings->lit.image : dark;
    Backdrop backdrop = {.lit = stretch(arena, lit, settings, camera, width, height),
                         .is_pair = dark->pixels != NULL && dark != lit,
                         .shows_sky = settings->lit.translucent || settings->dark.translucent,
                         .width = width};
    if (backdrop.is_pair) {
        backdrop.dark = stretch(arena, dark, settings, camera, width, height);
    }
    return backdrop;
}

void backdrop_expose(const Backdrop *backdrop, const Sky *sky, Exposure *exposure)
{
    const float day = sky->daylight * sky->daylight;
    const Rgb shade = rgb_add(rgb_scale(NIGHT_SHADE, 1 - day), rgb_scale(DAY_SHADE, day));
    const Rgb none = {0, 0, 0};
    for (int row = 0; row < BAND_ROWS; row++) {
        columns_set_row(exposure->shade, row, backdrop->is_pair ? none : shade);
        columns_set_row(exposure->sunlit, row,
                        rgb_scale(sky->sunlight, REVEAL_GAIN * sky->daylight));
        columns_set_row(exposure->twilight, row,
                        backdrop->is_pair ? none : rgb_scale(sky->twilight, 0.5F));
    }
    exposure->gain = REVEAL_GAIN;
    exposure->keeps_seen = true;
}

size_t backdrop_scratch_size(const Backdrop *backdrop)
{
    const int lit = backdrop->lit.image->width;
    const int dark = backdrop->is_pair ? backdrop->dark.image->width : 0;
    return (size_t)(lit + dark) + 2 * (size_t)backdrop->width;
}

/* `scratch` holds a row of the picture and a row of the result. */
static const Color *stretched_row(const Stretched *picture, const LightKernels *kernels, int y,
                                  int width, Color *scratch)
{
    const int above = (int)(picture->down[y] / PIXEL_WHOLE);
    const uint32_t share = picture->down[y] % PIXEL_WHOLE;
    const Color *source = image_row(picture->image, above);
    if (share > 0) {
        kernels->blend(source, image_row(picture->image, above + 1), share, picture->image->width,
                       scratch + width);
        source = scratch + width;
    }
    if (!picture->turns_back) {
        kernels->stretch(source, picture->across, width, scratch);
        return scratch;
    }
    for (int x = 0; x < width; x++) {
        const uint32_t place = picture->across[x];
        scratch[x] =
            pixel_mix(source[place / PIXEL_WHOLE], source[(place + PIXEL_WHOLE - 1) / PIXEL_WHOLE],
                      place % PIXEL_WHOLE);
    }
    return scratch;
}

/* Of a pair, each picture hides the sky as far as it is itself shown. */
static void add_sky(const Color *uncovered, const Color *dark, const Color *lit, const Color *sky,
                    int width, Color *row)
{
    for (int x = 0; x < width; x++) {
        uint32_t alpha = lit[x] >> 24;
        if (dark != NULL) {
            const double shown = rgb_brightest(color_rgb(uncovered[x]));
            alpha = color_blend(dark[x], lit[x], shown) >> 24;
        }
        const Color behind = pixel_mix(sky[x], 0, alpha + (alpha >> 7));
        Color sum = COLOR_BLACK;
        for (int shift = 0; shift < 24; shift += 8) {
            const uint32_t level = (row[x] >> shift & 255) + (behind >> shift & 255);
            sum |= (level < 255 ? level : 255) << shift;
        }
        row[x] = sum;
    }
}

void backdrop_reveal(const Backdrop *backdrop, const LightKernels *kernels, int y,
                     const Color *uncovered, const Color *sky, Color *scratch, Color *row)
{
    const int width = backdrop->width;
    Color *dark_scratch = scratch + width + backdrop->lit.image->width;
    const Color *lit = stretched_row(&backdrop->lit, kernels, y, width, scratch);
    const Color *dark =
        backdrop->is_pair ? stretched_row(&backdrop->dark, kernels, y, width, dark_scratch) : NULL;
    kernels->reveal(uncovered, dark, lit, width, row);
    if (backdrop->shows_sky) {
        add_sky(uncovered, dark, lit, sky, width, row);
    }
}
