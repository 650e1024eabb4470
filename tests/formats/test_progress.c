#include "fixture.h"
#include "formats/progress.h"

TEST(the_best_of_each_result_is_kept)
{
    Progress progress;
    Error error;
    assert_true(progress_load(&arena, "progress.json", &progress, &error));
    assert_null(progress_find(&progress, "parasol"));
    assert_true(progress_record(&arena, &progress, "parasol", 3, 300));
    assert_true(progress_record(&arena, &progress, "éclipse", 1, 40));
    assert_true(progress_record(&arena, &progress, "parasol", 2, 212.5));
    assert_false(progress_record(&arena, &progress, "parasol", 3, 250));
    assert_true(progress_save(&progress, "progress.json", &error));
    assert_string_equal(contents("progress.json"), contents(DATA "progress.json"));
}

TEST(the_first_version_opens)
{
    Progress progress;
    Error error;
    assert_true(progress_load(&arena, DATA "progress.json", &progress, &error));
    assert_int_equal(progress_find(&progress, "parasol")->stars, 3);
    assert_near(progress_find(&progress, "éclipse")->ink, 40, 0);
}

TEST(a_newer_or_damaged_file_is_not_taken_for_an_empty_one)
{
    static const char *const FILES[][2] = {
        {"{\"lampblack_progress\": 3}", "bad.json: lampblack_progress: version 3 needs a newer"},
        {"", "bad.json: 1:1: the file is empty"},
        {"{\"lampblack_progress\": 1, \"puzzles\": [{\"name\": \"a\", \"stars\": 4, \"ink\": 0}]}",
         "bad.json: puzzles[0]: stars must be from 1 to 3"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Progress progress;
        Error error;
        put_file("bad.json", FILES[i][0]);
        assert_false(progress_load(&arena, "bad.json", &progress, &error));
        assert_contains(error.message, FILES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_of_each_result_is_kept),
        cmocka_unit_test(the_first_version_opens),
        cmocka_unit_test(a_newer_or_damaged_file_is_not_taken_for_an_empty_one),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
