/* Fills the shelf from the folders. Thumbnails are made one at a time on another thread, and only
 * for the cards that are in sight. */
#pragma once

#include "app/errand.h"
#include "app/game.h"
#include "ui/shelf.h"

typedef enum { TAB_EXAMPLES, TAB_PUZZLES, TAB_OWN, TAB_INSTALLED } Tab;

/* One thumbnail in the making. */
typedef struct {
    Errand errand;
    Renderer *renderer;
    size_t entry;
    unsigned listing; /* which filling of the shelf that entry belongs to */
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
    Shelf shelf;
    ARRAY(Place) places; /* one for each entry */
    Arena arena;
    unsigned listing;
    Thumbnailer thumbnailer;
} Catalog;

/* Opens the shelf on a tab, read afresh, with the scene that is `open` in sight. */
void catalog_show(Catalog *catalog, Tab tab, const ToyFolders *folders, const Scores *scores,
                  Place open);

/* Call every frame. Returns whether thumbnails are still to come. */
bool catalog_advance(Catalog *catalog);

void catalog_free(Catalog *catalog);
