/* The open scene: where it came from, where it is saved, and the keeping of what is not saved yet.
 * Whatever fails leaves it open and unchanged. */
#pragma once

#include "app/autosave.h"
#include "app/folders.h"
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
} Document;

/* Zeroed but for its folders, it holds nothing until something is opened. It must not move. */
typedef struct {
    const ToyFolders *folders;
    Document open;
    Autosave autosave;
    bool unkept;       /* there are changes that the autosave does not have */
    bool unsettled;    /* the autosave has them, but things were still moving */
    bool failing;      /* the last autosave failed, and that has been said */
    bool may_abandon;  /* the player has been told that the drawing cannot be kept */
    double since_kept; /* seconds */
} Desk;

/* Each of these puts a new world on the desk, once the old drawing is safely kept. A `path` of "-"
 * is standard input. desk_start_again keeps the source of the open scene. */
bool desk_open(Desk *desk, const char *path, int level, Error *error);
bool desk_new(Desk *desk, Error *error);
bool desk_start_again(Desk *desk, const Scene *scene, Error *error);

/* Keeps the drawing and frees everything. False if it could not be kept. */
bool desk_close(Desk *desk, Error *error);

/* Saves to the scene's own file; or, if it has none that may be replaced, to a new one among the
 * player's scenes. Either way `open.save_path` then names it. */
bool desk_save(Desk *desk, Error *error);

/* Saves among the player's scenes under that title, replacing no file but the scene's own. */
bool desk_save_as(Desk *desk, const char *title, Error *error);

/* Call every frame: notices changes, and keeps them. False when keeping first begins to fail. */
bool desk_advance(Desk *desk, double seconds, Error *error);

/* Whether desk_advance has nothing left to do. */
bool desk_is_idle(const Desk *desk);

/* What the player calls the scene, or NULL. */
const char *desk_title(const Desk *desk);
