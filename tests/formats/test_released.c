/* What each release saved must go on opening, whole. The files in tests/data/release-N are never
 * rewritten, and these tests ask for their meaning and not their bytes, so they hold even if
 * saving changes. */
#include "fixture.h"

#include <jansson.h>

#include "formats/progress.h"
#include "formats/release_1_scene.h"
#include "support/from_text.h"

#define RELEASE_1 SOURCE_DIR "/tests/data/release-1/"
#define RELEASE_2 SOURCE_DIR "/tests/data/release-2/"

static void assert_same_value(const char *place, json_t *actual, json_t *expected, double tolerance)
{
    require(actual != NULL, "%s was lost", place);
    require(json_typeof(actual) == json_typeof(expected), "%s has another type", place);
    if (json_is_object(expected)) {
        require(json_object_size(actual) <= json_object_size(expected), "%s gained a key", place);
        for (void *entry = json_object_iter(expected); entry != NULL;
             entry = json_object_iter_next(expected, entry)) {
            const char *key = json_object_iter_key(entry);
            json_t *value = json_object_get(actual, key);
            /* A velocity that rounds to exactly zero is not written. */
            json_t *rest = json_pack("[ff]", 0.0, 0.0);
            assert_same_value(arena_format(&arena, "%s.%s", place, key),
                              value == NULL && strcmp(key, "velocity") == 0 ? rest : value,
                              json_object_iter_value(entry), tolerance);
            json_decref(rest);
        }
    } else if (json_is_array(expected)) {
        require(json_array_size(actual) == json_array_size(expected), "%s changed length", place);
        for (size_t i = 0; i < json_array_size(expected); i++) {
            assert_same_value(arena_format(&arena, "%s[%zu]", place, i), json_array_get(actual, i),
                              json_array_get(expected, i), tolerance);
        }
    } else {
        require(json_is_real(expected)
                    ? fabs(json_real_value(actual) - json_real_value(expected)) <= tolerance
                    : json_equal(actual, expected),
                "%s has another value", place);
    }
}

/* Every key and value, in any order and spelling. */
static void assert_says_all_of(const char *text, const char *path, double tolerance)
{
    json_t *actual = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *expected = json_load_file(path, JSON_DECODE_INT_AS_REAL, NULL);
    require(expected != NULL, "cannot read %s", path);
    assert_same_value(file_leaf(path), actual, expected, tolerance);
    json_decref(actual);
    json_decref(expected);
}

static void assert_scene_is_whole(const char *path)
{
    const Loaded old = must_load_file(path, 1);
    assert_int_equal(old.warnings.count, 0);
    assert_says_all_of(scene_text(&old), path, 0);
}

TEST(a_scene_of_each_release_loses_nothing)
{
    assert_scene_is_whole(RELEASE_1 "scene.json");
    assert_scene_is_whole(RELEASE_2 "scene.json");
}

/* A key that was read into the wrong member would be written back from it, and so go unseen. */
TEST(each_key_of_release_1_keeps_its_meaning)
{
    const Scene meant = release_1_scene();
    assert_says_all_of(save_scene_text(&arena, &meant, NULL), RELEASE_1 "scene.json", 0);
}

static void assert_replay_is_whole(const char *path, double seconds, const char *end_path)
{
    const Loaded old = must_load_file(path, 1);
    assert_int_equal(old.warnings.count, 0);
    assert_says_all_of(save_replay_text(&arena, &old.replay, NULL), path, 0);
    World *world = world_create_replay(&old.replay);
    world_run(world, seconds);
    Error error;
    require(world_check_replay(world, &error), "%s", error.message);
    /* Another processor rounds differently. */
    assert_says_all_of(world_text(world, &arena), end_path, 0.01);
    world_destroy(world);
}

TEST(a_replay_of_each_release_loses_nothing_and_ends_as_it_did)
{
    assert_replay_is_whole(RELEASE_1 "replay.json", 4, RELEASE_1 "replay-end.json");
    assert_replay_is_whole(RELEASE_2 "replay.json", 0.25, RELEASE_2 "replay-end.json");
}

static void assert_progress_is_whole(const char *path, const char *parasol_name, unsigned met)
{
    Progress progress;
    Error error;
    require(progress_load(&arena, path, &progress, &error), "%s", error.message);
    const Achievement *parasol = progress_find(&progress, parasol_name);
    require(parasol != NULL, "a win was lost");
    assert_int_equal(parasol->stars, 3);
    assert_near(parasol->ink, 212.5, 0);
    assert_int_equal(parasol->met, met);
    require(progress_save(&progress, "progress.json", &error), "%s", error.message);
    assert_says_all_of(contents("progress.json"), path, 0);
}

TEST(progress_of_each_release_keeps_its_stars_and_challenges)
{
    assert_progress_is_whole(RELEASE_1 "progress.json", "parasol", 0);
    assert_progress_is_whole(RELEASE_2 "progress.json", "06-parasol", 0xf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_of_each_release_loses_nothing),
        cmocka_unit_test(each_key_of_release_1_keeps_its_meaning),
        cmocka_unit_test(a_replay_of_each_release_loses_nothing_and_ends_as_it_did),
        cmocka_unit_test(progress_of_each_release_keeps_its_stars_and_challenges),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
