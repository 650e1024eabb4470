/* Water and taps. The light within water is the lighting's work: this adds its colour, and the
 * bright line of its surface. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/ink_color.h"
#include "render/internal.h"
#include "render/stamp.h"
#include "water/sources.h"
#include "world/fittings.h"

static const Color NIGHT_BODY = 0x480A52B8U;
static const Color DAY_BODY = 0x800072C4U;

/* The surface in the dark, and in this much lamplight or more. */
static const Color DARK_SURFACE = 0xFF3F6FA8U;
static const Color LIT_SURFACE = 0xFFD5F3FFU;
static const float FULLY_LIT = 0.55F;
static const Color SHADED_SURFACE = 0xFFB4DCF5U;
static const double SURFACE_WIDTH = 1.8;

/* Light is sampled this far above the surface, px, where the water has not yet tinted it. */
static const double SAMPLE_HEIGHT = 3;

static Vec2 pixel_of(const DrawContext *context, const Contour *contour, size_t index)
{
    return camera_to_pixels(context->camera, contour->points[index % contour->count]);
}

static void add_loop(const DrawContext *context, const Contour *contour, Vec2Array *points)
{
    for (size_t i = 0; i <= contour->count; i++) {
        ARENA_PUSH(context->scratch, *points, pixel_of(context, contour, i));
    }
}

static void fill_body(const DrawContext *context, Vec2Array points, Box box)
{
    const double seen = context_seen(context, box_center(box), 0);
    const double day = context->frame->day_ink;
    const double alpha = lerp(NIGHT_BODY >> 24, DAY_BODY >> 24, day) / 255;
    draw_polygon(context->list, points.items, points.count,
                 color_with_alpha(color_blend(NIGHT_BODY, DAY_BODY, day), alpha * seen));
}

/* Whatever may be or have a hole is filled as one polygon, in which each loop is reached from the
 * first point and left the same way. Spray is filled drop by drop, which covers far fewer pixels.
 */
static void draw_body(const DrawContext *context, const WaterSurface *surface)
{
    Vec2Array whole = {0};
    Box bounds = box_empty();
    ARRAY_EACH (const Shoreline, line, surface->lines) {
        const Box box = box_of_points(line->contour.points, line->contour.count);
        if (line->is_spray) {
            Vec2Array points = {0};
            add_loop(context, &line->contour, &points);
            fill_body(context, points, box);
        } else {
            add_loop(context, &line->contour, &whole);
            const Vec2 first = whole.items[0];
            ARENA_PUSH(context->scratch, whole, first);
            bounds = box_join(bounds, box);
        }
    }
    if (whole.count > 0) {
        fill_body(context, whole, bounds);
    }
}

static Color surface_color(const DrawContext *context, Vec2 pixel)
{
    const LightSample light = lighting_sample(
        context->lighting, vec2(pixel.x, pixel.y - SAMPLE_HEIGHT * context->camera.scale));
    const float brightness = rgb_brightest(light.lamps);
    const Color night = color_blend(DARK_SURFACE, LIT_SURFACE, sqrtf(brightness / FULLY_LIT));
    const Color day = color_blend(SHADED_SURFACE, COLOR_WHITE, light.sun);
    return color_dim(color_blend(night, day, context->frame->day_ink), light.seen);
}

/* `count` points of a contour, from `first` on. */
static void draw_stretch(const DrawContext *context, const Contour *contour, size_t first,
                         size_t count)
{
    Vec2 *points = ARENA_TAKE(context->scratch, Vec2, count);
    Color *colors = ARENA_TAKE(context->scratch, Color, count);
    float *places = ARENA_TAKE(context->scratch, float, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = pixel_of(context, contour, first + i);
        colors[i] = surface_color(context, points[i]);
        places[i] = (float)i;
    }
    const double width = greater(SURFACE_WIDTH * sqrt(context->camera.scale), 1);
    draw_figure(context->list, &(Figure){points, count, width / 2, .color = colors[0],
                                         .shading = {colors, count, places}});
}

/* Only where it meets the air. */
static void draw_surface(const DrawContext *context, const Shoreline *line)
{
    const size_t count = line->contour.count;
    bool touches = false;
    for (size_t last = 0; last < count; last++) {
        size_t length = 0;
        while (line->on_ink[last] && !line->on_ink[(last + 1 + length) % count]) {
            length++;
        }
        if (length > 0) {
            draw_stretch(context, &line->contour, last, length + 2);
        }
        touches = touches || line->on_ink[last];
    }
    if (!touches && count > 0) {
        draw_stretch(context, &line->contour, 0, count + 1);
    }
}

void draw_water(const DrawContext *context)
{
    const WaterSurface *surface = context->frame->water;
    if (surface != NULL) {
        draw_body(context, surface);
        ARRAY_EACH (const Shoreline, line, surface->lines) {
            draw_surface(context, line);
        }
    }
}

/* A short pipe with a lip and a handle. Its mouth is at the origin, and faces +x. */
void draw_tap(const DrawContext *context, const Tap *tap)
{
    const double half = greater(spout_width(tap->rate) / 2, 5) + 1;
    if (!context_shows(context, tap->at, TAP_LENGTH + half + 12)) {
        return;
    }
    const Stamp stamp = stamp_at(context, tap->at, tap->direction, TAP_LENGTH);
    const InkColor ink = ink_color_of_stroke(context->frame, NO_COLOR);
    const Color color = ink_color_lit(&ink, lighting_sample(context->lighting, stamp.origin));
    const double stem = -0.6 * TAP_LENGTH;
    const Vec2 pipe[] = {
        {2 - TAP_LENGTH, 2 - half}, {-2, 2 - half}, {-2, half - 2}, {2 - TAP_LENGTH, half - 2}};
    stamp_line(stamp, vec2(stem, 0), vec2(stem, -half - 7), 3, color);
    stamp_line(stamp, vec2(stem - 6, -half - 8), vec2(stem + 6, -half - 8), 4,
               tap->rate > 0 && !context->frame->taps_paused ? THEME_WATER : color);
    stamp_figure(stamp, (Figure){pipe, COUNT_OF(pipe), 2, true, .color = color});
    stamp_line(stamp, vec2(0, -half - 0.5), vec2(0, half + 0.5), 5, color);
}
