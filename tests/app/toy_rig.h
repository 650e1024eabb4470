/* Plays the whole toy with no display, as a player would: by what the screen says. */
#pragma once

#include "app/internal.h"
#include "support/check.h"

typedef struct {
    Arena arena;
    const char *home; /* holds the shipped folders too, and goes when the test ends */
    ToyFolders folders;
    Toy *toy;
    int chimes, impacts; /* frames in which each was heard */
} ToyRig;

/* A rig that ships an opening scene with a floor at y = 600 and a lamp at (640, 100). */
int toy_rig_set_up(void **state);
int toy_rig_tear_down(void **state);

#define TOY_TEST(name) cmocka_unit_test_setup_teardown(name, toy_rig_set_up, toy_rig_tear_down)

/* Writes JSON given with single quotes, and returns the file's path. */
const char *rig_write(ToyRig *rig, const char *folder, const char *name, const char *text);

const char *rig_path(ToyRig *rig, const char *folder, const char *name);
const char *rig_read(ToyRig *rig, const char *path);
Scene rig_load(ToyRig *rig, const char *path);

/* Starts a toy at 1280 by 720, on `file` or for NULL the opening scene; and ends it. */
void rig_start(ToyRig *rig, const char *file, bool paused);
void rig_quit(ToyRig *rig);

void rig_run(ToyRig *rig, double seconds);

/* Runs until the other threads have nothing left to do. */
void rig_finish_work(ToyRig *rig);

void rig_drag(ToyRig *rig, Vec2 from, Vec2 to);
void rig_key(ToyRig *rig, int key, unsigned modifiers);
void rig_type(ToyRig *rig, const char *text);
void rig_ask(ToyRig *rig, RequestKind kind);

/* Whether the interface has a line with this text in it. */
bool rig_shows(ToyRig *rig, const char *text);

/* Clicks, or touches, the last drawn line that is exactly `text`. */
void rig_click(ToyRig *rig, const char *text);
void rig_touch(ToyRig *rig, const char *text);
void rig_click_if_shown(ToyRig *rig, const char *text);

/* How many strokes the world in play has. */
size_t rig_strokes(ToyRig *rig);
