#include "app/synth.h"

#include <string.h>

#include "base/scalar.h"

static const double GENTLEST_IMPACT = 40;  /* px/s: slower than this is a pile settling */
static const double HARDEST_IMPACT = 1200; /* px/s: a fall from the top of the window */
static const double IMPACT_PEAK = 0.16;    /* quiet enough to leave on */
static const double SCRATCH_PEAK = 0.05;
static const double CHIME_PEAK = 0.08;
static const double BUBBLE_PEAK = 0.02;
static const double WASH_PEAK = 0.07;
static const double TORRENT_CHURN = 2e6;
static const float WASH_FADE = 0.9999F; /* a sample: about 200 ms */
static const double FASTEST_PEN = 1500; /* px/s: a quick scribble */
static const float INAUDIBLE = 1e-5F;   /* below one step of a 16-bit sample */
static const float PEN_GLIDE = 0.002F;  /* a sample: about 10 ms, so that it never clicks */

void sounds_add_impact(Sounds *sounds, double speed, double size, double pan)
{
    const double force = clamp((speed - GENTLEST_IMPACT) / HARDEST_IMPACT, 0, 1);
    /* Large things ring low and loud: a dot near 1,300 Hz, a plank near 350. */
    const Note note = {.loudness = IMPACT_PEAK * pow(force, 0.8) * clamp(sqrt(size / 60), 0.3, 1),
                       .pitch = clamp(9000 / pow(greater(size, 1), 0.85), 110, 2200),
                       .pan = clamp(pan, 0, 1)};
    Note *quietest = &sounds->impacts[0];
    for (size_t i = 1; i < SOUNDS_IMPACTS; i++) {
        quietest =
            sounds->impacts[i].loudness < quietest->loudness ? &sounds->impacts[i] : quietest;
    }
    if (note.loudness > quietest->loudness) {
        *quietest = note;
    }
}

void sounds_add_water(Sounds *sounds, double churn)
{
    sounds->water = greater(sounds->water, lesser(sqrt(churn / TORRENT_CHURN), 1));
}

bool sounds_are_silent(const Sounds *sounds)
{
    return sounds->impacts[0].loudness == 0 && sounds->pen_speed == 0 && sounds->water == 0 &&
           !sounds->chime;
}

static float tone_level(const Tone *tone)
{
    return fabsf(tone->x) + fabsf(tone->y);
}

/* Takes the place of the faintest tone. It falls to 1/e in `ring` seconds. */
static void start_tone(Synth *synth, Note note, double ring, double delay)
{
    Tone *faintest = &synth->tones[0];
    for (size_t i = 1; i < SYNTH_TONES; i++) {
        faintest =
            tone_level(&synth->tones[i]) < tone_level(faintest) ? &synth->tones[i] : faintest;
    }
    const double step = 2 * PI * note.pitch / SYNTH_RATE;
    const double fade = exp(-1 / (ring * SYNTH_RATE));
    const double side = lerp(0.25, 0.75, note.pan) * PI / 2;
    *faintest = (Tone){.x = (float)note.loudness,
                       .turn_x = (float)(fade * cos(step)),
                       .turn_y = (float)(fade * sin(step)),
                       .left = (float)cos(side),
                       .right = (float)sin(side),
                       .delay = (int)(delay * SYNTH_RATE)};
}

/* A struck bar: its first overtone is 2.76 times its pitch, and dies sooner. */
static void strike(Synth *synth, Note note, double ring, double delay)
{
    start_tone(synth, note, ring, delay);
    start_tone(synth, (Note){note.loudness * 0.35, note.pitch * 2.76, note.pan}, ring / 3, delay);
}

/* The sound of water is that of small bubbles, each of which rings for a moment at its own pitch.
 */
static void bubble(Synth *synth, double water)
{
    Random *random = &synth->noise;
    for (int i = 0; i < 3; i++) {
        if (random_between(random, 0, 1) < 0.6 * sqrt(water)) {
            const double pitch = 500 * exp2(random_between(random, 0, 2.3));
            const double loudness = BUBBLE_PEAK * random_between(random, 0.2, 1);
            start_tone(synth, (Note){loudness, pitch, random_between(random, 0.2, 0.8)}, 9 / pitch,
                       random_between(random, 0, 0.016));
        }
    }
    synth->wash_wanted = fmaxf(synth->wash_wanted, (float)(WASH_PEAK * water));
}

