#include "app/keeper.h"

/* The most work that a crash can cost, and the most often that the disk is troubled. */
static const double AUTOSAVE_SECONDS = 1;

void keeper_note_change(Keeper *keeper)
{
    keeper->unsaved = keeper->due = true;
}

void keeper_note_saved(Keeper *keeper)
{
    autosave_discard(&keeper->present);
    keeper->unsaved = keeper->unsettled = false;
    keeper->due = keeper->due && (keeper->wants_past || keeper->failing);
}

static Scene bake(World *world, const char *title, Arena *arena)
{
    Scene scene = world_bake(world, arena);
    scene.settings.title = title;
    return scene;
}

static bool holds_all(const Items *items, const Items *others)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, others, kind) {
            if (items_find(items, kind, item_id(item)) == NULL) {
                return false;
            }
        }
    }
    return true;
}

/* A moment of the past may not have the drawing yet, or may have what was erased since. */
static void begin_writing(Keeper *keeper, World *world, const char *title)
{
    Arena arena = {0};
    keeper->scrubbed = world_scrubbed(world);
    keeper->wants_past = false;
    if (keeper->scrubbed > 0) {
        const Items then = items_share(&arena, &world_document(world)->items);
        const Scene shown = bake(world, title, &arena);
        world_scrub(world, 0);
        keeper->wants_past = !holds_all(&world_document(world)->items, &then);
        if (keeper->wants_past) {
            autosave_begin(&keeper->past, &shown);
        }
    }
    if (keeper->unsaved) {
        const Scene scene = bake(world, title, &arena);
        autosave_begin(&keeper->present, &scene);
    }
    world_scrub(world, keeper->scrubbed);
    arena_free(&arena);
    keeper->due = false;
    keeper->unsettled = keeper->unsaved && !world_is_at_rest(world);
    keeper->since_try = 0;
}

/* The copy of the past goes only once the present, which play may have resumed from it, is safe. */
static bool finish_writing(Keeper *keeper, Error *error)
{
    const bool past_kept = autosave_finish(&keeper->past, error);
    const bool kept = autosave_finish(&keeper->present, error) && past_kept;
    if (kept && !keeper->wants_past) {
        autosave_discard(&keeper->past);
    }
    keeper->due = keeper->due || !kept;
    keeper->unsettled = keeper->unsettled && kept;
    return kept;
}

KeepingNews keeper_advance(Keeper *keeper, World *world, const char *title, double seconds,
                           Error *error)
{
    keeper->since_try += seconds;
    keeper->due = keeper->due || world_scrubbed(world) != keeper->scrubbed;
    if (!keeper_is_writing(keeper)) {
        keeper->due = keeper->due || (keeper->unsaved && autosave_was_removed(&keeper->present)) ||
                      (keeper->wants_past && autosave_was_removed(&keeper->past));
        const bool settled = keeper->unsettled && world_is_at_rest(world);
        if (!settled && !(keeper->due && keeper->since_try >= AUTOSAVE_SECONDS)) {
            return KEEPING_AS_BEFORE;
        }
        begin_writing(keeper, world, title);
    }
    if (autosave_is_busy(&keeper->present) || autosave_is_busy(&keeper->past)) {
        return KEEPING_AS_BEFORE;
    }
    const bool was_failing = keeper->failing;
    keeper->failing = !finish_writing(keeper, error);
    if (keeper->failing == was_failing) {
        return KEEPING_AS_BEFORE;
    }
    return keeper->failing ? KEEPING_FAILS : KEEPING_AGAIN;
}

bool keeper_flush(Keeper *keeper, World *world, const char *title, Error *error)
{
    if (keeper_is_writing(keeper)) {
        finish_writing(keeper, error); /* whatever came of it, a newer one follows */
    }
    begin_writing(keeper, world, title);
    return finish_writing(keeper, error);
}

void keeper_leave(Keeper *keeper, bool offer)
{
    autosave_leave(&keeper->past, offer);
    autosave_leave(&keeper->present, offer);
    *keeper = (Keeper){.present.folder = keeper->present.folder,
                       .past.folder = keeper->past.folder,
                       .present.numbers = keeper->present.numbers,
                       .past.numbers = keeper->past.numbers};
}

bool keeper_is_writing(const Keeper *keeper)
{
    return keeper->present.writing || keeper->past.writing;
}

bool keeper_is_idle(const Keeper *keeper)
{
    return !keeper->due && !keeper_is_writing(keeper);
}
