/* Stars, and ranges of hills that slide past more slowly the further off they are (parallax). The
 * ranges are sheer, so the lamps' light and shadows show across them as on haze. */
#include "base/random.h"
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "lighting/backdrop.h"
#include "lighting/sky.h"
#include "render/surroundings/surroundings.h"

/* Lengths are shares of a screen's height, or of the scene's if that is less. */
typedef struct {
    double parallax;      /* how fast it slides, where the scene's own things have 1 */
    double foot;          /* above the bottom of the scene */
    double height, width; /* of its largest peaks */
    double ruggedness;    /* 0 is rolling and 1 is jagged */
    bool wooded;
} Ridge;

enum { RANGES = 3 };

/* From far to near. */
static const Ridge HILLS[RANGES] = {{0.15, 0.3, 0.2, 0.8, 0, false},
                                    {0.3, 0.22, 0.17, 0.65, 0, false},
                                    {0.5, 0.15, 0.12, 0.6, 0, true}};
static const Ridge MOUNTAINS[RANGES] = {{0.12, 0.27, 0.36, 0.5, 1, false},
                                        {0.28, 0.2, 0.22, 0.55, 0.6, false},
                                        {0.5, 0.15, 0.12, 0.6, 0, true}};

static const Color NIGHT_HAZE = 0xFF0D0E2AU;
static const Color DAY_HAZE = 0xFF46609EU;
static const double HAZE_OPACITY = 0.3;

static const double RIDGE_STEP = 1.0 / 64; /* between the points of a ridge */
static const double TREE_HEIGHT = 0.05;
static const double STAR_SPACING = 0.085;
static const double STAR_PARALLAX = 0.04;
static const double STARLESS_DAYLIGHT = 0.3;

/* However long and thin the picture, so that the work is bounded. */
enum { MOST_STEPS = 400, MOST_STARS_ACROSS = 24 };

/* Where a sheet of scenery lies in the picture. */
typedef struct {
    Vec2 origin; /* the pixel of its 0, level with the bottom of the scene */
    double unit; /* pixels */
} Plane;

/* What is far off also shrinks less as the camera zooms out. */
static Plane plane_at(const DrawContext *context, double parallax)
{
    const double bottom = context->frame->settings->size.y;
    const double height = lesser(bottom, THEME_HEIGHT);
    const double fitted = camera_fit(vec2(height, height), box_size(context->view)).scale;
    const double scale = fitted * pow(context->camera.scale / fitted, parallax);
    const Vec2 middle = box_center(context->view);
    const double slid = camera_to_scene(context->camera, middle).x * parallax;
    const double horizon = 0.15 * height; /* about where the ground is, so that the two stay met */
    const double level = camera_to_pixels(context->camera, vec2(0, bottom - horizon)).y;
    return (Plane){{middle.x - slid * scale, level + horizon * scale}, height * scale};
}

static Random random_at(double x, double y)
{
    return (Random){(uint64_t)llround(x) * 0x2545F4914F6CDD1DU + (uint64_t)llround(y) * 7919};
}

/* Value noise, from 0 to 1. */
static double noise(double x, double seed, double ruggedness)
{
    const double cell = floor(x);
    Random left = random_at(cell, seed);
    Random right = random_at(cell + 1, seed);
    return lerp(random_between(&left, 0, 1), random_between(&right, 0, 1),
                lerp(smoothstep(0, 1, x - cell), x - cell, ruggedness));
}

static double ridge_height(const Ridge *range, double x)
{
    const double seed = 100 * range->parallax;
    const double along = x / range->width;
    const double detail = lerp(0.15, 0.4, range->ruggedness);
    double sum = noise(along, seed, range->ruggedness);
    sum += detail * (noise(2.7 * along, seed + 1, range->ruggedness) - 0.5);
    sum += 0.14 * range->ruggedness * (noise(7.3 * along, seed + 2, 1) - 0.5);
    return range->foot + range->height * sum;
}

static Vec2 plane_point(Plane plane, double x, double height)
{
    return vec2_along(plane.origin, vec2(x, -height), plane.unit);
}

/* A fir, as part of the ridge's outline, between one of its points and the next. */
static void add_tree(Arena *arena, Vec2Array *ridge, Vec2 foot, double width, double height)
{
    static const Vec2 FIR[] = {{0.42, 0},    {0.42, 0.12}, {0, 0.1},     {0.3, 0.48},
                               {0.14, 0.46}, {0.5, 1},     {0.86, 0.46}, {0.7, 0.48},
                               {1, 0.1},     {0.58, 0.12}, {0.58, 0}};
    for (size_t i = 0; i < COUNT_OF(FIR); i++) {
        ARENA_PUSH(arena, *ridge, vec2(foot.x + FIR[i].x * width, foot.y - FIR[i].y * height));
    }
}

