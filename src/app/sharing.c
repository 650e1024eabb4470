#include "app/sharing.h"

#include "formats/pictures.h"
#include "formats/save.h"

bool sharing_take(Arena *arena, const Game *game, bool as_replay, Replay *shared, Error *error)
{
    World *world = game->document->open.world;
    *shared = (Replay){0};
    if (as_replay) {
        *shared = world_whole_replay(game_world(game));
        return true;
    }
    if (game->cards.saved || puzzle_rules_apply(&world_document(world)->settings)) {
        return game_find_untouched(game, arena, &shared->scene, error);
    }
    shared->scene = world_bake(world, arena);
    shared->scene.settings.title = document_title(game->document);
    return true;
}

static bool embed(Arena *arena, const char *examples, Picture *picture, Error *error)
{
    if (picture->found == NULL) {
        return true;
    }
    Picture whole = {.path = file_leaf(picture->found)};
    if ((examples == NULL || !folder_holds(examples, picture->found)) &&
        !picture_embed(arena, picture->found, &whole, error)) {
        return false;
    }
    picture->path = whole.path;
    picture->found = NULL;
    return true;
}

bool sharing_embed_pictures(Arena *arena, const char *examples, Settings *settings, Error *error)
{
    return embed(arena, examples, &settings->dark, error) &&
           embed(arena, examples, &settings->lit, error);
}

const char *sharing_portable_file(Arena *arena, const ToyFolders *folders, const char *path)
{
    Loaded loaded;
    Error ignored; /* the file as it is will do */
    if (!file_has_extension(path, ".json") || !load_file(arena, path, 1, &loaded, &ignored)) {
        return path;
    }
    Settings *settings = &loaded.replay.scene.settings;
    const char *copy = arena_format(arena, "%s/%s", folders->pictures, file_leaf(path));
    const bool copied = (settings->dark.found != NULL || settings->lit.found != NULL) &&
                        sharing_embed_pictures(arena, NULL, settings, &ignored) &&
                        folder_make(folders->pictures, &ignored) &&
                        (loaded.native ? save_scene(&loaded.replay.scene, copy, &ignored)
                                       : save_replay(&loaded.replay, copy, &ignored));
    return copied ? copy : path;
}
