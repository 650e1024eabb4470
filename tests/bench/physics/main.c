/* What piles cost in version 2, beside release 1 and Box2D, and what rest, change and size cost. */
#include "bench/measure.h"
#include "peer.h"
#include "released.h"
#include "support/pile.h"
#include "support/rig.h"

/* A pile of 300 is awake for all of this long, so sleep does not flatter the comparison. */
enum {
    FALLING_TICKS = 5 * TICKS_PER_SECOND / 2,
    PILE = 300,
    LARGE_PILE = 1000,
    SEEDS = 3,
    SLEEP_SECONDS = 15
};

/* Totals over the seeds. */
typedef struct {
    double falling_ms, asleep_ms; /* for one tick */
    double longest_to_sleep;
    double crossed;
} PileCost;

static double tick_ms(Rig *rig, int ticks)
{
    const double start = measure_cpu_ms();
    for (int tick = 0; tick < ticks; tick++) {
        rig_step(rig);
    }
    return (measure_cpu_ms() - start) / ticks;
}

static void add_pile(PileCost *cost, size_t count, double width, uint64_t seed)
{
    Arena arena = {0};
    const Scene scene = pile_scene(&arena, count, width, seed);
    Rig rig = rig_of_scene(&scene);
    rig.settings.version = rig_version;
    rig_sync(&rig);
    cost->falling_ms += tick_ms(&rig, FALLING_TICKS) / SEEDS;
    const double to_sleep = (double)FALLING_TICKS / TICKS_PER_SECOND + rig_run(&rig, SLEEP_SECONDS);
    cost->longest_to_sleep = greater(cost->longest_to_sleep, to_sleep);
    cost->crossed += (double)rig_crossed_pairs(&rig);
    cost->asleep_ms += tick_ms(&rig, FALLING_TICKS) / SEEDS;
    rig_destroy(&rig);
    arena_free(&arena);
}

static double peer_tick_ms(uint64_t seed)
{
    Arena arena = {0};
    const Scene scene = pile_scene(&arena, PILE, 10, seed);
    Peer *peer = peer_create(scene.settings.gravity.y);
    ARRAY_EACH (const Stroke, stroke, scene.items.strokes) {
        peer_add_stroke(peer, &stroke->points->x, stroke->point_count, stroke->width,
                        stroke->fixed);
    }
    const double start = measure_cpu_ms();
    for (int tick = 0; tick < FALLING_TICKS; tick++) {
        peer_step(peer);
    }
    const double cost = (measure_cpu_ms() - start) / FALLING_TICKS;
    peer_destroy(peer);
    arena_free(&arena);
    return cost;
}

typedef struct {
    double first_ms, again_ms;
} SyncCost;

static SyncCost sync_cost(size_t count)
{
    Arena arena = {0};
    const Scene scene = pile_scene(&arena, count, 10, 1);
    Rig rig = rig_of_scene(&scene);
    rig.settings.version = rig_version;
    const double start = measure_cpu_ms();
    rig_sync(&rig);
    const double middle = measure_cpu_ms();
    rig_remove(&rig, 2);
    rig_sync(&rig);
    const SyncCost cost = {middle - start, measure_cpu_ms() - middle};
    rig_destroy(&rig);
    arena_free(&arena);
    return cost;
}

int main(void)
{
    rig_version = 2;
    const SyncCost few = sync_cost(1999);
    const SyncCost many = sync_cost(19990);
    PileCost small = {0};
    PileCost thick = {0};
    PileCost thin = {0};
    PileCost large = {0};
    PileCost old = {0};
    double peer = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        add_pile(&small, PILE / 3, 10, seed);
        add_pile(&thick, PILE, 10, seed);
        add_pile(&thin, PILE, 2, seed);
        add_pile(&large, LARGE_PILE, 10, seed);
        rig_version = 1;
        add_pile(&old, PILE, 10, seed);
        add_pile(&old, PILE, 2, seed);
        rig_version = 2;
        peer += peer_tick_ms(seed) / SEEDS;
    }
    const double slowest = greater(greater(small.longest_to_sleep, large.longest_to_sleep),
                                   greater(thick.longest_to_sleep, thin.longest_to_sleep));

    report_heading("Physics");
    const bool compared = released_compare(PILE, SEEDS) && released_compare(LARGE_PILE, SEEDS);
    report_at_most("A tick of 300 falling strokes, against Box2D 2.4", thick.falling_ms, peer, "ms",
                   0.5);
    report_at_most("The same at 2 px, against 10 px", thin.falling_ms, thick.falling_ms, "ms", 2);
    report_ratio("300 strokes, against 100", thick.falling_ms, small.falling_ms, "ms");
    report_at_most("Asleep, against falling", thick.asleep_ms, thick.falling_ms, "ms", 0.001);
    report_at_most("The slowest pile to sleep, against the limit", slowest, SLEEP_SECONDS, "s", 1);
    report_at_most("The same in version 1", old.longest_to_sleep, SLEEP_SECONDS, "s", 1);
    report_at_most("Crossed pairs, in all piles",
                   small.crossed + thick.crossed + thin.crossed + large.crossed + old.crossed,
                   6 * SEEDS, "", 0);
    report_ratio("Building 20,000 bodies, against 2,000", many.first_ms, few.first_ms, "ms");
    report_ratio("Erasing one of them, against building all", many.again_ms, many.first_ms, "ms");
    return compared ? report_exit_status() : 1;
}
