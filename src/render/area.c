#include "render/area.h"

#include "canvas/pixels.h"
#include "canvas/theme.h"

Color area_color(const DrawContext *context)
{
    return color_blend(THEME_TEXT, THEME_DAY_INK, context->frame->day_ink);
}

void area_edge(Box box, double radius, Vec2 *points)
{
    const BoxCorners centers = box_corners(box_grow(box, -radius));
    for (int i = 0; i < AREA_EDGE_POINTS - 1; i++) {
        const int corner = i / AREA_CORNER_POINTS;
        const double angle =
            180 + 90 * (corner + (double)(i % AREA_CORNER_POINTS) / (AREA_CORNER_POINTS - 1));
        points[i] = vec2_along(centers.points[corner], vec2_from_degrees(angle), radius);
    }
    points[AREA_EDGE_POINTS - 1] = points[0];
}
