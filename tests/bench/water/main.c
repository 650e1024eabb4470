/* What water costs, beside the pile of release 1, and its trials at full size. */
#include <stdio.h>

#include "bench/measure.h"
#include "formats/save.h"
#include "support/from_text.h"
#include "support/pile.h"
#include "support/pool.h"
#include "support/shell.h"

/* The pile is awake, and the water splashing, for all of this long. */
enum { TICKS = 5 * TICKS_PER_SECOND / 2, REWIND_MB = 64 };

static double tick_ms(World *world)
{
    const double start = measure_cpu_ms();
    for (int tick = 0; tick < TICKS; tick++) {
        world_step(world);
    }
    return (measure_cpu_ms() - start) / TICKS;
}

static double dam_break_ms(double drops)
{
    World *world = pool_dam_break(drops * DROP_AREA / 300, 300);
    const double cost = tick_ms(world);
    world_destroy(world);
    return cost;
}

/* 0 if the program that $LAMPBLACK_RELEASED names cannot be run, which fails the row. */
static double released_pile_ms(void)
{
    Shell shell = shell_open();
    Scene scene = pile_scene(&shell.arena, 300, 10, 1);
    scene.settings.version = 1;
    shell_write(&shell, "pile.json", save_scene_text(&shell.arena, &scene, NULL));
    const double start = measure_children_cpu_ms();
    const Outcome outcome =
        shell_run(&shell, "\"$LAMPBLACK_RELEASED\" simulate pile.json --time 2.5 >/dev/null");
    const double cost = (measure_children_cpu_ms() - start) / TICKS;
    if (outcome.status != 0) {
        fprintf(stderr, "scripts/bench builds release 1, and says where.\n%s", outcome.err);
    }
    shell_close(&shell);
    return outcome.status == 0 ? cost : 0;
}

static void report_deep_water(double splashing_ms)
{
    World *world = pool_dam_break(600, 300);
    report_at_most("Until a dam break 300 px deep sleeps, against the limit",
                   pool_run_to_rest(world, 40), 25, "s", 1);
    report_at_most("The depth that it has lost", fabs(pool_level(world, 0, 600) - 420), 300, "px",
                   0.02);
    report_at_most("A tick asleep, against splashing", tick_ms(world), splashing_ms, "ms", 0.02);
    world_destroy(world);
}

/* Beyond what one tick needs, with the most drops that there can be, after more than a minute. */
static double rewind_mb(void)
{
    World *world = world_from_text("'gravity': [0, 0], 'water': {'fill': [[0, 0, 1200, 600]]}");
    const size_t before = measure_heap_bytes();
    world_run(world, 62);
    const double grown = (double)(measure_heap_bytes() - before) / (1024 * 1024);
    world_destroy(world);
    return grown;
}

int main(void)
{
    const double splashing = dam_break_ms(5000);
    double worst = 0;
    for (int tenths = 1; tenths <= 8; tenths++) {
        worst = greater(worst, fabs(pool_float_error(tenths / 10.0, false)));
        worst = greater(worst, fabs(pool_float_error(tenths / 10.0, true)));
    }
    report_heading("Water");
    report_at_most("A tick of 5,000 splashing drops, against release 1's pile of 300", splashing,
                   released_pile_ms(), "ms", 1);
    report_at_most("20,000 drops, against 2,000", dam_break_ms(20000), dam_break_ms(2000), "ms",
                   12);
    report_deep_water(splashing);
    report_at_most("The furthest box from Archimedes' line, against the limit", worst, 3, "px", 1);
    report_at_most("A minute's memory with 20,000 drops, against rewind's", rewind_mb(), REWIND_MB,
                   "MB", 1);
    return report_exit_status();
}
