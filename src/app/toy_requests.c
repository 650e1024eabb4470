/* What the toy does for each request. */
#include <string.h>

#include "app/internal.h"
#include "app/sharing.h"
#include "formats/output.h"
#include "formats/pictures.h"
#include "formats/save.h"
#include "formats/web_page.h"

/* Memory that lasts until the front end has taken what is in it. */
static Arena *hand_over(Toy *toy)
{
    if (toy->platform.downloads.count == 0 && toy->platform.link == NULL) {
        arena_free(&toy->handed_over);
    }
    return &toy->handed_over;
}

/* A path under the home folder reads better from "~". */
static void announce_saved(Toy *toy, const char *path)
{
    if (toy->device.is_page) {
        Arena *arena = hand_over(toy);
        const char *file = sharing_portable_file(&toy->scratch, toy->document.folders, path);
        ARENA_PUSH(arena, toy->platform.downloads, arena_text(arena, file));
        ui_notify(toy->ui, arena_format(&toy->scratch, "Saved %s", file_leaf(path)), false);
        return;
    }
    const char *home = getenv("HOME");
    const size_t length = home != NULL ? strlen(home) : 0;
    const bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    ui_notify(toy->ui,
              arena_format(&toy->scratch, "Saved to %s%s", at_home ? "~" : "",
                           at_home ? path + length : path),
              false);
}

static bool start_with(Toy *toy, bool on_document)
{
    if (on_document) {
        toy_begin_play(toy, false);
    }
    return on_document;
}

static bool restore(Toy *toy, Error *error)
{
    const SceneLocation location = {toy->recoverable, 1};
    toy->recoverable = NULL;
    /* Older ones stay in the list. Offering each in turn would make one click into many. */
    autosave_decline(toy->document.folders->unsaved);
    return location.path == NULL || toy_open(toy, location, false, error);
}

static bool show_tab(Toy *toy, Tab tab, Error *error)
{
    const bool known =
        (tab != TAB_PUZZLES && tab != TAB_OWN) || scores_refresh(&toy->game.scores, error);
    const OpenFile *open = &toy->document.open;
    const SceneLocation location = {toy->game.shipped != NULL ? toy->game.shipped : open->source,
                                    open->level};
    toy->catalog.has_folders = !toy->device.is_page;
    catalog_show(&toy->catalog, tab, toy->document.folders, &toy->game.scores, location);
    toy->game.milestone.kind = MILESTONE_NONE;
    toy->last_tab = tab;
    return known;
}

static bool open_entry(Toy *toy, size_t index, Error *error)
{
    const SceneLocation location = toy->catalog.locations.items[index];
    if (toy->catalog.browser.entries.items[index].icon != ICON_NONE) {
        return catalog_go_to(&toy->catalog, location.path, error) &&
               show_tab(toy, TAB_FOLDERS, error);
    }
    return picture_is_named(location.path) ? toy_set_backdrop(toy, location.path, error)
                                           : toy_open(toy, location, false, error);
}

/* Whoever came from a list of levels, or of their own puzzles, goes back to it. */
static Tab puzzles_tab(const Toy *toy)
{
    const bool elsewhere = toy->game.cards.mode == PLAY_PUZZLE && toy->game.shipped == NULL;
    return elsewhere && toy->last_tab != TAB_EXAMPLES ? toy->last_tab : TAB_PUZZLES;
}

static bool report_save(Toy *toy, SaveOutcome outcome)
{
    const char *path = toy->document.open.save_path;
    if (outcome == SAVE_DONE) {
        announce_saved(toy, path);
    } else if (outcome == SAVE_CONFLICT) {
        toy->question = (Question){.dialog.open = true,
                                   .heading = "This file has changed",
                                   .safe = {"Keep both", REQUEST_SAVE_BESIDE},
                                   .risky = {"Replace it", REQUEST_SAVE_REPLACING}};
        error_set(&toy->question.text,
                  "Another window or program has changed %s. You can save this drawing as a new "
                  "file among your scenes, or replace what is there.",
                  file_leaf(path));
    }
    return outcome != SAVE_FAILED;
}

