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
    Scene copy = *scene;
    copy.settings = settings_clone(arena, &scene->settings);
    copy.items = items_clone(arena, &scene->items);
    copy.seen = fog_memory_clone(arena, scene->seen);
    copy.water = scene_water_clone(arena, scene->water);
    copy.home_water = scene_water_clone(arena, scene->home_water);
    copy.fallen = items_clone(arena, &scene->fallen);
    return copy;
}

Scene scene_clone(Arena *arena, const Scene *scene)
{
    const Numbering standing = {&scene->items, 1, NULL};
    const Numbering fallen = {&scene->fallen, 1 + (Id)items_count(&scene->items), &standing};
    Scene copy = scene_copy(arena, scene);
    items_renumber(&copy.items, standing.first, NULL);
    items_renumber(&copy.fallen, fallen.first, &standing);
    copy.settings.view.follow = numbering_of_stroke(&fallen, scene->settings.view.follow, NO_ID);
    Puzzle *puzzle = &copy.settings.puzzle;
    Id next = fallen.first + (Id)items_count(&scene->fallen);
    items_renumber(&puzzle->solution, next, &fallen);
    next += (Id)items_count(&puzzle->solution);
    for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
        items_renumber(&puzzle->proofs[i], next, &fallen);
        next += (Id)items_count(&puzzle->proofs[i]);
    }
    return copy;
}

Scene scene_without_pixels(const Scene *scene)
{
    Scene bare = *scene;
    bare.settings.dark.image = bare.settings.lit.image = (Image){0};
    return bare;
}

Items scene_all_items(Arena *arena, const Scene *scene)
{
    Items all = items_share(arena, &scene->items);
    items_merge(arena, &all, &scene->fallen);
    return all;
}
