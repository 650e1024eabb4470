#include "formats/load.h"

#include <ctype.h>
#include <string.h>

#include "formats/image/png_file.h"
#include "formats/numpty/level.h"
#include "formats/numpty/npz.h"
#include "formats/pictures.h"
#include "formats/scene_read.h"
#include "formats/svg/svg.h"
#include "formats/text.h"

static bool is_pack(const char *path)
{
    return file_has_extension(path, ".npz");
}

bool load_is_drawing(const char *path)
{
    return file_has_extension(path, ".svg");
}

/* Whatever has no other format's extension is read as JSON, and a parser's complaint about a
 * picture or a letter would only puzzle. */
static bool check_kind(Bytes bytes, Error *error)
{
    Error ignored;
    if (!png_file_is_png(bytes)) {
        if (!text_begin(&bytes, &ignored)) {
            return true; /* the reader will say why */
        }
        size_t first = 0;
        while (first < bytes.size && isspace((unsigned char)bytes.data[first])) {
            first++;
        }
        /* JSON itself, or a comment or a quoted copy of it. */
        if (first == bytes.size || strchr("{[\"/`", bytes.data[first]) != NULL) {
            return true;
        }
    }
    return FAIL(error,
                "1:1: this is %s: expected a scene or replay in JSON, a drawing named .svg, or a "
                "level named .nph, .npsvg or .npz",
                png_file_is_png(bytes) ? "a PNG picture, not a scene" : "not a scene");
}

/* What was passed over may be why the rest made no sense. */
static void add_warnings(const Warnings *warnings, Error *error)
{
    enum { MOST_ADDED = 3 };
    for (size_t i = 0; i < warnings->count && i <= MOST_ADDED; i++) {
        const Error so_far = *error;
        error_set(error, "%s; %s%s", so_far.message, i == 0 ? "also, " : "",
                  i < MOST_ADDED ? warnings->items[i] : "and more");
    }
}

static bool read_any(Arena *arena, const char *name, Bytes bytes, int level, Loaded *loaded,
                     Error *error)
{
    if (is_pack(name)) {
        return npz_load(arena, bytes, level, loaded, error);
    }
    if (level != 1) {
        return FAIL(error, "there is no level %d: only a pack has more than one", level);
    }
    if (load_is_drawing(name)) {
        return svg_read(arena, bytes, SVG_OWN_SIZE, &loaded->replay.scene, &loaded->warnings,
                        error);
    }
    if (numpty_reader_for(name) != NULL) {
        return numpty_load(arena, numpty_reader_for(name), name, bytes, &loaded->replay.scene,
                           &loaded->warnings, error);
    }
    return check_kind(bytes, error) && scene_read(arena, bytes, loaded, error) &&
           pictures_load(arena, name, &loaded->replay.scene.settings, error);
}

bool load_bytes(Arena *arena, const char *name, const void *bytes, size_t size, int level,
                Loaded *loaded, Error *error)
{
    Loaded fresh = {0};
    const locale_t locale = text_use_plain_locale();
    const bool read = file_size_fits(size, error) &&
                      read_any(arena, name, (Bytes){bytes, size}, level, &fresh, error);
    text_restore_locale(locale);
    if (!read) {
        add_warnings(&fresh.warnings, error);
        return FAIL_AT(error, "%s", name);
    }
    ARRAY_EACH (const char *, warning, fresh.warnings) {
        *warning = arena_format(arena, "%s: %s", name, *warning);
    }
    *loaded = fresh;
    return true;
}

bool load_file(Arena *arena, const char *path, int level, Loaded *loaded, Error *error)
{
    Arena scratch = {0};
    Bytes bytes;
    const bool read =
        file_read(&scratch, path, &bytes, error) &&
        load_bytes(arena, file_input_name(path), bytes.data, bytes.size, level, loaded, error);
    arena_free(&scratch);
    return read;
}

bool load_level_names(Arena *arena, const char *path, LevelNames *names, Error *error)
{
    *names = (LevelNames){0};
    if (!is_pack(path)) {
        ARENA_PUSH(arena, *names, load_shown_name(arena, path));
        return true;
    }
    Arena scratch = {0};
    Bytes pack;
    const bool read = file_read(&scratch, path, &pack, error) &&
                      (npz_level_names(arena, pack, names, error) || FAIL_AT(error, "%s", path));
    arena_free(&scratch);
    return read;
}

const char *load_shown_name(Arena *arena, const char *path)
{
    return numpty_shown_name(arena, path);
}

bool load_knows(const char *path)
{
    return file_has_extension(path, ".json") || is_pack(path) || load_is_drawing(path) ||
           numpty_reader_for(path) != NULL;
}
