/* Decides which world is in play and what the cards over it say. Most of the time it is the
 * document's; a solution or a trial is played in a world of its own, while the document's waits. */
#pragma once

#include "app/document.h"
#include "app/game/campaign.h"
#include "ui/screens/puzzle_cards.h"
#include "ui/ui.h"

/* A scene in a file. */
typedef struct {
    const char *path;
    int level;
} SceneLocation;

/* Give it the document, the interface and the scores' folders, and zero the rest. */
typedef struct {
    Document *document;
    Ui *ui;
    Scores scores;
    PuzzleCards cards;
    unsigned worlds; /* how many have been in play, to tell when it is another */

    Arena arena;
    const char *shipped; /* the file of the shipped puzzle that is open, or NULL */
    const char *scored;  /* the file by which its stars are kept: that, a friend's, or NULL */
    SceneLocation next;  /* its path is NULL if nothing follows */

    Milestone ahead;     /* what the win leads to, until it has been shown */
    Milestone milestone; /* what is being shown */
    Arena milestone_memory;

    const char *saved;   /* the file that the trial is being saved as, or was; or NULL */
    size_t inputs_saved; /* how much of the trial's log is known not to differ from that */
    bool save_written;

    Arena props_memory;
    bool props_read;

    World *side_world;
    PlayMode side_mode;
    Keeper trial_keeper; /* the ink of a trial is kept as a try at a puzzle is */
    size_t trial_inputs; /* how many of its inputs that has seen */
    bool document_paused;
    double lead_in; /* seconds for which a solution still stands, to be looked at */
} Game;

void game_free(Game *game);

/* Call whenever the document has a new world. */
void game_begin(Game *game, bool paused);

World *game_world(const Game *game);

/* Follows the world in play, and returns whether it has just been won. */
bool game_advance(Game *game, double seconds);

/* Whether game_advance has nothing left to do. */
bool game_is_idle(const Game *game);

/* The cards keep clear of things by their pixels, so call this when the picture's size changes. */
void game_note_places(Game *game);

/* The ending follows the win by itself. */
static inline bool game_awaits_ending(const Game *game)
{
    return game->ahead.kind == MILESTONE_ENDING && game->cards.won;
}

/* Shows the end of the chapter or of the game, if the win leads to one that has not been shown. */
bool game_show_milestone(Game *game);

/* The puzzle that is on trial, with its solution, in `arena`, to be saved as `path`. That restarts
 * the trial. Call the second once the file is written. */
Scene game_take_trial(Game *game, Arena *arena, const char *path);
void game_trial_saved(Game *game, const char *path);

/* Shows the hint; when asked again, hides it. */
void game_toggle_hint(Game *game);

/* The first plays the puzzle's solution, which earns no stars. The second plays the draft on the
 * document as a puzzle, starting from how it stands. Both last until game_go_back. */
bool game_show_solution(Game *game, Error *error);
bool game_start_trial(Game *game, Error *error);
void game_go_back(Game *game);

/* The document's puzzle as it was before it was played, or the trial as it was saved, in `arena`.
 */
bool game_find_untouched(const Game *game, Arena *arena, Scene *puzzle, Error *error);

/* Each puts the puzzle in the document afresh, the second as a draft. Follow it with game_begin. */
bool game_retry(Game *game, Error *error);
bool game_edit_puzzle(Game *game, Error *error);
