#include "app/game.h"

#include <string.h>

#include "app/solution.h"
#include "formats/load.h"
#include "scene/rules.h"

static const double LEAD_IN_SECONDS = 1.2; /* to see where the ink is before it falls */

World *game_world(const Game *game)
{
    return game->side_world != NULL ? game->side_world : game->document->open.world;
}

/* The draft's own autosave is what tells the player of a full disk. */
static void keep_trial(Game *game, double seconds)
{
    if (game->side_world == NULL || game->side_mode != PLAY_TRIAL) {
        return;
    }
    Keeper *keeper = &game->trial_keeper;
    keeper->present.folder = keeper->past.folder = game->document->folders->unsaved;
    const size_t inputs = world_replay(game->side_world).log.count;
    if (inputs != game->trial_inputs && world_can_undo(game->side_world)) {
        keeper_note_change(keeper);
    }
    game->trial_inputs = inputs;
    Error ignored;
    keeper_advance(keeper, game->side_world, world_document(game->side_world)->settings.title,
                   seconds, &ignored);
}

static void end_side_world(Game *game)
{
    keep_trial(game, 0);
    if (game->trial_keeper.unsaved) {
        Error ignored;
        keeper_flush(&game->trial_keeper, game->side_world,
                     world_document(game->side_world)->settings.title, &ignored);
    }
    keeper_leave(&game->trial_keeper, false);
    game->trial_inputs = 0;
    world_destroy(game->side_world);
    game->side_world = NULL;
}

/* `side_world` is NULL for the document's world. */
static void put_in_play(Game *game, World *side_world, bool paused)
{
    end_side_world(game);
    game->side_world = side_world;
    game->worlds++;
    game->lead_in = 0;
    game->cards.won = game->cards.win_put_away = world_frame(game_world(game))->won;
    game->cards.since_won = INFINITY;
    game->cards.hint_shown = false;
    ui_set_world(game->ui, game_world(game), paused);
    game_advance(game, 0);
}

void game_free(Game *game)
{
    end_side_world(game);
    scores_free(&game->scores);
    arena_free(&game->arena);
    ARRAY_FREE(game->cards.sensors);
    ARRAY_FREE(game->cards.landmarks);
}

static bool has_title(const char *path, const char *title)
{
    Arena arena = {0};
    Loaded loaded;
    Error ignored;
    const char *own =
        load_file(&arena, path, 1, &loaded, &ignored) ? loaded.replay.scene.settings.title : NULL;
    const bool same = own != NULL && title != NULL && strcmp(own, title) == 0;
    arena_free(&arena);
    return same;
}

/* An attempt that was brought back is known by its title, and goes on counting. */
static void find_among_puzzles(Game *game, const char *source)
{
    const ToyFolders *folders = game->document->folders;
    const bool shipped = folder_holds(folders->puzzles, source);
    const bool brought_back = folder_holds(folders->unsaved, source);
    const Paths puzzles = folder_list(&game->arena, folders->puzzles);
    for (size_t i = 0; game->shipped == NULL && i < puzzles.count; i++) {
        const char *path = puzzles.items[i];
        if (shipped ? strcmp(file_leaf(path), file_leaf(source)) == 0
                    : brought_back && has_title(path, document_title(game->document))) {
            game->shipped = path;
            game->next = (SceneLocation){i + 1 < puzzles.count ? puzzles.items[i + 1] : NULL, 1};
        }
    }
}

static void find_next_level(Game *game, const OpenFile *open)
{
    LevelNames levels = {0};
    Error ignored;
    if (!file_has_extension(open->source, ".json") && load_knows(open->source) &&
        load_level_names(&game->arena, open->source, &levels, &ignored) &&
        (size_t)open->level < levels.count) {
        game->next = (SceneLocation){arena_text(&game->arena, open->source), open->level + 1};
    }
}

void game_begin(Game *game, bool paused)
{
    const OpenFile *open = &game->document->open;
    arena_reset(&game->arena);
    game->shipped = game->next.path = NULL;
    if (open->source != NULL) {
        if (puzzle_rules_apply(&world_document(open->world)->settings)) {
            find_among_puzzles(game, open->source);
        }
        find_next_level(game, open);
    }
    put_in_play(game, NULL, paused);
}

static PlayMode mode_of(const Game *game, const Settings *settings)
{
    if (game->side_world != NULL) {
        return game->side_mode;
    }
    if (settings->puzzle.present) {
        return settings->puzzle.draft ? PLAY_DRAFT : PLAY_PUZZLE;
    }
    return PLAY_SANDBOX;
}

static void note_places(PuzzleCards *cards, const Frame *frame, Camera camera)
{
    cards->sensors.count = cards->landmarks.count = 0;
    ARRAY_EACH (const FrameSensor, live, frame->sensors) {
        ARRAY_PUSH(cards->sensors, camera_to_pixels(camera, live->sensor.at));
    }
    ARRAY_EACH (const Lamp, lamp, frame->items.lamps) {
        ARRAY_PUSH(cards->landmarks, camera_to_pixels(camera, lamp->at));
    }
    ARRAY_EACH (const FrameStroke, live, frame->strokes) {
        const Stroke *stroke = live->stroke;
        const Vec2 middle =
            vec2_lerp(stroke->points[0], stroke->points[stroke->point_count / 2], 0.5);
        const Vec2 at = camera_to_pixels(camera, transform_apply(live->transform, middle));
        if (stroke->role == ROLE_TOKEN) {
            ARRAY_PUSH(cards->sensors, at);
        } else if (!stroke->decor && !stroke->ground) {
            ARRAY_PUSH(cards->landmarks, at);
        }
    }
}

