#include "desktop/speaker.h"

#include <SDL.h>

#include "desktop/mute_stderr.h"

/* Longer than any sound rings, and than a player's usual pause between strokes. */
static const double LINGER_SECONDS = 8;

/* Looking for a device that is not there holds up a frame, so it is not done at every sound. */
static const double RETRY_SECONDS = 5;

enum { BUFFER_SAMPLES = 1024 }; /* 21 ms: prompt, yet safe beside a busy renderer */

static void fill(void *context, Uint8 *bytes, int size)
{
    synth_render(context, (float *)(void *)bytes, (size_t)size / (2 * sizeof(float)));
}

static SDL_AudioDeviceID open_device(Synth *synth)
{
    const SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill,
                                  .userdata = synth};
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return 0;
    }
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO); /* the next try may find another driver */
    }
    return device;
}

void speaker_play(Speaker *speaker, const Sounds *sounds, double now)
{
    if (speaker->device != 0 && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
        speaker_close(speaker); /* it was unplugged */
    }
    if (!sounds_are_silent(sounds)) {
        speaker->last_sound = now;
        if (speaker->device == 0 && now >= speaker->next_try) {
            const int kept = mute_stderr_begin();
            speaker->device = open_device(&speaker->synth);
            mute_stderr_end(kept);
            speaker->next_try = now + RETRY_SECONDS;
            SDL_PauseAudioDevice(speaker->device, 0);
        }
    } else if (now - speaker->last_sound > LINGER_SECONDS) {
        speaker_close(speaker);
    }
    if (speaker->device != 0) {
        SDL_LockAudioDevice(speaker->device);
        synth_play(&speaker->synth, sounds);
        SDL_UnlockAudioDevice(speaker->device);
    }
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device != 0) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = 0;
    }
}
