/* Turns wall time into the world's ticks: pause, slow motion, single steps and rewind. */
#pragma once

#include "world/frame.h"

typedef struct Editor Editor;

typedef struct {
    bool paused;
    bool slow;
    double owed;         /* ticks that are due, and the share of one more */
    double offbeat;      /* how far frames have lately been from a whole number of ticks */
    uint32_t steps;      /* single steps asked for while paused */
    uint32_t ticks_back; /* how far before the present the picture is */
    bool taps_paused;    /* the player has been told so */
} Playback;

/* Starts on a new world. */
void playback_begin(Editor *editor, bool paused);

void playback_set_paused(Editor *editor, bool paused);

/* Takes the ticks that are due, each followed by `after_tick` if that is not NULL. Each tick is
 * preceded by the inputs of live gestures. While the world waits they are still sent, no more often
 * than it would tick. */
void playback_advance(Editor *editor, double seconds, void (*after_tick)(void *context),
                      void *context);

bool playback_is_idle(const Editor *editor);

/* The frame to show, which lies between two ticks in slow motion, and on a screen whose rate is not
 * theirs. */
const Frame *playback_frame(const Editor *editor);

/* Pauses on the moment `ticks_back` before the present, or the earliest there is. */
void playback_scrub(Editor *editor, uint32_t ticks_back);

/* Both pause. Going forward retraces what was rewound before it makes a new tick. */
void playback_step_forward(Editor *editor);
void playback_step_back(Editor *editor);
