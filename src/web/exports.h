/* All that the page's JavaScript may call; page/core.js is the other side. There is one toy to a
 * page. Positions are canvas pixels. Text that is returned lasts until the next call, and NULL
 * stands for none. Nothing here calls back: after a frame, the page asks what is wanted of it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Emscripten exports what is marked as used. */
#define EXPORTED __attribute__((used, visibility("default")))

/* ---- front_end.c. Those that can fail return the message, or NULL if all went well. ---- */

EXPORTED const char *web_start(int unsaved_numbers); /* see ToyFolders */
EXPORTED bool web_resume(const char *path, int level);
EXPORTED const char *web_open(const char *name, const char *bytes, size_t size);
EXPORTED const char *web_open_link(const uint8_t *deflated, size_t size);
EXPORTED void web_open_path(const char *path);
EXPORTED const char *web_scene(void);
EXPORTED void web_notify(const char *text, bool is_error);
EXPORTED int web_file_limit(void);

EXPORTED void web_keep_now(void);
EXPORTED const char *web_kept_path(void);
EXPORTED int web_kept_level(void);

/* Adds the stars in another tab's progress file to this one's. False if either cannot be read. */
EXPORTED bool web_merge_progress(const char *bytes, size_t size, const char *into_path);

EXPORTED void web_resize(int width, int height, double density);
EXPORTED void web_set_device(bool touch, double left, double top, double right, double bottom);

/* What web_advance returns is a sum of these. */
enum { WANTS_FULL_SCREEN = 1, WANTS_FILE = 2, WANTS_PASTE = 4 };
EXPORTED unsigned web_advance(double seconds, bool audible);
EXPORTED const char *web_title(void);
EXPORTED const char *web_copied_text(void);
EXPORTED const char *web_download(size_t index);
EXPORTED const uint8_t *web_link(void);
EXPORTED size_t web_link_size(void);

/* The picture as bytes of red, green, blue and alpha; or NULL if it has not changed. */
EXPORTED const void *web_draw(bool hurried, double present);
EXPORTED bool web_is_idle(void);

/* After drawing: the focused text field's own text, what it shows if that is empty, and its left,
 * top, right and bottom. */
EXPORTED const char *web_field_text(void);
EXPORTED const char *web_field_blank(void);
EXPORTED const double *web_field_box(void);

/* The next `count` pairs of samples, and whether any sound is left to render. */
EXPORTED const float *web_sound(size_t count);
EXPORTED bool web_is_sounding(void);

/* ---- events.c. The names are those of the browser's own events, keys and buttons. ---- */

EXPORTED void web_pointer(const char *type, double x, double y, int button, int finger,
                          unsigned modifiers);
EXPORTED void web_wheel(double x, double y, double notches, unsigned modifiers);
EXPORTED void web_blur(void);
EXPORTED void web_paste(const char *text);
EXPORTED void web_set_field_text(const char *text);

/* The interface's number for a KeyboardEvent's `key` and `code`, or 0; and whether it is a
 * shortcut, which the browser should then leave alone. */
EXPORTED int web_key_number(const char *key, const char *code, unsigned modifiers);
EXPORTED bool web_is_shortcut(int key, unsigned modifiers);
EXPORTED void web_key(int key, bool down, bool repeat, unsigned modifiers);
