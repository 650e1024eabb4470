/* What the toy is made of, for the files that make it up and for its tests. */
#pragma once

#include "app/catalog.h"
#include "app/compositor.h"
#include "app/export.h"
#include "app/toy.h"
#include "ui/screens/prompts.h"
#include "ui/screens/puzzle_form.h"
#include "ui/screens/question.h"
#include "ui/screens/share_prompt.h"

typedef enum { EXPORT_SCREENSHOT, EXPORT_GIF, EXPORT_PUZZLE, EXPORT_KINDS } ExportKind;

struct Toy {
    Ui *ui;
    Document document;
    Game game;
    Compositor compositor;
    unsigned world_drawn; /* the game's count of worlds at the last picture */
    Vec2 size;
    Device device;
    bool coarse_light;
    Export exports[EXPORT_KINDS];

    Catalog catalog;
    Tab last_tab;
    NamePrompt name_prompt;
    Question question;
    PuzzleForm puzzle_form;
    SharePrompt share_prompt;
    const char *recoverable; /* the drawing on offer, in `recovery_memory`; or NULL */
    Arena recovery_memory;
    double recovery_seconds; /* how long it has been */
    RequestArray answers;    /* from the screens, not yet served */

    bool busy;                 /* waiting for another thread */
    PlatformRequests platform; /* gathered since the last toy_advance */
    Arena copied;              /* holds `platform.copy` */
    Arena handed_over;         /* holds `platform.downloads` and `platform.link` */
    Arena scratch;             /* lasts a frame */
};

/* Whether a text field has the keyboard. */
static inline bool toy_is_typing(const Toy *toy)
{
    return toy->name_prompt.dialog.open || toy->puzzle_form.dialog.open || ui_is_typing(toy->ui);
}

/* Has the front end put this on the system's clipboard. */
void toy_copy(Toy *toy, const char *text);

/* The same for what the interface has copied, as a scene file's text. */
void toy_copy_selection(Toy *toy);

/* Does what the interface or a screen asked. A failure is shown in the window. */
void toy_serve(Toy *toy, Request request);

/* Puts the document's new world in play, shows its warnings, and offers back what was left. */
void toy_begin_play(Toy *toy, bool paused);

/* Makes a PNG the open scene's backdrop, as an edit. */
bool toy_set_backdrop(Toy *toy, const char *path, Error *error);

/* Opens a file. A failure leaves the open scene in play. */
bool toy_open(Toy *toy, SceneLocation location, bool paused, Error *error);

/* Says where an export that has ended went, or why it failed. Returns whether any is under way. */
bool toy_follow_exports(Toy *toy);
