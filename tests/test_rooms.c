/* Holds src/ to its shape: includes follow the rooms' order, no folder is crowded, and no files
 * call each other in a circle. */
#include "support/check.h"

#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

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
    {"water", {"ink"}, {0}},
    {"physics", {"scene", "water"}, {"chipmunk/"}},
    {"world", {"physics", "optics"}, {0}},
    {"formats", {"scene", "ink"}, {"jansson", "png", "gif_lib", "expat", "zip"}},
    {"canvas", {"base"}, {"ft2build", "freetype/", "FT_", "fontconfig/", "fribidi"}},
    {"lighting", {"world", "canvas"}, {0}},
    {"render", {"lighting"}, {0}},
    {"api", {"world", "formats", "render"}, {0}},
    {"ui", {"world", "render"}, {0}},
    {"app", {"formats", "ui"}, {0}},
    {"cli", {"api"}, {0}},
    {"web", {"app"}, {"zlib"}},
    {"desktop", {"app", "cli"}, {"SDL", "xcb/"}},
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

/* One compiled file. Its symbols show what it really calls, which its includes do not: a header
 * may declare the functions of several files. */
typedef struct {
    const char *name;
    Texts defines, uses;
    bool on_path, cleared;
} Object;

typedef ARRAY(Object) Objects;

/* Reads what `nm -gP` says of an archive: "archive[member]:", then a "symbol type ..." a line. */
static Objects read_objects(Arena *arena, FILE *listing)
{
    Objects objects = {0};
    char line[4096];
    while (fgets(line, sizeof line, listing) != NULL) {
        const char *member = strrchr(line, '[');
        char name[256];
        char type;
        if (member != NULL && sscanf(member, "[%255[^]]", name) == 1) {
            ARENA_PUSH(arena, objects, (Object){.name = arena_text(arena, name)});
        } else if (objects.count > 0 && sscanf(line, "%255s %c", name, &type) == 2) {
            Object *object = &objects.items[objects.count - 1];
            Texts *symbols = type == 'U' ? &object->uses : &object->defines;
            ARENA_PUSH(arena, *symbols, arena_text(arena, name));
        }
    }
    return objects;
}

/* A symbol of `other` that `object` uses, or NULL. */
static const char *symbol_used(const Object *object, const Object *other)
{
    ARRAY_EACH (const char *const, used, object->uses) {
        ARRAY_EACH (const char *const, defined, other->defines) {
            if (strcmp(*used, *defined) == 0) {
                return *used;
            }
        }
    }
    return NULL;
}

/* A depth-first search. Gives the calls that lead from `object` round a circle, or NULL. */
static const char *circle_from(Arena *arena, Objects objects, Object *object)
{
    if (object->on_path) {
        return object->name;
    }
    object->on_path = true;
    ARRAY_EACH (Object, other, objects) {
        const char *symbol = other->cleared ? NULL : symbol_used(object, other);
        const char *rest = symbol != NULL ? circle_from(arena, objects, other) : NULL;
        if (rest != NULL) {
            return arena_format(arena, "%s uses %s of\n%s", object->name, symbol, rest);
        }
    }
    object->on_path = false;
    object->cleared = true;
    return NULL;
}

static const char *find_circle(Arena *arena, Objects objects)
{
    const char *circle = NULL;
    for (size_t i = 0; i < objects.count && circle == NULL; i++) {
        circle = circle_from(arena, objects, &objects.items[i]);
    }
    return circle;
}

static const char *circle_in_text(Arena *arena, const char *text)
{
    FILE *listing = fmemopen(arena_text(arena, text), strlen(text), "r");
    require(listing != NULL, "cannot read from memory");
    const Objects objects = read_objects(arena, listing);
    fclose(listing);
    return find_circle(arena, objects);
}

#define DIAMOND "x.a[a]:\nfa T 0 1\nfb U\nfc U\nx.a[b]:\nfb T 0 1\nfc U\nx.a[c]:\nfc T 0 1\n"

TEST(a_circle_is_told_from_two_ways_to_one_file)
{
    Arena arena = {0};
    assert_null(circle_in_text(&arena, DIAMOND "puts U\n"));
    assert_string_equal(circle_in_text(&arena, DIAMOND "fa U\n"),
                        "a uses fb of\nb uses fc of\nc uses fa of\na");
    arena_free(&arena);
}

TEST(no_files_call_each_other_in_a_circle)
{
    Arena arena = {0};
    size_t circles = 0;
    for (const Room *room = ROOMS; room < ROOMS + COUNT_OF(ROOMS); room++) {
        const char *archive = arena_format(&arena, "%s/src/lib%s.a", BUILD_DIR, room->name);
        if (room == room_of("desktop") && access(archive, F_OK) != 0) {
            continue; /* a build with no window */
        }
        const char *command = arena_format(&arena, "nm -gP '%s'", archive);
        FILE *listing = popen(command, "r");
        require(listing != NULL, "cannot run %s", command);
        const Objects objects = read_objects(&arena, listing);
        require(pclose(listing) == 0 && objects.count > 0, "%s failed", command);
        const char *circle = find_circle(&arena, objects);
        if (circle != NULL) {
            print_error("A circle in %s:\n%s\n", room->name, circle);
            circles++;
        }
    }
    arena_free(&arena);
    assert_int_equal(circles, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_tells_right_from_wrong),
        cmocka_unit_test(every_include_follows_the_arrows),
        cmocka_unit_test(no_folder_is_crowded),
        cmocka_unit_test(a_circle_is_told_from_two_ways_to_one_file),
        cmocka_unit_test(no_files_call_each_other_in_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
