/* Fills the scene browser from the folders. Thumbnails are made one at a time on another thread,
 * and only for the cards that are in sight. */
#pragma once

#include "app/background_task.h"
#include "app/game/game.h"
#include "ui/screens/scene_browser.h"

typedef enum { TAB_EXAMPLES, TAB_PUZZLES, TAB_OWN, TAB_INSTALLED, TAB_FOLDERS } Tab;

/* One thumbnail in the making. */
typedef struct {
    BackgroundTask task;
    Renderer *renderer;
    size_t entry;
    unsigned listing; /* which filling of the scene browser that entry belongs to */
    char *path;
    int level;
    Vec2 size;
    /* What came of it. */
    Arena arena;
    Image image; /* with no pixels if the file cannot be read */
    const char *title;
} Thumbnailer;

/* Zeroed, it is empty and closed. It must not move. */
typedef struct {
    SceneBrowser browser;
    ARRAY(SceneLocation) locations; /* one for each entry */
    Arena arena;
    unsigned listing;
    Thumbnailer thumbnailer;
    bool has_folders; /* set by the owner: there is a file system worth browsing */
    char *folder;     /* the one that TAB_FOLDERS shows, or NULL until it has shown one */
    char *last_folder;
} Catalog;

/* Opens the scene browser on a tab, read afresh, with the scene that is `open` in sight. */
void catalog_show(Catalog *catalog, Tab tab, const ToyFolders *folders, const Scores *scores,
                  SceneLocation open);

/* Makes this the folder that TAB_FOLDERS shows, if it can be read. */
bool catalog_go_to(Catalog *catalog, const char *folder, Error *error);

/* Call every frame. Returns whether thumbnails are still to come. */
bool catalog_advance(Catalog *catalog);

void catalog_free(Catalog *catalog);
