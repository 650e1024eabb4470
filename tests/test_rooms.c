/* Holds src/ to its shape: includes follow the rooms' order, and no folder is crowded. */
#include "support/check.h"

#include <glob.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/array.h"
#include "base/scalar.h"

enum { MOST_FILES_IN_A_FOLDER = 22 };

typedef struct {
    const char *name;
    const char *foundations[3];
    const char *libraries[6]; /* how their headers' names begin */
} Room;

static const Room ROOMS[] = {
    {"base", {0}, {"utf8proc"}},
    {"ink", {"base"}, {0}},
    {"optics", {"base"}, {0}},
    {"scene", {"base"}, {0}},
    {"physics", {"scene", "ink"}, {"chipmunk/"}},
    {"world", {"physics", "optics"}, {0}},
    {"formats", {"scene"}, {"jansson", "png", "gif_lib", "expat", "zip"}},
    {"canvas", {"base"}, {"ft2build", "freetype/", "FT_"}},
    {"lighting", {"world", "canvas"}, {0}},
    {"render", {"lighting"}, {0}},
    {"api", {"world", "formats", "render"}, {0}},
    {"ui", {"world", "render"}, {0}},
    {"app", {"formats", "ui"}, {0}},
    {"cli", {"api"}, {0}},
    {"desktop", {"app", "cli"}, {"SDL"}},
};

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The room that a name, or a path below src/, begins with. */
static const Room *room_of(const char *path)
{
    const size_t length = strcspn(path, "/");
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        if (strlen(ROOMS[i].name) == length && begins(path, ROOMS[i].name)) {
            return &ROOMS[i];
        }
    }
    return NULL;
}

static bool builds_on(const Room *room, const Room *other)
{
    bool found = room == other;
    for (size_t i = 0; i < COUNT_OF(room->foundations) && room->foundations[i] != NULL; i++) {
        found = found || builds_on(room_of(room->foundations[i]), other);
    }
    return found;
}

/* `header` is all that follows "#include ". */
static bool may_include(const char *path, const char *header)
{
    const Room *room = room_of(path);
    if (room == NULL) {
        return false;
    }
    if (header[0] == '"') {
        const Room *other = room_of(header + 1);
        const bool public_only = strcmp(path, "cli/commands.c") == 0;
        return other != NULL && builds_on(room, other) && strstr(header, "..") == NULL &&
               (!public_only || other == room);
    }
    const char *name = header + (header[0] == '<');
    for (size_t i = 0; i < COUNT_OF(ROOMS); i++) {
        for (const char *const *library = ROOMS[i].libraries; *library != NULL; library++) {
            if (begins(name, *library)) {
                return room == &ROOMS[i];
            }
        }
    }
    return !begins(name, "lampblack/") || builds_on(room, room_of("api"));
}

TEST(the_check_tells_right_from_wrong)
{
    assert_true(may_include("ui/ui.c", "\"scene/edit.h\""));
    assert_true(may_include("physics/body.c", "<chipmunk/chipmunk.h>"));
    assert_false(may_include("ui/ui.c", "\"formats/load.h\""));
    assert_false(may_include("optics/sight.c", "\"ink/shape.h\""));
    assert_false(may_include("base/arena.c", "\"base/../scene/edit.h\""));
    assert_false(may_include("world/world.c", "<chipmunk/chipmunk.h>"));
    assert_false(may_include("ui/ui.c", "<SDL.h>"));
    assert_false(may_include("cli/commands.c", "\"world/world.h\""));
    assert_false(may_include("attic/old.c", "<stdio.h>"));
}

typedef ARRAY(const char *) Texts;

static Texts matches(Arena *arena, const char *folder, const char *pattern)
{
    Texts paths = {0};
    glob_t found = {0};
    if (glob(arena_format(arena, "%s%s", folder, pattern), 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            ARENA_PUSH(arena, paths, arena_text(arena, found.gl_pathv[i]));
        }
    }
    globfree(&found);
    return paths;
}

/* src/ and the folders at every depth below it. Each ends in a slash. */
static Texts source_folders(Arena *arena)
{
    Texts folders = {0};
    ARENA_PUSH(arena, folders, SOURCE_DIR "/src/");
    for (size_t i = 0; i < folders.count; i++) {
        const Texts inner = matches(arena, folders.items[i], "*/");
        ARRAY_EACH (const char *const, folder, inner) {
            ARENA_PUSH(arena, folders, *folder);
        }
    }
    require(folders.count > COUNT_OF(ROOMS), "found only %zu folders", folders.count);
    return folders;
}

static Texts source_files(Arena *arena)
{
    const Texts folders = source_folders(arena);
    Texts files = {0};
    ARRAY_EACH (const char *const, folder, folders) {
        const Texts found = matches(arena, *folder, "*.[ch]");
        ARRAY_EACH (const char *const, path, found) {
            ARENA_PUSH(arena, files, *path);
        }
    }
    return files;
}

TEST(every_include_follows_the_arrows)
{
    Arena arena = {0};
    const Texts files = source_files(&arena);
    size_t checked = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i] + strlen(SOURCE_DIR "/src/");
        FILE *file = fopen(files.items[i], "r");
        require(file != NULL, "cannot read %s", path);
        char line[256];
        char header[256];
        while (fgets(line, sizeof line, file) != NULL) {
            if (sscanf(line, " # include %255s", header) == 1) {
                require(may_include(path, header), "%s may not include %s", path, header);
                checked++;
            }
        }
        fclose(file);
    }
    assert_true(checked > files.count);
    arena_free(&arena);
}

TEST(no_folder_is_crowded)
{
    Arena arena = {0};
    const Texts folders = source_folders(&arena);
    ARRAY_EACH (const char *const, folder, folders) {
        const size_t count = matches(&arena, *folder, "*.c").count;
        require(count <= MOST_FILES_IN_A_FOLDER, "%s has %zu .c files", *folder, count);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_tells_right_from_wrong),
        cmocka_unit_test(every_include_follows_the_arrows),
        cmocka_unit_test(no_folder_is_crowded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
