#include "desktop/frame_clock.h"

#include "base/scalar.h"
#include "scene/input.h"

/* As a share of the tick rate. It takes in 59.94 Hz, and the error of measuring a rate. */
static const double SAME_RATE = 0.01;

/* The share of its error that the clock makes up in each frame, as a phase-locked loop does. It is
 * enough to follow a screen that is SAME_RATE off, and too little to follow jitter. */
static const double LOCK_GAIN = 0.04;

void frame_clock_set_rate(FrameClock *clock, double hertz)
{
    const bool as_ticks = hertz <= 0 || fabs(hertz / TICKS_PER_SECOND - 1) < SAME_RATE;
    clock->period = 1 / (as_ticks ? TICKS_PER_SECOND : hertz);
}

double frame_clock_advance(FrameClock *clock, double now)
{
    const double refreshes = greater(round((now - clock->frame_at) / clock->period), 0);
    clock->frame_at = lerp(clock->frame_at + refreshes * clock->period, now, LOCK_GAIN);
    return refreshes * clock->period;
}
