#include "app/background_task.h"

#include <math.h>

#include "base/clock.h"

static const double SECONDS_A_FRAME = 0.006; /* for slices, which leaves the rest for play */

static void run_until(BackgroundTask *task, double deadline)
{
    bool more = false;
    if (task->slice == NULL) {
        task->work(task->context);
    } else {
        do {
            more = task->slice(task->context);
        } while (more && clock_seconds() < deadline);
    }
    atomic_store(&task->done, !more);
}

static void *run(void *task)
{
    run_until(task, INFINITY);
    return NULL;
}

static void start(BackgroundTask *task, void *context)
{
    task->context = context;
    task->pending = true;
    atomic_store(&task->done, false);
    task->threaded = pthread_create(&task->thread, NULL, run, task) == 0;
}

void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context)
{
    task->work = work;
    task->slice = NULL;
    start(task, context);
    if (!task->threaded) {
        run(task);
    }
}

void background_task_start_sliced(BackgroundTask *task, bool (*slice)(void *context), void *context)
{
    task->slice = slice;
    start(task, context);
}

bool background_task_collect(BackgroundTask *task)
{
    if (task->pending && !task->threaded && !atomic_load(&task->done)) {
        run_until(task, clock_seconds() + SECONDS_A_FRAME);
    }
    return atomic_load(&task->done) && background_task_wait(task);
}

bool background_task_wait(BackgroundTask *task)
{
    if (!task->pending) {
        return false;
    }
    if (task->threaded) {
        pthread_join(task->thread, NULL);
    } else if (!atomic_load(&task->done)) {
        run(task);
    }
    task->pending = false;
    return true;
}
