#include "app/game/scores.h"

static const char *progress_path(Arena *arena, const Scores *scores)
{
    return arena_format(arena, "%s/progress.json", scores->folders->data);
}

bool scores_refresh(Scores *scores, Error *error)
{
    Arena arena = {0};
    Progress kept = {0};
    const bool read = progress_load(&arena, progress_path(&arena, scores), &kept, error) ||
                      FAIL_AT(error, "Stars will not be kept until this file is mended or removed");
    for (size_t i = 0; read && i < kept.count; i++) {
        const Achievement *win = &kept.items[i];
        progress_record(&scores->arena, &scores->progress, win->name, (int)win->stars, win->ink);
        progress_meet(&scores->progress, win->name, win->met);
    }
    arena_free(&arena);
    return read;
}

bool scores_record(Scores *scores, const char *puzzle_path, Achievement win, Error *error)
{
    Arena arena = {0};
    const bool read = scores_refresh(scores, error);
    const char *name = path_stem(&arena, puzzle_path);
    progress_record(&scores->arena, &scores->progress, name, (int)win.stars, win.ink);
    progress_meet(&scores->progress, name, win.met);
    const bool saved = read && folder_make(scores->folders->data, error) &&
                       progress_save(&scores->progress, progress_path(&arena, scores), error);
    arena_free(&arena);
    return saved;
}

Achievement scores_best(const Scores *scores, const char *puzzle_path)
{
    Arena arena = {0};
    const Achievement *win = progress_find(&scores->progress, path_stem(&arena, puzzle_path));
    arena_free(&arena);
    return win != NULL ? *win : (Achievement){0};
}

void scores_free(Scores *scores)
{
    arena_free(&scores->arena);
}
