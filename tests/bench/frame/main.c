/* Whole frames, physics and ink included, against other ways of lighting them. */
#include <glob.h>
#include <stdio.h>

#include "app/game/solution.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/simd_dispatch.h"
#include "bench/frame/allocations.h"
#include "bench/frame/peers.h"
#include "bench/measure.h"
#include "formats/file.h"
#include "formats/load.h"
#include "render/renderer.h"
#include "support/pile.h"
#include "world/world.h"

enum {
    FRAMES = 120, /* the pile is still falling and settling at the end of these */
    ROUNDS = 5
};

typedef struct {
    Renderer *renderer;
    Image picture;
} Screen;

/* Milliseconds a frame. */
typedef struct {
    double whole, world, cast, shade, ink;
} Cost;

typedef struct {
    const Frame *frame;
    const Image *picture;
} Still;

static _Noreturn void give_up(const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    exit(EXIT_FAILURE);
}

static Screen screen_open(int width, int height)
{
    Color *pixels = MEMORY_NEW(Color, (size_t)width * (size_t)height);
    return (Screen){renderer_create(), {pixels, width, height, width}};
}

static void screen_close(Screen *screen)
{
    renderer_destroy(screen->renderer);
    free(screen->picture.pixels);
}

static void screen_draw(const Screen *screen, const Frame *frame)
{
    const Vec2 size = vec2(screen->picture.width, screen->picture.height);
    const Shot shot = {.camera = camera_fit(frame->settings->size, size)};
    renderer_draw(screen->renderer, frame, &shot, &screen->picture);
}

static Cost play(const Screen *screen, World *world, int frames)
{
    const double each = 1000.0 / frames;
    Cost cost = {0};
    for (int i = 0; i < frames; i++) {
        const double start = clock_seconds();
        world_step(world);
        const Frame *frame = world_frame(world);
        cost.world += each * (clock_seconds() - start);
        screen_draw(screen, frame);
        cost.whole += each * (clock_seconds() - start);
        const RenderTimes times = renderer_times(screen->renderer);
        cost.cast += each * times.cast;
        cost.shade += each * times.shade;
        cost.ink += each * times.ink;
    }
    return cost;
}

/* The median of several plays from the start, with a puzzle's solution drawn in. */
static Cost measure_play(const Screen *screen, const Scene *scene, int rounds)
{
    Cost costs[ROUNDS];
    for (int round = 0; round < rounds; round++) {
        Error error;
        World *world = puzzle_has_solution(&scene->settings.puzzle) ? solution_play(scene, &error)
                                                                    : world_create(scene);
        if (world == NULL) {
            give_up(error.message);
        }
        screen_draw(screen, world_frame(world));
        costs[round] = play(screen, world, FRAMES);
        world_destroy(world);
    }
    qsort(costs, (size_t)rounds, sizeof *costs, compare_doubles);
    return costs[rounds / 2];
}

static void shade_still(void *context)
{
    const Still *still = context;
    scalar_shade(still->frame, still->picture);
}

static void report_larger(const Scene *scene, const Frame *frame, int width, int height)
{
    Screen screen = screen_open(width, height);
    Still still = {frame, &screen.picture};
    char what[200];
    snprintf(what, sizeof what, "Whole frame / scalar loop, %d×%d", width, height);
    report_ratio(what, measure_play(&screen, scene, 1).whole,
                 measure_median_ms(shade_still, &still, 3), "ms");
    screen_close(&screen);
}

/* Where there is no AVX2 there is nothing to compare, and no row. */
static void report_without_avx2(const Scene *scene, double avx2_ms)
{
    if (simd_uses_avx2()) {
        simd_allow_avx2(false);
        Screen screen = screen_open(1280, 720);
        report_at_most("Whole frame with AVX2 off / with it on",
                       measure_play(&screen, scene, ROUNDS).whole, avx2_ms, "ms", 3);
        screen_close(&screen);
        simd_allow_avx2(true);
    }
}

static Scene load_scene(Arena *arena, const char *path)
{
    Loaded loaded;
    Error error;
    if (!load_file(arena, path, 1, &loaded, &error)) {
        give_up(error.message);
    }
    return loaded.replay.scene;
}

