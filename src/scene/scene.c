#include "scene/scene.h"

Scene scene_default(void)
{
    return (Scene){.settings = settings_default()};
}

Scene scene_copy(Arena *arena, const Scene *scene)
{
    Scene copy = {settings_clone(arena, &scene->settings), items_clone(arena, &scene->items),
                  scene->seen};
    if (scene->seen.levels != NULL) {
        copy.seen.levels = ARENA_COPY(arena, scene->seen.levels,
                                      (size_t)scene->seen.columns * (size_t)scene->seen.rows);
    }
    return copy;
}

Scene scene_clone(Arena *arena, const Scene *scene)
{
    Scene copy = scene_copy(arena, scene);
    items_renumber(&copy.items, 1, NULL);
    items_renumber(&copy.settings.puzzle.solution, items_last_id(&copy.items) + 1, &scene->items);
    return copy;
}
