#include "app/export.h"

#include <sys/resource.h>

#include "formats/save.h"
#include "render/framing.h"

enum { GIF_TICKS = 10 * TICKS_PER_SECOND, GIF_NICENESS = 8 };

static const Vec2 LARGEST_GIF = {640, 480}; /* ten seconds of it are small enough to send */

static void prepare(Export *export, Vec2 size, const char *path)
{
    arena_free(&export->arena);
    export->path = arena_text(&export->arena, path);
    export->image = image_create(&export->arena, size);
    export->written = false;
}

static bool write_png(void *context)
{
    Export *export = context;
    if (export->png == NULL) {
        export->png = png_writer_begin(&export->image, export->path, &export->error);
        return export->png != NULL;
    }
    if (png_writer_advance(export->png)) {
        return true;
    }
    export->written = png_writer_finish(export->png, &export->error);
    export->png = NULL;
    return false;
}

void export_screenshot(Export *export, Renderer *renderer, World *world, Shot shot, Vec2 size,
                       const char *path)
{
    prepare(export, size, path);
    renderer_draw(renderer, world_frame(world), &shot, &export->image);
    background_task_start_sliced(&export->task, write_png, export);
}

static void begin_gif(Export *export)
{
#ifdef __linux__
    /* Play comes first. Only on Linux does this leave the program's other threads as they are. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + GIF_NICENESS);
#endif
    const uint32_t past = world_past_ticks(export->past);
    export->frames_left = (past < GIF_TICKS ? past : GIF_TICKS - 1) / WORLD_SNAPSHOT_TICKS + 1;
    export->renderer = renderer_create();
    export->film = film_begin(export->path, FILM_GIF, export->image.width, export->image.height,
                              (double)TICKS_PER_SECOND / WORLD_SNAPSHOT_TICKS, &export->error);
}

static bool add_frame(Export *export)
{
    world_scrub(export->past, --export->frames_left * WORLD_SNAPSHOT_TICKS);
    const Frame *frame = world_frame(export->past);
    const Vec2 size = {export->image.width, export->image.height};
    Shot shot = export->shot;
    shot.camera = framing_follow_camera(frame, shot.camera, size, shot.followed);
    renderer_draw(export->renderer, frame, &shot, &export->image);
    return film_add(export->film, &export->image, &export->error);
}

/* A slice is one frame, and there is one for each moment that the world kept. */
static bool write_gif(void *context)
{
    Export *export = context;
    if (export->renderer == NULL) {
        begin_gif(export);
    }
    const bool added = export->film != NULL && add_frame(export);
    if (added && export->frames_left > 0) {
        return true;
    }
    if (added) {
        export->written = film_finish(export->film, &export->error);
    } else if (export->film != NULL) {
        film_abandon(export->film);
    }
    renderer_destroy(export->renderer);
    export->renderer = NULL;
    world_destroy(export->past);
    return false;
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
    background_task_start_sliced(&export->task, write_gif, export);
}

static bool write_puzzle(void *context)
{
    Export *export = context;
    if (solution_check_advance(&export->check, &export->error)) {
        return true;
    }
    export->written =
        export->check.passed && save_scene(&export->puzzle, export->path, &export->error);
    return false;
}

void export_puzzle(Export *export, const Scene *puzzle, const char *path)
{
    prepare(export, vec2(0, 0), path);
    export->puzzle = scene_clone(&export->arena, puzzle);
    export->check = (SolutionCheck){.puzzle = &export->puzzle};
    background_task_start_sliced(&export->task, write_puzzle, export);
}

bool export_close(Export *export, Error *error)
{
    const bool failed = background_task_wait(&export->task) && !export->written;
    arena_free(&export->arena);
    return !failed || FAIL(error, "%s", export->error.message);
}