/* Adds a range to an outline, as a loop that starts and ends to the left of the view. */
static void add_range(const DrawContext *context, const Ridge *range, Vec2Array *ridge)
{
    const Plane plane = plane_at(context, range->parallax);
    const Box view = box_grow(context->view, 2);
    const double step = greater(RIDGE_STEP, box_size(view).x / plane.unit / MOST_STEPS);
    const double first = floor((view.min.x - plane.origin.x) / plane.unit / step);
    Vec2 at = view.min;
    for (int i = 0; i <= MOST_STEPS + 2 && at.x < view.max.x; i++) {
        const double x = (first + i) * step;
        at = plane_point(plane, x, ridge_height(range, x));
        ARENA_PUSH(context->scratch, *ridge, at);
        Random random = random_at(first + i, 0);
        if (range->wooded && random_between(&random, 0.45, 0.85) < noise(4 * x, 7, 0)) {
            add_tree(context->scratch, ridge, at, step * plane.unit,
                     TREE_HEIGHT * random_between(&random, 0.55, 1) * plane.unit);
        }
    }
    const double bottom = greater(view.max.y, plane.origin.y);
    ARENA_PUSH(context->scratch, *ridge, vec2(at.x, bottom));
    ARENA_PUSH(context->scratch, *ridge, vec2(view.min.x, bottom));
}

/* They fade towards the ranges, and in the glare of lamps. */
static void draw_star(const DrawContext *context, Vec2 at, Random *random, double night,
                      const Ridge *ranges)
{
    double clearance = INFINITY;
    for (const Ridge *range = ranges; range < ranges + RANGES; range++) {
        const Plane plane = plane_at(context, range->parallax);
        const double ridge = ridge_height(range, (at.x - plane.origin.x) / plane.unit);
        clearance = lesser(clearance, (plane.origin.y - at.y) / plane.unit - ridge);
    }
    const double glare = rgb_brightest(lighting_sample(context->lighting, at).lamps);
    const double magnitude = pow(random_between(random, 0, 1), 3);
    const double alpha = night * smoothstep(0, 0.3, clearance) * lerp(0.25, 0.9, magnitude) *
                         (1 - smoothstep(0, 0.8, glare));
    if (alpha > 0.02) {
        const double size = greater(box_size(context->view).y / THEME_HEIGHT, 0.8);
        draw_disc(context->list, at, lerp(0.7, 1.4, magnitude) * size,
                  color_with_alpha(THEME_PAPER, alpha));
    }
}

/* One in each cell of a grid. */
static void draw_stars(const DrawContext *context, double night, const Ridge *ranges)
{
    const Plane plane = plane_at(context, STAR_PARALLAX);
    const Vec2 size = box_size(context->view);
    const double cell =
        greater(STAR_SPACING * plane.unit, greater(size.x, size.y) / MOST_STARS_ACROSS);
    const Vec2 first = {floor((context->view.min.x - plane.origin.x) / cell),
                        floor((context->view.min.y - plane.origin.y) / cell)};
    for (int row = 0; row <= size.y / cell + 1; row++) {
        for (int column = 0; column <= size.x / cell + 1; column++) {
            Vec2 place = vec2_add(first, vec2(column, row));
            Random random = random_at(place.x, place.y);
            place.x += random_between(&random, 0, 1);
            place.y += random_between(&random, 0, 1);
            draw_star(context, vec2_along(plane.origin, place, cell), &random, night, ranges);
        }
    }
}

void draw_scenery(const DrawContext *context)
{
    const Settings *settings = context->frame->settings;
    const Vec2 size = box_size(context->view);
    if (settings->scenery == SCENERY_NONE || settings->fog || backdrop_is_wanted(settings) ||
        size.x <= 0 || size.y <= 0) {
        return;
    }
    const Ridge *ranges = settings->scenery == SCENERY_HILLS ? HILLS : MOUNTAINS;
    const double daylight = sky_at_hour(context->frame->hour).daylight;
    if (daylight < STARLESS_DAYLIGHT) {
        draw_stars(context, 1 - daylight / STARLESS_DAYLIGHT, ranges);
    }
    const Color haze = color_with_alpha(color_blend(NIGHT_HAZE, DAY_HAZE, daylight), HAZE_OPACITY);
    /* Each veil covers all the nearer ranges too, so that no ridge shows through another. */
    Vec2Array outline = {0};
    for (size_t i = RANGES; i-- > 0;) {
        add_range(context, &ranges[i], &outline);
        draw_polygon(context->list, outline.items, outline.count, haze);
    }
}
