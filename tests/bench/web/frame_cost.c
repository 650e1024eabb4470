#include "bench/web/frame_cost.h"

#include <stdio.h>

#include "base/clock.h"
#include "formats/load.h"
#include "render/renderer.h"
#include "world/world.h"

enum { FRAMES = 2 * TICKS_PER_SECOND, PLAYS = 8 };

double frame_cost_ms(const char *path)
{
    Arena arena = {0};
    Loaded loaded;
    Error error;
    if (!load_file(&arena, path, 1, &loaded, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    const Vec2 size = {1280, 720};
    const Image image = image_create(&arena, size);
    const Shot shot = {.camera = camera_fit(loaded.replay.scene.settings.size, size)};
    Renderer *renderer = renderer_create();
    double times[FRAMES];
    for (int play = 0; play < PLAYS; play++) {
        World *world = world_create(&loaded.replay.scene);
        for (int frame = 0; frame < FRAMES; frame++) {
            const double start = clock_seconds();
            world_step(world);
            renderer_draw(renderer, world_frame(world), &shot, &image);
            const double taken = 1000 * (clock_seconds() - start);
            times[frame] = play == 0 ? taken : lesser(times[frame], taken);
        }
        world_destroy(world);
    }
    renderer_destroy(renderer);
    arena_free(&arena);
    double sum = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        sum += times[frame];
    }
    return sum / FRAMES;
}
