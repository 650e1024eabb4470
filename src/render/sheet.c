#include "render/sheet.h"

bool sheet_shows(const Sheet *sheet, Vec2 at, double radius)
{
    return box_overlaps(sheet->view, box_grow(sheet_box(sheet, box_around(at, radius)), 2));
}

double sheet_seen(const Sheet *sheet, Vec2 at, double radius)
{
    static const Vec2 AROUND[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double seen = sheet->frame->settings->fog ? 0 : 1;
    for (size_t i = 0; i < COUNT_OF(AROUND) && seen < 1; i++) {
        const Vec2 pixel = camera_to_pixels(sheet->camera, vec2_along(at, AROUND[i], radius));
        seen = greater(seen, lighting_sample(sheet->lighting, pixel).seen);
    }
    return seen;
}
