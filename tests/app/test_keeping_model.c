/* Plays random runs in two windows, and holds the disk to the rule: whatever the player can see, or
 * can bring back with a restart, is there within about a second, and stays until the player chooses
 * otherwise. The model knows nothing of autosaves. It follows strokes by their colours, and looks
 * for them by opening every file and restarting it. */
#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "app/document.h"
#include "base/random.h"
#include "formats/load.h"
#include "formats/output.h"
#include "support/check.h"
#include "support/from_text.h"
#include "support/temporary_home.h"

enum { RUNS = 2000, STEPS = 24, WINDOWS = 2 };

/* Ink lands on the left half, and falls out of the right within a dozen ticks. */
static const char SCENE[] =
    "{'lampblack': 1, 'size': [100, 100], 'gravity': [0, 12000],"
    " 'strokes': [{'points': [[0, 100], [40, 100]], 'width': 30, 'fixed': true}]}";

static bool disk_is_full;

/* These two stand in for the C library's. The first is how the disk fills, and spares the test the
 * waiting. The second leaves background work to the one thread, so that a seed always repeats. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int fsync(int descriptor __attribute__((unused)))
{
    errno = ENOSPC;
    return disk_is_full ? -1 : 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
int pthread_create(pthread_t *thread __attribute__((unused)),
                   const pthread_attr_t *attributes __attribute__((unused)),
                   void *(*start)(void *)__attribute__((unused)),
                   void *argument __attribute__((unused)))
{
    return EAGAIN;
}

/* A bit for each stroke that was drawn in the run. It is also the stroke's colour. */
typedef uint32_t Strokes;

typedef struct {
    Document document;
    Strokes present; /* in its drawing now, whatever moment is on show */
    Strokes known;   /* that its player has had in this drawing */
} Window;

typedef struct {
    Arena arena;
    Random random;
    ToyFolders folders;
    const char *home, *shipped;
    Window windows[WINDOWS];
    int drawn;
    Strokes owed; /* they were promised, and no player has chosen to drop them */
    const char *story;
} Run;

typedef struct {
    int fallen_found, conflicts, refused_quits, pasts_shown;
} Tally;

static Tally tally;

static size_t pick(Run *run, size_t count)
{
    return random_below(&run->random, count);
}

static World *world_of(const Window *window)
{
    return window->document.open.world;
}

static Strokes strokes_of(const Items *items)
{
    Strokes strokes = 0;
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        strokes |= stroke->color & ~COLOR_BLACK;
    }
    return strokes;
}

static Strokes strokes_shown(const Window *window)
{
    return strokes_of(&world_document(world_of(window))->items);
}

static Paths all_files(Run *run)
{
    Paths paths = {0};
    const char *const folders[] = {run->home, run->folders.scenes, run->folders.unsaved};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const Paths listed = folder_list(&run->arena, folders[i]);
        ARRAY_EACH (const char *const, path, listed) {
            ARENA_PUSH(&run->arena, paths, *path);
        }
    }
    return paths;
}

/* What is in sight after opening the file and restarting. */
static Strokes strokes_in_file(Run *run, const char *path)
{
    Loaded loaded;
    Error error;
    require(load_file(&run->arena, path, 1, &loaded, &error), "%s: %s", run->story, error.message);
    tally.fallen_found += loaded.replay.scene.fallen.strokes.count > 0;
    World *world = world_create(&loaded.replay.scene);
    assert_true(world_input(world, &(Input){.kind = INPUT_RESTART}, &error));
    Strokes strokes = 0;
    const Frame *frame = world_frame(world);
    ARRAY_EACH (const FrameStroke, shown, frame->strokes) {
        if (box_contains(box_grow(settings_bounds(frame->settings), 10),
                         transform_apply(shown->transform, shown->stroke->points[0]))) {
            strokes |= shown->stroke->color & ~COLOR_BLACK;
        }
    }
    world_destroy(world);
    return strokes;
}

/* Each of the two drawings must be whole in some one file, and all that is owed in some file. */
static void check_disk(Run *run, Strokes present, Strokes shown)
{
    bool has_present = present == 0;
    bool has_shown = shown == 0;
    Strokes anywhere = 0;
    const Paths paths = all_files(run);
    ARRAY_EACH (const char *const, path, paths) {
        const Strokes found = strokes_in_file(run, *path);
        has_present = has_present || (present & ~found) == 0;
        has_shown = has_shown || (shown & ~found) == 0;
        anywhere |= found;
    }
    require(has_present, "%s: the drawing is in no file", run->story);
    require(has_shown, "%s: the moment on show is in no file", run->story);
    require((run->owed & ~anywhere) == 0, "%s: what was on the disk has gone", run->story);
    run->owed |= present;
}

