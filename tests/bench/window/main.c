/* What the opening scene costs in a real window: its peak memory, and its processor time at rest.
 * Both are read from Linux's /proc. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "bench/measure.h"
#include "support/real_window.h"
#include "support/temporary_home.h"

enum { SETTLING_SECONDS = 15, MEASURED_SECONDS = 5, MEGABYTES_ALLOWED = 100 };

static double cpu_ms_of(pid_t process)
{
    clockid_t clock;
    struct timespec used;
    return clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &used) == 0
               ? 1e3 * (double)used.tv_sec + 1e-6 * (double)used.tv_nsec
               : 1e9;
}

static double peak_megabytes_of(pid_t process)
{
    static const char KEY[] = "VmHWM:";
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)process);
    double kibibytes = 1e9;
    FILE *status = fopen(line, "r");
    while (status != NULL && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, KEY, strlen(KEY)) == 0) {
            kibibytes = strtod(line + strlen(KEY), NULL);
        }
    }
    if (status != NULL) {
        fclose(status);
    }
    return kibibytes * 1024 / 1e6;
}

static void pass_time(time_t seconds)
{
    nanosleep(&(struct timespec){.tv_sec = seconds}, NULL);
}

static void measure(pid_t toy)
{
    pass_time(SETTLING_SECONDS);
    const double start = clock_seconds();
    const double used = cpu_ms_of(toy);
    pass_time(MEASURED_SECONDS);
    report_heading("The window");
    report_at_most("Opening scene at rest: processor time / wall time", cpu_ms_of(toy) - used,
                   1000 * (clock_seconds() - start), "ms", 0.05);
    report_at_most("Opening scene: peak resident memory / allowance", peak_megabytes_of(toy),
                   MEGABYTES_ALLOWED, "MB", 1);
}

int main(void)
{
    Arena arena = {0};
    const char *home = temporary_home_make(&arena);
    RealWindow window = {0};
    bool ran = real_window_start_server(&window);
    if (ran) {
        real_window_start_toy(&window, (const char *[]){NULL}, "/dev/null");
        ran = real_window_await();
    }
    if (ran) {
        measure(window.toy);
        ran = real_window_end_toy(&window, SIGTERM) == 0;
    }
    real_window_stop(&window);
    temporary_home_remove(home);
    arena_free(&arena);
    if (!ran) {
        fputs("The window did not run. It needs Xvfb and xdotool.\n", stderr);
    }
    return ran ? report_exit_status() : 1;
}
