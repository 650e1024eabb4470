/* What each release saved must go on opening, whole. The files in tests/data/release-N are never
 * rewritten, and these tests ask for their meaning and not their bytes, so they hold even if
 * saving changes. */
#include "fixture.h"

#include "formats/progress.h"
#include "world/world.h"

#define RELEASE_1 SOURCE_DIR "/tests/data/release-1/"

TEST(a_scene_of_release_1_loses_nothing)
{
    const Loaded old = must_load_file(RELEASE_1 "scene.json", 1);
    assert_int_equal(old.warnings.count, 0);
    const char *saved = scene_text(&old);
    const Loaded again = must_load("again.json", saved);
    assert_string_equal(scene_text(&again), saved);

    const Scene *scene = &old.replay.scene;
    assert_near(scene->settings.hour, 17.25, 0);
    assert_near(scene->items.strokes.items[1].points[1].x, 200.125, 0);
    assert_int_equal(scene->items.strokes.items[2].color, 0xFFFF5C8A);
    assert_near(scene->items.joints.items[2].length, 450, 0);
    assert_int_equal(scene->settings.puzzle.offers, OFFER_PEN | OFFER_MOTOR | OFFER_HOUR);
    assert_int_equal(scene->settings.puzzle.solution.joints.count, 1);
    assert_int_equal(scene->seen.levels[23], 15);
}

TEST(a_replay_of_release_1_plays_to_its_end)
{
    const Loaded old = must_load_file(RELEASE_1 "replay.json", 1);
    assert_int_equal(old.warnings.count, 0);
    World *world = world_create_replay(&old.replay);
    while (world_is_replaying(world)) {
        world_step(world);
    }
    Error error;
    require(world_check_replay(world, &error), "%s", error.message);
    assert_int_equal(world_replay(world).log.count, 14);
    assert_int_equal(world_frame(world)->strokes.count, 4);
    world_destroy(world);
}

TEST(progress_of_release_1_keeps_its_stars)
{
    Progress progress;
    Error error;
    require(progress_load(&arena, RELEASE_1 "progress.json", &progress, &error), "%s",
            error.message);
    const Achievement *parasol = progress_find(&progress, "parasol");
    require(parasol != NULL && progress_find(&progress, "éclipse") != NULL, "a win was lost");
    assert_int_equal(parasol->stars, 3);
    assert_near(parasol->ink, 212.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_of_release_1_loses_nothing),
        cmocka_unit_test(a_replay_of_release_1_plays_to_its_end),
        cmocka_unit_test(progress_of_release_1_keeps_its_stars),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
