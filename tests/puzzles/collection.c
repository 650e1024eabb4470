#include "puzzles/collection.h"

#include <glob.h>

#include "formats/file.h"
#include "formats/load.h"
#include "support/check.h"

Collection collection_read(Arena *arena, const char *folder)
{
    Collection puzzles = {0};
    glob_t found;
    require(glob(arena_format(arena, "%s/%s/*.json", SOURCE_DIR, folder), 0, NULL, &found) == 0,
            "%s has no puzzles", folder);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Loaded loaded;
        Error error;
        require(load_file(arena, found.gl_pathv[i], 1, &loaded, &error), "%s", error.message);
        require(loaded.warnings.count == 0, "%s", loaded.warnings.items[0]);
        ARENA_PUSH(arena, puzzles,
                   (NamedPuzzle){arena_text(arena, file_leaf(found.gl_pathv[i])),
                                 scene_clone(arena, &loaded.replay.scene)});
    }
    globfree(&found);
    return puzzles;
}