void game_note_places(Game *game)
{
    note_places(&game->cards, world_frame(game_world(game)), ui_shot(game->ui).camera);
}

/* What a win of so many stars is told: above all, how to earn the rest. */
static const char *remark_on(Arena *arena, const Scene *scene, int stars)
{
    const Puzzle *puzzle = &scene->settings.puzzle;
    const double target = rules_three_star_ink(puzzle);
    if (stars == MOST_STARS) {
        return "Not a drop wasted.";
    }
    if (rules_ink_used(scene) <= target) {
        return "Erased ink counts until you restart.";
    }
    return puzzle->ink > target ? arena_format(arena, "Leave %.0f%% of the ink for three stars.",
                                               ceil(100 * (1 - target / puzzle->ink)))
                                : "Less ink earns more stars.";
}

static void celebrate(Game *game)
{
    Arena arena = {0};
    const Scene scene = world_bake(game_world(game), &arena);
    PuzzleCards *cards = &game->cards;
    game_note_places(game);
    cards->since_won = 0;
    cards->win_put_away = cards->hint_shown = false;
    cards->stars = cards->mode == PLAY_PUZZLE && cards->has_solution ? rules_stars(&scene) : 0;
    cards->remark = remark_on(&game->arena, &scene, cards->stars);
    Error error;
    if (cards->stars > 0 && game->shipped != NULL &&
        !scores_record(&game->scores, game->shipped, cards->stars, rules_ink_judged(&scene),
                       &error)) {
        ui_notify(game->ui, error.message, true);
    }
    arena_free(&arena);
}

bool game_advance(Game *game, double seconds)
{
    if (game->lead_in > 0 && (game->lead_in -= seconds) <= 0) {
        ui_set_paused(game->ui, false);
    }
    keep_trial(game, seconds);
    World *world = game_world(game);
    const Scene *scene = world_document(world);
    PuzzleCards *cards = &game->cards;
    cards->mode = mode_of(game, &scene->settings);
    cards->hint = scene->settings.puzzle.hint;
    cards->has_solution = puzzle_has_solution(&scene->settings.puzzle);
    cards->has_next = game->next.path != NULL;
    cards->can_edit = game->shipped == NULL && scene->items.sensors.count > 0;
    cards->since_won += seconds;

    const Frame *frame = world_frame(world);
    const bool newly_won = frame->won && !cards->won;
    cards->won = frame->won;
    if (newly_won) {
        celebrate(game);
    }
    return newly_won;
}

bool game_is_idle(const Game *game)
{
    return game->lead_in <= 0 && keeper_is_idle(&game->trial_keeper);
}

void game_toggle_hint(Game *game)
{
    game_note_places(game);
    game->cards.hint_shown = !game->cards.hint_shown;
    game->cards.win_put_away = true;
}

static void play_side_world(Game *game, World *world, PlayMode mode)
{
    if (game->side_world == NULL) {
        game->document_paused = ui_is_paused(game->ui);
    }
    end_side_world(game);
    game->side_mode = mode;
    put_in_play(game, world, true);
}

/* A shipped puzzle is read again: an attempt that was brought back has its pieces elsewhere. */
bool game_find_untouched(const Game *game, Arena *arena, Scene *puzzle, Error *error)
{
    Loaded loaded = {.replay = world_replay(game->document->open.world)};
    if (game->shipped != NULL && !load_file(arena, game->shipped, 1, &loaded, error)) {
        return false;
    }
    *puzzle = solution_untouched(arena, &loaded.replay.scene);
    return true;
}

bool game_show_solution(Game *game, Error *error)
{
    const Scene *scene = world_document(game->document->open.world);
    if (!puzzle_rules_apply(&scene->settings) || !puzzle_has_solution(&scene->settings.puzzle)) {
        return FAIL(error, "There is no solution to show.");
    }
    Arena arena = {0};
    Scene puzzle;
    World *world =
        game_find_untouched(game, &arena, &puzzle, error) ? solution_play(&puzzle, error) : NULL;
    arena_free(&arena);
    if (world != NULL) {
        play_side_world(game, world, PLAY_SOLUTION);
        game->lead_in = LEAD_IN_SECONDS;
    }
    return world != NULL;
}

bool game_start_trial(Game *game, Error *error)
{
    if (world_frame(game->document->open.world)->sensors.count == 0) {
        return FAIL(error, "A puzzle needs a sensor. Place one with the sensor tool.");
    }
    Arena arena = {0};
    Scene scene = world_bake_afresh(game->document->open.world, &arena);
    solution_unmark(&scene.items);
    scene.settings.puzzle.draft = false;
    puzzle_forget_answers(&scene.settings.puzzle);
    scene = solution_untouched(&arena, &scene);
    play_side_world(game, world_create(&scene), PLAY_TRIAL);
    arena_free(&arena);
    ui_notify(game->ui, "Draw your solution, then press Play.", false);
    return true;
}

void game_go_back(Game *game)
{
    if (game->side_world != NULL) {
        put_in_play(game, NULL, game->document_paused);
    }
}

bool game_retry(Game *game, Error *error)
{
    Arena arena = {0};
    Scene puzzle;
    const bool started = game_find_untouched(game, &arena, &puzzle, error) &&
                         document_start_again(game->document, &puzzle, error);
    arena_free(&arena);
    return started;
}

bool game_edit_puzzle(Game *game, Error *error)
{
    Arena arena = {0};
    const Replay played = world_replay(game->document->open.world);
    Scene draft = solution_untouched(&arena, &played.scene);
    draft.settings.puzzle.draft = true;
    puzzle_forget_answers(&draft.settings.puzzle);
    const bool started = document_start_again(game->document, &draft, error);
    arena_free(&arena);
    return started;
}
