#include "formats/pictures.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/image/png_file.h"
#include "formats/text.h"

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
    return png_file_read(arena, picture->found, &picture->image, error);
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
