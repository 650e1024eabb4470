#include "formats/pictures.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/base64.h"
#include "formats/image/png_file.h"
#include "formats/text.h"
#include "scene/limits.h"

#define DATA_URL "data:image/png;base64,"

/* A scene that holds its picture is written whole with every autosave. */
enum { MOST_EMBEDDED_BYTES = 16 * 1024 * 1024 };

/* A few kilobytes of PNG can unpack to hundreds of megabytes, and a replay may hold many. */
enum { MOST_LOGGED_PIXELS = 2 * LIMIT_SIDE * LIMIT_SIDE };

/* Then stretching a picture cannot bleed the colour of its clear parts into the rest. */
static void premultiply(Picture *picture)
{
    for (int y = 0; y < picture->image.height; y++) {
        Color *row = image_row(&picture->image, y);
        for (int x = 0; x < picture->image.width; x++) {
            const uint32_t alpha = row[x] >> 24;
            if (alpha == 255) {
                continue;
            }
            Color color = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                color |= ((row[x] >> shift & 255) * alpha + 127) / 255 << shift;
            }
            row[x] = color;
            picture->translucent = true;
        }
    }
}

static bool is_data_url(const char *path)
{
    return strncmp(path, DATA_URL, strlen(DATA_URL)) == 0;
}

static bool unpack(Arena *arena, Picture *picture, Error *error)
{
    if (!is_data_url(picture->path)) {
        return FAIL(error, "must begin with \"" DATA_URL "\"");
    }
    Arena scratch = {0};
    Bytes png = {0};
    png.data = base64_decode(&scratch, picture->path + strlen(DATA_URL), &png.size);
    const bool read = png.data != NULL ? png_file_decode(arena, png, &picture->image, error)
                                       : FAIL(error, "what follows the comma is not base 64");
    arena_free(&scratch);
    premultiply(picture);
    return read;
}

static bool count_pixels(const Picture *picture, size_t *pixels, Error *error)
{
    *pixels += (size_t)picture->image.width * (size_t)picture->image.height;
    return *pixels <= MOST_LOGGED_PIXELS ||
           FAIL(error, "a replay's backdrops may have %d pixels in all", MOST_LOGGED_PIXELS);
}

bool pictures_unpack(Arena *arena, Pictures *pictures, size_t *pixels, Error *error)
{
    Picture *const both[] = {&pictures->dark, &pictures->lit};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        if (both[i]->path != NULL &&
            !(unpack(arena, both[i], error) && count_pixels(both[i], pixels, error))) {
            return FAIL_AT(error, "%s", i == 0 ? "dark" : "lit");
        }
    }
    return true;
}

bool pictures_check_log(const InputLog *log, Error *error)
{
    size_t pixels = 0;
    ARRAY_EACH (const LoggedInput, logged, *log) {
        const Pictures *pictures =
            logged->input.kind == INPUT_EDIT ? logged->input.edit->pictures : NULL;
        if (pictures != NULL && !(count_pixels(&pictures->dark, &pixels, error) &&
                                  count_pixels(&pictures->lit, &pixels, error))) {
            return false;
        }
    }
    return true;
}

bool picture_is_named(const char *path)
{
    return file_has_extension(path, ".png");
}

bool picture_embed(Arena *arena, const char *path, Picture *picture, Error *error)
{
    struct stat file;
    if (stat(path, &file) == 0 && (!S_ISREG(file.st_mode) || file.st_size > MOST_EMBEDDED_BYTES)) {
        return FAIL(error, "%s: a backdrop must be a PNG file of at most %d MB", path,
                    MOST_EMBEDDED_BYTES >> 20);
    }
    Bytes png;
    *picture = (Picture){.covers = true};
    if (!file_read(arena, path, &png, error)) {
        return false;
    }
    if (!png_file_decode(arena, png, &picture->image, error)) {
        return FAIL_AT(error, "%s", path);
    }
    premultiply(picture);
    picture->path = base64_encode(arena, DATA_URL, png.data, png.size);
    return true;
}

/* The absolute path of what a scene file calls `path`, or NULL if nothing is there. */
static const char *resolve(Arena *arena, const char *scene_path, const char *path)
{
    char absolute[PATH_MAX];
    if (path[0] != '/') {
        path = arena_format(arena, "%s/%s", file_folder(arena, scene_path), path);
    }
    return arena_text(arena, realpath(path, absolute));
}

static bool load_picture(Arena *arena, const char *scene_path, Picture *picture, Error *error)
{
    if (picture->path == NULL) {
        return true;
    }
    if (is_data_url(picture->path)) {
        return unpack(arena, picture, error);
    }
    picture->found = resolve(arena, scene_path, picture->path);
    struct stat file;
    if (picture->found == NULL || stat(picture->found, &file) != 0) {
        const char *cause = strerror(errno);
        return FAIL(error, "cannot open %s: %s", text_quoted(picture->path).text, cause);
    }
    /* A pipe or a terminal would keep us waiting for ever. */
    if (!S_ISREG(file.st_mode)) {
        return FAIL(error, "%s is not an ordinary file", text_quoted(picture->path).text);
    }
    const bool read = png_file_read(arena, picture->found, &picture->image, error);
    premultiply(picture);
    return read;
}

bool pictures_load(Arena *arena, const char *scene_path, Settings *settings, Error *error)
{
    if (!load_picture(arena, scene_path, &settings->dark, error)) {
        return FAIL_AT(error, "pictures.dark");
    }
    return load_picture(arena, scene_path, &settings->lit, error) || FAIL_AT(error, "pictures.lit");
}

/* Both are absolute, and `folder` ends with a slash. */
static const char *relative_path(Arena *arena, const char *folder, const char *file)
{
    size_t shared = 0;
    for (size_t i = 0; folder[i] != '\0' && folder[i] == file[i]; i++) {
        shared = folder[i] == '/' ? i + 1 : shared;
    }
    const char *path = file + shared;
    for (const char *letter = folder + shared; *letter != '\0'; letter++) {
        path = *letter == '/' ? arena_format(arena, "../%s", path) : path;
    }
    return path;
}

const char *picture_path_from(Arena *arena, const Picture *picture, const char *scene_path)
{
    if (picture->path == NULL || picture->found == NULL || scene_path == NULL) {
        return picture->path;
    }
    const char *same = resolve(arena, scene_path, picture->path);
    if (same != NULL && strcmp(same, picture->found) == 0) {
        return picture->path;
    }
    const char *folder = resolve(arena, scene_path, ".");
    /* Standard output may end up in any folder. */
    if (file_is_standard(scene_path) || folder == NULL || strcmp(folder, "/") == 0) {
        return picture->found;
    }
    return relative_path(arena, arena_format(arena, "%s/", folder), picture->found);
}
