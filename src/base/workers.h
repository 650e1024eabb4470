/* A few threads that share out numbered jobs, and sleep in between. */
#pragma once

#include <stddef.h>

typedef struct Workers Workers;

/* More threads than this gain little at these picture sizes. */
enum { WORKERS_MAX = 8 };

/* `worker` is below workers_count, and no two jobs run at once with the same one, so it can pick
 * scratch memory. Which worker gets which job varies from run to run. */
typedef void WorkerJob(void *context, size_t job, int worker);

/* One worker for each processor, counting the caller's own thread. */
Workers *workers_create(void);
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);

/* Runs jobs 0 to `job_count` - 1, and returns when all are done. */
void workers_run(Workers *workers, WorkerJob *run, void *context, size_t job_count);
