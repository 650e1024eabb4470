#include "ui/screens/night_art.h"

#include "base/random.h"
#include "canvas/pixels.h"

/* So thin that the steps between them do not show. */
static const double SKY_STRIP_PIXELS = 3;

static const double AREA_OF_A_STAR = 3600;
static const Color UNLIT_PAPER = 0xFF262A47U;
static const Color FLAME = 0xFFFFF4D6U;

enum { HILL_POINTS = 96, LANTERN_POINTS = 24 };

void art_sky(Widgets *widgets, Box box, Color top, Color middle, Color bottom)
{
    const Box pixels = widgets_box(widgets, box);
    const int strips = (int)ceil(box_size(pixels).y / SKY_STRIP_PIXELS);
    for (int i = 0; i < strips; i++) {
        const double y = pixels.min.y + i * SKY_STRIP_PIXELS;
        const double down = (i + 0.5) / strips;
        const double share = down * down;
        const Color color =
            color_blend(color_blend(top, middle, share), color_blend(middle, bottom, share), share);
        const Box strip = {{pixels.min.x, y},
                           {pixels.max.x, lesser(y + SKY_STRIP_PIXELS, pixels.max.y)}};
        draw_box(&widgets->list, strip, 0, color);
    }
}

void art_stars(Widgets *widgets, Box box, double seconds, double brightness)
{
    Random random = {7};
    const Vec2 size = box_size(box);
    for (int i = 0; i < (int)(size.x * size.y / AREA_OF_A_STAR); i++) {
        const double x = random_between(&random, 0, 1);
        const double y = pow(random_between(&random, 0, 1), 1.5);
        const double magnitude = pow(random_between(&random, 0, 1), 3);
        const double twinkle = 0.75 + 0.25 * sin(seconds * (1 + 2 * x) + i);
        const double alpha = brightness * twinkle * (1 - y) * lerp(0.45, 1, magnitude);
        const Vec2 at = {box.min.x + x * size.x, box.min.y + y * size.y};
        draw_disc(&widgets->list, widgets_point(widgets, at),
                  lerp(0.6, 1.4, magnitude) * widgets->scale, color_with_alpha(0xFFD6DEFFU, alpha));
    }
}

void art_hills(Widgets *widgets, Box box, uint64_t seed, Color color)
{
    Random random = {seed};
    const double phase = random_between(&random, 0, 100);
    Vec2 points[HILL_POINTS + 2];
    for (int i = 0; i < HILL_POINTS; i++) {
        const double share = (double)i / (HILL_POINTS - 1);
        const double x = phase + share * box_size(box).x / 130;
        const double valley = lerp(0.12, 1, smoothstep(0, 0.45, fabs(share - 0.5)));
        const double height = 0.62 + 0.22 * sin(x) + 0.11 * sin(2.3 * x) + 0.05 * sin(5.1 * x);
        points[i] = widgets_point(widgets, vec2(lerp(box.min.x, box.max.x, share),
                                                lerp(box.max.y, box.min.y, valley * height)));
    }
    points[HILL_POINTS] = widgets_point(widgets, box.max);
    points[HILL_POINTS + 1] = widgets_point(widgets, vec2(box.min.x, box.max.y));
    draw_polygon(&widgets->list, points, COUNT_OF(points), color);
}

void art_pines(Widgets *widgets, Box box, Color color)
{
    static const Vec2 HALF[] = {{0.04, 0},    {0.04, -0.1},  {0.27, -0.08}, {0.11, -0.38},
                                {0.2, -0.36}, {0.07, -0.66}, {0.13, -0.64}, {0, -1}};
    Random random = {3};
    const Vec2 size = box_size(box);
    for (int pine = 0; pine < 14; pine++) {
        const double inwards = (pine - pine % 2 + random_between(&random, 0, 1.4)) / 14;
        const double height = size.y * (1 - 0.75 * inwards) * random_between(&random, 0.7, 1);
        const double from_side = 0.2 * size.x * inwards;
        const Vec2 foot = {pine % 2 == 0 ? box.min.x + from_side : box.max.x - from_side,
                           box.max.y};
        Vec2 points[2 * COUNT_OF(HALF)];
        for (size_t i = 0; i < COUNT_OF(HALF); i++) {
            points[i] = widgets_point(widgets, vec2_along(foot, HALF[i], height));
            points[COUNT_OF(points) - 1 - i] =
                widgets_point(widgets, vec2_along(foot, vec2(-HALF[i].x, HALF[i].y), height));
        }
        draw_polygon(&widgets->list, points, COUNT_OF(points), color);
    }
}

void art_glow(Widgets *widgets, Vec2 at, double radius, Color color, double strength)
{
    if (strength > 0) {
        draw_glow(&widgets->list, widgets_point(widgets, at), radius * widgets->scale,
                  color_with_alpha(color, strength));
    }
}

/* Its outline, or at a `width` under 1 a pair of its ribs. */
static void trace_paper(const Widgets *widgets, PaperLantern lantern, double width, Vec2 *points)
{
    for (int i = 0; i <= LANTERN_POINTS; i++) {
        const Vec2 round = vec2_from_degrees(360.0 * i / LANTERN_POINTS);
        const Vec2 barrel = {width * round.x, clamp(1.2 * round.y, -1.06, 1.06)};
        points[i] = widgets_point(widgets, vec2_along(lantern.at, barrel, lantern.radius));
    }
}

void art_lantern(Widgets *widgets, PaperLantern lantern)
{
    const double radius = lantern.radius;
    const Color paper = color_blend(UNLIT_PAPER, lantern.color, lerp(0.13, 1, lantern.lit));
    Vec2 points[LANTERN_POINTS + 1];
    art_glow(widgets, lantern.at, 7 * radius, lantern.color, 0.62 * lantern.lit);
    trace_paper(widgets, lantern, 1, points);
    draw_polygon(&widgets->list, points, LANTERN_POINTS, paper);
    const Vec2 flame = {lantern.at.x, lantern.at.y + 0.2 * radius};
    art_glow(widgets, flame, 2.4 * radius, FLAME, lantern.lit);
    art_glow(widgets, flame, 1.3 * radius, COLOR_WHITE, lantern.lit);
    for (int rib = 0; radius > 9 && rib < 2; rib++) {
        trace_paper(widgets, lantern, rib == 0 ? 0.28 : 0.7, points);
        draw_polyline(&widgets->list, points, COUNT_OF(points), widgets->scale,
                      color_with_alpha(color_dim(paper, 0.5), 0.4));
    }
    for (int end = -1; end <= 1; end += 2) {
        const double y = lantern.at.y + end * 1.1 * radius;
        draw_line(&widgets->list, widgets_point(widgets, vec2(lantern.at.x - 0.38 * radius, y)),
                  widgets_point(widgets, vec2(lantern.at.x + 0.38 * radius, y)),
                  0.2 * radius * widgets->scale, color_dim(paper, 0.45));
    }
}

Color art_spectrum(double share)
{
    static const Color HUES[] = {0xFFFF5A5FU, 0xFFFF9A4DU, 0xFFFFD75EU, 0xFF7BDB7FU,
                                 0xFF4FD6D0U, 0xFF5CA3FFU, 0xFFB48CFFU};
    const size_t last = COUNT_OF(HUES) - 1;
    const double place = clamp(share, 0, 1) * (double)last;
    const size_t below = (size_t)lesser(place, (double)last - 1);
    return color_blend(HUES[below], HUES[below + 1], place - (double)below);
}
