/* Plays the synthesiser through SDL. The device is open only while there is something to hear,
 * because an open one keeps a thread busy with silence. With no device, nothing happens. */
#pragma once

#include "app/synth.h"

/* Zeroed, it is ready. It must not move while in use. */
typedef struct {
    Synth synth;
    uint32_t device; /* 0 when closed */
    bool missing;    /* there was no device, so none is looked for again */
    double last_sound;
} Speaker;

/* Call once a frame, with silence too. */
void speaker_play(Speaker *speaker, const Sounds *sounds);

void speaker_close(Speaker *speaker);
