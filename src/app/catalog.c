#include "app/catalog.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "app/game/friends.h"
#include "base/utf8.h"
#include "formats/load.h"
#include "formats/pictures.h"
#include "render/framing.h"
#include "ui/widgets/text_field.h"

enum { LONGEST_TITLE = 100 }; /* bytes: more than a card can show */
enum { LONGEST_HEADING = 64 };

static const char *short_copy(Arena *arena, const char *text)
{
    return text != NULL
               ? arena_format(arena, "%.*s", (int)utf8_whole_length(text, LONGEST_TITLE), text)
               : NULL;
}

static BrowserEntry *add(Catalog *catalog, SceneLocation location, const char *group,
                         const char *title)
{
    SceneBrowser *browser = &catalog->browser;
    ARENA_PUSH(&catalog->arena, catalog->locations, location);
    ARENA_PUSH(&catalog->arena, browser->entries,
               (BrowserEntry){.group = short_copy(&catalog->arena, group),
                              .title = short_copy(&catalog->arena, title)});
    return &browser->entries.items[browser->entries.count - 1];
}

/* The file is not read yet: its name stands in for its title until the thumbnail comes. */
static void add_file(Catalog *catalog, const char *path, const char *group)
{
    add(catalog, (SceneLocation){path, 1}, group, load_shown_name(&catalog->arena, path));
}

static bool is_level(const char *path)
{
    return !file_has_extension(path, ".json") && !load_is_drawing(path);
}

static void add_files(Catalog *catalog, Paths paths, const char *group)
{
    ARRAY_EACH (const char *const, path, paths) {
        if (!is_level(*path)) {
            add_file(catalog, *path, group);
        }
    }
}

/* The levels that are files by themselves, which is how a tutorial comes; or else each pack's
 * levels under its name. */
static void add_levels(Catalog *catalog, Paths paths, bool packs)
{
    Arena *arena = &catalog->arena;
    ARRAY_EACH (const char *const, path, paths) {
        if (!is_level(*path)) {
            continue;
        }
        LevelNames names = {0};
        Error ignored; /* it shows when the card is chosen */
        const bool is_pack = load_level_names(arena, *path, &names, &ignored) && names.count > 1;
        if (!is_pack && !packs) {
            add_file(catalog, *path, "Single levels");
        }
        for (size_t i = 0; is_pack && packs && i < names.count; i++) {
            add(catalog, (SceneLocation){*path, (int)i + 1}, load_shown_name(arena, *path),
                names.items[i]);
        }
    }
}

static void add_imported(Catalog *catalog, Paths paths)
{
    add_levels(catalog, paths, false);
    add_levels(catalog, paths, true);
}

/* These few small files are read at once, because their chapters decide where the cards lie. With
 * a `group`, they all go under that. */
static ChapterMap add_puzzles(Catalog *catalog, const char *folder, const Scores *scores,
                              const char *group)
{
    const Campaign campaign = campaign_read(&catalog->arena, folder, scores);
    for (size_t i = 0; i < campaign.puzzles.count; i++) {
        const ListedPuzzle *puzzle = &campaign.puzzles.items[i];
        const char *chapter = campaign.map.chapters.items[chapter_of(&campaign.map, i)].title;
        BrowserEntry *entry = add(catalog, (SceneLocation){puzzle->path, 1},
                                  group != NULL ? group : chapter, puzzle->title);
        entry->rated = true;
        entry->stars = puzzle->stars;
        entry->challenges = puzzle->challenges;
        entry->met = puzzle->met;
    }
    return campaign.map;
}

static void add_unsaved(Catalog *catalog, const char *folder, bool attempts)
{
    const Paths paths = folder_list_newest(&catalog->arena, folder);
    ARRAY_EACH (const char *const, path, paths) {
        struct stat status;
        struct tm local;
        char when[32];
        if (autosave_is_attempt(*path) == attempts && !autosave_in_use(*path) &&
            stat(*path, &status) == 0 && localtime_r(&status.st_mtime, &local) != NULL &&
            strftime(when, sizeof when, "%d %b, %H:%M", &local) > 0) {
            add(catalog, (SceneLocation){*path, 1},
                attempts ? "Earlier tries at puzzles" : "Left unsaved", when)
                ->dated = true;
        }
    }
}

static Paths installed_files(Arena *arena)
{
    Paths all = {0};
    const Folders folders = load_installed_folders(arena);
    ARRAY_EACH (const char *const, folder, folders) {
        const Paths paths = folder_list(arena, *folder);
        ARRAY_EACH (const char *const, path, paths) {
            ARENA_PUSH(arena, all, *path);
        }
    }
    return all;
}

