/* What a page in a browser needs of the toy, beyond what a window does. */
#pragma once

#include "app/toy.h"
#include "formats/file.h"
#include "ui/widgets/widgets.h"

void toy_set_device(Toy *toy, Device device);

/* Works out the light at half the resolution, for a machine whose frames run late. */
void toy_set_coarse_light(Toy *toy, bool coarse);

/* After drawing: the text field that has the focus. */
TextFocus toy_text_focus(const Toy *toy);

void toy_notify(Toy *toy, const char *text, bool is_error);

/* Opens what a file of this name would hold. It has no file, so saving it replaces nothing. A
 * failure leaves the open scene in play. */
bool toy_open_bytes(Toy *toy, const char *name, Bytes bytes, Error *error);

/* The world as it stands, as a scene file's text. */
const char *toy_scene_text(Toy *toy, Arena *arena);

/* The page may be about to go: ends any gesture, and writes what the autosave lacks. */
void toy_keep_now(Toy *toy);

/* The file from which the open scene could be opened again, or NULL. */
const char *toy_kept_at(const Toy *toy, int *level);

/* Opens what toy_kept_at once named, or else the drawing that was last left unsaved. `path` may be
 * empty. False if there is neither. */
bool toy_resume(Toy *toy, const char *path, int level);
