#include "app/background_task.h"

static void *run(void *argument)
{
    BackgroundTask *task = argument;
    task->work(task->context);
    atomic_store(&task->done, true);
    return NULL;
}

void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context)
{
    task->work = work;
    task->context = context;
    task->pending = true;
    atomic_store(&task->done, false);
    task->threaded = pthread_create(&task->thread, NULL, run, task) == 0;
    if (!task->threaded) {
        run(task);
    }
}

bool background_task_collect(BackgroundTask *task)
{
    return atomic_load(&task->done) && background_task_wait(task);
}

bool background_task_wait(BackgroundTask *task)
{
    if (!task->pending) {
        return false;
    }
    if (task->threaded) {
        pthread_join(task->thread, NULL);
    }
    task->pending = false;
    return true;
}
