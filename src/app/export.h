/* Screenshots, GIFs and finished puzzles, written in the background while play goes on. */
#pragma once

#include "app/background_task.h"
#include "app/game/solution.h"
#include "formats/image/film.h"
#include "formats/image/png_file.h"
#include "render/renderer.h"
#include "world/world.h"

/* Zeroed, it is idle. It must not move while in use. */
typedef struct {
    BackgroundTask task;
    Arena arena;
    Image image;
    PngWriter *png;
    /* Of a GIF. */
    World *past;
    Shot shot;
    Renderer *renderer;
    Film *film;
    uint32_t frames_left;
    /* Of a puzzle. */
    Scene puzzle;
    SolutionCheck check;
    /* How it went, once the task has been collected. */
    const char *path;
    bool written;
    Error error;
} Export;

/* Both need an export that is not under way. `shot` frames the world in a picture of `size` pixels,
 * and the file shows that, without the interface. The GIF is of the last ten seconds, or as much
 * of them as there is, and may be smaller. */
void export_screenshot(Export *export, Renderer *renderer, World *world, Shot shot, Vec2 size,
                       const char *path);
void export_gif(Export *export, World *world, Shot shot, Vec2 size, const char *path);

/* Saves a copy of the puzzle, if it passes solution_check. */
void export_puzzle(Export *export, const Scene *puzzle, const char *path);

/* Waits for what is under way, and returns false if that fails. */
bool export_close(Export *export, Error *error);