void synth_play(Synth *synth, const Sounds *sounds)
{
    static const double RISING_CHORD[] = {523.25, 659.26, 783.99, 1046.5};
    for (size_t i = 0; i < SOUNDS_IMPACTS; i++) {
        const Note note = sounds->impacts[i];
        if (note.loudness > 0) {
            strike(synth, note, 0.008 + 6 / note.pitch, 0.005 * (double)i);
        }
    }
    for (size_t i = 0; sounds->chime && i < COUNT_OF(RISING_CHORD); i++) {
        strike(synth, (Note){CHIME_PEAK, RISING_CHORD[i], (double)i / 3}, 0.35, 0.11 * (double)i);
    }
    if (sounds->water > 0) {
        bubble(synth, sounds->water);
    }
    const double haste = sqrt(clamp(sounds->pen_speed / FASTEST_PEN, 0, 1));
    synth->scratch_wanted = (float)(SCRATCH_PEAK * haste);
    if (haste > 0) {
        synth->brightness = (float)lerp(0.15, 0.5, haste);
    }
}

static void add_tone(Tone *tone, float *samples, size_t count)
{
    for (size_t i = 0; i < count && tone_level(tone) > INAUDIBLE; i++) {
        if (tone->delay > 0) {
            tone->delay--;
            continue;
        }
        const float x = tone->x * tone->turn_x - tone->y * tone->turn_y;
        tone->y = tone->x * tone->turn_y + tone->y * tone->turn_x;
        tone->x = x;
        samples[2 * i] += tone->y * tone->left;
        samples[2 * i + 1] += tone->y * tone->right;
    }
}

/* Noise with its hiss and its rumble taken off sounds like a pencil on paper. */
static void add_scratch(Synth *synth, float *samples, size_t count)
{
    for (size_t i = 0; i < count && synth->scratch + synth->scratch_wanted > INAUDIBLE; i++) {
        synth->scratch += (synth->scratch_wanted - synth->scratch) * PEN_GLIDE;
        const float noise = (float)random_between(&synth->noise, -1, 1);
        synth->smoothed += (noise - synth->smoothed) * synth->brightness;
        synth->rumble += (synth->smoothed - synth->rumble) * 0.1F;
        const float sample = (synth->smoothed - synth->rumble) * synth->scratch;
        samples[2 * i] += sample;
        samples[2 * i + 1] += sample;
    }
}

/* Behind the bubbles of a splash is a duller noise than the pen's. */
static void add_wash(Synth *synth, float *samples, size_t count)
{
    for (size_t i = 0; i < count && synth->wash + synth->wash_wanted > INAUDIBLE; i++) {
        synth->wash += (synth->wash_wanted - synth->wash) * PEN_GLIDE;
        synth->wash_wanted *= WASH_FADE;
        const float noise = (float)random_between(&synth->noise, -1, 1);
        synth->wash_smoothed += (noise - synth->wash_smoothed) * 0.18F;
        synth->wash_rumble += (synth->wash_smoothed - synth->wash_rumble) * 0.04F;
        const float sample = (synth->wash_smoothed - synth->wash_rumble) * synth->wash;
        samples[2 * i] += sample;
        samples[2 * i + 1] += sample;
    }
}

void synth_render(Synth *synth, float *samples, size_t count)
{
    memset(samples, 0, 2 * count * sizeof *samples);
    for (size_t i = 0; i < SYNTH_TONES; i++) {
        add_tone(&synth->tones[i], samples, count);
    }
    add_scratch(synth, samples, count);
    add_wash(synth, samples, count);
    for (size_t i = 0; i < 2 * count; i++) {
        samples[i] /= sqrtf(1 + 4 * samples[i] * samples[i]); /* eases towards half of full scale */
    }
}
