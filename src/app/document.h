/* The open scene: where it came from, where it is saved, and the keeping of what is not saved yet.
 * Whatever fails leaves it open and unchanged. */
#pragma once

#include "app/folders.h"
#include "app/keeper.h"
#include "app/watched_file.h"
#include "formats/load.h"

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
    WatchedFile on_disk;   /* what `save_path` held when it was last opened or saved */
    bool edited;           /* the player has changed it, or taken it back from the autosaves */
} OpenFile;

/* Zeroed but for its folders, it holds nothing until something is opened. It must not move. */
typedef struct {
    const ToyFolders *folders;
    OpenFile open;
    Keeper keeper;
    bool may_abandon; /* the player has been told that the drawing cannot be kept */
} Document;

/* Each of these gives the document a new world, once the old drawing is safely kept. A `path` of
 * "-" is standard input. document_start_again keeps the source of the open scene. */
bool document_open(Document *document, const char *path, int level, Error *error);
bool document_open_loaded(Document *document, const Loaded *loaded, Error *error); /* of no file */
bool document_new(Document *document, Error *error);
bool document_start_again(Document *document, const Scene *scene, Error *error);

/* Autosaves whatever is unsaved, now. */
bool document_keep(Document *document, Error *error);

/* The same, and then frees everything. False if the drawing could not be kept. */
bool document_close(Document *document, Error *error);

typedef enum {
    SAVE_PLAIN,   /* to its own file, or to a new one among the player's scenes if it has none */
    SAVE_REPLACE, /* the same, even if another program has changed that file */
    SAVE_BESIDE   /* to a new file, and its own is left as it is */
} SaveWay;

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_CONFLICT } SaveOutcome;

/* Once it is done, `open.save_path` names the file. A conflict means that the file has changed on
 * disk and nothing was written. Only a failure has an error. */
SaveOutcome document_save(Document *document, SaveWay way, Error *error);

/* Saves among the player's scenes under that title, replacing no file but the scene's own. */
SaveOutcome document_save_as(Document *document, const char *title, Error *error);

/* Call every frame: notices changes, and keeps them. */
KeepingNews document_advance(Document *document, double seconds, Error *error);

/* Whether document_advance has nothing left to do. */
bool document_is_idle(const Document *document);

/* What the player calls the scene, or NULL. */
const char *document_title(const Document *document);