/* The opening scene's title is the program's, and no name for a drawing. */
static void ask_for_name(Toy *toy)
{
    const char *title = document_title(&toy->document);
    toy->name_prompt.dialog = (Dialog){.open = true};
    text_field_set(&toy->name_prompt.name,
                   title != NULL && strcmp(title, "Lampblack") != 0 ? title : NULL);
}

/* A try at a puzzle goes by the puzzle's name. */
static bool save(Toy *toy, Error *error)
{
    const OpenFile *open = &toy->document.open;
    if (open->save_path == NULL && !puzzle_rules_apply(&world_document(open->world)->settings)) {
        ask_for_name(toy);
        return true;
    }
    return report_save(toy, document_save(&toy->document, SAVE_PLAIN, error));
}

static bool save_named(Toy *toy, Error *error)
{
    const char *title = toy->name_prompt.name.text;
    return report_save(toy, title[0] != '\0' ? document_save_as(&toy->document, title, error)
                                             : document_save(&toy->document, SAVE_PLAIN, error));
}

static void quit(Toy *toy)
{
    ui_on_event(toy->ui, &(Event){.kind = EVENT_BLUR}); /* a stroke in the making is kept too */
    Error error;
    if (document_keep(&toy->document, &error)) {
        toy->platform.quit = true;
        return;
    }
    toy->question = (Question){.dialog.open = true,
                               .heading = "This drawing is not saved",
                               .safe = {"Try again", REQUEST_QUIT},
                               .risky = {"Quit and lose it", REQUEST_QUIT_ANYWAY}};
    error_set(&toy->question.text, "It could not be kept, so the window stays open. %s",
              error.message);
}

/* A path for a new file named after the scene, or NULL if the folder cannot be made. */
static const char *new_path(Toy *toy, const char *folder, const char *ending, Error *error)
{
    return folder_make(folder, error)
               ? path_unused(&toy->scratch, folder, document_title(&toy->document), ending)
               : NULL;
}

static bool save_replay_file(Toy *toy, Error *error)
{
    const char *path = new_path(toy, toy->document.folders->scenes, "-replay.json", error);
    const Replay replay = world_replay(game_world(&toy->game));
    if (path == NULL || !save_replay(&replay, path, error)) {
        return false;
    }
    announce_saved(toy, path);
    return true;
}

static bool save_plot(Toy *toy, Error *error)
{
    const char *path = new_path(toy, toy->document.folders->pictures, "-plot.csv", error);
    const char *text = ui_plot_csv(toy->ui, &toy->scratch);
    if (path == NULL || !output_write_file(path, text, strlen(text), error)) {
        return false;
    }
    announce_saved(toy, path);
    return true;
}

static bool share_page(Toy *toy, Error *error)
{
    const ToyFolders *folders = toy->document.folders;
    const char *path = new_path(toy, folders->pictures, ".html", error);
    Replay shared;
    if (path == NULL ||
        !sharing_take(&toy->scratch, &toy->game, toy->share_prompt.replay, &shared, error) ||
        !web_page_write(folders->web_player, &shared, path, error)) {
        return false;
    }
    announce_saved(toy, path);
    return true;
}

static bool share_link(Toy *toy, Error *error)
{
    Replay shared;
    if (!sharing_take(&toy->scratch, &toy->game, toy->share_prompt.replay, &shared, error) ||
        !sharing_embed_pictures(&toy->scratch, toy->document.folders->examples,
                                &shared.scene.settings, error)) {
        return false;
    }
    toy->platform.link = save_shared_text(hand_over(toy), &shared, error);
    return toy->platform.link != NULL;
}

