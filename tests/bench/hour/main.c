/* Memory through a simulated hour of play: a stroke drawn every four seconds, the oldest erased,
 * and an undo, a throw and a rewind now and then, under fog and a running sky. */
#include "base/random.h"
#include "bench/measure.h"
#include "support/from_text.h"
#include "world/placement/placement.h"

enum { STROKES_KEPT = 30, SECONDS_A_STROKE = 4 };

static void give(World *world, Input input)
{
    Error refusal; /* a refused gesture is part of play too */
    world_input(world, &input, &refusal);
}

static void scribble(World *world, Random *random)
{
    Vec2 points[13] = {{random_between(random, 200, 1080), random_between(random, 100, 200)}};
    double heading = random_between(random, 0, 360);
    for (size_t i = 1; i < COUNT_OF(points); i++) {
        heading += random_between(random, -40, 40);
        points[i] = vec2_along(points[i - 1], vec2_from_degrees(heading), 10);
    }
    Stroke stroke = stroke_default();
    stroke.points = points;
    stroke.point_count = COUNT_OF(points);
    Arena arena = {0};
    const Placement placement = placement_of_stroke(&arena, world, &stroke);
    give(world, (Input){.kind = INPUT_EDIT, .edit = &placement.edit});
    arena_free(&arena);
}

static void play(World *world, Random *random, int minutes)
{
    for (int turn = 1; turn <= minutes * 60 / SECONDS_A_STROKE; turn++) {
        scribble(world, random);
        while (world_frame(world)->strokes.count > STROKES_KEPT) {
            Id id = world_frame(world)->strokes.items[1].id;
            give(world, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.erase = {&id, 1, 1}}});
        }
        const FrameStroke oldest = world_frame(world)->strokes.items[1];
        if (turn % 3 == 0) {
            give(world, (Input){.kind = INPUT_GRAB,
                                .stroke = oldest.id,
                                .at = transform_apply(oldest.transform, oldest.shape->line[0])});
            give(world, (Input){.kind = INPUT_PULL, .at = {640, 300}});
        }
        world_run(world, SECONDS_A_STROKE / 2.0);
        give(world, (Input){.kind = turn % 10 == 0 ? INPUT_UNDO : INPUT_RELEASE});
        if (turn % 25 == 0) {
            give(world, (Input){.kind = INPUT_REWIND, .ticks = 2 * TICKS_PER_SECOND});
        }
        world_run(world, SECONDS_A_STROKE / 2.0);
    }
}

int main(void)
{
    const double megabyte = 1024 * 1024;
    const double before = (double)measure_heap_bytes();
    World *world = world_from_text(
        "'fog': true, 'sky': {'day_length': 120}, 'lamps': [{'at': [640, 40]}],"
        "'strokes': [{'points': [[0, 0], [0, 700], [1280, 700], [1280, 0]], 'fixed': true}]");
    Random random = {1};
    play(world, &random, 10);
    const double early = (double)measure_heap_bytes() - before;
    const double early_log = (double)world_log_bytes(world);
    play(world, &random, 50);
    const double late = (double)measure_heap_bytes() - before;
    const double late_log = (double)world_log_bytes(world);
    world_destroy(world);

    report_heading("An hour of play");
    report_at_most("Heap less the edit log, after 60 minutes / after 10",
                   (late - late_log) / megabyte, (early - early_log) / megabyte, "MB", 1.05);
    report_ratio("The edit log, after 60 minutes / after 10", late_log / megabyte,
                 early_log / megabyte, "MB");
    return report_exit_status();
}
