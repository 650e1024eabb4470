/* The levels of Debian's numptyphysics package, where it is installed. */
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#include "base/segment.h"
#include "fixture.h"
#include "world/placement.h"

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
    for (zip_stat_t member = {0}; pack != NULL && zip_stat_index(pack, member.index, 0, &member) == 0;
         member.index++) {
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
                assert_at_most(24, segment_distance(stroke->points[i - 1], stroke->points[i], lamp->at));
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

/* Only the player's part of each replay is kept here, because the levels are not ours to ship. */
typedef struct {
    const char *pack;
    int level;
    Vec2 line[4];
} Win;

static const Win WINS[] = {
    {GAME "/C01_Tutorial.npz", 1, {{282, 53}, {244, 4}, {319, 4}, {282, 53}}},
    {GAME "/C00_Title.npz", 1, {{549, 301}, {490, 225}, {608, 225}, {549, 301}}},
    {GAME "/C10_Standard.npz", 1, {{300, 23}, {260, 4}, {341, 4}, {300, 23}}},
    {GAME "/C10_Standard.npz", 2, {{296, 356}, {314, 200}, {544, 333}, {544, 344}}},
};

static void record(const Win *win, const char *path)
{
    const Scene level = must_load_file(win->pack, win->level).replay.scene;
    World *world = world_create(&level);
    Stroke stroke = stroke_default();
    stroke.points = win->line;
    stroke.point_count = COUNT_OF(win->line);
    stroke.friction = level.settings.pen_friction;
    stroke.bounce = level.settings.pen_bounce;
    const Placement placement = placement_of_stroke(&arena, world, &stroke);
    Error error;
    require(world_edit(world, &placement.edit, &error), "%s", error.message);
    world_step(world);
    const Replay replay = world_replay(world);
    require(save_replay(&replay, path, &error), "%s", error.message);
    world_destroy(world);
}

TEST(the_tutorial_and_three_more_are_won_by_replays)
{
    if (access(WINS[0].pack, R_OK) != 0) {
        skip();
    }
    for (size_t i = 0; i < COUNT_OF(WINS); i++) {
        record(&WINS[i], "win.json");
        const Replay replay = must_load_file("win.json", 1).replay;
        World *world = world_create_replay(&replay);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND && !world_frame(world)->won; tick++) {
            world_step(world);
        }
        require(world_frame(world)->won, "%s is not won", replay.scene.settings.title);
        world_destroy(world);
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
        cmocka_unit_test(the_tutorial_and_three_more_are_won_by_replays),
        cmocka_unit_test(an_installed_copy_is_found_once),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
