#include "app/game/campaign.h"

#include <string.h>

#include "base/utf8.h"
#include "formats/load.h"

enum { LONGEST_TITLE = 100 }; /* bytes: more than a card can show */

static const char *short_copy(Arena *arena, const char *text)
{
    return arena_format(arena, "%.*s", (int)utf8_whole_length(text, LONGEST_TITLE), text);
}

static ListedPuzzle read_puzzle(Arena *arena, const char *path, const Scores *scores)
{
    Arena file = {0};
    Loaded loaded = {0};
    Error ignored; /* it shows when the puzzle is chosen */
    load_file(&file, path, 1, &loaded, &ignored);
    const Settings *settings = &loaded.replay.scene.settings;
    const Achievement best = scores_best(scores, path);
    const ListedPuzzle listed = {
        path,
        short_copy(arena, settings->title != NULL ? settings->title : load_shown_name(&file, path)),
        settings->puzzle.chapter != NULL ? short_copy(arena, settings->puzzle.chapter) : NULL,
        (int)best.stars,
        settings->puzzle.challenges,
        settings->puzzle.challenges & best.met};
    arena_free(&file);
    return listed;
}

static void count_in(Tally *tally, const ListedPuzzle *puzzle)
{
    tally->puzzles++;
    tally->solved += puzzle->stars > 0;
    tally->stars += puzzle->stars;
    tally->challenges += __builtin_popcount(puzzle->challenges);
    tally->met += __builtin_popcount(puzzle->met);
}

Campaign campaign_read(Arena *arena, const char *folder, const Scores *scores)
{
    Campaign campaign = {0};
    ChapterMap *map = &campaign.map;
    const Paths paths = folder_list(arena, folder);
    const char *title = NULL;
    for (size_t i = 0; i < paths.count; i++) {
        const ListedPuzzle puzzle = read_puzzle(arena, paths.items[i], scores);
        ARENA_PUSH(arena, campaign.puzzles, puzzle);
        if (title == NULL || (puzzle.chapter != NULL && strcmp(puzzle.chapter, title) != 0)) {
            title = puzzle.chapter != NULL ? puzzle.chapter : "Puzzles";
            ARENA_PUSH(arena, map->chapters, (Chapter){.title = title, .first = i});
        }
        count_in(&map->chapters.items[map->chapters.count - 1].tally, &puzzle);
        count_in(&map->total, &puzzle);
    }
    return campaign;
}

static bool ends(const Tally *tally, size_t place, bool first_win)
{
    return (int)place + 1 == tally->puzzles || (first_win && tally->solved == tally->puzzles);
}

Milestone campaign_milestone(const Campaign *campaign, const char *path, bool first_win)
{
    Milestone milestone = {.map = campaign->map};
    for (size_t i = 0; i < campaign->puzzles.count; i++) {
        if (strcmp(campaign->puzzles.items[i].path, path) == 0) {
            milestone.chapter = chapter_of(&campaign->map, i);
            milestone.has_next = i + 1 < campaign->puzzles.count;
            const Chapter *chapter = &campaign->map.chapters.items[milestone.chapter];
            if (ends(&campaign->map.total, i, first_win)) {
                milestone.kind = MILESTONE_ENDING;
            } else if (ends(&chapter->tally, i - chapter->first, first_win)) {
                milestone.kind = MILESTONE_CHAPTER;
            }
        }
    }
    return milestone;
}
