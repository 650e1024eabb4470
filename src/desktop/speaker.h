/* Plays the synthesiser through SDL. The device is open only while there is something to hear,
 * because an open one keeps a thread busy with silence. One that is missing, or was unplugged, is
 * looked for again at a later sound. */
#pragma once

#include "app/synth.h"

/* Zeroed, it is ready. It must not move while in use. */
typedef struct {
    Synth synth;
    uint32_t device; /* 0 when closed */
    double last_sound, next_try;
} Speaker;

/* Call once a frame, with silence too. `now` is in seconds. */
void speaker_play(Speaker *speaker, const Sounds *sounds, double now);

void speaker_close(Speaker *speaker);
