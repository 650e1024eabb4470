#include "app/export.h"

#include <sys/resource.h>

#include "app/solution.h"
#include "formats/image/film.h"
#include "formats/image/png_file.h"
#include "formats/save.h"
#include "render/framing.h"

enum { GIF_TICKS = 10 * TICKS_PER_SECOND, GIF_NICENESS = 8 };

static const Vec2 LARGEST_GIF = {640, 480}; /* ten seconds of it are small enough to send */

static void prepare(Export *export, Vec2 size, const char *path)
{
    arena_free(&export->arena);
    export->path = arena_text(&export->arena, path);
    export->image = image_create(&export->arena, size);
}

static void write_png(void *context)
{
    Export *export = context;
    export->written = png_file_write(&export->image, export->path, &export->error);
}

void export_screenshot(Export *export, Renderer *renderer, World *world, Shot shot, Vec2 size,
                       const char *path)
{
    prepare(export, size, path);
    renderer_draw(renderer, world_frame(world), &shot, &export->image);
    background_task_start(&export->task, write_png, export);
}

/* One frame for each moment that the world kept. */
static bool add_frames(Export *export, Film *film)
{
    Renderer *renderer = renderer_create();
    const uint32_t past = world_past_ticks(export->past);
    const uint32_t moments = (past < GIF_TICKS ? past : GIF_TICKS - 1) / WORLD_SNAPSHOT_TICKS + 1;
    bool added = true;
    for (uint32_t left = moments; added && left > 0; left--) {
        world_scrub(export->past, (left - 1) * WORLD_SNAPSHOT_TICKS);
        const Frame *frame = world_frame(export->past);
        Shot shot = export->shot;
        shot.camera = framing_follow_camera(
            frame, shot.camera, vec2(export->image.width, export->image.height), shot.followed);
        renderer_draw(renderer, frame, &shot, &export->image);
        added = film_add(film, &export->image, &export->error);
    }
    renderer_destroy(renderer);
    return added;
}

static void write_gif(void *context)
{
#ifdef __linux__
    /* Play comes first. Only on Linux does this leave the program's other threads as they are. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + GIF_NICENESS);
#endif
    Export *export = context;
    Film *film = film_begin(export->path, FILM_GIF, export->image.width, export->image.height,
                            (double)TICKS_PER_SECOND / WORLD_SNAPSHOT_TICKS, &export->error);
    export->written = film != NULL && add_frames(export, film);
    if (export->written) {
        export->written = film_finish(film, &export->error);
    } else if (film != NULL) {
        film_abandon(film);
    }
    world_destroy(export->past);
}

void export_gif(Export *export, World *world, Shot shot, Vec2 size, const char *path)
{
    const double shrink = lesser(camera_fit(size, LARGEST_GIF).scale, 1);
    prepare(export, vec2_scale(size, shrink), path);
    export->shot =
        (Shot){.camera = {shot.camera.scale * shrink, vec2_scale(shot.camera.offset, shrink)},
               .view = shot.view,
               .shown = shot.shown,
               .followed = shot.followed,
               .arrows = shot.arrows};
    export->past = world_copy_past(world, GIF_TICKS + TRAIL_TICKS);
    background_task_start(&export->task, write_gif, export);
}

static void write_puzzle(void *context)
{
    Export *export = context;
    export->written = solution_check(&export->puzzle, &export->error) &&
                      save_scene(&export->puzzle, export->path, &export->error);
}

void export_puzzle(Export *export, const Scene *puzzle, const char *path)
{
    prepare(export, vec2(0, 0), path);
    export->puzzle = scene_clone(&export->arena, puzzle);
    background_task_start(&export->task, write_puzzle, export);
}

bool export_close(Export *export, Error *error)
{
    const bool failed = background_task_wait(&export->task) && !export->written;
    arena_free(&export->arena);
    return !failed || FAIL(error, "%s", export->error.message);
}
