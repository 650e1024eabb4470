#include "toy_rig.h"

static void a_title_gives_a_plain_name_inside_the_folder(void **state)
{
    ToyRig *rig = *state;
    static const char *const NAMES[][2] = {
        {"My Car", "/f/my-car.json"}, {"../../x", "/f/x.json"},  {" -rf *; $(a)\n", "/f/rf-a.json"},
        {"...", "/f/drawing.json"},   {NULL, "/f/drawing.json"}, {"影絵 №1", "/f/影絵-№1.json"}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(path_unused(&rig->arena, "/f", NAMES[i][0], ".json"), NAMES[i][1]);
    }
}

static void a_long_title_is_cut_between_characters(void **state)
{
    ToyRig *rig = *state;
    const char *title = "a";
    for (int i = 0; i < 200; i++) {
        title = arena_format(&rig->arena, "%s影", title);
    }
    const size_t length = strlen(path_unused(&rig->arena, "", title, "")) - strlen("/a");
    assert_in_range(length, 100, 130);
    assert_int_equal(length % strlen("影"), 0);
}

static void shipped_files_are_found_from_a_build_and_from_an_installation(void **state)
{
    ToyRig *rig = *state;
    const ToyFolders built = folders_find(&rig->arena, rig->home);
    const Paths installed = folder_list(&rig->arena, rig->folders.examples);
    require(installed.count == 1, "the opening scene was not found");
    assert_true(folder_holds(built.examples, installed.items[0]));
    assert_false(folder_holds(rig_path(rig, rig->home, "bin"), installed.items[0]));
}

static void the_data_folder_falls_back_on_the_home_folder(void **state)
{
    ToyRig *rig = *state;
    assert_string_equal(rig->folders.data, rig_path(rig, rig->home, "lampblack"));
    setenv("HOME", rig->home, 1);
    static const char *const IGNORED[] = {"", "data", "./data", "~/data"};
    for (size_t i = 0; i < COUNT_OF(IGNORED); i++) {
        setenv("XDG_DATA_HOME", IGNORED[i], 1);
        assert_string_equal(folders_find(&rig->arena, ".").data,
                            rig_path(rig, rig->home, ".local/share/lampblack"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_title_gives_a_plain_name_inside_the_folder),
        TOY_TEST(a_long_title_is_cut_between_characters),
        TOY_TEST(shipped_files_are_found_from_a_build_and_from_an_installation),
        TOY_TEST(the_data_folder_falls_back_on_the_home_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
