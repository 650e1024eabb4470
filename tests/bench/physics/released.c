#include "released.h"

#include <stdio.h>

#include "base/clock.h"
#include "bench/measure.h"
#include "formats/save.h"
#include "scene/limits.h"
#include "support/pile.h"
#include "support/shell.h"

typedef struct {
    double wall_ms, cpu_ms;
} Cost;

static bool add_run(Cost *cost, Shell *shell, const char *program, const Scene *scene)
{
    shell_write(shell, "pile.json", save_scene_text(&shell->arena, scene, NULL));
    const char *command =
        arena_format(&shell->arena, "%s simulate pile.json --time 5 >/dev/null", program);
    const double cpu = measure_children_cpu_ms();
    const double start = clock_seconds();
    const Outcome outcome = shell_run(shell, command);
    cost->wall_ms += 1000 * (clock_seconds() - start);
    cost->cpu_ms += measure_children_cpu_ms() - cpu;
    if (outcome.status != 0) {
        fprintf(stderr, "%s failed. scripts/bench builds release 1, and says where.\n%s", command,
                outcome.err);
    }
    return outcome.status == 0;
}

bool released_compare(size_t count, uint64_t seeds)
{
    Shell shell = shell_open();
    Cost ours = {0};
    Cost released = {0};
    bool ran = true;
    for (uint64_t seed = 1; seed <= seeds && ran; seed++) {
        Scene scene = pile_scene(&shell.arena, count, 10, seed);
        scene.settings.size.y = LIMIT_SIDE; /* or the top of a tall pile would count as gone */
        scene.settings.version = 1;
        ran = add_run(&released, &shell, "\"$LAMPBLACK_RELEASED\"", &scene);
        scene.settings.version = 2;
        ran = ran && add_run(&ours, &shell, "lampblack", &scene);
    }
    if (ran) {
        const double runs = (double)seeds;
        report_at_most(arena_format(&shell.arena, "A pile of %zu, against release 1", count),
                       ours.wall_ms / runs, released.wall_ms / runs, "ms", 0.5);
        report_ratio("The same, in processor time", ours.cpu_ms / runs, released.cpu_ms / runs,
                     "ms");
    }
    shell_close(&shell);
    return ran;
}
