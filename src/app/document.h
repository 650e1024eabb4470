/* The open scene: where it came from, where it is saved, and the keeping of what is not saved yet.
 * Whatever fails leaves it open and unchanged. */
#pragma once

#include "app/autosave.h"
#include "app/folders.h"
#include "formats/load.h"
#include "world/world.h"

typedef struct {
    World *world;
    Arena arena;
    const char *source; /* the file that it came from, or NULL */
    int level;
    const char *save_path; /* NULL until it has a file that saving may replace */
    const char *title;     /* the name that it was saved as, or NULL */
    Warnings warnings;     /* from reading it */
    Replay recorded;       /* only the length of what it plays by itself: its ticks and log count */
    size_t inputs_seen;    /* how much of the world's log has been looked through for changes */
    bool unsaved;
} OpenFile;

/* Zeroed but for its folders, it holds nothing until something is opened. It must not move. */
typedef struct {
    const ToyFolders *folders;
    OpenFile open;
    Autosave autosave;
    bool autosave_due;     /* there are changes that the autosave does not have */
    bool unsettled;        /* the autosave has them, but things were still moving */
    bool failing;          /* the last autosave failed, and that has been said */
    bool may_abandon;      /* the player has been told that the drawing cannot be kept */
    double since_autosave; /* seconds */
} Document;

/* Each of these gives the document a new world, once the old drawing is safely kept. A `path` of
 * "-" is standard input. document_start_again keeps the source of the open scene. */
bool document_open(Document *document, const char *path, int level, Error *error);
bool document_open_loaded(Document *document, const Loaded *loaded, Error *error); /* of no file */
bool document_new(Document *document, Error *error);
bool document_start_again(Document *document, const Scene *scene, Error *error);

/* Keeps the drawing and frees everything. False if it could not be kept. */
bool document_close(Document *document, Error *error);

/* Saves to the scene's own file; or, if it has none that may be replaced, to a new one among the
 * player's scenes. Either way `open.save_path` then names it. */
bool document_save(Document *document, Error *error);

/* Saves among the player's scenes under that title, replacing no file but the scene's own. */
bool document_save_as(Document *document, const char *title, Error *error);

/* Call every frame: notices changes, and keeps them. False when keeping first begins to fail. */
bool document_advance(Document *document, double seconds, Error *error);

/* Whether document_advance has nothing left to do. */
bool document_is_idle(const Document *document);

/* What the player calls the scene, or NULL. */
const char *document_title(const Document *document);
