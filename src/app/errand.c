#include "app/errand.h"

static void *run(void *argument)
{
    Errand *errand = argument;
    errand->work(errand->context);
    atomic_store(&errand->done, true);
    return NULL;
}

void errand_start(Errand *errand, void (*work)(void *context), void *context)
{
    errand->work = work;
    errand->context = context;
    errand->out = true;
    atomic_store(&errand->done, false);
    errand->threaded = pthread_create(&errand->thread, NULL, run, errand) == 0;
    if (!errand->threaded) {
        run(errand);
    }
}

bool errand_collect(Errand *errand)
{
    return atomic_load(&errand->done) && errand_await(errand);
}

bool errand_await(Errand *errand)
{
    if (!errand->out) {
        return false;
    }
    if (errand->threaded) {
        pthread_join(errand->thread, NULL);
    }
    errand->out = false;
    return true;
}
