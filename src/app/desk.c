#include "app/desk.h"

#include <string.h>

#include "formats/load.h"
#include "formats/save.h"
#include "scene/rules.h"

/* The most work that a crash can cost, and the most often that the disk is troubled. */
static const double KEEP_SECONDS = 1;

static bool changes_drawing(InputKind kind)
{
    return kind == INPUT_EDIT || kind == INPUT_UNDO || kind == INPUT_REDO || kind == INPUT_MOVE;
}

/* What a replay does by itself is already in a file, and is no change. */
static void notice_changes(Desk *desk)
{
    Document *open = &desk->open;
    const Replay now = world_replay(open->world);
    if (world_is_replaying(open->world)) {
        open->inputs_seen = now.log.count;
        return;
    }
    if (now.ticks >= open->recorded.ticks && open->inputs_seen < open->recorded.log.count) {
        open->inputs_seen = open->recorded.log.count;
    }
    open->recorded = (Replay){0};
    for (size_t i = open->inputs_seen; i < now.log.count; i++) {
        if (changes_drawing(now.log.items[i].input.kind)) {
            open->unsaved = desk->unkept = true;
            desk->may_abandon = false;
        }
    }
    open->inputs_seen = now.log.count;
}

static Scene bake(const Desk *desk, Arena *arena)
{
    Scene scene = world_bake(desk->open.world, arena);
    scene.settings.title = desk_title(desk);
    return scene;
}

static void begin_keeping(Desk *desk)
{
    Arena arena = {0};
    const Scene scene = bake(desk, &arena);
    autosave_begin(&desk->autosave, &scene);
    arena_free(&arena);
    desk->unkept = false;
    desk->unsettled = !world_is_at_rest(desk->open.world);
    desk->since_kept = 0;
}

static bool keep_now(Desk *desk, Error *error)
{
    if (desk->open.world == NULL) {
        return true;
    }
    notice_changes(desk);
    autosave_settle(&desk->autosave, true, error); /* whatever came of it, a newer one follows */
    if (desk->open.unsaved) {
        world_scrub(desk->open.world, 0); /* a moment of the past may not have the drawing yet */
        begin_keeping(desk);
    }
    return autosave_settle(&desk->autosave, true, error);
}

static void free_document(Document *document)
{
    world_destroy(document->world);
    arena_free(&document->arena);
    *document = (Document){0};
}

/* An attempt at a puzzle is kept like any drawing, but whoever moves on does not want it back. */
static bool clear(Desk *desk, Error *error)
{
    if (!keep_now(desk, error) && !desk->may_abandon) {
        desk->may_abandon = true;
        return FAIL_AT(error, "This drawing could not be kept, so it stays open. To leave it "
                              "behind, try once more");
    }
    const World *world = desk->open.world;
    autosave_leave(&desk->autosave,
                   world != NULL && !puzzle_rules_apply(&world_document(world)->settings));
    free_document(&desk->open);
    desk->unkept = desk->unsettled = desk->may_abandon = false;
    return true;
}

/* Takes over `document`, which lacks only its world. */
static bool lay_out(Desk *desk, Document *document, const Replay *replay, Error *error)
{
    document->world = world_create_replay(replay);
    document->recorded = (Replay){.log.count = replay->log.count, .ticks = replay->ticks};
    desk->autosave.folder = desk->folders->unsaved;
    if (!clear(desk, error)) {
        free_document(document);
        return false;
    }
    desk->open = *document;
    return true;
}

static bool may_replace(const ToyFolders *folders, const char *path)
{
    return strcmp(path, "-") != 0 && !folder_holds(folders->examples, path) &&
           !folder_holds(folders->puzzles, path) && !folder_holds(folders->unsaved, path);
}

/* Saving an attempt over a puzzle that the player has made would leave its pieces scattered. */
static bool is_made_puzzle(const ToyFolders *folders, const char *path, const Scene *scene)
{
    return folder_holds(folders->scenes, path) && puzzle_rules_apply(&scene->settings) &&
           rules_ink_judged(scene) == 0;
}

