#include "app/document.h"

#include <string.h>

#include "app/landscape.h"
#include "formats/save.h"
#include "scene/rules.h"

/* Restarting or handling a scene that came with the program makes nothing worth offering back. */
static bool is_change(const Document *document, InputKind kind)
{
    if (kind == INPUT_EDIT || kind == INPUT_UNDO || kind == INPUT_REDO || kind == INPUT_MOVE ||
        kind == INPUT_TRANSFORM || kind == INPUT_POUR || kind == INPUT_FILL || kind == INPUT_SOAK) {
        return true;
    }
    const bool players_own = document->open.edited || document->open.save_path != NULL;
    return players_own && kind != INPUT_GRAB && kind != INPUT_PULL && kind != INPUT_LANTERN &&
           kind != INPUT_DRIVE;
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
        if (is_change(document, now.log.items[i].input.kind)) {
            keeper_note_change(&document->keeper);
            open->edited = true;
            document->may_abandon = false;
        }
    }
    open->inputs_seen = now.log.count;
}

/* What is on the screen may be in no file once another program has replaced or deleted it. */
static void notice_file_change(Document *document)
{
    if (!document->keeper.unsaved && watched_file_compare(&document->open.on_disk) != FILE_SAME) {
        keeper_note_change(&document->keeper);
    }
}

bool document_keep(Document *document, Error *error)
{
    if (document->open.world == NULL) {
        return true;
    }
    notice_changes(document);
    notice_file_change(document);
    return keeper_flush(&document->keeper, document->open.world, document_title(document), error);
}

static void close_file(OpenFile *file)
{
    world_destroy(file->world);
    watched_file_free(&file->on_disk);
    arena_free(&file->arena);
    *file = (OpenFile){0};
}

/* An attempt at a puzzle is kept like any drawing, but whoever moves on does not want it back. */
static bool clear(Document *document, Error *error)
{
    if (!document_keep(document, error) && !document->may_abandon) {
        document->may_abandon = true;
        return FAIL_AT(error, "This drawing could not be kept, so it stays open. To leave it "
                              "behind, try once more");
    }
    const OpenFile *open = &document->open;
    keeper_leave(&document->keeper,
                 open->edited && !puzzle_rules_apply(&world_document(open->world)->settings));
    close_file(&document->open);
    document->may_abandon = false;
    return true;
}

/* Takes over `file`, which lacks only its world. */
static bool switch_to(Document *document, OpenFile *file, const Replay *replay, Error *error)
{
    file->world = world_create_replay(replay);
    file->recorded = (Replay){.log.count = replay->log.count, .ticks = replay->ticks};
    Keeper *keeper = &document->keeper;
    keeper->present.folder = keeper->past.folder = document->folders->unsaved;
    keeper->present.numbers = keeper->past.numbers = document->folders->unsaved_numbers;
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
    return !file_is_standard(path) && path_is_file(path) &&
           !folder_holds(folders->examples, path) && !folder_holds(folders->puzzles, path) &&
           !folder_holds(folders->unsaved, path);
}

/* Saving an attempt over a puzzle that the player has made would leave its pieces scattered. */
static bool is_made_puzzle(const ToyFolders *folders, const char *path, const Scene *scene)
{
    return folder_holds(folders->scenes, path) && puzzle_rules_apply(&scene->settings) &&
           rules_ink_judged(scene) == 0;
}

/* A kept drawing goes on in its file. If another toy has that, it needs one of its own. */
static void take_back(Document *document)
{
    document->open.edited = document->keeper.unsaved = true;
    if (!autosave_adopt(&document->keeper.present, document->open.source)) {
        keeper_note_change(&document->keeper);
    }
}