static bool serve_sharing(Toy *toy, Request request, Error *error)
{
    const World *world = toy->document.open.world;
    switch (request.kind) {
    case REQUEST_SHARE:
        toy->share_prompt =
            (SharePrompt){.dialog.open = true,
                          .is_puzzle = toy->game.cards.saved ||
                                       puzzle_rules_apply(&world_document(world)->settings),
                          .replay = world_is_replaying(world)};
        return true;
    case REQUEST_SHARE_PAGE:
        return share_page(toy, error);
    case REQUEST_SHARE_LINK:
        return share_link(toy, error);
    default:
        return true;
    }
}

static void report_export(Toy *toy, const Export *export)
{
    if (export->written) {
        announce_saved(toy, export->path);
        game_trial_saved(&toy->game, export->path);
    } else {
        ui_notify(toy->ui, export->error.message, true);
    }
}

bool toy_follow_exports(Toy *toy)
{
    bool busy = false;
    for (Export *export = toy->exports; export < toy->exports + EXPORT_KINDS; export ++) {
        if (background_task_collect(&export->task)) {
            report_export(toy, export);
        }
        busy = busy || export->task.pending;
    }
    return busy;
}

static bool take_screenshot(Toy *toy, Error *error)
{
    Export *export = &toy->exports[EXPORT_SCREENSHOT];
    if (background_task_wait(&export->task)) {
        report_export(toy, export);
    }
    const char *path = new_path(toy, toy->document.folders->pictures, ".png", error);
    if (path != NULL) {
        export_screenshot(export, toy->compositor.renderer, game_world(&toy->game),
                          ui_shot(toy->ui), toy->size, path);
    }
    return path != NULL;
}

static bool make_gif(Toy *toy, Error *error)
{
    Export *export = &toy->exports[EXPORT_GIF];
    if (export->task.pending) {
        ui_notify(toy->ui, "The last GIF is still being made.", false);
        return true;
    }
    const char *path = new_path(toy, toy->document.folders->pictures, ".gif", error);
    if (path != NULL) {
        ui_notify(toy->ui, "Making a GIF of the last ten seconds…", false);
        export_gif(export, game_world(&toy->game), ui_shot(toy->ui), toy->size, path);
    }
    return path != NULL;
}

static bool save_puzzle(Toy *toy, Error *error)
{
    Export *export = &toy->exports[EXPORT_PUZZLE];
    if (export->task.pending || toy->game.cards.saved) {
        return true;
    }
    const char *path = new_path(toy, toy->document.folders->scenes, ".json", error);
    if (path != NULL) {
        const Scene puzzle = game_take_trial(&toy->game, &toy->scratch, path);
        export_puzzle(export, &puzzle, path);
    }
    return path != NULL;
}

static bool show_rules(Toy *toy, Error *error)
{
    const Settings *settings = &world_document(toy->document.open.world)->settings;
    if (puzzle_rules_apply(settings)) {
        return FAIL(error, "A puzzle is made from a sandbox scene, and this is a puzzle already.");
    }
    game_go_back(&toy->game);
    puzzle_form_show(&toy->puzzle_form, settings);
    return true;
}

/* Paused, since a puzzle starts as its draft stands. */
static bool edit_puzzle(Toy *toy, Error *error)
{
    if (!game_edit_puzzle(&toy->game, error)) {
        return false;
    }
    toy_begin_play(toy, true);
    return true;
}

static bool set_rules(Toy *toy, bool present, Error *error)
{
    World *world = toy->document.open.world;
    Settings settings = puzzle_form_apply(&toy->puzzle_form, world_document(world)->settings);
    settings.puzzle.present = settings.puzzle.draft = present;
    if (present && !toy->puzzle_form.begun) {
        ui_notify(toy->ui, "Build the scene and place its sensors, then press Solve it.", false);
    }
    return world_edit(world, &(Edit){.settings = &settings}, error);
}