bool catalog_go_to(Catalog *catalog, const char *folder, Error *error)
{
    char *whole = access(folder, R_OK | X_OK) == 0 ? realpath(folder, NULL) : NULL;
    if (whole == NULL) {
        return FAIL(error, "%s: cannot open: %s", folder, strerror(errno));
    }
    free(catalog->last_folder);
    catalog->last_folder = catalog->folder;
    catalog->folder = whole;
    return true;
}

/* Beside the open file if the player brought it from somewhere, and otherwise at home. */
static void choose_first_folder(Catalog *catalog, const ToyFolders *folders, const char *open)
{
    const bool brought = open != NULL && !folder_holds(folders->examples, open) &&
                         !folder_holds(folders->puzzles, open) &&
                         !folder_holds(folders->data, open);
    const char *const places[] = {brought ? file_folder(&catalog->arena, open) : NULL,
                                  getenv("HOME"), "/"};
    for (size_t i = 0; i < COUNT_OF(places) && catalog->folder == NULL; i++) {
        Error ignored;
        if (places[i] != NULL) {
            catalog_go_to(catalog, places[i], &ignored);
        }
    }
}

static bool is_picture(const char *path)
{
    return picture_is_named(path) && path_is_file(path);
}

/* As much of its end as a heading has room for. */
static const char *folder_heading(Arena *arena, const char *folder)
{
    const size_t length = strlen(folder);
    const char *end =
        length > LONGEST_HEADING ? strchr(folder + length - LONGEST_HEADING, '/') : NULL;
    return end != NULL ? arena_format(arena, "…%s", end) : folder;
}

/* Files go by their own names here, and a pack is one card, so that nothing need be read. */
static void add_folder(Catalog *catalog)
{
    Arena *arena = &catalog->arena;
    const char *folder = catalog->folder;
    const char *heading = folder_heading(arena, folder);
    if (strcmp(folder, "/") != 0) {
        add(catalog, (SceneLocation){file_folder(arena, folder), 1}, heading, "Up")->icon = ICON_UP;
    }
    const struct {
        Paths paths;
        const char *group;
        Icon icon;
    } lists[] = {
        {folder_list_if(arena, folder, path_is_folder), heading, ICON_OPEN},
        {folder_list(arena, folder), "Scenes, drawings and levels", ICON_NONE},
        {folder_list_if(arena, folder, is_picture), "Pictures, for a backdrop", ICON_NONE}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        ARRAY_EACH (const char *const, path, lists[i].paths) {
            add(catalog, (SceneLocation){*path, 1}, lists[i].group, file_leaf(*path))->icon =
                lists[i].icon;
        }
    }
}

