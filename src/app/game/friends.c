#include "app/game/friends.h"

#include <string.h>

#include "formats/file.h"
#include "formats/save.h"

const char *friends_folder(Arena *arena, const ToyFolders *folders)
{
    return arena_format(arena, "%s/friends", folders->data);
}

static bool holds_text(const char *path, const char *text)
{
    Arena arena = {0};
    Bytes bytes;
    Error ignored;
    const bool same = file_read(&arena, path, &bytes, &ignored) && bytes.size == strlen(text) &&
                      memcmp(bytes.data, text, bytes.size) == 0;
    arena_free(&arena);
    return same;
}

/* Stars are kept by file name, so these names begin in a way that no shipped puzzle's does. */
const char *friends_keep(Arena *arena, const ToyFolders *folders, const Scene *puzzle, Error *error)
{
    const char *folder = friends_folder(arena, folders);
    const char *title = puzzle->settings.title != NULL ? puzzle->settings.title : "";
    if (!folder_make(folder, error)) {
        return NULL;
    }
    const char *path = path_unused(arena, folder, arena_format(arena, "friend %s", title), ".json");
    Arena scratch = {0};
    const char *text = save_scene_text(&scratch, puzzle, path);
    const char *kept = NULL;
    const Paths others = folder_list(arena, folder);
    for (size_t i = 0; kept == NULL && i < others.count; i++) {
        kept = holds_text(others.items[i], text) ? others.items[i] : NULL;
    }
    if (kept == NULL && save_text(text, path, error)) {
        kept = path;
    }
    arena_free(&scratch);
    return kept;
}
