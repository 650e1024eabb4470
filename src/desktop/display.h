/* The window and its pixels. */
#pragma once

#include "base/box.h"
#include "base/error.h"
#include "base/image.h"

typedef struct Display Display;

/* A size of 0 picks one that suits the screen. Returns NULL if there is no screen. */
Display *display_open(int width, int height, Error *error);
void display_close(Display *display);

/* The pixels to draw in, at the window's present size. They keep their contents, and stay valid,
 * until events are next read after a resize. */
bool display_canvas(Display *display, Image *canvas, Error *error);

/* Shows what was drawn in the canvas. */
void display_present(Display *display);

/* After showing a picture: waits until the screen is ready for the next. False if there is no way
 * to tell, and the caller must keep time by itself. */
bool display_await_refresh(Display *display);

/* Of the screen that the window is on, or 0 if that is not known. */
double display_hertz(const Display *display);

/* How many pixels of the canvas make one step of the pointer. */
double display_density(const Display *display);

/* An input method lists its choices beside this part of the canvas. */
void display_place_input_method(Display *display, Box field);

void display_set_title(Display *display, const char *title);
void display_toggle_full_screen(Display *display);
