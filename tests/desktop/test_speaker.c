/* SDL's "disk" driver plays into a file, so a missing folder is a missing speaker. */
#include <SDL.h>
#include <sys/stat.h>

#include "desktop/speaker.h"
#include "support/check.h"
#include "support/temporary_home.h"

TEST(a_speaker_that_was_missing_is_tried_again)
{
    Arena arena = {0};
    const char *home = temporary_home_make(&arena);
    const char *folder = arena_format(&arena, "%s/folder", home);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", arena_format(&arena, "%s/sound", folder), 1);
    static Speaker speaker;
    const Sounds chime = {.chime = true};

    speaker_play(&speaker, &chime, 100);
    assert_int_equal(speaker.device, 0);
    assert_int_equal(mkdir(folder, 0700), 0);
    speaker_play(&speaker, &chime, 100.1);
    assert_int_equal(speaker.device, 0);
    speaker_play(&speaker, &(Sounds){0}, 110);
    assert_int_equal(speaker.device, 0);
    speaker_play(&speaker, &chime, 110);
    assert_int_equal(SDL_GetAudioDeviceStatus(speaker.device), SDL_AUDIO_PLAYING);

    speaker_close(&speaker);
    SDL_Quit();
    temporary_home_remove(home);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_speaker_that_was_missing_is_tried_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
