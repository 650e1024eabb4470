/* The whole toy but for its window: events in; pixels, sounds and files out. */
#pragma once

#include "app/folders.h"
#include "app/synth.h"
#include "base/image.h"
#include "ui/event.h"

typedef struct Toy Toy;

/* How the toy starts. */
typedef struct {
    const char *file;  /* NULL for the opening scene, "-" for standard input */
    int level;         /* of a pack, from 1 */
    int width, height; /* 0 for the default */
    bool paused;
} ToyOptions;

/* What the toy wants of its front end: a window, or a page in a browser. */
typedef struct {
    const char *title; /* valid until the toy is next called */
    Sounds sounds;
    bool toggle_full_screen, quit;
    bool typing;      /* text events are wanted */
    const char *copy; /* text for the system's clipboard, or NULL; valid as `title` is */
    bool paste;       /* the clipboard's text is wanted: answer with toy_paste, now or later */
    /* Only of a page. These too are valid as `title` is. */
    Paths downloads;  /* files that were just written, for the player to take away */
    const char *link; /* a file's text, to be copied as a link; or NULL */
    bool pick_file;
} PlatformRequests;

/* Returns NULL if the file cannot be opened. The folders must outlive the toy. */
Toy *toy_create(const ToyFolders *folders, const ToyOptions *options, Error *error);

/* Finishes what is being written and frees the toy. False if a drawing could not be kept. */
bool toy_destroy(Toy *toy, Error *error);

/* The canvas is new: of this size, and with this many pixels to a step of the pointer. */
void toy_resize(Toy *toy, int width, int height, double density);

void toy_on_event(Toy *toy, const Event *event);

/* The player has asked to close the window. `quit` is requested once the drawing is safely kept. */
void toy_ask_to_quit(Toy *toy);

/* A file was dropped on the window. A PNG becomes the backdrop. */
void toy_drop(Toy *toy, const char *path);

/* The clipboard's text. It need not have been asked for: in a browser a paste is an event. */
void toy_paste(Toy *toy, const char *text);

/* Lets `seconds` of wall time pass. */
PlatformRequests toy_advance(Toy *toy, double seconds);

/* Brings the canvas up to date, and returns whether that changed it. `present` is how many seconds
 * the last picture took to reach the screen. */
bool toy_draw(Toy *toy, const Image *canvas, double present);

/* After drawing: whether nothing will change until the next event. */
bool toy_is_idle(const Toy *toy);
