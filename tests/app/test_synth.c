#include "app/synth.h"
#include "base/scalar.h"
#include "support/check.h"

enum { SAMPLES = SYNTH_RATE / 10 };

/* What a tenth of a second sounds like. */
typedef struct {
    double peak, left, right; /* the last two are energies */
    double pitch;             /* from how often it rises through zero in its first half */
} Heard;

static Heard listen(Synth *synth)
{
    static float samples[2 * SAMPLES];
    synth_render(synth, samples, SAMPLES);
    Heard heard = {0};
    for (size_t i = 0; i < SAMPLES; i++) {
        const double left = samples[2 * i];
        const double right = samples[2 * i + 1];
        assert_true(isfinite(left) && isfinite(right));
        heard.peak = greater(heard.peak, greater(fabs(left), fabs(right)));
        heard.left += left * left;
        heard.right += right * right;
        heard.pitch += i > 0 && i < SAMPLES / 2 && samples[2 * i - 2] < 0 && left >= 0 ? 20 : 0;
    }
    return heard;
}

static Heard play(Sounds sounds)
{
    Synth synth = {0};
    synth_play(&synth, &sounds);
    return listen(&synth);
}

static Heard impact(double speed, double size, double pan)
{
    Sounds sounds = {0};
    sounds_add_impact(&sounds, speed, size, pan);
    return play(sounds);
}

TEST(a_harder_impact_is_louder_and_a_settling_one_silent)
{
    assert_true(impact(20, 40, 0.5).peak == 0);
    assert_true(impact(200, 40, 0.5).peak > 0.005);
    assert_true(impact(1000, 40, 0.5).peak > 2 * impact(200, 40, 0.5).peak);
    assert_at_most(impact(1e6, 1e6, 0.5).peak, 0.2);
}

TEST(a_larger_thing_rings_lower_and_on_its_own_side)
{
    assert_true(impact(800, 10, 0.5).pitch > 3 * impact(800, 80, 0.5).pitch);
    assert_true(impact(800, 80, 0.5).pitch >= 100);
    assert_true(impact(800, 40, 0).left > 3 * impact(800, 40, 0).right);
    assert_true(impact(800, 40, 1).right > 3 * impact(800, 40, 1).left);
}

TEST(a_frame_keeps_its_loudest_impacts)
{
    Sounds crowd = {0};
    Sounds loudest = {0};
    assert_true(sounds_are_silent(&crowd));
    for (int i = 0; i < 100; i++) {
        sounds_add_impact(&crowd, i == 37 ? 1000 : 100, 40, 0.5);
    }
    sounds_add_impact(&loudest, 1000, 40, 0.5);
    assert_false(sounds_are_silent(&crowd));
    assert_near(play(crowd).peak, play(loudest).peak, 0.02);
}

TEST(the_pen_scratches_with_its_speed_and_stops)
{
    assert_true(play((Sounds){.pen_speed = 1200}).left > 4 * play((Sounds){.pen_speed = 100}).left);
    Synth synth = {0};
    synth_play(&synth, &(Sounds){.pen_speed = 600});
    listen(&synth);
    assert_true(listen(&synth).peak > 0.005);
    synth_play(&synth, &(Sounds){0});
    listen(&synth);
    assert_true(listen(&synth).peak == 0);
}

TEST(water_splashes_more_quietly_than_ink_strikes_and_dies_away)
{
    Sounds torrent = {0};
    sounds_add_water(&torrent, 0);
    assert_true(sounds_are_silent(&torrent));
    sounds_add_water(&torrent, 1e12);
    Synth synth = {0};
    synth_play(&synth, &torrent);
    const double peak = listen(&synth).peak;
    assert_at_most(0.002, peak);
    assert_at_most(peak, impact(1000, 40, 0.5).peak);
    for (int tenth = 0; tenth < 30; tenth++) {
        listen(&synth);
    }
    assert_at_most(listen(&synth).peak, 1e-4);
}

TEST(the_chime_begins_on_its_note_and_dies_away)
{
    Synth synth = {0};
    synth_play(&synth, &(Sounds){.chime = true});
    assert_near(listen(&synth).pitch, 523, 25);
    for (int tenth = 1; tenth < 50; tenth++) {
        const double peak = listen(&synth).peak;
        assert_true(tenth > 10 || peak > 0.001);
    }
    assert_true(listen(&synth).peak == 0);
}

TEST(no_din_can_clip)
{
    Synth synth = {0};
    for (int frame = 0; frame < 200; frame++) {
        Sounds sounds = {.pen_speed = 1e9, .chime = true};
        sounds_add_impact(&sounds, 1e6, frame, frame - 100);
        synth_play(&synth, &sounds);
    }
    assert_at_most(listen(&synth).peak, 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_harder_impact_is_louder_and_a_settling_one_silent),
        cmocka_unit_test(a_larger_thing_rings_lower_and_on_its_own_side),
        cmocka_unit_test(a_frame_keeps_its_loudest_impacts),
        cmocka_unit_test(the_pen_scratches_with_its_speed_and_stops),
        cmocka_unit_test(water_splashes_more_quietly_than_ink_strikes_and_dies_away),
        cmocka_unit_test(the_chime_begins_on_its_note_and_dies_away),
        cmocka_unit_test(no_din_can_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
