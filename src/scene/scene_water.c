#include "scene/scene_water.h"

#include <stdio.h>

#include "scene/limits.h"
#include "scene/ranges.h"

SceneWater scene_water_clone(Arena *arena, SceneWater water)
{
    ARENA_DETACH(arena, water.fill);
    ARENA_DETACH(arena, water.drops);
    return water;
}

static double drops_in(Box box)
{
    return box_size(box).x * box_size(box).y / SCENE_DROP_AREA;
}

static bool check_count(const char *key, double drops, Error *error)
{
    return round(drops) <= LIMIT_DROPS ||
           FAIL(error, "%s: %.0f drops, of %d px^2 each, is past the limit of %d drops", key, drops,
                SCENE_DROP_AREA, LIMIT_DROPS);
}

bool scene_water_check_fill(const char *key, Box box, Error *error)
{
    const Vec2 size = box_size(box);
    return range_check_point(key, box.min, error) &&
           ((size.x >= 0 && size.y >= 0) ||
            FAIL(error, "%s: its width and height may not be negative", key)) &&
           range_check_point(key, box.max, error) && check_count(key, drops_in(box), error);
}

bool scene_water_check(const char *name, const SceneWater *water, Error *error)
{
    if (water->fill.count > LIMIT_FILLS) {
        return FAIL(error, "%s.fill: past the limit of %d boxes", name, LIMIT_FILLS);
    }
    char key[48];
    double total = (double)water->drops.count;
    for (size_t i = 0; i < water->fill.count; i++) {
        snprintf(key, sizeof key, "%s.fill[%zu]", name, i);
        if (!scene_water_check_fill(key, water->fill.items[i], error)) {
            return false;
        }
        total += drops_in(water->fill.items[i]);
    }
    for (size_t i = 0; i < water->drops.count; i++) {
        const SceneDrop *drop = &water->drops.items[i];
        snprintf(key, sizeof key, "%s.drops[%zu]", name, i);
        if (!range_check_point(key, drop->at, error) ||
            !range_check_point(key, drop->velocity, error)) {
            return false;
        }
    }
    return check_count(name, total, error);
}
