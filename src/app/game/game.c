#include "app/game/game.h"

#include <string.h>

#include "app/game/friends.h"
#include "app/game/solution.h"
#include "formats/load.h"
#include "scene/rules.h"

static const double LEAD_IN_SECONDS = 1.2; /* to see where the ink is before it falls */
static const double ENDING_FOLLOWS = 3.5;  /* seconds after the win, to see its stars first */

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
    game->cards.met = game->scored != NULL ? scores_best(&game->scores, game->scored).met : 0;
    game->cards.ends_game = false;
    game->ahead.kind = game->milestone.kind = MILESTONE_NONE;
    game->saved = NULL;
    ui_set_world(game->ui, game_world(game), paused);
    game_advance(game, 0);
}

void game_free(Game *game)
{
    end_side_world(game);
    scores_free(&game->scores);
    arena_free(&game->arena);
    arena_free(&game->props_memory);
    arena_free(&game->milestone_memory);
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

/* A puzzle that is neither shipped nor the player's own is a friend's. A try at one, which has
 * its pieces elsewhere, is not that puzzle. */
static void find_among_friends(Game *game, const OpenFile *open)
{
    const ToyFolders *folders = game->document->folders;
    const char *source = open->source;
    if (source != NULL && folder_holds(friends_folder(&game->arena, folders), source)) {
        game->scored = arena_text(&game->arena, source);
        return;
    }
    const Scene scene = world_replay(open->world).scene;
    const bool own = source != NULL && (folder_holds(folders->scenes, source) ||
                                        folder_holds(folders->unsaved, source));
    if (!own && scene.items.sensors.count > 0 && rules_ink_used(&scene) == 0 &&
        !scene.settings.puzzle.won && !world_is_replaying(open->world)) {
        Error error;
        game->scored = friends_keep(&game->arena, folders, &scene, &error);
        if (game->scored == NULL) {
            error_prefix(&error, "This puzzle will not be listed");
            ui_notify(game->ui, error.message, false);
        }
    }
}

void game_begin(Game *game, bool paused)
{
    const OpenFile *open = &game->document->open;
    arena_reset(&game->arena);
    game->shipped = game->next.path = NULL;
    const bool is_puzzle = puzzle_rules_apply(&world_document(open->world)->settings);
    if (open->source != NULL) {
        if (is_puzzle) {
            find_among_puzzles(game, open->source);
        }
        find_next_level(game, open);
    }
    game->scored = game->shipped;
    if (is_puzzle && game->shipped == NULL) {
        find_among_friends(game, open);
    }
    Error ignored; /* it shows at the win */
    if (game->scored != NULL) {
        scores_refresh(&game->scores, &ignored);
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

/* The player's own ink is what they want to see, so it is marked all along. */
static void note_drawn(PuzzleCards *cards, const FrameStroke *live, Camera camera)
{
    enum { MARKS = 8 };
    const Stroke *stroke = live->stroke;
    for (size_t i = 0; i < MARKS; i++) {
        const Vec2 point = stroke->points[(stroke->point_count - 1) * i / (MARKS - 1)];
        ARRAY_PUSH(cards->landmarks,
                   camera_to_pixels(camera, transform_apply(live->transform, point)));
    }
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
        if (stroke->drawn) {
            note_drawn(cards, live, camera);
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

static void record_win(Game *game, Achievement win)
{
    const bool first_win = scores_best(&game->scores, game->scored).stars == 0;
    Error error;
    if (!scores_record(&game->scores, game->scored, win, &error)) {
        ui_notify(game->ui, error.message, true);
    }
    /* Winning again after a restart must not lose what the first win has yet to show. */
    if (game->shipped != NULL) {
        const bool owed = game->ahead.kind != MILESTONE_NONE;
        arena_reset(&game->milestone_memory);
        const Campaign campaign =
            campaign_read(&game->milestone_memory, game->document->folders->puzzles, &game->scores);
        game->ahead = campaign_milestone(&campaign, game->shipped, first_win || owed);
        game->cards.ends_game = game->ahead.kind == MILESTONE_ENDING;
    }
}

bool game_show_milestone(Game *game)
{
    game->milestone = game->ahead;
    game->ahead.kind = MILESTONE_NONE;
    game->cards.ends_game = false;
    return game->milestone.kind != MILESTONE_NONE;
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
    const unsigned met = world_frame(game_world(game))->met;
    cards->met = met | (cards->mode == PLAY_PUZZLE ? cards->met : 0);
    if (cards->stars > 0 && game->scored != NULL) {
        record_win(game,
                   (Achievement){NULL, (uint32_t)cards->stars, rules_ink_judged(&scene), met});
    }
    arena_free(&arena);
}

/* A lamp with no bulb, such as the moon's light, is scenery. */
static size_t count_bulbs(const LampArray *lamps)
{
    size_t count = 0;
    ARRAY_EACH (const Lamp, lamp, *lamps) {
        count += !lamp->bare && !lamp->drawn;
    }
    return count;
}

static const char *loss_in(const Scene *scene, const Frame *frame)
{
    bool wants_light = false;
    ARRAY_EACH (const Sensor, sensor, scene->items.sensors) {
        const FrameSensor *live = ARRAY_FIND_ID(frame->sensors, sensor->id);
        if (live == NULL) {
            return sensor->wants_dark ? "A mushroom has fallen out of the scene."
                                      : "A flower has fallen out of the scene.";
        }
        wants_light = wants_light || (!sensor->wants_dark && !live->content);
    }
    const bool none_left = frame->items.lamps.count < scene->items.lamps.count &&
                           count_bulbs(&frame->items.lamps) == 0 &&
                           (count_bulbs(&scene->items.lamps) > 0 || frame->lights.count == 0);
    return wants_light && none_left ? "The lantern has fallen out of the scene." : NULL;
}

static void follow_loss(Game *game, const Scene *scene, const Frame *frame)
{
    PuzzleCards *cards = &game->cards;
    const bool playing = (cards->mode == PLAY_PUZZLE || cards->mode == PLAY_TRIAL) && !frame->won;
    const char *loss = playing ? loss_in(scene, frame) : NULL;
    if (loss != NULL && cards->loss == NULL) {
        note_places(cards, frame, ui_shot(game->ui).camera);
        cards->loss_put_away = false;
    }
    cards->loss = loss;
}

/* A saved trial stays so until its solution is changed. */
static void follow_saved(Game *game)
{
    const InputLog log = world_replay(game_world(game)).log;
    for (; game->saved != NULL && game->inputs_saved < log.count; game->inputs_saved++) {
        const InputKind kind = log.items[game->inputs_saved].input.kind;
        if (kind != INPUT_RESTART && kind != INPUT_LANTERN && kind != INPUT_DRIVE) {
            game->saved = NULL;
        }
    }
    game->cards.saved = game->saved != NULL && game->save_written;
}

Scene game_take_trial(Game *game, Arena *arena, const char *path)
{
    const Scene puzzle = solution_take(arena, game_world(game));
    game->saved = arena_text(&game->arena, path);
    game->inputs_saved = world_replay(game_world(game)).log.count;
    game->save_written = false;
    game->cards.win_put_away = true;
    return puzzle;
}

void game_trial_saved(Game *game, const char *path)
{
    if (game->saved != NULL && strcmp(game->saved, path) == 0) {
        game->save_written = true;
        game->cards.win_put_away = false;
        follow_saved(game);
    }
}

/* Only a draft needs them, so they wait for one. Without their file there are simply none. */
static void read_props(Game *game)
{
    Arena *arena = &game->props_memory;
    const char *path =
        arena_format(arena, "%s/props/props.json", game->document->folders->examples);
    Loaded loaded;
    Error ignored;
    if (load_file(arena, path, 1, &loaded, &ignored)) {
        ui_set_props(game->ui, loaded.replay.scene.items.strokes);
    }
    game->props_read = true;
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
    if (cards->mode == PLAY_DRAFT && !game->props_read) {
        read_props(game);
    }
    cards->hint = scene->settings.puzzle.hint;
    cards->has_solution = puzzle_has_solution(&scene->settings.puzzle);
    cards->has_next = game->next.path != NULL;
    cards->can_edit = game->shipped == NULL && scene->items.sensors.count > 0;
    cards->challenges = scene->settings.puzzle.challenges;
    cards->quick = scene->settings.puzzle.quick;
    cards->since_won += seconds;
    game->milestone.seconds += seconds;

    const Frame *frame = world_frame(world);
    const bool newly_won = frame->won && !cards->won;
    cards->won = frame->won;
    if (newly_won) {
        celebrate(game);
    }
    if (game_awaits_ending(game) && cards->since_won >= ENDING_FOLLOWS) {
        game_show_milestone(game);
    }
    follow_loss(game, scene, frame);
    follow_saved(game);
    return newly_won;
}

bool game_is_idle(const Game *game)
{
    return !game_awaits_ending(game) && game->lead_in <= 0 && keeper_is_idle(&game->trial_keeper);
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
    const char *file = game->cards.saved ? game->saved : game->shipped;
    if (file != NULL && !load_file(arena, file, 1, &loaded, error)) {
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
