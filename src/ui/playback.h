/* Turns wall time into the world's ticks: pause, slow motion, single steps and rewind. */
#pragma once

#include "ui/ui.h"

typedef struct {
    bool paused;
    double owed;         /* ticks that are due, and the share of one more */
    uint32_t steps;      /* single steps asked for while paused */
    uint32_t ticks_back; /* how far before the present the picture is */
} Playback;

/* Starts on a new world. */
void playback_begin(Ui *ui, bool paused);

/* As ui_advance. Each tick is preceded by the inputs of live gestures. While the world waits they
 * are still sent, no more often than it would tick. */
void playback_advance(Ui *ui, double seconds, void (*after_tick)(void *context), void *context);

bool playback_is_idle(const Ui *ui);

/* The frame to show, which in slow motion lies between two ticks. */
const Frame *playback_frame(const Ui *ui);

/* Pauses on the moment `ticks_back` before the present, or the earliest there is. */
void playback_scrub(Ui *ui, uint32_t ticks_back);

/* Ends a scrub. After an input or a step, the moment that was shown has become the present. */
void playback_show_present(Ui *ui);

/* Both pause. Going forward retraces what was rewound before it makes a new tick. */
void playback_step_forward(Ui *ui);
void playback_step_back(Ui *ui);