bool desk_open(Desk *desk, const char *path, int level, Error *error)
{
    Arena file = {0};
    Loaded loaded;
    if (!load_file(&file, path, level, &loaded, error)) {
        arena_free(&file);
        return false;
    }
    Document document = {.level = level};
    document.source = arena_text(&document.arena, path);
    if (loaded.native && may_replace(desk->folders, path) &&
        !is_made_puzzle(desk->folders, path, &loaded.replay.scene)) {
        document.save_path = document.source;
    }
    ARRAY_EACH (const char *const, warning, loaded.warnings) {
        ARENA_PUSH(&document.arena, document.warnings, arena_text(&document.arena, *warning));
    }
    const bool opened = lay_out(desk, &document, &loaded.replay, error);
    arena_free(&file);
    if (opened && folder_holds(desk->folders->unsaved, desk->open.source)) {
        desk->open.unsaved = autosave_adopt(&desk->autosave, desk->open.source);
    }
    return opened;
}

bool desk_new(Desk *desk, Error *error)
{
    /* A blank page would be dark and bottomless, so it comes with a floor and a lamp. */
    static const Vec2 GROUND[] = {{-20, 620}, {1300, 620}, {1300, 740}, {-20, 740}};
    Stroke ground = stroke_default();
    ground.id = 1;
    ground.points = GROUND;
    ground.point_count = COUNT_OF(GROUND);
    ground.fixed = ground.filled = ground.ground = true;
    Lamp lamp = lamp_default();
    lamp.id = 2;
    lamp.at = vec2(400, 170);
    lamp.color = 0xFFFF8A3C;
    lamp.intensity = 2;

    Replay blank = {.scene = scene_default()};
    blank.scene.items = (Items){.strokes = {&ground, 1, 1}, .lamps = {&lamp, 1, 1}};
    return lay_out(desk, &(Document){.level = 1}, &blank, error);
}

bool desk_start_again(Desk *desk, const Scene *scene, Error *error)
{
    Document document = {.level = desk->open.level};
    document.source = arena_text(&document.arena, desk->open.source);
    return lay_out(desk, &document, &(Replay){.scene = *scene}, error);
}

bool desk_close(Desk *desk, Error *error)
{
    const bool kept = keep_now(desk, error) || FAIL_AT(error, "the drawing could not be kept");
    autosave_leave(&desk->autosave,
                   desk->open.world != NULL && !world_frame(desk->open.world)->won);
    free_document(&desk->open);
    return kept;
}

/* With no `path`, to a new file among the player's scenes. */
static bool save_to(Desk *desk, const char *path, const char *title, Error *error)
{
    Document *open = &desk->open;
    const char *folder = desk->folders->scenes;
    if (path == NULL && !folder_make(folder, error)) {
        return false;
    }
    path = path != NULL ? path : path_unused(&open->arena, folder, title, ".json");

    Arena arena = {0};
    Scene scene = bake(desk, &arena);
    scene.settings.title = title;
    const bool saved = save_scene(&scene, path, error);
    arena_free(&arena);
    if (saved) {
        notice_changes(desk);
        autosave_discard(&desk->autosave);
        open->save_path = path;
        open->unsaved = desk->unkept = desk->unsettled = false;
    }
    return saved;
}

bool desk_save(Desk *desk, Error *error)
{
    return save_to(desk, desk->open.save_path, desk_title(desk), error);
}

bool desk_save_as(Desk *desk, const char *title, Error *error)
{
    Document *open = &desk->open;
    const char *before = desk_title(desk);
    const bool same = before != NULL && strcmp(before, title) == 0 && open->save_path != NULL &&
                      folder_holds(desk->folders->scenes, open->save_path);
    if (!save_to(desk, same ? open->save_path : NULL, title, error)) {
        return false;
    }
    open->title = arena_text(&open->arena, title);
    return true;
}

bool desk_advance(Desk *desk, double seconds, Error *error)
{
    notice_changes(desk);
    desk->since_kept += seconds;
    if (desk->autosave.errand.out) {
        const bool said = desk->failing;
        const bool kept = autosave_settle(&desk->autosave, false, error);
        desk->failing = desk->autosave.errand.out ? said : !kept;
        return kept || said || FAIL_AT(error, "This drawing is not being kept");
    }
    const bool settled = desk->unsettled && world_is_at_rest(desk->open.world);
    if ((desk->unkept && desk->since_kept >= KEEP_SECONDS) || settled) {
        begin_keeping(desk);
    }
    return true;
}

bool desk_is_idle(const Desk *desk)
{
    return !desk->unkept && !desk->autosave.errand.out;
}

const char *desk_title(const Desk *desk)
{
    const Settings *settings = &world_document(desk->open.world)->settings;
    return desk->open.title != NULL && !settings->puzzle.draft ? desk->open.title : settings->title;
}
