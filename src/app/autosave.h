/* Keeps drawings that have not been saved, one file each, until they are.
 *
 * Beside a kept file there may be a marker. A running toy holds a lock on the marker of its own
 * drawing, and the system lets go of that lock however the toy ends. So a locked marker means
 * "in use", an unlocked one "offer this back", and none "it is only in the list". Of those last,
 * the oldest make way for new ones. */
#pragma once

#include "app/background_task.h"
#include "base/error.h"
#include "scene/scene.h"

/* Give it a folder and zero the rest. It must not move while in use. */
typedef struct {
    const char *folder;
    int numbers; /* those in its files' names begin after this */
    char *path;  /* NULL until the drawing has a file */
    int marker;  /* open and locked while there is a path */

    BackgroundTask task;
    bool writing; /* begun, and not yet finished */
    Arena arena;
    Scene scene;
    bool written;
    Error error;
} Autosave;

/* Begins to write a copy of the scene, on another thread. Finish the last write first. */
void autosave_begin(Autosave *autosave, const Scene *scene);

/* Whether finishing would have to wait. */
bool autosave_is_busy(Autosave *autosave);

/* Waits for the write that was begun, if one was. False if it failed. */
bool autosave_finish(Autosave *autosave, Error *error);

/* These end the keeping of one drawing, so that the next write goes to a new file. The first
 * leaves its file, to be offered back or not; the second deletes it. */
void autosave_leave(Autosave *autosave, bool offer);
void autosave_discard(Autosave *autosave);

/* Whether something else has deleted or moved its file. Finish the last write first. */
bool autosave_was_removed(const Autosave *autosave);

/* Goes on keeping a drawing in the file that it was left in. False if another toy has it. */
bool autosave_adopt(Autosave *autosave, const char *path);

/* Whether a running toy, this one included, is keeping its drawing in that file. */
bool autosave_in_use(const char *path);

/* Whether a kept file is of a try at a puzzle. There are many, and they matter less. */
bool autosave_is_attempt(const char *path);

/* The newest drawing that waits to be offered back, or NULL. */
const char *autosave_recoverable(Arena *arena, const char *folder);

/* None of those that wait will be offered again. Their files stay. */
void autosave_decline(const char *folder);
