#include "app/sharing.h"

bool sharing_take(Arena *arena, const Game *game, bool as_replay, Replay *shared, Error *error)
{
    World *world = game->document->open.world;
    *shared = (Replay){0};
    if (as_replay) {
        *shared = world_whole_replay(game_world(game));
        return true;
    }
    if (puzzle_rules_apply(&world_document(world)->settings)) {
        return game_find_untouched(game, arena, &shared->scene, error);
    }
    shared->scene = world_bake(world, arena);
    shared->scene.settings.title = document_title(game->document);
    return true;
}

bool sharing_name_pictures(const ToyFolders *folders, Settings *settings)
{
    Picture *const pictures[] = {&settings->dark, &settings->lit};
    bool others = false;
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const char *found = pictures[i]->found;
        if (found != NULL) {
            const bool shipped = folder_holds(folders->examples, found);
            pictures[i]->path = shipped ? file_leaf(found) : found;
            others = others || !shipped;
        }
    }
    return others;
}
