/* What goes to the system's clipboard. */
#include "app/internal.h"
#include "formats/save.h"

void toy_copy(Toy *toy, const char *text)
{
    arena_reset(&toy->copied);
    toy->platform.copy = arena_text(&toy->copied, text);
}

void toy_copy_selection(Toy *toy)
{
    const Settings *own = &world_document(game_world(&toy->game))->settings;
    Scene scene = scene_default();
    scene.settings.version = own->version;
    scene.settings.size = own->size;
    scene.settings.gravity = own->gravity;
    scene.items = *ui_copied(toy->ui);
    Arena arena = {0};
    toy_copy(toy, save_scene_text(&arena, &scene, NULL));
    arena_free(&arena);
}
