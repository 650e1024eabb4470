/* Lets an SVG drawing fall into the scene. */
#include "app/internal.h"
#include "formats/svg/svg.h"

/* The least and the most of the view's shorter side that a drawing takes up. */
static const double LEAST_SHARE = 0.2;
static const double MOST_SHARE = 0.6;

static SvgFit fit_for(Vec2 view)
{
    const double side = greater(lesser(view.x, view.y), 1);
    return (SvgFit){LEAST_SHARE * side, MOST_SHARE * side};
}

bool toy_import_drawing(Toy *toy, const char *path, bool paused, Error *error)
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
