/* Finds an installed copy of Numpty Physics. */
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/load.h"

static void add_if_there(Arena *arena, Folders *folders, const char *parent, const char *name)
{
    char path[PATH_MAX];
    struct stat folder;
    if (parent == NULL || parent[0] != '/' ||
        realpath(arena_format(arena, "%s/%s", parent, name), path) == NULL ||
        stat(path, &folder) != 0 || !S_ISDIR(folder.st_mode)) {
        return;
    }
    ARRAY_EACH (const char *, known, *folders) {
        if (strcmp(*known, path) == 0) {
            return;
        }
    }
    ARENA_PUSH(arena, *folders, arena_text(arena, path));
}

Folders load_installed_folders(Arena *arena)
{
    Folders folders = {0};
    const char *chosen = getenv("XDG_DATA_DIRS");
    char *list = arena_format(arena, "%s:/usr/local/share:/usr/share", chosen ? chosen : "");
    char *rest = NULL;
    for (const char *parent = strtok_r(list, ":", &rest); parent != NULL;
         parent = strtok_r(NULL, ":", &rest)) {
        add_if_there(arena, &folders, parent, "numptyphysics");
        add_if_there(arena, &folders, parent, "games/numptyphysics");
    }
    add_if_there(arena, &folders, getenv("XDG_DATA_HOME"), "numptyphysics");
    add_if_there(arena, &folders, getenv("HOME"), ".local/share/numptyphysics");
    add_if_there(arena, &folders, getenv("HOME"), ".numptyphysics");
    return folders;
}
