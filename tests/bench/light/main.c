/* Whole frames of bent light against frames of plain shadows, and the memory of the worst scenes.
 */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "render/renderer.h"
#include "scene/limits.h"
#include "support/pile.h"
#include "world/world.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 60, ROUNDS = 5 };

static void draw(Renderer *renderer, World *world, const Image *picture)
{
    const Frame *frame = world_frame(world);
    const Vec2 size = vec2(picture->width, picture->height);
    renderer_draw(renderer, frame, &(Shot){.camera = camera_fit(frame->settings->size, size)},
                  picture);
}

static Image create_picture(int width, int height)
{
    return (Image){MEMORY_NEW(Color, (size_t)width * (size_t)height), width, height, width};
}

/* Processor time for a frame, on all threads. */
static double play_ms(Renderer *renderer, const Image *picture, const Scene *scene, int frames)
{
    World *world = world_create(scene);
    draw(renderer, world, picture);
    const double start = measure_cpu_ms();
    for (int i = 0; i < frames; i++) {
        world_step(world);
        draw(renderer, world, picture);
    }
    const double ms = (measure_cpu_ms() - start) / frames;
    world_destroy(world);
    return ms;
}

/* The two are played by turns, and each one's median is taken. */
static void compare(const char *what, const Scene *first, const Scene *second, int frames,
                    double target)
{
    Renderer *renderer = renderer_create();
    const Image picture = create_picture(WIDTH, HEIGHT);
    double ms[2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ms[0][round] = play_ms(renderer, &picture, first, frames);
        ms[1][round] = play_ms(renderer, &picture, second, frames);
    }
    qsort(ms[0], ROUNDS, sizeof(double), compare_doubles);
    qsort(ms[1], ROUNDS, sizeof(double), compare_doubles);
    report_at_most(what, ms[0][ROUNDS / 2], ms[1][ROUNDS / 2], "ms", target);
    free(picture.pixels);
    renderer_destroy(renderer);
}

static void add_lamp(Arena *arena, Scene *scene, Vec2 at, double reach)
{
    Lamp lamp = lamp_default();
    lamp.id = items_last_id(&scene->items) + 1;
    lamp.at = at;
    lamp.intensity = 1.8;
    lamp.reach = reach;
    ARENA_PUSH(arena, scene->items.lamps, lamp);
}

/* A regular polygon, or with one corner a dot. Strokes are added before lamps. */
static Stroke *add_polygon(Arena *arena, Scene *scene, Vec2 center, Vec2 radii, size_t corners)
{
    Vec2 *points = ARENA_TAKE(arena, Vec2, corners);
    for (size_t i = 0; i < corners; i++) {
        const Vec2 way = vec2_from_degrees(360 * (double)i / (double)corners + 20);
        points[i] = vec2(center.x + way.x * radii.x, center.y + way.y * radii.y);
    }
    Stroke stroke = stroke_default();
    stroke.id = (Id)scene->items.strokes.count + 1;
    stroke.points = points;
    stroke.point_count = corners;
    stroke.filled = corners > 1;
    ARENA_PUSH(arena, scene->items.strokes, stroke);
    return &scene->items.strokes.items[scene->items.strokes.count - 1];
}

/* Two balls, two lenses and two prisms, which take the whole play to fall past the lamps. */
static Scene falling_glass(Arena *arena)
{
    static const Vec2 RADII[] = {{70, 70}, {30, 90}, {85, 85}};
    Scene scene = pile_scene(arena, 0, 10, 1);
    for (int i = 0; i < 6; i++) {
        Stroke *glass = add_polygon(arena, &scene, vec2(170 + 190 * i, 110 + 90 * (i % 2)),
                                    RADII[i % 3], i % 3 == 2 ? 3 : 48);
        glass->material = MATERIAL_GLASS;
        glass->index = 1.5;
        glass->dispersion = 0.08;
        glass->spin = 120;
    }
    add_lamp(arena, &scene, vec2(70, 330), 1400);
    add_lamp(arena, &scene, vec2(830, 40), 1400);
    return scene;
}

static Scene dots(Arena *arena, Material material, double index, int lamps)
{
    Scene scene = pile_scene(arena, 0, 10, 1);
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        const int row = i / 10;
        const Vec2 at = vec2(240 + 90 * (i % 10), random_between(&random, 100, 120) + 45 * row);
        Stroke *dot = add_polygon(arena, &scene, at, vec2(0, 0), 1);
        dot->width = 8;
        dot->fixed = true;
        dot->material = material;
        dot->color = 0xFF5CB3FF;
        dot->index = index;
        dot->dispersion = index > 1 ? 0.08 : 0;
    }
    for (int i = 0; i < lamps; i++) {
        const double x = random_between(&random, 200, 1080);
        add_lamp(arena, &scene, vec2(x, random_between(&random, 60, 560)), 800);
    }
    return scene;
}

