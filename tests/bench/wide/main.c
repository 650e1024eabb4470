/* What the rest of a wide world costs, while the window shows one screen of it. */
#include <stdio.h>

#include "bench/measure.h"
#include "render/framing.h"
#include "support/pile.h"
#include "world/world.h"

enum { STROKES = 100, LAMPS = 4, ROUNDS = 15, FRAMES = 20, MOST_SETTLING_TICKS = 120 * 60 };

static const Vec2 SCREEN = {1280, 720};

typedef struct {
    int columns, rows;
    double hour;
    bool stirred; /* one thing in sight keeps moving, so that no step is skipped */
} Layout;

/* A pile that has come to rest, under lamps of the default size and reach. */
static Scene resting_screen(Arena *arena)
{
    static const Color COLORS[LAMPS] = {0xFFFF691A, 0xFF1280FF, 0xFF66FF33, 0xFFFF38CC};
    const Scene pile = pile_scene(arena, STROKES, 10, 1);
    World *world = world_create(&pile);
    for (int tick = 0; tick == 0 || !world_is_at_rest(world); tick++) {
        if (tick == MOST_SETTLING_TICKS) {
            fputs("the pile never came to rest\n", stderr);
            exit(EXIT_FAILURE);
        }
        world_step(world);
    }
    const Scene baked = world_bake_afresh(world, arena);
    Scene scene = scene_clone(arena, &baked);
    world_destroy(world);
    for (int i = 0; i < LAMPS; i++) {
        Lamp lamp = lamp_default();
        lamp.at = vec2(SCREEN.x * (i + 0.5) / LAMPS, SCREEN.y * (i % 2 == 0 ? 0.15 : 0.3));
        lamp.color = COLORS[i];
        ARENA_PUSH(arena, scene.items.lamps, lamp);
    }
    return scene;
}

static void add_screen(Arena *arena, Items *items, const Items *screen, Vec2 corner)
{
    ARRAY_EACH (const Stroke, original, screen->strokes) {
        Stroke stroke = *original;
        Vec2 *points = ARENA_TAKE(arena, Vec2, stroke.point_count);
        for (size_t i = 0; i < stroke.point_count; i++) {
            points[i] = vec2_add(stroke.points[i], corner);
        }
        stroke.points = points;
        stroke.id = items_last_id(items) + 1;
        ARENA_PUSH(arena, items->strokes, stroke);
    }
    ARRAY_EACH (const Lamp, original, screen->lamps) {
        Lamp lamp = *original;
        lamp.at = vec2_add(lamp.at, corner);
        lamp.id = items_last_id(items) + 1;
        ARENA_PUSH(arena, items->lamps, lamp);
    }
}

static void add_windmill(Arena *arena, Items *items, Vec2 at)
{
    const Vec2 ends[] = {{at.x - 25, at.y}, {at.x + 25, at.y}};
    Stroke sail = stroke_default();
    sail.id = items_last_id(items) + 1;
    sail.points = ARENA_COPY(arena, ends, 2);
    sail.point_count = 2;
    ARENA_PUSH(arena, items->strokes, sail);
    ARENA_PUSH(arena, items->joints,
               (Joint){.id = sail.id + 1,
                       .kind = JOINT_PIN,
                       .a = sail.id,
                       .anchor_a = at,
                       .anchor_b = at,
                       .motorized = true,
                       .motor = 90});
}

/* The view is on the middle screen of the top row, which has neighbours on three sides. */
static World *tiled_world(Arena *arena, const Scene *screen, Layout layout)
{
    Scene scene = {.settings = screen->settings};
    const int middle = layout.columns / 2;
    scene.settings.size = vec2(SCREEN.x * layout.columns, SCREEN.y * layout.rows);
    scene.settings.view = (SceneView){.at = {SCREEN.x * middle, 0}, .size = SCREEN};
    scene.settings.hour = layout.hour;
    for (int row = 0; row < layout.rows; row++) {
        for (int column = 0; column < layout.columns; column++) {
            add_screen(arena, &scene.items, &screen->items,
                       vec2(SCREEN.x * column, SCREEN.y * row));
        }
    }
    if (layout.stirred) {
        add_windmill(arena, &scene.items, vec2_add(scene.settings.view.at, vec2(640, 40)));
    }
    return world_create(&scene);
}

/* Processor time, in milliseconds a frame. */
static double play(World *world, Renderer *renderer, const Image *picture)
{
    const double start = measure_cpu_ms();
    for (int i = 0; i < FRAMES; i++) {
        world_step(world);
        const Frame *frame = world_frame(world);
        Shot shot = framing_shot(frame, SCREEN);
        shot.shown = SHOT_FILLS;
        renderer_draw(renderer, frame, &shot, picture);
    }
    return (measure_cpu_ms() - start) / FRAMES;
}

static void compare(const Scene *screen, const char *what, double hour, bool stirred)
{
    Arena arena = {0};
    const Image picture = image_create(&arena, SCREEN);
    Renderer *renderer = renderer_create();
    World *worlds[] = {tiled_world(&arena, screen, (Layout){5, 2, hour, stirred}),
                       tiled_world(&arena, screen, (Layout){1, 1, hour, stirred})};
    /* Other work on the machine can only add time, so the quickest round is the truest. */
    double costs[] = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(worlds); i++) {
            costs[i] = lesser(costs[i], play(worlds[i], renderer, &picture));
        }
    }
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        world_destroy(worlds[i]);
    }
    report_at_most(what, costs[0], costs[1], "ms", 1.5);
    renderer_destroy(renderer);
    arena_free(&arena);
}

int main(void)
{
    Arena arena = {0};
    const Scene screen = resting_screen(&arena);
    report_heading("A wide world, with 100 resting strokes and 4 lamps to a screen");
    compare(&screen, "Ten screens / one, by night", 0, false);
    compare(&screen, "Ten screens / one, by night, with a motor turning", 0, true);
    compare(&screen, "Ten screens / one, in a low sun, with a motor turning", 7, true);
    arena_free(&arena);
    return report_exit_status();
}