/* The player has changed the drawing, and so chose to drop whatever went from it. */
static void follow_choice(Run *run, Window *window)
{
    const Strokes now = strokes_shown(window);
    run->owed &= ~(window->present & ~now);
    window->present = now;
    window->known |= now;
}

static void give(Run *run, Window *window, Input input)
{
    Error nothing_to_do;
    world_input(world_of(window), &input, &nothing_to_do);
    follow_choice(run, window);
}

static void draw(Run *run, Window *window)
{
    const int row = run->drawn / 5;
    const Vec2 at = {(pick(run, 2) == 0 ? 5 : 65) + 6.0 * (run->drawn % 5), 10 + 12.0 * row};
    Stroke stroke = stroke_default();
    stroke.id = world_next_id(world_of(window));
    stroke.points = &at;
    stroke.point_count = 1;
    stroke.width = 4;
    stroke.color = COLOR_BLACK | 1U << run->drawn++;
    give(run, window, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.put.strokes = {&stroke, 1, 1}}});
}

static void undo(Run *run, Window *window)
{
    give(run, window, (Input){.kind = pick(run, 4) > 0 ? INPUT_UNDO : INPUT_REDO});
}

static void restart(Run *run, Window *window)
{
    give(run, window, (Input){.kind = INPUT_RESTART});
}

/* For long enough, sometimes, that ink falls out; and sometimes only that it is out of sight. */
static void play(Run *run, Window *window)
{
    for (size_t ticks = 1 + pick(run, 16); ticks > 0; ticks--) {
        world_step(world_of(window));
    }
    follow_choice(run, window);
}

static void rewind_time(Run *run, Window *window)
{
    world_scrub(world_of(window), (uint32_t)pick(run, 4) * 8);
    tally.pasts_shown += (strokes_shown(window) & ~window->present) != 0;
}

static void wait_a_second(Run *run, Window *window)
{
    Error error;
    document_advance(&window->document, 0.5, &error);
    document_advance(&window->document, 0.5, &error);
    check_disk(run, disk_is_full ? 0 : window->present, disk_is_full ? 0 : strokes_shown(window));
}

static void save(Run *run, Window *window)
{
    Document *document = &window->document;
    Error error;
    SaveOutcome outcome = pick(run, 4) > 0 ? document_save(document, SAVE_PLAIN, &error)
                                           : document_save_as(document, "Name", &error);
    Strokes dropped = window->known;
    if (outcome == SAVE_CONFLICT && pick(run, 3) > 0) {
        tally.conflicts++;
        const bool replaces = pick(run, 2) == 0;
        dropped |= replaces ? strokes_in_file(run, document->open.save_path) : 0;
        outcome = document_save(document, replaces ? SAVE_REPLACE : SAVE_BESIDE, &error);
    }
    require(outcome != (disk_is_full ? SAVE_DONE : SAVE_FAILED), "%s: wrong outcome", run->story);
    if (outcome == SAVE_DONE) {
        run->owed &= ~(dropped & ~window->present);
        check_disk(run, window->present, strokes_shown(window));
    }
}

static void open_another(Run *run, Window *window)
{
    Paths paths = all_files(run);
    const char *mine = paths.items[0];
    ARENA_PUSH(&run->arena, paths, run->shipped);
    const char *path = pick(run, 2) == 0 ? mine : paths.items[pick(run, paths.count)];
    const bool was_open = world_of(window) != NULL;
    const Strokes shown = was_open ? strokes_shown(window) : 0;
    const bool was_warned = window->document.may_abandon;
    Error error;
    if (!document_open(&window->document, path, 1, &error)) {
        require(disk_is_full || access(path, F_OK) != 0, "%s: %s", run->story, error.message);
        return;
    }
    if (was_open && !(was_warned && disk_is_full)) {
        check_disk(run, window->present, shown);
    }
    window->present = window->known = strokes_shown(window);
}

static void quit(Run *run, Window *window)
{
    Error error;
    if (!document_keep(&window->document, &error)) {
        assert_true(disk_is_full);
        tally.refused_quits++;
        return;
    }
    const Strokes shown = strokes_shown(window);
    document_close(&window->document, &error);
    check_disk(run, window->present, shown);
}

