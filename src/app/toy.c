#include "app/internal.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/pictures.h"

/* Then the offer withdraws, but stands for the next run. Only time in motion counts, so it waits
 * for a player who is away. */
static const double RECOVERY_SECONDS = 45;

/* Impacts are heard this many widths of the picture from its middle. */
static const double EARSHOT = 1.5;

enum { LONGEST_WINDOW_TITLE = 120 };

static bool shows_recovery_prompt(const Toy *toy)
{
    return toy->recoverable != NULL && toy->game.side_world == NULL &&
           toy->recovery_seconds < RECOVERY_SECONDS;
}

static void describe_screens(Widgets *widgets, void *context)
{
    Toy *toy = context;
    if (toy->question.dialog.open) {
        question_describe(&toy->question, widgets, &toy->answers);
    } else if (toy->catalog.browser.open) {
        scene_browser_describe(&toy->catalog.browser, widgets, &toy->answers);
    } else if (toy->name_prompt.dialog.open) {
        name_prompt_describe(&toy->name_prompt, widgets, &toy->answers);
    } else if (toy->puzzle_form.dialog.open) {
        puzzle_form_describe(&toy->puzzle_form, widgets, &toy->answers);
    } else if (toy->share_prompt.dialog.open) {
        share_prompt_describe(&toy->share_prompt, widgets, &toy->answers);
    } else if (toy->game.milestone.kind != MILESTONE_NONE) {
        milestone_describe(&toy->game.milestone, widgets, &toy->answers);
    } else {
        if (shows_recovery_prompt(toy)) {
            recovery_prompt_describe(widgets, &toy->answers);
        }
        puzzle_cards_describe(&toy->game.cards, widgets, &toy->answers);
    }
}

Toy *toy_create(const ToyFolders *folders, const ToyOptions *options, Error *error)
{
    Toy *toy = MEMORY_NEW(Toy, 1);
    toy->ui = ui_create();
    toy->document.folders = folders;
    toy->game = (Game){.document = &toy->document, .ui = toy->ui, .scores.folders = folders};
    toy->compositor.renderer = renderer_create();
    const char *opening = arena_format(&toy->scratch, "%s/opening.json", folders->examples);
    const SceneLocation first = {options->file != NULL ? options->file : opening,
                                 options->level > 0 ? options->level : 1};
    if (!toy_open(toy, first, options->paused, error)) {
        Error never; /* there is no drawing to lose */
        toy_destroy(toy, &never);
        return NULL;
    }
    ui_set_screens(toy->ui, describe_screens, toy);
    return toy;
}

bool toy_destroy(Toy *toy, Error *error)
{
    ui_destroy(toy->ui);
    /* The drawing first, since a GIF may take a while; and if both fail, its error is the one. */
    bool finished = document_close(&toy->document, error);
    for (size_t i = 0; i < EXPORT_KINDS; i++) {
        Error later;
        finished = export_close(&toy->exports[i], finished ? error : &later) && finished;
    }
    catalog_free(&toy->catalog);
    game_free(&toy->game);
    compositor_free(&toy->compositor);
    ARRAY_FREE(toy->answers);
    arena_free(&toy->recovery_memory);
    arena_free(&toy->copied);
    arena_free(&toy->handed_over);
    arena_free(&toy->scratch);
    free(toy);
    return finished;
}

void toy_resize(Toy *toy, int width, int height, double density)
{
    toy->size = vec2(width, height);
    ui_resize(toy->ui, width, height, density);
    game_note_places(&toy->game);
    compositor_forget(&toy->compositor);
}

static void serve_requests(Toy *toy)
{
    for (Request request; ui_next_request(toy->ui, &request);) {
        toy_serve(toy, request);
    }
    /* One event has one answer. Serving it may change what any other would have meant. */
    const RequestArray answers = toy->answers;
    toy->answers.count = 0;
    if (answers.count > 0) {
        toy_serve(toy, answers.items[0]);
    }
}

