/* The list of scenes: tabs of cards with thumbnails, under headings. It knows nothing of files. */
#pragma once

#include "ui/request.h"
#include "ui/screens/chapter_map.h"
#include "ui/widgets/scroll.h"

enum { BROWSER_TABS = 5 };

typedef struct {
    const char *group; /* neighbours with the same one share a heading; or NULL */
    const char *title;
    Icon icon;              /* a folder has one in place of a thumbnail, and a lower card */
    bool dated;             /* for the owner: the title is a date, to follow the scene's own */
    const Image *thumbnail; /* NULL until there is one */
    bool broken;            /* there will be none, because it cannot be read */
    bool rated;             /* it shows its stars, even if it has none */
    int stars;
    unsigned challenges, met; /* sets of them */
} BrowserEntry;

typedef struct {
    /* Set by the owner. */
    bool open;
    const char *tabs[BROWSER_TABS]; /* NULL hides one */
    size_t tab;
    ARRAY(BrowserEntry) entries;
    ChapterMap map; /* over the entries, which are its puzzles; or with no chapters */
    const char *when_empty;

    /* For the owner: the entries that are in sight, and the pixels that a thumbnail should have. */
    size_t first_shown, end_shown;
    Vec2 thumbnail_size;

    Scroll scroll;
    size_t focus; /* the entry that Enter opens */
    bool seeking; /* it is to be scrolled into sight */
} SceneBrowser;

/* Opens the scene browser on its entries, with this one in sight. */
void scene_browser_show(SceneBrowser *browser, size_t focus);

/* Answers REQUEST_SHOW_TAB, REQUEST_OPEN_ENTRY, REQUEST_NEW or REQUEST_PICK_FILE, or closes itself.
 */
void scene_browser_describe(SceneBrowser *browser, Widgets *widgets, RequestArray *answers);
