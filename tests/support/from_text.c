#include "support/from_text.h"

#include <stdio.h>
#include <string.h>

#include "formats/load.h"
#include "formats/save.h"

const char *json_from_text(Arena *arena, const char *text)
{
    char *json = arena_text(arena, text);
    for (char *quote = strchr(json, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return json;
}

Scene scene_from_text(Arena *arena, const char *text)
{
    const char *json = json_from_text(
        arena, arena_format(arena, "{'lampblack': 1%s%s}", *text != '\0' ? ", " : "", text));
    Loaded loaded;
    Error error;
    const bool opened = load_bytes(arena, "test.json", json, strlen(json), 1, &loaded, &error);
    if (!opened || loaded.warnings.count > 0) {
        fprintf(stderr, "%s\n", opened ? loaded.warnings.items[0] : error.message);
        abort();
    }
    return loaded.replay.scene;
}

World *world_from_text(const char *text)
{
    Arena arena = {0};
    const Scene scene = scene_from_text(&arena, text);
    World *world = world_create(&scene);
    arena_free(&arena);
    return world;
}

void world_run(World *world, double seconds)
{
    for (long tick = lround(seconds * TICKS_PER_SECOND); tick > 0; tick--) {
        world_step(world);
    }
}

const FrameStroke *world_stroke_named(World *world, const char *name)
{
    const Frame *frame = world_frame(world);
    ARRAY_EACH (const FrameStroke, stroke, frame->strokes) {
        if (stroke->stroke->name != NULL && strcmp(stroke->stroke->name, name) == 0) {
            return stroke;
        }
    }
    return NULL;
}

const char *world_text(World *world, Arena *arena)
{
    const Scene scene = world_bake(world, arena);
    return save_scene_text(arena, &scene, NULL);
}