/* A saw-toothed ring of nearly all the points there may be, every one of which every lamp sees. */
static Scene ring(Arena *arena, Material material)
{
    enum { ARCS = 25, POINTS = LIMIT_POINTS / ARCS };
    Scene scene = {.settings = settings_default()};
    for (int arc = 0; arc < ARCS; arc++) {
        Stroke *stroke = add_polygon(arena, &scene, vec2(0, 0), vec2(0, 0), 1);
        Vec2 *points = ARENA_TAKE(arena, Vec2, POINTS);
        for (int i = 0; i < POINTS; i++) {
            const Vec2 way = vec2_from_degrees(360 * (arc + i / (POINTS - 1.0)) / ARCS);
            points[i] = vec2_along(vec2(640, 360), way, 350 + 0.002 * (i % 2));
        }
        stroke->points = points;
        stroke->point_count = POINTS;
        stroke->width = 0;
        stroke->fixed = true;
        stroke->material = material;
    }
    for (int i = 0; i < LIMIT_LAMPS; i++) {
        add_lamp(arena, &scene, vec2_along(vec2(640, 360), vec2_from_degrees(7 * i), i / 2.0), 900);
    }
    return scene;
}

/* As many dots as there may be, among lamps that throw hard shadows of them. */
static Scene specks(Arena *arena)
{
    Scene scene = {.settings = settings_default()};
    scene.settings.size = vec2(6 * WIDTH, 6 * HEIGHT);
    const Box bounds = settings_bounds(&scene.settings);
    Random random = {1};
    for (int i = 0; i < LIMIT_STROKES + LIMIT_LAMPS; i++) {
        const double x = random_between(&random, 0, bounds.max.x);
        const Vec2 at = {x, random_between(&random, 0, bounds.max.y)};
        if (i < LIMIT_STROKES) {
            Stroke *dot = add_polygon(arena, &scene, at, vec2(0, 0), 1);
            dot->width = 2;
            dot->fixed = true;
        } else {
            add_lamp(arena, &scene, at, bounds.max.x);
            scene.items.lamps.items[i - LIMIT_STROKES].radius = 0;
        }
    }
    return scene;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* What drawing a picture adds to the peak of a process of its own. */
static void report_memory(const char *what, const Scene *scene, int width, int height)
{
    int ends[2];
    double megabytes = INFINITY;
    fflush(stdout);
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        World *world = world_create(scene);
        world_frame(world);
        const double before = peak_megabytes() + 4e-6 * width * height;
        const Image picture = create_picture(width, height);
        draw(renderer_create(), world, &picture);
        megabytes = peak_megabytes() - before;
        _exit(write(ends[1], &megabytes, sizeof megabytes) < 0);
    }
    if (child > 0) {
        close(ends[1]);
        megabytes = read(ends[0], &megabytes, sizeof megabytes) > 0 ? megabytes : INFINITY;
        close(ends[0]);
        waitpid(child, NULL, 0);
    }
    report_at_most(what, megabytes, 500, "MB", 1);
}

int main(void)
{
    Arena arena = {0};
    const Scene glass = falling_glass(&arena);
    const Scene pile = pile_lit_scene(&arena);
    const Scene ink = dots(&arena, MATERIAL_INK, 1, 5);
    const Scene tinted = dots(&arena, MATERIAL_GLASS, 1, 5);
    const Scene lenses = dots(&arena, MATERIAL_GLASS, 1.5, 5);
    const Scene crowded_ink = dots(&arena, MATERIAL_INK, 1, LIMIT_LAMPS);
    const Scene crowded = dots(&arena, MATERIAL_GLASS, 1, LIMIT_LAMPS);
    const Scene mirrors = ring(&arena, MATERIAL_MIRROR);
    const Scene cloud = specks(&arena);

    report_heading("Light that bends");
    compare("Two lamps and six falling lenses and prisms / eight-lamp frame", &glass, &pile, FRAMES,
            2);
    compare("100 dots of tinted glass under 5 lamps / of ink", &tinted, &ink, FRAMES / 4, 3);
    compare("100 dots of lens glass under 5 lamps / of ink", &lenses, &ink, FRAMES / 4, 3);
    compare("100 dots of tinted glass under 256 lamps / of ink", &crowded, &crowded_ink, 1, 3);
    report_memory("Memory to draw those / limit", &crowded, WIDTH, HEIGHT);
    report_memory("The same at 7680×4320 / limit", &crowded, 6 * WIDTH, 6 * HEIGHT);
    report_memory("256 lamps in a mirror of 500,000 points / limit", &mirrors, WIDTH, HEIGHT);
    report_memory("256 lamps among 20,000 specks / limit", &cloud, WIDTH, HEIGHT);
    arena_free(&arena);
    return report_exit_status();
}
