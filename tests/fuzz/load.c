/* Any bytes either are refused by name, or give a scene that saves, opens again and plays. */
#include <string.h>

#include "formats/file.h"
#include "formats/load.h"
#include "formats/save.h"
#include "fuzz.h"
#include "world/world.h"

/* Enough for the seeds' inputs to happen and their strokes to meet. */
enum { TICKS = 6 };

static const char *saved(Arena *arena, const Loaded *loaded, bool as_replay)
{
    return as_replay ? save_replay_text(arena, &loaded->replay, NULL)
                     : save_scene_text(arena, &loaded->replay.scene, NULL);
}

static void check_saving(Arena *arena, const Loaded *loaded, bool as_replay)
{
    const char *text = saved(arena, loaded, as_replay);
    Loaded again;
    Error error = {0};
    expect(load_bytes(arena, "saved.json", text, strlen(text), 1, &again, &error),
           "what was saved opens", error.message);
    expect(again.warnings.count == 0, "what was saved has no unknown keys", text);
    expect(strcmp(text, saved(arena, &again, as_replay)) == 0, "saving again changes nothing",
           text);
}

static void check_playing(Arena *arena, const Replay *replay)
{
    World *world = world_create_replay(replay);
    for (int tick = 0; tick < TICKS; tick++) {
        world_step(world);
    }
    check_saving(arena, &(Loaded){.replay.scene = world_bake(world, arena)}, false);
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Loaded loaded;
    Error error = {0};
    if (load_bytes(&arena, FILE_NAME, data, size, 1, &loaded, &error)) {
        check_saving(&arena, &loaded, loaded.replay.ticks > 0);
        if (file_has_extension(FILE_NAME, ".json")) {
            check_playing(&arena, &loaded.replay);
        }
    } else {
        expect(strncmp(error.message, FILE_NAME ": ", strlen(FILE_NAME ": ")) == 0,
               "an error names the file", error.message);
    }
    arena_free(&arena);
    return 0;
}
