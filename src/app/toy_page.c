/* What a page in a browser needs of the toy, beyond what a window does. */
#include "app/toy_page.h"

#include "app/internal.h"
#include "app/sharing.h"
#include "formats/load.h"
#include "formats/save.h"

void toy_set_device(Toy *toy, Device device)
{
    toy->device = device;
    ui_set_device(toy->ui, device);
    compositor_forget(&toy->compositor);
}

void toy_set_coarse_light(Toy *toy, bool coarse)
{
    toy->coarse_light = coarse;
}

TextFocus toy_text_focus(const Toy *toy)
{
    return ui_text_focus(toy->ui);
}

void toy_notify(Toy *toy, const char *text, bool is_error)
{
    ui_notify(toy->ui, text, is_error);
}

bool toy_open_bytes(Toy *toy, const char *name, Bytes bytes, Error *error)
{
    Arena arena = {0};
    Loaded loaded;
    toy_on_event(toy, &(Event){.kind = EVENT_BLUR});
    const bool opened = load_bytes(&arena, name, bytes.data, bytes.size, 1, &loaded, error) &&
                        document_open_loaded(&toy->document, &loaded, error);
    arena_free(&arena);
    if (opened) {
        toy_begin_play(toy, false);
    }
    return opened;
}

const char *toy_scene_text(Toy *toy, Arena *arena)
{
    Scene scene = world_bake(game_world(&toy->game), arena);
    scene.settings.title = document_title(&toy->document);
    Error ignored; /* a picture too large to hold keeps its name */
    sharing_embed_pictures(arena, toy->document.folders->examples, &scene.settings, &ignored);
    return save_scene_text(arena, &scene, NULL);
}

void toy_keep_now(Toy *toy)
{
    Error error;
    toy_on_event(toy, &(Event){.kind = EVENT_BLUR});
    if (!document_keep(&toy->document, &error)) {
        error_prefix(&error, "This drawing is not being kept");
        ui_notify(toy->ui, error.message, true);
    }
}

const char *toy_kept_at(const Toy *toy, int *level)
{
    const Document *document = &toy->document;
    const char *own = document->keeper.present.path != NULL ? document->keeper.present.path
                                                            : document->open.save_path;
    *level = own != NULL ? 1 : document->open.level;
    return own != NULL ? own : document->open.source;
}

bool toy_resume(Toy *toy, const char *path, int level)
{
    Error ignored; /* another tab may have saved the drawing, or taken it up */
    if (path[0] != '\0' && !autosave_in_use(path) &&
        toy_open(toy, (SceneLocation){path, level}, false, &ignored)) {
        return true;
    }
    return toy->recoverable != NULL &&
           toy_open(toy, (SceneLocation){toy->recoverable, 1}, false, &ignored);
}
