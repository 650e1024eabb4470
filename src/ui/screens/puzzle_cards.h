/* What lies over the scene for the game: the way to the puzzles, the hint, and the win. None of it
 * stops play. */
#pragma once

#include "scene/challenges.h"
#include "ui/request.h"
#include "ui/widgets/widgets.h"

typedef enum {
    PLAY_SANDBOX,
    PLAY_PUZZLE,
    PLAY_SOLUTION, /* watching it */
    PLAY_DRAFT,    /* making a puzzle */
    PLAY_TRIAL     /* solving the puzzle that is being made */
} PlayMode;

typedef struct {
    PlayMode mode;
    const char *hint; /* or NULL */
    bool has_solution, has_next, can_edit;
    bool hint_shown;
    unsigned challenges, met; /* the puzzle's, and those that this win or an earlier one has met */
    double quick;
    bool ends_game; /* this win leads to the ending */
    bool saved;     /* the trial, as it stands */

    const char *loss; /* what has fallen out of the scene that a win cannot do without, or NULL */
    bool loss_put_away;

    bool won;
    double since_won;   /* seconds */
    int stars;          /* 0 where ink is not judged */
    const char *remark; /* under the stars */
    bool win_put_away;
    /* In pixels, as they stood at the hint or the win. Cards avoid both, and sparks fly from the
     * first. */
    Vec2Array sensors, landmarks;
} PuzzleCards;

/* What a challenge asks, for the player. `quick` is the puzzle's. */
const char *challenge_name(Arena *arena, Challenge challenge, double quick);

void puzzle_cards_describe(PuzzleCards *cards, Widgets *widgets, RequestArray *answers);
