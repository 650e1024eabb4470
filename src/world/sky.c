/* The hour, and the ink that reads against its sky. */
#include "world/internal.h"

/* The sine of the sun's height at which dawn's sky has grown as bright as night's ink. */
static const double DAY_INK_SUN = -0.02;

static const double INK_FADE_SECONDS = 0.4;

static double ink_for(double hour)
{
    return sun_at_hour(hour).direction.y > DAY_INK_SUN ? 1 : 0;
}

void sky_set(Status *status, double hour, double day_length)
{
    status->hour = hour;
    status->day_length = day_length;
    status->day_ink = ink_for(hour);
}

bool sky_advance(Status *status)
{
    const double tick = 1.0 / TICKS_PER_SECOND;
    if (status->day_length > 0) {
        status->hour =
            fmod(status->hour + 24 * (fmod(tick, status->day_length) / status->day_length), 24);
    }
    const double before = status->day_ink;
    status->day_ink = clamp(ink_for(status->hour), before - tick / INK_FADE_SECONDS,
                            before + tick / INK_FADE_SECONDS);
    return status->day_length > 0 || status->day_ink != before;
}
