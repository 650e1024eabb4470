#include "bench/frame/peers.h"

#include "scene/limits.h"

static Color tone(float light)
{
    return (Color)(255 * (1 - expf(-light)));
}

void scalar_shade(const Frame *frame, const Image *target)
{
    struct {
        float x, y, per_reach;
        Rgb color;
    } lamps[LIMIT_LAMPS];
    const size_t count = frame->lights.count;
    for (size_t i = 0; i < count; i++) {
        const Light *light = &frame->lights.items[i];
        lamps[i].x = (float)light->at.x;
        lamps[i].y = (float)light->at.y;
        lamps[i].per_reach = (float)(1 / light->reach);
        lamps[i].color = light->color;
    }
    for (int y = 0; y < target->height; y++) {
        Color *row = image_row(target, y);
        for (int x = 0; x < target->width; x++) {
            Rgb sum = {0.1F, 0.1F, 0.2F};
            for (size_t i = 0; i < count; i++) {
                const float across = (float)x - lamps[i].x;
                const float down = (float)y - lamps[i].y;
                const float distance = sqrtf(across * across + down * down) * lamps[i].per_reach;
                const float t = distance < 1 ? distance : 1;
                sum = rgb_add(sum, rgb_scale(lamps[i].color, 1 - t * t * (3 - 2 * t)));
            }
            row[x] = COLOR_BLACK | tone(sum.r) << 16 | tone(sum.g) << 8 | tone(sum.b);
        }
    }
}
