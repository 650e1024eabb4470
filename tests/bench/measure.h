/* Timing and reporting for the benchmarks. Every verdict is a ratio of two things measured in
 * the same run, because the machine's own speed varies from run to run. */
#pragma once

#include <stddef.h>

/* The median wall time of `runs` calls of `work`, in milliseconds, after one call to warm up. */
double measure_median_ms(void (*work)(void *context), void *context, int runs);

/* Processor time used by this process so far, on all its threads, in milliseconds. */
double measure_cpu_ms(void);

/* The same, of the programs that it has run and waited for. */
double measure_children_cpu_ms(void);

/* Bytes that malloc has handed out and not got back. */
size_t measure_heap_bytes(void);

/* Starts a Markdown table. */
void report_heading(const char *title);

/* Rows of that table: `first / second`, with a verdict against a target or with none. */
void report_at_least(const char *what, double first, double second, const char *unit,
                     double target);
void report_at_most(const char *what, double first, double second, const char *unit, double target);
void report_ratio(const char *what, double first, double second, const char *unit);

/* What `main` returns: 1 if any row missed its target. */
int report_exit_status(void);
