/* Opening a file in the toy: a scene takes the place of the open one, an SVG drawing falls into it,
 * and a picture becomes its backdrop. */
#include <string.h>

#include "app/internal.h"
#include "formats/load.h"
#include "formats/pictures.h"
#include "formats/svg/svg.h"

/* The least and the most of the view's shorter side that a drawing takes up. */
static const double LEAST_SHARE = 0.2;
static const double MOST_SHARE = 0.6;

static SvgFit fit_for(Vec2 view)
{
    const double side = greater(lesser(view.x, view.y), 1);
    return (SvgFit){LEAST_SHARE * side, MOST_SHARE * side};
}

void toy_begin_play(Toy *toy, bool paused)
{
    toy->catalog.browser.open = toy->name_prompt.dialog.open = toy->puzzle_form.dialog.open = false;
    toy->share_prompt.dialog.open = false;
    toy->question.dialog.open = false;
    game_begin(&toy->game, paused);

    const Warnings *warnings = &toy->document.open.warnings;
    if (warnings->count > 0) {
        const char *more = arena_format(&toy->scratch, " (and %zu more)", warnings->count - 1);
        ui_notify(toy->ui,
                  arena_format(&toy->scratch, "%s%s", warnings->items[0],
                               warnings->count > 1 ? more : ""),
                  false);
    }

    /* Each drawing is offered once in a run, not again with every scene that is opened. */
    const char *left = autosave_recoverable(&toy->scratch, toy->document.folders->unsaved);
    if (left == NULL || toy->recoverable == NULL || strcmp(left, toy->recoverable) != 0) {
        arena_reset(&toy->recovery_memory);
        toy->recoverable = arena_text(&toy->recovery_memory, left);
        toy->recovery_seconds = 0;
    }
}

/* Into the open sandbox, or into a new one if none is open. */
static bool import_drawing(Toy *toy, const char *path, bool paused, Error *error)
{
    const World *open = toy->document.open.world;
    const bool has_sandbox = open != NULL && toy->game.side_world == NULL &&
                             !puzzle_rules_apply(&world_document(open)->settings);
    const SvgFit fit =
        fit_for(has_sandbox ? box_size(ui_drop_area(toy->ui)) : settings_default().size);
    Arena arena = {0};
    Bytes text;
    Scene drawing;
    Warnings warnings = {0};
    bool done =
        file_read(&arena, path, &text, error) &&
        (svg_read(&arena, text, fit, &drawing, &warnings, error) || FAIL_AT(error, "%s", path)) &&
        (has_sandbox || document_new(&toy->document, error));
    if (done && !has_sandbox) {
        toy_begin_play(toy, paused);
    }
    toy->catalog.browser.open = toy->catalog.browser.open && !done;
    done = done && (ui_drop(toy->ui, &drawing.items, error) || FAIL_AT(error, "%s", path));
    if (done && warnings.count > 0) {
        ui_notify(toy->ui, arena_format(&arena, "%s: %s", file_leaf(path), warnings.items[0]),
                  false);
    }
    arena_free(&arena);
    return done;
}

bool toy_open(Toy *toy, SceneLocation location, bool paused, Error *error)
{
    if (load_is_drawing(location.path)) {
        return import_drawing(toy, location.path, paused, error);
    }
    if (!document_open(&toy->document, location.path, location.level, error)) {
        return false;
    }
    toy_begin_play(toy, paused);
    return true;
}

bool toy_set_backdrop(Toy *toy, const char *path, Error *error)
{
    if (puzzle_rules_apply(&world_document(game_world(&toy->game))->settings)) {
        return FAIL(error, "A puzzle keeps its own backdrop. Drop the picture on another scene.");
    }
    Arena arena = {0};
    Pictures pictures = {0};
    const bool set = picture_embed(&arena, path, &pictures.lit, error) &&
                     ui_edit(toy->ui, &(Edit){.pictures = &pictures}, error);
    arena_free(&arena);
    if (set) {
        toy->catalog.browser.open = false;
        ui_notify(toy->ui, "That picture is now the backdrop. Light brings it out.", false);
    }
    return set;
}