/* The scene that is open, if it is listed, or else the first that has no stars. */
static size_t first_focus(const Catalog *catalog, SceneLocation open)
{
    const size_t count = catalog->locations.count;
    for (size_t i = 0; open.path != NULL && i < count; i++) {
        const SceneLocation location = catalog->locations.items[i];
        if (location.level == open.level && strcmp(location.path, open.path) == 0) {
            return i;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (catalog->browser.entries.items[i].stars == 0) {
            return i;
        }
    }
    return 0;
}

static void empty(Catalog *catalog)
{
    arena_free(&catalog->arena);
    catalog->browser = (SceneBrowser){.thumbnail_size = catalog->browser.thumbnail_size};
    memset(&catalog->locations, 0, sizeof catalog->locations);
    catalog->listing++;
}

void catalog_show(Catalog *catalog, Tab tab, const ToyFolders *folders, const Scores *scores,
                  SceneLocation open)
{
    empty(catalog);
    Arena *arena = &catalog->arena;
    SceneBrowser *browser = &catalog->browser;
    const Paths installed = installed_files(arena);
    browser->tabs[TAB_EXAMPLES] = "Examples";
    browser->tabs[TAB_PUZZLES] = "Puzzles";
    browser->tabs[TAB_OWN] = "Yours";
    browser->tabs[TAB_INSTALLED] = installed.count > 0 ? "Numpty Physics" : NULL;
    browser->tabs[TAB_FOLDERS] = catalog->has_folders ? "Folders" : NULL;
    browser->tab = tab;
    browser->when_empty = tab == TAB_OWN ? "What you save will be here." : "None are installed.";
    if (tab == TAB_EXAMPLES) {
        add_files(catalog, folder_list(arena, folders->examples), NULL);
    } else if (tab == TAB_PUZZLES) {
        browser->map = add_puzzles(catalog, folders->puzzles, scores, NULL);
    } else if (tab == TAB_OWN) {
        add_files(catalog, folder_list_newest(arena, folders->scenes), "Saved");
        add_imported(catalog, folder_list(arena, folders->scenes));
        add_puzzles(catalog, friends_folder(arena, folders), scores, "Friends' puzzles");
        add_unsaved(catalog, folders->unsaved, false);
        add_unsaved(catalog, folders->unsaved, true);
    } else if (tab == TAB_INSTALLED) {
        add_imported(catalog, installed);
    } else {
        choose_first_folder(catalog, folders, open.path);
        if (catalog->folder != NULL) {
            add_folder(catalog);
        }
        /* After going up, the focus is on the folder that was left. */
        open = catalog->last_folder != NULL ? (SceneLocation){catalog->last_folder, 1} : open;
    }
    scene_browser_show(browser, first_focus(catalog, open));
}

/* A picture is shown as the backdrop of an empty scene at noon. */
static bool load_for_thumbnail(Thumbnailer *job, Loaded *loaded)
{
    Error ignored;
    if (!picture_is_named(job->path)) {
        return load_file(&job->arena, job->path, job->level, loaded, &ignored);
    }
    *loaded = (Loaded){.replay.scene = scene_default()};
    Settings *settings = &loaded->replay.scene.settings;
    settings->hour = 12;
    return picture_embed(&job->arena, job->path, &settings->lit, &ignored);
}

static void make_thumbnail(void *context)
{
    Thumbnailer *job = context;
    Loaded loaded;
    if (!load_for_thumbnail(job, &loaded)) {
        return;
    }
    job->image = image_create(&job->arena, job->size);
    const Settings *settings = &loaded.replay.scene.settings;
    World *world = world_create(&loaded.replay.scene);
    Shot shot = framing_shot(world_frame(world), vec2(job->image.width, job->image.height));
    shot.shown = SHOT_FILLS;
    shot.wordless = true;
    job->title = settings->title;
    job->renderer = job->renderer != NULL ? job->renderer : renderer_create();
    renderer_draw(job->renderer, world_frame(world), &shot, &job->image);
    world_destroy(world);
}

static void collect_thumbnail(Catalog *catalog)
{
    Thumbnailer *job = &catalog->thumbnailer;
    if (job->listing == catalog->listing) {
        BrowserEntry *entry = &catalog->browser.entries.items[job->entry];
        entry->broken = job->image.pixels == NULL;
        if (!entry->broken) {
            const Image image = image_clone(&catalog->arena, &job->image);
            entry->thumbnail = ARENA_COPY(&catalog->arena, &image, 1);
        }
        if (job->title != NULL && job->title[0] != '\0' && catalog->browser.tab != TAB_FOLDERS) {
            const char *title = short_copy(&catalog->arena, job->title);
            entry->title =
                entry->dated ? arena_format(&catalog->arena, "%s, %s", title, entry->title) : title;
        }
    }
    arena_free(&job->arena);
    job->image = (Image){0};
    job->title = NULL;
}

static void start_thumbnail(Catalog *catalog)
{
    const SceneBrowser *browser = &catalog->browser;
    Thumbnailer *job = &catalog->thumbnailer;
    for (size_t i = browser->first_shown; i < browser->end_shown; i++) {
        const BrowserEntry *entry = &browser->entries.items[i];
        if (entry->thumbnail == NULL && !entry->broken && entry->icon == ICON_NONE) {
            job->entry = i;
            job->listing = catalog->listing;
            job->path = arena_text(&job->arena, catalog->locations.items[i].path);
            job->level = catalog->locations.items[i].level;
            job->size = browser->thumbnail_size;
            background_task_start(&job->task, make_thumbnail, job);
            return;
        }
    }
}

bool catalog_advance(Catalog *catalog)
{
    const SceneBrowser *browser = &catalog->browser;
    BackgroundTask *task = &catalog->thumbnailer.task;
    if (background_task_collect(task)) {
        collect_thumbnail(catalog);
    }
    if (!browser->open && browser->entries.count > 0) {
        empty(catalog);
    }
    if (!task->pending) {
        start_thumbnail(catalog);
    }
    /* A scene browser that has not been laid out yet cannot say what is in sight. */
    return task->pending || (browser->entries.count > 0 && browser->end_shown == 0);
}

void catalog_free(Catalog *catalog)
{
    Thumbnailer *job = &catalog->thumbnailer;
    background_task_wait(&job->task);
    renderer_destroy(job->renderer);
    arena_free(&job->arena);
    arena_free(&catalog->arena);
    free(catalog->folder);
    free(catalog->last_folder);
}