void toy_on_event(Toy *toy, const Event *event)
{
    if (toy_is_typing(toy) && event->kind == EVENT_KEY && event->key == 'v' &&
        event->modifiers == MODIFIER_CTRL) {
        toy->platform.paste = true;
    }
    ui_on_event(toy->ui, event);
    serve_requests(toy);
}

void toy_ask_to_quit(Toy *toy)
{
    toy_serve(toy, (Request){.kind = REQUEST_QUIT});
}

void toy_drop(Toy *toy, const char *path)
{
    Error error;
    toy_on_event(toy, &(Event){.kind = EVENT_BLUR});
    if (!(picture_is_named(path) ? toy_set_backdrop(toy, path, &error)
                                 : toy_open(toy, (SceneLocation){path, 1}, false, &error))) {
        ui_notify(toy->ui, error.message, true);
    }
}

static void hear_impacts(void *context)
{
    Toy *toy = context;
    const World *world = game_world(&toy->game);
    const Box shown = ui_shown(toy->ui);
    sounds_add_water(&toy->platform.sounds, world_water(world)->churn);
    ARRAY_EACH (const Impact, impact, *world_impacts(world)) {
        const double across = (impact->at.x - shown.min.x) / box_size(shown).x;
        if (fabs(across - 0.5) < EARSHOT) {
            sounds_add_impact(&toy->platform.sounds, impact->speed, impact->size, across);
        }
    }
}

static const char *window_title(Toy *toy)
{
    const char *title = document_title(&toy->document);
    return title == NULL || strcmp(title, "Lampblack") == 0
               ? "Lampblack"
               : arena_format(&toy->scratch, "%.*s - Lampblack",
                              (int)utf8_whole_length(title, LONGEST_WINDOW_TITLE), title);
}

static void keep_drawing(Toy *toy, double seconds)
{
    Error error;
    const KeepingNews news = document_advance(&toy->document, seconds, &error);
    if (news == KEEPING_FAILS) {
        error_prefix(&error, "This drawing is not being kept");
        ui_notify(toy->ui, error.message, true);
    } else if (news == KEEPING_AGAIN) {
        ui_notify(toy->ui, "This drawing is being kept again.", false);
    }
}

PlatformRequests toy_advance(Toy *toy, double seconds)
{
    arena_reset(&toy->scratch);
    ui_advance(toy->ui, seconds, hear_impacts, toy);
    serve_requests(toy);
    toy->platform.sounds.chime = game_advance(&toy->game, seconds);
    toy->platform.sounds.pen_speed = ui_pen_speed(toy->ui);

    keep_drawing(toy, seconds);
    const bool exporting = toy_follow_exports(toy);
    const bool listing = catalog_advance(&toy->catalog);

    toy->recovery_seconds += seconds;

    PlatformRequests platform = toy->platform;
    toy->platform = (PlatformRequests){0};
    platform.sounds = ui_is_muted(toy->ui) ? (Sounds){0} : platform.sounds;
    platform.title = window_title(toy);
    platform.typing = toy_is_typing(toy);
    toy->busy = exporting || listing;
    return platform;
}

bool toy_is_idle(const Toy *toy)
{
    return ui_is_idle(toy->ui) && document_is_idle(&toy->document) && !toy->busy &&
           game_is_idle(&toy->game);
}

bool toy_draw(Toy *toy, const Image *canvas, double present)
{
    if (toy->world_drawn != toy->game.worlds) {
        toy->world_drawn = toy->game.worlds;
        compositor_forget(&toy->compositor);
    }
    const DrawList *overlay = ui_draw(toy->ui);
    Shot shot = ui_shot(toy->ui);
    shot.coarse_light = toy->coarse_light;
    const Frame *frame = ui_frame(toy->ui);
    const bool changed = compositor_draw(&toy->compositor, frame, &shot, overlay, canvas);
    if (changed) {
        ui_report_times(toy->ui, renderer_times(toy->compositor.renderer), present);
    }
    return changed;
}
