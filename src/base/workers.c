#include "base/workers.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scalar.h"

typedef struct {
    Workers *workers;
    int index;
    pthread_t thread;
} Worker;

struct Workers {
    Worker helpers[WORKERS_MAX]; /* 0 is the caller, and has no thread here */
    int count;
    pid_t process;        /* that the threads are in */
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t posted, finished;
    WorkerJob *run;
    void *context;
    size_t job_count, jobs_taken, jobs_done;
    bool closing;
};

/* A forked child has none of the threads, and one of them may have held the lock. */
static bool are_left_behind(const Workers *workers)
{
    return workers->process != getpid();
}

/* Called with the lock held. */
static void take_jobs(Workers *workers, int index)
{
    while (workers->jobs_taken < workers->job_count) {
        const size_t job = workers->jobs_taken++;
        pthread_mutex_unlock(&workers->lock);
        workers->run(workers->context, job, index);
        pthread_mutex_lock(&workers->lock);
        if (++workers->jobs_done == workers->job_count) {
            pthread_cond_signal(&workers->finished);
        }
    }
}

static void *serve(void *argument)
{
    const Worker *worker = argument;
    Workers *workers = worker->workers;
    pthread_mutex_lock(&workers->lock);
    for (take_jobs(workers, worker->index); !workers->closing; take_jobs(workers, worker->index)) {
        pthread_cond_wait(&workers->posted, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *workers_create(void)
{
    Workers *workers = MEMORY_NEW(Workers, 1);
    workers->process = getpid();
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->posted, NULL);
    pthread_cond_init(&workers->finished, NULL);
    const int wanted = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, WORKERS_MAX);
    for (workers->count = 1; workers->count < wanted; workers->count++) {
        Worker *worker = &workers->helpers[workers->count];
        *worker = (Worker){.workers = workers, .index = workers->count};
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0) {
            break;
        }
    }
    return workers;
}

void workers_destroy(Workers *workers)
{
    if (workers == NULL || are_left_behind(workers)) {
        free(workers);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->posted);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 1; i < workers->count; i++) {
        pthread_join(workers->helpers[i].thread, NULL);
    }
    pthread_cond_destroy(&workers->finished);
    pthread_cond_destroy(&workers->posted);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int workers_count(const Workers *workers)
{
    return workers->count;
}

void workers_run(Workers *workers, WorkerJob *run, void *context, size_t job_count)
{
    if (are_left_behind(workers)) {
        for (size_t job = 0; job < job_count; job++) {
            run(context, job, 0);
        }
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->run = run;
    workers->context = context;
    workers->job_count = job_count;
    workers->jobs_taken = workers->jobs_done = 0;
    if (job_count > 1) {
        pthread_cond_broadcast(&workers->posted);
    }
    take_jobs(workers, 0);
    while (workers->jobs_done < job_count) {
        pthread_cond_wait(&workers->finished, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
}
