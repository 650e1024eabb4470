/* Decides when a drawing is autosaved. Whatever the player can see, or can bring back with a
 * restart, is on disk within about a second, and a write that fails is tried again. */
#pragma once

#include "app/autosave.h"
#include "world/world.h"

/* Give both autosaves a folder and zero the rest. It must not move while in use. */
typedef struct {
    Autosave present;
    Autosave past;  /* a moment that is on show, if it holds something that the present lacks */
    bool unsaved;   /* the present differs from the scene's own file, or there is none */
    bool due;       /* there are changes that the autosaves do not have */
    bool unsettled; /* they have them, but things were still moving */
    bool failing;   /* the last try failed */
    bool wants_past;
    uint32_t scrubbed; /* how far back the moment on show was when it was last looked at */
    double since_try;  /* seconds */
} Keeper;

typedef enum { KEEPING_AS_BEFORE, KEEPING_FAILS, KEEPING_AGAIN } KeepingNews;

void keeper_note_change(Keeper *keeper);

/* The present is now in the scene's own file, so its autosave goes. */
void keeper_note_saved(Keeper *keeper);

/* Call every frame. There is an error only with KEEPING_FAILS, which is said once. */
KeepingNews keeper_advance(Keeper *keeper, World *world, const char *title, double seconds,
                           Error *error);

/* Writes whatever is unsaved as it now stands, and waits for that. */
bool keeper_flush(Keeper *keeper, World *world, const char *title, Error *error);

/* Ends the keeping of one drawing. Its files stay, to be offered back or only to be listed. */
void keeper_leave(Keeper *keeper, bool offer);

bool keeper_is_writing(const Keeper *keeper);

/* Whether keeper_advance has nothing left to do. */
bool keeper_is_idle(const Keeper *keeper);
