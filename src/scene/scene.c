#include "scene/scene.h"

Scene scene_default(void)
{
    return (Scene){.settings = settings_default()};
}

FogMemory fog_memory_clone(Arena *arena, FogMemory seen)
{
    if (seen.levels != NULL) {
        seen.levels = ARENA_COPY(arena, seen.levels, (size_t)seen.columns * (size_t)seen.rows);
    }
    return seen;
}

Scene scene_copy(Arena *arena, const Scene *scene)
{
    return (Scene){settings_clone(arena, &scene->settings), items_clone(arena, &scene->items),
                   fog_memory_clone(arena, scene->seen)};
}

Scene scene_clone(Arena *arena, const Scene *scene)
{
    Scene copy = scene_copy(arena, scene);
    const StrokeArray *strokes = &copy.items.strokes;
    const Stroke *followed = ARRAY_FIND_ID(*strokes, copy.settings.view.follow);
    items_renumber(&copy.items, 1, NULL);
    items_renumber(&copy.settings.puzzle.solution, items_last_id(&copy.items) + 1, &scene->items);
    copy.settings.view.follow = followed != NULL ? followed->id : NO_ID;
    return copy;
}
