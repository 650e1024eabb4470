#include "fixture.h"

#include <unistd.h>

#include "formats/output.h"
#include "support/temporary_home.h"

Arena arena;

static const char *folder;

int fixture_set_up(void **state __attribute__((unused)))
{
    folder = temporary_home_make(&arena);
    return chdir(folder);
}

int fixture_tear_down(void **state __attribute__((unused)))
{
    temporary_home_remove(folder);
    arena_free(&arena);
    return 0;
}

const char *contents(const char *path)
{
    Bytes bytes;
    Error error;
    require(file_read(&arena, path, &bytes, &error), "%s", error.message);
    return bytes.data;
}

void put_file(const char *path, const char *text)
{
    Error error;
    require(output_write_file(path, text, strlen(text), &error), "%s", error.message);
}

const char *repeated(const char *head, const char *piece, size_t count, const char *tail)
{
    const size_t length = strlen(piece);
    char *text = ARENA_TAKE(&arena, char, strlen(head) + count * length + strlen(tail) + 1);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count * length; i++) {
        *end++ = piece[i % length];
    }
    stpcpy(end, tail);
    return text;
}

const char *as_from_windows(const char *text)
{
    char *changed = ARENA_NEW(&arena, char, 4 * strlen(text) + 8);
    for (char *end = stpcpy(changed, "\xEF\xBB\xBF\r\n"); *text != '\0'; text++) {
        end = stpcpy(end, *text == '\n' ? "\r\n\r\n" : (char[]){*text, '\0'});
    }
    return changed;
}

Loaded must_load(const char *name, const char *text)
{
    Loaded loaded;
    Error error;
    require(load_bytes(&arena, name, text, strlen(text), 1, &loaded, &error), "%s", error.message);
    return loaded;
}

Loaded must_load_file(const char *path, int level)
{
    Loaded loaded;
    Error error;
    require(load_file(&arena, path, level, &loaded, &error), "%s", error.message);
    return loaded;
}

const char *scene_text(const Loaded *loaded)
{
    return save_scene_text(&arena, &loaded->replay.scene, NULL);
}

void must_refuse_bytes(const char *name, Bytes bytes, const char *part)
{
    Loaded loaded;
    Error error;
    require(!load_bytes(&arena, name, bytes.data, bytes.size, 1, &loaded, &error),
            "opened, though \"%s\" was expected", part);
    require(strncmp(error.message, name, strlen(name)) == 0, "no name in \"%s\"", error.message);
    assert_contains(error.message, part);
}

void must_refuse(const char *name, const char *text, const char *part)
{
    must_refuse_bytes(name, (Bytes){text, strlen(text)}, part);
}

void must_warn(const Loaded *loaded, const char *part)
{
    bool found = false;
    ARRAY_EACH (const char *const, warning, loaded->warnings) {
        found = found || strstr(*warning, part) != NULL;
    }
    require(found, "no warning has \"%s\"", part);
}
