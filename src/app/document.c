#include "app/document.h"

#include <string.h>

#include "app/landscape.h"
#include "formats/save.h"
#include "scene/rules.h"

/* The most work that a crash can cost, and the most often that the disk is troubled. */
static const double AUTOSAVE_SECONDS = 1;

static bool changes_drawing(InputKind kind)
{
    return kind == INPUT_EDIT || kind == INPUT_UNDO || kind == INPUT_REDO || kind == INPUT_MOVE ||
           kind == INPUT_TRANSFORM;
}

/* What a replay does by itself is already in a file, and is no change. */
static void notice_changes(Document *document)
{
    OpenFile *open = &document->open;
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
            open->unsaved = document->autosave_due = true;
            document->may_abandon = false;
        }
    }
    open->inputs_seen = now.log.count;
}

static Scene bake(const Document *document, Arena *arena)
{
    Scene scene = world_bake(document->open.world, arena);
    scene.settings.title = document_title(document);
    return scene;
}

static void begin_autosave(Document *document)
{
    Arena arena = {0};
    const Scene scene = bake(document, &arena);
    autosave_begin(&document->autosave, &scene);
    arena_free(&arena);
    document->autosave_due = false;
    document->unsettled = !world_is_at_rest(document->open.world);
    document->since_autosave = 0;
}

static bool autosave_now(Document *document, Error *error)
{
    if (document->open.world == NULL) {
        return true;
    }
    notice_changes(document);
    /* Whatever came of the last, a newer one follows. */
    autosave_collect(&document->autosave, true, error);
    if (document->open.unsaved) {
        /* A moment of the past may not have the drawing yet. */
        world_scrub(document->open.world, 0);
        begin_autosave(document);
    }
    return autosave_collect(&document->autosave, true, error);
}

static void close_file(OpenFile *file)
{
    world_destroy(file->world);
    arena_free(&file->arena);
    *file = (OpenFile){0};
}

/* An attempt at a puzzle is kept like any drawing, but whoever moves on does not want it back. */
static bool clear(Document *document, Error *error)
{
    if (!autosave_now(document, error) && !document->may_abandon) {
        document->may_abandon = true;
        return FAIL_AT(error, "This drawing could not be kept, so it stays open. To leave it "
                              "behind, try once more");
    }
    const World *world = document->open.world;
    autosave_leave(&document->autosave,
                   world != NULL && !puzzle_rules_apply(&world_document(world)->settings));
    close_file(&document->open);
    document->autosave_due = document->unsettled = document->may_abandon = false;
    return true;
}

/* Takes over `file`, which lacks only its world. */
static bool switch_to(Document *document, OpenFile *file, const Replay *replay, Error *error)
{
    file->world = world_create_replay(replay);
    file->recorded = (Replay){.log.count = replay->log.count, .ticks = replay->ticks};
    document->autosave.folder = document->folders->unsaved;
    if (!clear(document, error)) {
        close_file(file);
        return false;
    }
    document->open = *file;
    return true;
}

static bool switch_to_loaded(Document *document, OpenFile *file, const Loaded *loaded, Error *error)
{
    ARRAY_EACH (const char *const, warning, loaded->warnings) {
        ARENA_PUSH(&file->arena, file->warnings, arena_text(&file->arena, *warning));
    }
    return switch_to(document, file, &loaded->replay, error);
}

bool document_open_loaded(Document *document, const Loaded *loaded, Error *error)
{
    return switch_to_loaded(document, &(OpenFile){.level = 1}, loaded, error);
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

bool document_open(Document *document, const char *path, int level, Error *error)
{
    Arena arena = {0};
    Loaded loaded;
    if (!load_file(&arena, path, level, &loaded, error)) {
        arena_free(&arena);
        return false;
    }
    OpenFile file = {.level = level};
    file.source = arena_text(&file.arena, path);
    if (loaded.native && may_replace(document->folders, path) &&
        !is_made_puzzle(document->folders, path, &loaded.replay.scene)) {
        file.save_path = file.source;
    }
    const bool opened = switch_to_loaded(document, &file, &loaded, error);
    arena_free(&arena);
    if (opened && folder_holds(document->folders->unsaved, document->open.source)) {
        document->open.unsaved = autosave_adopt(&document->autosave, document->open.source);
    }
    return opened;
}

bool document_new(Document *document, Error *error)
{
    Arena arena = {0};
    const Replay landscape = {.scene = landscape_scene(&arena)};
    const bool begun = switch_to(document, &(OpenFile){.level = 1}, &landscape, error);
    arena_free(&arena);
    return begun;
}

bool document_start_again(Document *document, const Scene *scene, Error *error)
{
    OpenFile file = {.level = document->open.level};
    file.source = arena_text(&file.arena, document->open.source);
    return switch_to(document, &file, &(Replay){.scene = *scene}, error);
}

bool document_close(Document *document, Error *error)
{
    const bool kept =
        autosave_now(document, error) || FAIL_AT(error, "the drawing could not be kept");
    autosave_leave(&document->autosave,
                   document->open.world != NULL && !world_frame(document->open.world)->won);
    close_file(&document->open);
    return kept;
}

/* With no `path`, to a new file among the player's scenes. */
static bool save_to(Document *document, const char *path, const char *title, Error *error)
{
    OpenFile *open = &document->open;
    const char *folder = document->folders->scenes;
    if (path == NULL && !folder_make(folder, error)) {
        return false;
    }
    path = path != NULL ? path : path_unused(&open->arena, folder, title, ".json");

    Arena arena = {0};
    Scene scene = bake(document, &arena);
    scene.settings.title = title;
    const bool saved = save_scene(&scene, path, error);
    arena_free(&arena);
    if (saved) {
        notice_changes(document);
        autosave_discard(&document->autosave);
        open->save_path = path;
        open->unsaved = document->autosave_due = document->unsettled = false;
    }
    return saved;
}

bool document_save(Document *document, Error *error)
{
    return save_to(document, document->open.save_path, document_title(document), error);
}

bool document_save_as(Document *document, const char *title, Error *error)
{
    OpenFile *open = &document->open;
    const char *before = document_title(document);
    const bool same = before != NULL && strcmp(before, title) == 0 && open->save_path != NULL &&
                      folder_holds(document->folders->scenes, open->save_path);
    if (!save_to(document, same ? open->save_path : NULL, title, error)) {
        return false;
    }
    open->title = arena_text(&open->arena, title);
    return true;
}

bool document_advance(Document *document, double seconds, Error *error)
{
    notice_changes(document);
    document->since_autosave += seconds;
    if (document->autosave.task.pending) {
        const bool said = document->failing;
        const bool kept = autosave_collect(&document->autosave, false, error);
        document->failing = document->autosave.task.pending ? said : !kept;
        return kept || said || FAIL_AT(error, "This drawing is not being kept");
    }
    const bool settled = document->unsettled && world_is_at_rest(document->open.world);
    if ((document->autosave_due && document->since_autosave >= AUTOSAVE_SECONDS) || settled) {
        begin_autosave(document);
    }
    return true;
}

bool document_is_idle(const Document *document)
{
    return !document->autosave_due && !document->autosave.task.pending;
}

const char *document_title(const Document *document)
{
    const Settings *settings = &world_document(document->open.world)->settings;
    return document->open.title != NULL && !settings->puzzle.draft ? document->open.title
                                                                   : settings->title;
}
