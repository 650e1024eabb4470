/* Fills the scene browser from the folders. Thumbnails are made one at a time on another thread,
 * and only for the cards that are in sight. */
#pragma once

#include "app/background_task.h"
#include "app/game.h"
#include "ui/screens/scene_browser.h"

typedef enum { TAB_EXAMPLES, TAB_PUZZLES, TAB_OWN, TAB_INSTALLED } Tab;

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
} Catalog;

/* Opens the scene browser on a tab, read afresh, with the scene that is `open` in sight. */
void catalog_show(Catalog *catalog, Tab tab, const ToyFolders *folders, const Scores *scores,
                  SceneLocation open);

/* Call every frame. Returns whether thumbnails are still to come. */
bool catalog_advance(Catalog *catalog);

void catalog_free(Catalog *catalog);
