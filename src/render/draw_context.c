#include "render/draw_context.h"

bool context_shows(const DrawContext *context, Vec2 at, double radius)
{
    return box_overlaps(context->view, box_grow(context_box(context, box_around(at, radius)), 2));
}

double context_seen(const DrawContext *context, Vec2 at, double radius)
{
    static const Vec2 AROUND[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double seen = context->frame->settings->fog ? 0 : 1;
    for (size_t i = 0; i < COUNT_OF(AROUND) && seen < 1; i++) {
        const Vec2 pixel = camera_to_pixels(context->camera, vec2_along(at, AROUND[i], radius));
        seen = greater(seen, lighting_sample(context->lighting, pixel).seen);
    }
    return seen;
}