/* The screen has shown this fall before, so its buffers have grown to fit. */
static void report_drawing_allocations(const Screen *screen, const Scene *scene)
{
    World *world = world_create(scene);
    size_t made = 0;
    for (int i = 0; i < FRAMES; i++) {
        world_step(world);
        const Frame *frame = world_frame(world);
        const size_t before = allocations_made();
        screen_draw(screen, frame);
        made += allocations_made() - before;
    }
    world_destroy(world);
    report_at_most("Allocations / frames, drawing the pile", (double)made, FRAMES, "", 0);
}

/* A world grows until its minute of rewind is full. This one never comes to rest. */
static void report_steady_allocations(const Screen *screen)
{
    Arena arena = {0};
    const Scene scene = load_scene(&arena, SOURCE_DIR "/assets/scenes/village.json");
    World *world = world_create(&scene);
    for (int second = 0; second < 130; second++) {
        for (int tick = 1; tick < TICKS_PER_SECOND; tick++) {
            world_step(world);
        }
        play(screen, world, 1);
    }
    const size_t before = allocations_made();
    play(screen, world, FRAMES);
    report_at_most("Allocations / whole frames, the village after two minutes",
                   (double)(allocations_made() - before), FRAMES, "", 0);
    world_destroy(world);
    arena_free(&arena);
}

static void report_puzzles(const Screen *screen, double pile_ms)
{
    glob_t files;
    if (glob(SOURCE_DIR "/assets/puzzles/*.json", 0, NULL, &files) != 0) {
        give_up("assets/puzzles: no puzzles");
    }
    double heaviest = 0;
    char what[200] = "";
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Arena arena = {0};
        const Scene puzzle = load_scene(&arena, files.gl_pathv[i]);
        const double ms = measure_play(screen, &puzzle, 1).whole;
        if (ms > heaviest) {
            heaviest = ms;
            snprintf(what, sizeof what, "Heaviest puzzle (%s) / eight-lamp frame",
                     file_leaf(files.gl_pathv[i]));
        }
        arena_free(&arena);
    }
    globfree(&files);
    report_at_most(what, heaviest, pile_ms, "ms", 1);
}

static double processor_ms(const Screen *screen, const Scene *scene)
{
    const double start = measure_cpu_ms();
    measure_play(screen, scene, ROUNDS);
    return (measure_cpu_ms() - start) / (ROUNDS * FRAMES);
}

/* Its tap runs, so its water never sleeps. */
static void report_harbour(const Screen *screen, const Scene *pile, double pile_ms)
{
    Arena arena = {0};
    const Scene harbour = load_scene(&arena, SOURCE_DIR "/assets/scenes/harbour.json");
    report_at_most("The harbour / eight-lamp frame", measure_play(screen, &harbour, ROUNDS).whole,
                   pile_ms, "ms", 2);
    report_at_most("The same, in processor time", processor_ms(screen, &harbour),
                   processor_ms(screen, pile), "ms", 2);
    arena_free(&arena);
}

int main(void)
{
    Arena arena = {0};
    const Scene scene = pile_lit_scene(&arena);
    Screen screen = screen_open(1280, 720);
    World *world = world_create(&scene);
    play(&screen, world, FRAMES / 2);
    Still still = {world_frame(world), &screen.picture};

    report_heading("A frame with 100 falling strokes and 8 soft lamps");
    const double scalar = measure_median_ms(shade_still, &still, 15);
    const Cost cost = measure_play(&screen, &scene, ROUNDS);
    report_at_most("Whole frame / scalar loop with no shadows, 1280×720", cost.whole, scalar, "ms",
                   0.25);
    report_without_avx2(&scene, cost.whole);
    report_ratio("Physics and world / whole frame", cost.world, cost.whole, "ms");
    report_ratio("Casting shadows / whole frame", cost.cast, cost.whole, "ms");
    report_ratio("Shading / whole frame", cost.shade, cost.whole, "ms");
    report_ratio("Drawing ink / whole frame", cost.ink, cost.whole, "ms");
    report_ratio("16 SDL_RenderGeometry fans a lamp / whole frame",
                 fans_shade_ms(still.frame, &screen.picture), cost.whole, "ms");
    report_larger(&scene, still.frame, 1920, 1080);
    report_larger(&scene, still.frame, 3840, 2160);
    report_drawing_allocations(&screen, &scene);
    report_steady_allocations(&screen);
    report_puzzles(&screen, cost.whole);
    report_harbour(&screen, &scene, cost.whole);

    world_destroy(world);
    screen_close(&screen);
    arena_free(&arena);
    return report_exit_status();
}
