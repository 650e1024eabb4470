/* The levels of Debian's numptyphysics package, where it is installed. */
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#include "base/segment.h"
#include "fixture.h"
#include "world/world.h"

#define GAME "/usr/share/numptyphysics"

typedef ARRAY(Scene) SceneArray;

/* What a level's text holds, found without the reader. */
typedef struct {
    size_t strokes, points;
} Tally;

static void tally_text(Tally *tally, const char *text)
{
    char kind = '\n';
    for (; *text != '\0'; text++) {
        tally->strokes += kind == '\n' && *text == 'S';
        tally->points += kind == 'S' && *text == ',';
        kind = (char)(kind == '\n' || *text == '\n' ? *text : kind);
    }
}

static Tally tally_file(const char *path)
{
    Tally tally = {0};
    zip_t *pack = zip_open(path, ZIP_RDONLY, NULL);
    if (pack == NULL) {
        tally_text(&tally, contents(path));
    }
    for (zip_stat_t member = {0};
         pack != NULL && zip_stat_index(pack, member.index, 0, &member) == 0; member.index++) {
        char *text = ARENA_NEW(&arena, char, member.size + 1);
        zip_file_t *file = zip_fopen_index(pack, member.index, 0);
        assert_int_equal(zip_fread(file, text, member.size), member.size);
        zip_fclose(file);
        tally_text(&tally, text);
    }
    zip_discard(pack);
    return tally;
}

static void open_levels(const char *path, SceneArray *levels)
{
    LevelNames names;
    Error error;
    require(load_level_names(&arena, path, &names, &error), "%s", error.message);
    Tally found = {0};
    for (int level = 1; level <= (int)names.count; level++) {
        const Loaded loaded = must_load_file(path, level);
        require(loaded.warnings.count == 0, "%s", loaded.warnings.items[0]);
        ARRAY_EACH (const Stroke, stroke, loaded.replay.scene.items.strokes) {
            found.strokes++;
            found.points += stroke->point_count;
        }
        ARENA_PUSH(&arena, *levels, loaded.replay.scene);
    }
    const Tally expected = tally_file(path);
    assert_int_equal(found.strokes, expected.strokes);
    assert_int_equal(found.points, expected.points);
}

static SceneArray installed_levels(void)
{
    glob_t files;
    if (glob(GAME "/*.np[hz]", 0, NULL, &files) != 0) {
        skip();
    }
    SceneArray levels = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        open_levels(files.gl_pathv[i], &levels);
    }
    globfree(&files);
    assert_int_equal(levels.count, 19);
    return levels;
}

TEST(all_open_whole_with_a_lamp_clear_of_ink)
{
    const SceneArray levels = installed_levels();
    ARRAY_EACH (const Scene, level, levels) {
        const Lamp *lamp = &level->items.lamps.items[0];
        assert_true(box_contains(settings_bounds(&level->settings), lamp->at));
        ARRAY_EACH (const Stroke, stroke, level->items.strokes) {
            for (size_t i = 1; i < stroke->point_count; i++) {
                assert_at_most(
                    24, segment_distance(stroke->points[i - 1], stroke->points[i], lamp->at));
            }
        }
    }
}

TEST(all_run_for_thirty_seconds_unwon_and_save)
{
    const SceneArray levels = installed_levels();
    ARRAY_EACH (const Scene, level, levels) {
        World *world = world_create(level);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            world_step(world);
        }
        require(!world_frame(world)->won, "%s wins itself", level->settings.title);
        const Scene baked = world_bake(world, &arena);
        must_load(level->settings.title, save_scene_text(&arena, &baked, NULL));
        world_destroy(world);
    }
}

static bool wins(Replay replay)
{
    World *world = world_create_replay(&replay);
    while (world_is_replaying(world) && !world_frame(world)->won) {
        world_step(world);
    }
    const bool won = world_frame(world)->won;
    world_destroy(world);
    return won;
}

/* The levels are not ours to ship, so each replay has only the player's part. */
TEST(replays_win_the_tutorial_and_three_more)
{
    const struct {
        const char *replay, *pack;
        int level;
    } games[] = {{"tutorial", "C01_Tutorial", 1},
                 {"plane-sailing", "C10_Standard", 1},
                 {"the-leap", "C10_Standard", 2},
                 {"see-saw", "C10_Standard", 4}};
    if (access(GAME, F_OK) != 0) {
        skip();
    }
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Replay replay =
            must_load_file(
                arena_format(&arena, SOURCE_DIR "/tests/data/wins/%s.json", games[i].replay), 1)
                .replay;
        replay.scene =
            must_load_file(arena_format(&arena, GAME "/%s.npz", games[i].pack), games[i].level)
                .replay.scene;
        require(wins(replay), "%s is not won", games[i].replay);
        replay.log.count = 0;
        require(!wins(replay), "%s wins itself", games[i].replay);
    }
}

TEST(an_installed_copy_is_found_once)
{
    char here[4096];
    assert_non_null(getcwd(here, sizeof here));
    assert_int_equal(mkdir("numptyphysics", 0777) | mkdir(".numptyphysics", 0777), 0);
    setenv("XDG_DATA_DIRS", arena_format(&arena, "%s:%s/absent:%s/", here, here, here), 1);
    setenv("HOME", here, 1);
    unsetenv("XDG_DATA_HOME");
    const Folders folders = load_installed_folders(&arena);
    size_t ours = 0;
    ARRAY_EACH (const char *const, folder, folders) {
        ours += strncmp(*folder, here, strlen(here)) == 0;
    }
    assert_int_equal(ours, 2);
    assert_true(folders.count > ours || access(GAME, F_OK) != 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_open_whole_with_a_lamp_clear_of_ink),
        cmocka_unit_test(all_run_for_thirty_seconds_unwon_and_save),
        cmocka_unit_test(replays_win_the_tutorial_and_three_more),
        cmocka_unit_test(an_installed_copy_is_found_once),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
