/* One piece of slow work on a thread of its own, so that play goes on. A zeroed Errand is idle.
 * Whatever the work touches is its own until the errand has been collected. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool out; /* started and not yet collected */
    bool threaded;
    atomic_bool done;
} Errand;

/* The errand must not be out. If no thread can be had, the work is done before this returns. */
void errand_start(Errand *errand, void (*work)(void *context), void *context);

/* Each is true once for each start: the first when the work is done, the second after waiting. */
bool errand_collect(Errand *errand);
bool errand_await(Errand *errand);