static bool serve_files(Toy *toy, Request request, Error *error)
{
    switch (request.kind) {
    case REQUEST_NEW:
        return start_with(toy, document_new(&toy->document, error));
    case REQUEST_BROWSE:
        return show_tab(toy, toy->last_tab, error);
    case REQUEST_PUZZLES:
        return show_tab(toy, puzzles_tab(toy), error);
    case REQUEST_SHOW_TAB:
        return show_tab(toy, (Tab)request.index, error);
    case REQUEST_OPEN_ENTRY:
        return open_entry(toy, request.index, error);
    case REQUEST_SAVE:
        return toy->game.cards.mode == PLAY_TRIAL && (toy->game.cards.won || toy->game.cards.saved)
                   ? save_puzzle(toy, error)
                   : save(toy, error);
    case REQUEST_COPY:
        toy_copy_selection(toy);
        return true;
    case REQUEST_PASTE:
        toy->platform.paste = true;
        return true;
    case REQUEST_SAVE_AS:
        ask_for_name(toy);
        return true;
    case REQUEST_SAVE_NAMED:
        return save_named(toy, error);
    case REQUEST_SAVE_REPLACING:
        return report_save(toy, document_save(&toy->document, SAVE_REPLACE, error));
    case REQUEST_SAVE_BESIDE:
        return report_save(toy, document_save(&toy->document, SAVE_BESIDE, error));
    case REQUEST_QUIT:
        quit(toy);
        return true;
    case REQUEST_SAVE_REPLAY:
        return save_replay_file(toy, error);
    case REQUEST_SAVE_PLOT:
        return save_plot(toy, error);
    case REQUEST_SCREENSHOT:
        return take_screenshot(toy, error);
    case REQUEST_GIF:
        return make_gif(toy, error);
    case REQUEST_RESTORE:
        return restore(toy, error);
    case REQUEST_DECLINE:
        autosave_decline(toy->document.folders->unsaved);
        toy->recoverable = NULL;
        return true;
    default:
        return true;
    }
}

static bool serve_game(Toy *toy, Request request, Error *error)
{
    Game *game = &toy->game;
    switch (request.kind) {
    case REQUEST_HINT:
        game_toggle_hint(game);
        return true;
    case REQUEST_SOLUTION:
        return game_show_solution(game, error);
    case REQUEST_GO_BACK:
        game_go_back(game);
        return true;
    case REQUEST_ONWARD:
        return game_show_milestone(game) || game->next.path == NULL ||
               toy_open(toy, game->next, false, error);
    case REQUEST_NEXT:
        return toy_open(toy, game->next, false, error);
    case REQUEST_RESTART:
        ui_restart(toy->ui);
        return true;
    case REQUEST_RETRY:
        return start_with(toy, game_retry(game, error));
    case REQUEST_EDIT_PUZZLE:
        return edit_puzzle(toy, error);
    case REQUEST_MAKE_PUZZLE:
        return show_rules(toy, error);
    case REQUEST_SET_RULES:
    case REQUEST_DROP_RULES:
        return set_rules(toy, request.kind == REQUEST_SET_RULES, error);
    case REQUEST_TRIAL:
        return game_start_trial(game, error);
    case REQUEST_SAVE_PUZZLE:
        return save_puzzle(toy, error);
    default:
        return true;
    }
}

void toy_serve(Toy *toy, Request request)
{
    Error error;
    toy->platform.toggle_full_screen ^= request.kind == REQUEST_FULL_SCREEN;
    toy->platform.quit = toy->platform.quit || request.kind == REQUEST_QUIT_ANYWAY;
    toy->platform.pick_file = toy->platform.pick_file || request.kind == REQUEST_PICK_FILE;
    if (!serve_files(toy, request, &error) || !serve_game(toy, request, &error) ||
        !serve_sharing(toy, request, &error)) {
        ui_notify(toy->ui, error.message, true);
    }
}
