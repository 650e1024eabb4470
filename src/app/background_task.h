/* One piece of slow work on a thread of its own, so that play goes on. A zeroed BackgroundTask is
 * idle. Whatever the work touches is its own until the task has been collected.
 *
 * A browser gives no threads. There, work that comes in slices is done a few slices a frame. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    void (*work)(void *context);
    bool (*slice)(void *context); /* instead of `work` */
    void *context;
    pthread_t thread;
    bool pending; /* started and not yet collected */
    bool threaded;
    atomic_bool done;
} BackgroundTask;

/* The task must not be pending. If no thread can be had, the work is done before this returns. */
void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context);

/* The same for work that takes longer than a frame. `slice` does a few milliseconds of it, and
 * returns whether there is more. If no thread can be had, collecting is what moves it on. */
void background_task_start_sliced(BackgroundTask *task, bool (*slice)(void *context),
                                  void *context);

/* Each is true once for each start: the first when the work is done, the second after waiting. */
bool background_task_collect(BackgroundTask *task);
bool background_task_wait(BackgroundTask *task);
