#include "ui/playback.h"

#include "base/clock.h"
#include "ui/internal.h"

static const double SLOW_RATE = 1.0 / 3; /* slow enough to follow a knock, and not tedious */

/* Time that cannot be made up within these limits is let go, so a heavy scene runs slowly and the
 * window stays lively. */
static const double MOST_TICKS_OWED = 6;
static const double BUSY_SECONDS = 0.025;

/* A display at the tick rate delivers a little more or less than one tick's time in each frame.
 * Running this share of a tick early keeps that from showing as frames of none and two. */
static const double JITTER = 0.25;

static bool is_running(const Ui *ui)
{
    return !ui->playback.paused && !ui->screens_modal;
}

void playback_show_present(Ui *ui)
{
    ui->playback.ticks_back = 0;
    world_scrub(ui->world, 0);
}

static void report_broken_replay(Ui *ui)
{
    Error error;
    if (!world_check_replay(ui->world, &error)) {
        error_prefix(&error, "The replay stopped");
        ui_notify(ui, error.message, true);
    }
}

void playback_begin(Ui *ui, bool paused)
{
    ui->playback = (Playback){.paused = paused};
    ui->switches[SWITCH_SLOW] = false;
    report_broken_replay(ui);
}

static void step(Ui *ui, void (*after_tick)(void *context), void *context)
{
    const bool replaying = world_is_replaying(ui->world);
    world_step(ui->world);
    if (replaying) {
        report_broken_replay(ui);
    }
    playback_show_present(ui);
    if (after_tick != NULL) {
        after_tick(context);
    }
}

void playback_advance(Ui *ui, double seconds, void (*after_tick)(void *context), void *context)
{
    Playback *playback = &ui->playback;
    const double rate =
        TICKS_PER_SECOND * (ui->switches[SWITCH_SLOW] && is_running(ui) ? SLOW_RATE : 1);
    const double started = clock_seconds();
    playback->owed = lesser(playback->owed + seconds * rate, MOST_TICKS_OWED);
    while (playback->owed >= 1 - JITTER) {
        playback->owed -= 1;
        gesture_tick(ui);
        lantern_tick(ui);
        if (is_running(ui) || playback->steps > 0) {
            playback->steps -= playback->steps > 0;
            step(ui, after_tick, context);
        }
        if (playback->owed >= 1 - JITTER && clock_seconds() - started > BUSY_SECONDS) {
            playback->owed = 0;
        }
    }
    timings_record(&ui->timings, TIMING_WORLD, clock_seconds() - started);
}

bool playback_is_idle(const Ui *ui)
{
    if (!is_running(ui)) {
        return ui->playback.steps == 0;
    }
    return ui->playback.ticks_back == 0 && world_is_at_rest(ui->world) &&
           !world_is_replaying(ui->world);
}

const Frame *playback_frame(const Ui *ui)
{
    const bool slow = ui->switches[SWITCH_SLOW] && is_running(ui);
    return world_frame_between(ui->world, slow ? clamp(ui->playback.owed + JITTER, 0, 1) : 1);
}

void playback_scrub(Ui *ui, uint32_t ticks_back)
{
    const uint32_t most = world_past_ticks(ui->world);
    ui_set_paused(ui, true);
    ui->playback.steps = 0;
    ui->playback.ticks_back = ticks_back < most ? ticks_back : most;
    world_scrub(ui->world, ui->playback.ticks_back);
}

void playback_step_forward(Ui *ui)
{
    const uint32_t back = ui->playback.ticks_back;
    if (back > 0) {
        playback_scrub(ui, back > WORLD_MOMENT_TICKS ? back - WORLD_MOMENT_TICKS : 0);
    } else {
        ui_set_paused(ui, true);
        ui->playback.steps++;
    }
}

void playback_step_back(Ui *ui)
{
    playback_scrub(ui, ui->playback.ticks_back + WORLD_MOMENT_TICKS);
}