bool document_open(Document *document, const char *path, int level, Error *error)
{
    /* It may be this very drawing's autosave, which must be brought up to date to be read. */
    const bool was_kept = folder_holds(document->folders->unsaved, path);
    if (was_kept) {
        document_keep(document, error);
    }
    Arena arena = {0};
    Bytes bytes;
    Loaded loaded;
    if (!file_read(&arena, path, &bytes, error) ||
        !load_bytes(&arena, file_input_name(path), bytes.data, bytes.size, level, &loaded, error)) {
        arena_free(&arena);
        return false;
    }
    OpenFile file = {.level = level};
    file.source = arena_text(&file.arena, path);
    if (loaded.native && may_replace(document->folders, path) &&
        !is_made_puzzle(document->folders, path, &loaded.replay.scene)) {
        file.save_path = file.source;
        watched_file_set(&file.on_disk, path, bytes);
    }
    const bool opened = switch_to_loaded(document, &file, &loaded, error);
    arena_free(&arena);
    if (opened && was_kept) {
        take_back(document);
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
        document_keep(document, error) || FAIL_AT(error, "the drawing could not be kept");
    OpenFile *open = &document->open;
    keeper_leave(&document->keeper, open->edited && !world_frame(open->world)->won);
    close_file(open);
    return kept;
}

static bool write_scene(Document *document, const char *path, const char *title, Error *error)
{
    Arena arena = {0};
    Scene scene = world_bake(document->open.world, &arena);
    scene.settings.title = title;
    const char *text = save_scene_text(&arena, &scene, path);
    const bool written = save_text(text, path, error);
    if (written) {
        watched_file_set(&document->open.on_disk, path, (Bytes){text, strlen(text)});
        document->open.save_path = path;
    }
    arena_free(&arena);
    return written;
}

static SaveOutcome save_titled(Document *document, SaveWay way, const char *title, Error *error)
{
    OpenFile *open = &document->open;
    const char *path = way != SAVE_BESIDE ? open->save_path : NULL;
    if (path != NULL && way == SAVE_PLAIN && watched_file_compare(&open->on_disk) == FILE_CHANGED) {
        return SAVE_CONFLICT;
    }
    /* What is saved is what is shown. If that is the past, the present must be kept first. */
    const bool shows_past = world_scrubbed(open->world) > 0;
    if (shows_past) {
        keeper_note_change(&document->keeper);
        open->edited = true;
        if (!document_keep(document, error)) {
            return SAVE_FAILED;
        }
    }
    const char *folder = document->folders->scenes;
    if (path == NULL && !folder_make(folder, error)) {
        return SAVE_FAILED;
    }
    path = path != NULL ? path : path_unused(&open->arena, folder, title, ".json");
    if (!write_scene(document, path, title, error)) {
        return SAVE_FAILED;
    }
    notice_changes(document);
    if (!shows_past) {
        keeper_note_saved(&document->keeper);
    }
    return SAVE_DONE;
}

SaveOutcome document_save(Document *document, SaveWay way, Error *error)
{
    return save_titled(document, way, document_title(document), error);
}

SaveOutcome document_save_as(Document *document, const char *title, Error *error)
{
    OpenFile *open = &document->open;
    const char *before = document_title(document);
    const bool same = before != NULL && strcmp(before, title) == 0 && open->save_path != NULL &&
                      folder_holds(document->folders->scenes, open->save_path);
    const SaveOutcome outcome =
        save_titled(document, same ? SAVE_PLAIN : SAVE_BESIDE, title, error);
    if (outcome == SAVE_DONE) {
        open->title = arena_text(&open->arena, title);
    }
    return outcome;
}

KeepingNews document_advance(Document *document, double seconds, Error *error)
{
    notice_changes(document);
    if (!document->keeper.unsaved && watched_file_was_touched(&document->open.on_disk)) {
        notice_file_change(document);
    }
    const KeepingNews news = keeper_advance(&document->keeper, document->open.world,
                                            document_title(document), seconds, error);
    document->may_abandon = document->may_abandon && news != KEEPING_AGAIN;
    return news;
}

bool document_is_idle(const Document *document)
{
    return keeper_is_idle(&document->keeper);
}

const char *document_title(const Document *document)
{
    const Settings *settings = &world_document(document->open.world)->settings;
    return document->open.title != NULL && !settings->puzzle.draft ? document->open.title
                                                                   : settings->title;
}
