#include "app/folders.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/utf8.h"
#include "formats/file.h"
#include "formats/load.h"
#include "formats/web_page.h"

enum { LONGEST_STEM = 120 }; /* bytes: well inside any file system's limit, with its suffixes */

/* The XDG specification says to ignore a relative path. */
static const char *data_home(Arena *arena)
{
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    return chosen != NULL && chosen[0] == '/'
               ? chosen
               : arena_format(arena, "%s/.local/share", home != NULL ? home : ".");
}

ToyFolders folders_find(Arena *arena, const char *program_folder)
{
    const char *shipped = arena_format(arena, "%s/share/lampblack", program_folder);
    if (access(shipped, F_OK) != 0) {
        shipped = arena_format(arena, "%s/../share/lampblack", program_folder);
    }
    const char *data = arena_format(arena, "%s/lampblack", data_home(arena));
    return (ToyFolders){.examples = arena_format(arena, "%s/scenes", shipped),
                        .puzzles = arena_format(arena, "%s/puzzles", shipped),
                        .web_player = web_page_find_player(arena, program_folder),
                        .data = data,
                        .scenes = arena_format(arena, "%s/scenes", data),
                        .pictures = arena_format(arena, "%s/pictures", data),
                        .unsaved = arena_format(arena, "%s/unsaved", data)};
}

bool folder_make(const char *folder, Error *error)
{
    Arena arena = {0};
    char *path = arena_format(&arena, "%s/", folder);
    bool made = true;
    for (char *end = strchr(path + 1, '/'); made && end != NULL; end = strchr(end + 1, '/')) {
        *end = '\0';
        made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST ||
               FAIL(error, "%s: cannot make the folder: %s", path, strerror(errno));
        *end = '/';
    }
    arena_free(&arena);
    return made;
}

static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    return strcasecmp(a, b) != 0 ? strcasecmp(a, b) : strcmp(a, b);
}

Paths folder_list_if(Arena *arena, const char *folder, bool (*wanted)(const char *path))
{
    Paths paths = {0};
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return paths;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *path = arena_format(arena, "%s%s%s", folder,
                                        strcmp(folder, "/") != 0 ? "/" : "", entry->d_name);
        if (entry->d_name[0] != '.' && wanted(path)) {
            ARENA_PUSH(arena, paths, path);
        }
    }
    closedir(listing);
    if (paths.count > 1) {
        qsort(paths.items, paths.count, sizeof *paths.items, compare_names);
    }
    return paths;
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

bool path_is_folder(const char *path)
{
    return S_ISDIR(mode_of(path));
}

bool path_is_file(const char *path)
{
    return S_ISREG(mode_of(path));
}

/* Reading a pipe would keep us waiting for ever. */
static bool may_hold_scene(const char *path)
{
    return load_knows(path) && path_is_file(path);
}

Paths folder_list(Arena *arena, const char *folder)
{
    return folder_list_if(arena, folder, may_hold_scene);
}

typedef struct {
    double age; /* first, so that compare_doubles orders these */
    const char *path;
} DatedPath;

Paths folder_list_newest(Arena *arena, const char *folder)
{
    const Paths paths = folder_list(arena, folder);
    DatedPath *dated = ARENA_TAKE(arena, DatedPath, paths.count);
    for (size_t i = 0; i < paths.count; i++) {
        struct stat status = {0};
        stat(paths.items[i], &status);
        const double written =
            (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec;
        dated[i] = (DatedPath){-written, paths.items[i]};
    }
    qsort(dated, paths.count, sizeof *dated, compare_doubles);
    for (size_t i = 0; i < paths.count; i++) {
        paths.items[i] = dated[i].path;
    }
    return paths;
}

bool folder_holds(const char *folder, const char *path)
{
    char *outer = realpath(folder, NULL);
    char *inner = realpath(path, NULL);
    const bool holds = outer != NULL && inner != NULL &&
                       strncmp(outer, inner, strlen(outer)) == 0 && inner[strlen(outer)] == '/';
    free(outer);
    free(inner);
    return holds;
}

/* Keeps the words of a title, and nothing that a file system or a shell gives a meaning to. */
static const char *stem_for_title(Arena *arena, const char *title)
{
    char *stem = ARENA_NEW(arena, char, LONGEST_STEM + 8);
    size_t length = 0;
    bool gap = false;
    for (const char *next = title != NULL ? title : ""; *next != '\0' && length < LONGEST_STEM + 4;
         next++) {
        const unsigned char byte = (unsigned char)*next;
        if (byte < 0x80 && !isalnum(byte)) {
            gap = gap || byte != '\'';
            continue;
        }
        if (gap && length > 0) {
            stem[length++] = '-';
        }
        stem[length++] = (char)(byte < 0x80 ? tolower(byte) : byte);
        gap = false;
    }
    stem[utf8_whole_length(stem, LONGEST_STEM)] = '\0';
    return length > 0 ? stem : "drawing";
}

const char *path_unused(Arena *arena, const char *folder, const char *title, const char *extension)
{
    const char *stem = stem_for_title(arena, title);
    const char *path = arena_format(arena, "%s/%s%s", folder, stem, extension);
    for (int number = 2; access(path, F_OK) == 0; number++) {
        path = arena_format(arena, "%s/%s-%d%s", folder, stem, number, extension);
    }
    return path;
}

const char *path_stem(Arena *arena, const char *path)
{
    char *stem = arena_text(arena, file_leaf(path));
    char *dot = strrchr(stem, '.');
    if (dot != NULL && dot != stem) {
        *dot = '\0';
    }
    return stem;
}
