/* The picture of assets/desktop/lampblack.svg, in its units. It is small enough to work out pixel
 * by pixel, from the distance to each shape. */
#include "desktop/window_icon.h"

#include "base/segment.h"
#include "canvas/pixels.h"

static const double UNITS_A_PIXEL = 128.0 / WINDOW_ICON_SIDE;
static const Vec2 BULB = {40, 38};
static const Vec2 SHADOW[] = {{51, 89}, {60, 130}, {130, 130}, {130, 72},
                              {98, 60}, {80, 78},  {68, 72},   {51, 89}};
static const Vec2 INK[] = {{53, 88}, {56, 78}, {61, 71}, {66, 69}, {70, 73}, {74, 78},
                           {78, 80}, {82, 77}, {85, 71}, {88, 64}, {93, 61}, {98, 63}};

static Color light_at(Vec2 at)
{
    static const struct {
        double distance;
        Color color;
    } STOPS[] = {{0, 0xFFFFE9A8U}, {34, 0xFFF0A95AU}, {73, 0xFFA85F45U}, {112, 0xFF2A2144U}};
    Color color = STOPS[0].color;
    for (size_t i = 1; i < COUNT_OF(STOPS); i++) {
        const double past = vec2_distance(at, BULB) - STOPS[i - 1].distance;
        color = color_blend(color, STOPS[i].color,
                            clamp(past / (STOPS[i].distance - STOPS[i - 1].distance), 0, 1));
    }
    return color;
}

static double line_distance(const Vec2 *points, size_t count, Vec2 at)
{
    double least = INFINITY;
    for (size_t i = 1; i < count; i++) {
        least = lesser(least, segment_distance(points[i - 1], points[i], at));
    }
    return least;
}

static double box_distance(Vec2 center, Vec2 half, Vec2 at)
{
    return hypot(greater(fabs(at.x - center.x) - half.x, 0),
                 greater(fabs(at.y - center.y) - half.y, 0));
}

/* Of a pixel whose middle is this far outside a shape. */
static double coverage(double distance)
{
    return clamp(0.5 - distance / UNITS_A_PIXEL, 0, 1);
}

static Color color_at(Vec2 at)
{
    const double side = polygon_winding(SHADOW, COUNT_OF(SHADOW), at) != 0 ? -1 : 1;
    Color color = light_at(at);
    color = color_blend(color, 0xFF14152FU,
                        coverage(side * line_distance(SHADOW, COUNT_OF(SHADOW), at)));
    color = color_blend(color, 0xFFFFF6E8U, coverage(line_distance(INK, COUNT_OF(INK), at) - 4));
    color = color_blend(color, COLOR_WHITE, coverage(vec2_distance(at, BULB) - 13));
    color = color_blend(color, 0xFF0B0C16U,
                        coverage(box_distance(vec2(40, 22.5), vec2(4, 2.5), at) - 2));
    return color_with_alpha(color, coverage(box_distance(vec2(64, 64), vec2(34, 34), at) - 26));
}

void window_icon_paint(Color *pixels)
{
    for (int y = 0; y < WINDOW_ICON_SIDE; y++) {
        for (int x = 0; x < WINDOW_ICON_SIDE; x++) {
            *pixels++ = color_at(vec2_scale(vec2(x + 0.5, y + 0.5), UNITS_A_PIXEL));
        }
    }
}
