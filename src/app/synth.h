/* The toy's sounds, made from sine waves and noise. It knows nothing of any audio device. */
#pragma once

#include <stdbool.h>

#include "base/random.h"

enum { SYNTH_RATE = 48000, SYNTH_TONES = 48, SOUNDS_IMPACTS = 3 };

typedef struct {
    double loudness; /* the peak, as a share of full scale */
    double pitch;    /* Hz */
    double pan;      /* 0 left to 1 right */
} Note;

/* What there is to hear in one frame. Zeroed, it is silence. */
typedef struct {
    Note impacts[SOUNDS_IMPACTS];
    double pen_speed; /* px/s */
    double water;     /* how much is splashing: 0 none, a little a trickle, and 1 a torrent */
    bool chime;
} Sounds;

/* Two things met at `speed` px/s, the smaller of them `size` px across. A frame keeps only its
 * loudest impacts, so a collapsing pile rattles and does not roar. */
void sounds_add_impact(Sounds *sounds, double speed, double size, double pan);

/* `churn` is a Water's. */
void sounds_add_water(Sounds *sounds, double churn);

bool sounds_are_silent(const Sounds *sounds);

/* A sine wave that dies away: a point that spirals in, a step for each sample. */
typedef struct {
    float x, y;
    float turn_x, turn_y;
    float left, right;
    int delay; /* samples before it begins */
} Tone;

/* Zeroed, it is silent and ready. */
typedef struct {
    Tone tones[SYNTH_TONES];
    float scratch, scratch_wanted; /* the loudness of the pen */
    float brightness;              /* of its noise, 0 to 1 */
    float smoothed, rumble;        /* the state of the noise's two filters */
    float wash, wash_wanted;       /* the loudness of splashing water, which dies away */
    float wash_smoothed, wash_rumble;
    Random noise;
} Synth;

/* Starts the impacts and the chime. The pen goes on at this speed until the next call. */
void synth_play(Synth *synth, const Sounds *sounds);

/* Writes `count` pairs of left and right samples, all between -1 and 1. */
void synth_render(Synth *synth, float *samples, size_t count);
