/* The lamp in the player's hand, which follows the pointer. */
#pragma once

#include "scene/settings.h"

typedef struct Editor Editor;

typedef enum { LANTERN_OUT, LANTERN_ROUND, LANTERN_FLASHLIGHT } LanternKind;

typedef struct {
    LanternKind kind;
    double direction;
    bool insists; /* the player has just changed it, and so takes over a replay or a rewind */
} Lantern;

Lantern lantern_at_start(const Settings *settings);

/* Lights it as `kind`, or puts it out if it is that already. */
void lantern_toggle(Lantern *lantern, LanternKind kind);
void lantern_aim(Lantern *lantern, double direction);

/* Whether the world's lantern is not yet as it should be, and the input that makes it so. */
bool lantern_is_stale(const Editor *editor);
void lantern_tick(Editor *editor);
