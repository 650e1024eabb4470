#include "ui/editor/playback.h"

#include "base/clock.h"
#include "ui/editor/editor.h"

static const double SLOW_RATE = 1.0 / 3; /* slow enough to follow an impact, and not tedious */

/* Time that cannot be made up within these limits is let go, so a heavy scene runs slowly and the
 * window stays lively. */
static const double MOST_TICKS_OWED = 6;
static const double BUSY_SECONDS = 0.025;

/* A display at the tick rate delivers a little more or less than one tick's time in each frame.
 * Running this share of a tick early keeps that from showing as frames of none and two. */
static const double JITTER = 0.25;

/* Frames that miss whole ticks by more than this on average are drawn between ticks. Each frame
 * has this weight in the average. */
static const double LEAST_OFFBEAT = 0.05;
static const double OFFBEAT_WEIGHT = 0.1;

static bool is_running(const Editor *editor)
{
    const GestureKind *gesture = editor->gesture.kind;
    return !editor->playback.paused && !editor->suspended &&
           (gesture == NULL || !gesture->holds_time);
}

static void report_broken_replay(Editor *editor)
{
    Error error;
    if (!world_check_replay(editor->world, &error)) {
        error_prefix(&error, "The replay stopped");
        editor_notify(editor, error.message, true);
    }
}

void playback_begin(Editor *editor, bool paused)
{
    editor->playback = (Playback){.paused = paused};
    report_broken_replay(editor);
}

void playback_set_paused(Editor *editor, bool paused)
{
    if (paused != editor->playback.paused && editor->tool->differs_when_paused) {
        gesture_finish(editor);
    }
    if (!paused && editor->playback.paused && editor->option_bar == OPTION_BAR_TIME &&
        !editor->playback.slow) {
        editor->option_bar = OPTION_BAR_NONE;
    }
    editor->playback.paused = paused;
}

/* It is said again only after a good share of the water has gone. */
static void report_paused_taps(Editor *editor)
{
    const size_t drops = world_water(editor->world)->drops.count;
    const bool paused = drops == MOST_DROPS && world_document(editor->world)->items.taps.count > 0;
    if (paused && !editor->playback.taps_paused) {
        editor_notify(editor, "The scene can hold no more water, so the taps have paused.", false);
    }
    editor->playback.taps_paused =
        paused || (editor->playback.taps_paused && drops > MOST_DROPS - MOST_DROPS / 10);
}

static void record_plot(Editor *editor)
{
    if (editor->plot.item != NO_ID && world_scrubbed(editor->world) == 0) {
        plot_record(&editor->plot, world_frame(editor->world));
    }
}

static void step(Editor *editor, void (*after_tick)(void *context), void *context)
{
    driving_tick(editor);
    const bool replaying = world_is_replaying(editor->world);
    world_step(editor->world);
    report_paused_taps(editor);
    if (replaying) {
        report_broken_replay(editor);
    }
    editor_show_present(editor);
    record_plot(editor);
    if (after_tick != NULL) {
        after_tick(context);
    }
}

void playback_advance(Editor *editor, double seconds, void (*after_tick)(void *context),
                      void *context)
{
    Playback *playback = &editor->playback;
    const double rate =
        TICKS_PER_SECOND * (editor->playback.slow && is_running(editor) ? SLOW_RATE : 1);
    const double started = clock_seconds();
    const double ticks = lesser(seconds * TICKS_PER_SECOND, MOST_TICKS_OWED);
    if (ticks > 0) {
        playback->offbeat =
            lerp(playback->offbeat, ticks - greater(round(ticks), 1), OFFBEAT_WEIGHT);
    }
    playback->owed = lesser(playback->owed + seconds * rate, MOST_TICKS_OWED);
    while (playback->owed >= 1 - JITTER) {
        playback->owed -= 1;
        gesture_tick(editor);
        lantern_tick(editor);
        record_plot(editor); /* an edit or a restart may have changed this very moment */
        if (is_running(editor) || playback->steps > 0) {
            playback->steps -= playback->steps > 0;
            step(editor, after_tick, context);
        }
        if (playback->owed >= 1 - JITTER && clock_seconds() - started > BUSY_SECONDS) {
            playback->owed = 0;
        }
    }
}

bool playback_is_idle(const Editor *editor)
{
    if (!is_running(editor)) {
        return editor->playback.steps == 0;
    }
    return editor->playback.ticks_back == 0 && world_is_at_rest(editor->world) &&
           !world_is_replaying(editor->world) && !driving_is_stale(editor);
}

const Frame *playback_frame(const Editor *editor)
{
    const Playback *playback = &editor->playback;
    const bool between =
        is_running(editor) && (playback->slow || fabs(playback->offbeat) > LEAST_OFFBEAT);
    return world_frame_between(editor->world, between ? clamp(playback->owed + JITTER, 0, 1) : 1);
}

void playback_scrub(Editor *editor, uint32_t ticks_back)
{
    const uint32_t most = world_past_ticks(editor->world);
    playback_set_paused(editor, true);
    editor->playback.steps = 0;
    editor->playback.ticks_back = ticks_back < most ? ticks_back : most;
    world_scrub(editor->world, editor->playback.ticks_back);
}

void playback_step_forward(Editor *editor)
{
    const uint32_t back = editor->playback.ticks_back;
    if (back > 0) {
        playback_scrub(editor, back > WORLD_SNAPSHOT_TICKS ? back - WORLD_SNAPSHOT_TICKS : 0);
    } else {
        playback_set_paused(editor, true);
        editor->playback.steps++;
    }
}

void playback_step_back(Editor *editor)
{
    playback_scrub(editor, editor->playback.ticks_back + WORLD_SNAPSHOT_TICKS);
}