/* Nothing more is written, and the system lets go of the locks. */
static void kill_window(Run *run, Window *window)
{
    OpenFile *open = &window->document.open;
    keeper_leave(&window->document.keeper, true);
    world_destroy(open->world);
    watched_file_free(&open->on_disk);
    arena_free(&open->arena);
    *window = (Window){.document.folders = &run->folders};
}

static void toggle_disk(Run *run __attribute__((unused)), Window *window __attribute__((unused)))
{
    disk_is_full = !disk_is_full;
}

static const struct {
    const char *name;
    void (*act)(Run *run, Window *window);
    size_t weight;
} ACTS[] = {{"open", open_another, 2},  {"draw", draw, 6},       {"play", play, 5},
            {"wait", wait_a_second, 4}, {"restart", restart, 1}, {"rewind", rewind_time, 4},
            {"undo", undo, 3},          {"save", save, 4},       {"disk", toggle_disk, 1},
            {"quit", quit, 1},          {"kill", kill_window, 1}};

static size_t pick_act(Run *run)
{
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(ACTS); i++) {
        total += ACTS[i].weight;
    }
    size_t act = 0;
    for (size_t left = pick(run, total); left >= ACTS[act].weight; act++) {
        left -= ACTS[act].weight;
    }
    return act;
}

/* Empties a folder, in which there must be only scenes and the markers of scenes. */
static void sweep(Run *run, const char *folder)
{
    DIR *listing = opendir(folder);
    require(listing != NULL, "%s is missing", folder);
    const char *stray = NULL;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *path = arena_format(&run->arena, "%s/%s", folder, entry->d_name);
        if (file_has_extension(path, ".open")) {
            const char *scene = arena_format(&run->arena, "%.*s", (int)strlen(path) - 5, path);
            stray = access(scene, F_OK) != 0 ? path : stray;
            unlink(path);
        }
        stray = file_has_extension(path, ".tmp") ? path : stray;
    }
    closedir(listing);
    require(stray == NULL, "%s: %s was left behind", run->story, stray);
    const Paths scenes = folder_list(&run->arena, folder);
    ARRAY_EACH (const char *const, path, scenes) {
        unlink(*path);
    }
}

static void put_scene(Run *run, const char *path)
{
    const char *text = json_from_text(&run->arena, SCENE);
    Error error;
    require(output_write_file(path, text, strlen(text), &error), "%s", error.message);
}

static void play_run(Run run, int seed)
{
    run.random = (Random){(uint64_t)seed};
    run.story = arena_format(&run.arena, "seed %d:", seed);
    put_scene(&run, arena_format(&run.arena, "%s/mine.json", run.home));
    for (size_t i = 0; i < WINDOWS; i++) {
        run.windows[i].document.folders = &run.folders;
    }
    size_t which = 0;
    for (int step = 0; step < STEPS; step++) {
        which = pick(&run, 4) == 0 ? (which + 1) % WINDOWS : which;
        Window *window = &run.windows[which];
        const size_t act = world_of(window) != NULL ? pick_act(&run) : 0;
        run.story = arena_format(&run.arena, "%s %s%zu", run.story, ACTS[act].name, which + 1);
        ACTS[act].act(&run, window);
    }
    disk_is_full = false;
    for (size_t i = 0; i < WINDOWS; i++) {
        kill_window(&run, &run.windows[i]);
    }
    check_disk(&run, 0, 0);
    sweep(&run, run.folders.scenes);
    sweep(&run, run.folders.unsaved);
    arena_free(&run.arena);
}

TEST(reopening_finds_all_that_was_promised)
{
    Arena arena = {0};
    Run run = {.home = temporary_home_make(&arena)};
    run.folders = folders_find(&arena, run.home);
    run.folders.examples = arena_format(&arena, "%s/examples", run.home);
    run.shipped = arena_format(&arena, "%s/opening.json", run.folders.examples);
    Error error;
    assert_true(folder_make(run.folders.examples, &error) &&
                folder_make(run.folders.scenes, &error) &&
                folder_make(run.folders.unsaved, &error));
    put_scene(&run, run.shipped);
    arena_free(&run.arena);
    for (int seed = 1; seed <= RUNS; seed++) {
        play_run(run, seed);
    }
    temporary_home_remove(run.home);
    arena_free(&arena);
    /* The runs did reach the hard cases. */
    assert_true(tally.fallen_found > 100 && tally.conflicts > 100);
    assert_true(tally.refused_quits > 20 && tally.pasts_shown > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(reopening_finds_all_that_was_promised)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
