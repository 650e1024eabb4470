#include "base/random.h"
#include "desktop/frame_clock.h"
#include "support/check.h"

/* Each frame wakes up to a fifth of a refresh late. */
static void assert_steady(double true_hertz, double stated_hertz, double seconds_a_frame)
{
    Random random = {1};
    FrameClock clock = {0};
    frame_clock_set_rate(&clock, stated_hertz);
    for (int frame = 1; frame <= 10000; frame++) {
        const double now = (frame + random_between(&random, 0, 0.2)) / true_hertz;
        assert_near(frame_clock_advance(&clock, now), seconds_a_frame, 1e-12);
    }
}

TEST(every_frame_stands_for_one_refresh)
{
    assert_steady(60, 0, 1.0 / 60);
    assert_steady(59.94, 59.94, 1.0 / 60);
    assert_steady(74.97, 75, 1.0 / 75);
    assert_steady(143.86, 144, 1.0 / 144);
}

TEST(late_frames_lose_no_time)
{
    for (int tenths = 11; tenths < 40; tenths++) {
        FrameClock clock = {0};
        frame_clock_set_rate(&clock, 144);
        const double each = tenths / 1440.0;
        double total = 0;
        for (int frame = 1; frame <= 1000; frame++) {
            total += frame_clock_advance(&clock, frame * each);
        }
        assert_near(total / (1000 * each), 1, 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_stands_for_one_refresh),
        cmocka_unit_test(late_frames_lose_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
