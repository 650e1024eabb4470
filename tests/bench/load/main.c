/* How opening a file grows with its size: reading it, and making a world of it. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "bench/measure.h"
#include "formats/load.h"
#include "scene/limits.h"
#include "world/world.h"

enum { RUNS = 3, GROWTH = 10, POINTS_A_STROKE = 10, STROKES_A_ROW = 200 };

static const double MOST_COST = 12;

/* How a format spells a list of strokes. */
typedef struct {
    const char *name, *head, *first_point, *next_point, *between, *tail;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"scene.json", "{\"lampblack\": 1, \"strokes\": [{\"points\": [", "[%.2f, %.2f]",
     ", [%.2f, %.2f]", "]},\n{\"points\": [", "]}]}\n"},
    {"level.nph", "S2:", " %.2f,%.2f", " %.2f,%.2f", "\nS2:", "\n"},
    {"level.npsvg", "<svg><path d='", "M%.2f %.2f", "L%.2f %.2f", "'/>\n<path d='", "'/></svg>\n"},
};

/* Loose strokes that stand apart, each a rough spiral: no point is in line with its neighbours,
 * and a longer one is no denser. */
static char *spell(const Spelling *spelling, size_t strokes, size_t points)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    Random random = {1};
    for (size_t stroke = 0; stroke < strokes; stroke++) {
        const size_t row = stroke / STROKES_A_ROW;
        const Vec2 center = {120 * (double)(stroke % STROKES_A_ROW), 120 * (double)row};
        fputs(stroke == 0 ? spelling->head : spelling->between, stream);
        for (size_t i = 0; i < points; i++) {
            const double angle = sqrt(3 * (double)(i + 1));
            const double radius = 6 * angle + random_between(&random, -2, 2);
            const Vec2 at = vec2_along(center, vec2(cos(angle), sin(angle)), radius);
            fprintf(stream, i == 0 ? spelling->first_point : spelling->next_point, at.x, at.y);
        }
    }
    fputs(spelling->tail, stream);
    fclose(stream);
    return text;
}

typedef struct {
    double milliseconds, megabytes;
} Cost;

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

typedef struct {
    const Spelling *spelling;
    size_t strokes, points;
} Job;

/* The text counts towards the memory, as a file's would, but spelling it is not timed. */
static Cost open_once(Job job)
{
    Cost before = {.megabytes = peak_megabytes()};
    char *text = spell(job.spelling, job.strokes, job.points);
    before.milliseconds = measure_cpu_ms();
    Arena arena = {0};
    Loaded loaded;
    Error error;
    if (!load_bytes(&arena, job.spelling->name, text, strlen(text), 1, &loaded, &error)) {
        fprintf(stderr, "%s\n", error.message);
        _exit(1);
    }
    World *world = world_create(&loaded.replay.scene);
    world_frame(world);
    const Cost cost = {measure_cpu_ms() - before.milliseconds, peak_megabytes() - before.megabytes};
    world_destroy(world);
    arena_free(&arena);
    free(text);
    return cost;
}

/* In a process of its own, because a peak of memory cannot be reset, and a heap that has been
 * used would hide part of it. */
static Cost open_afresh(Job job)
{
    int ends[2];
    Cost cost = {NAN, NAN};
    if (pipe(ends) != 0) {
        return cost;
    }
    const pid_t child = fork();
    if (child == 0) {
        cost = open_once(job);
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost) {
        cost = (Cost){NAN, NAN};
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return cost;
}

static Cost median_cost(const Spelling *spelling, size_t strokes, size_t points)
{
    double times[RUNS];
    double peaks[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const Cost cost = open_afresh((Job){spelling, strokes, points});
        times[run] = cost.milliseconds;
        peaks[run] = cost.megabytes;
    }
    qsort(times, RUNS, sizeof(double), compare_doubles);
    qsort(peaks, RUNS, sizeof(double), compare_doubles);
    return (Cost){times[RUNS / 2], peaks[RUNS / 2]};
}

static void report(const Spelling *spelling, const char *what, Cost large, Cost small)
{
    char label[128];
    snprintf(label, sizeof label, "%s, %s: processor time", spelling->name, what);
    report_at_most(label, large.milliseconds, small.milliseconds, "ms", MOST_COST);
    snprintf(label, sizeof label, "%s, %s: peak memory", spelling->name, what);
    report_at_most(label, large.megabytes, small.megabytes, "MB", MOST_COST);
}

int main(void)
{
    report_heading("Opening a file ten times the size");
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        const Spelling *spelling = &SPELLINGS[i];
        report(spelling, "20,000 strokes against 2,000",
               median_cost(spelling, LIMIT_STROKES, POINTS_A_STROKE),
               median_cost(spelling, LIMIT_STROKES / GROWTH, POINTS_A_STROKE));
        report(spelling, "500,000 points against 50,000", median_cost(spelling, 1, LIMIT_POINTS),
               median_cost(spelling, 1, LIMIT_POINTS / GROWTH));
    }
    return report_exit_status();
}
