#include "bench/measure.h"

#include <malloc.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/scalar.h"

static bool any_missed;

double measure_median_ms(void (*work)(void *context), void *context, int runs)
{
    double *times = MEMORY_NEW(double, (size_t)runs);
    work(context);
    for (int run = 0; run < runs; run++) {
        const double start = clock_seconds();
        work(context);
        times[run] = 1000 * (clock_seconds() - start);
    }
    qsort(times, (size_t)runs, sizeof *times, compare_doubles);
    const double median = times[runs / 2];
    free(times);
    return median;
}

double measure_cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

double measure_children_cpu_ms(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

size_t measure_heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void report_heading(const char *title)
{
    printf("\n### %s\n\n| What | Measured | Ratio | Target |\n|---|---|---|---|\n", title);
}

static void report_row(const char *what, double first, double second, const char *unit,
                       const char *target)
{
    printf("| %s | %.4g / %.4g %s | %.4g | %s |\n", what, first, second, unit, first / second,
           target);
    fflush(stdout);
}

static void report_verdict(const char *what, double first, double second, const char *unit,
                           const char *relation, double target, bool met)
{
    char verdict[64];
    snprintf(verdict, sizeof verdict, "%s %g: %s", relation, target, met ? "met" : "**missed**");
    report_row(what, first, second, unit, verdict);
    any_missed = any_missed || !met;
}

void report_at_least(const char *what, double first, double second, const char *unit, double target)
{
    report_verdict(what, first, second, unit, "≥", target, first / second >= target);
}

void report_at_most(const char *what, double first, double second, const char *unit, double target)
{
    report_verdict(what, first, second, unit, "≤", target, first / second <= target);
}

void report_ratio(const char *what, double first, double second, const char *unit)
{
    report_row(what, first, second, unit, "");
}

int report_exit_status(void)
{
    return any_missed ? 1 : 0;
}
