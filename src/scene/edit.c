#include "scene/edit.h"

const Pictures NO_PICTURES;

static IdArray sorted_copy(Arena *arena, IdArray ids)
{
    ARENA_DETACH(arena, ids);
    ids_sort(&ids);
    return ids;
}

/* `settings`, with its pictures and solution taken from `kept`. */
static Settings keeping(Settings settings, const Settings *kept)
{
    settings.dark = kept->dark;
    settings.lit = kept->lit;
    puzzle_share_answers(&settings.puzzle, &kept->puzzle);
    return settings;
}

void edit_apply(Arena *arena, Scene *scene, const Edit *edit)
{
    if (edit->erase.count > 0) {
        Arena scratch = {0};
        const IdArray gone = sorted_copy(&scratch, edit->erase);
        items_remove_if(&scene->items, item_goes_with, &gone);
        arena_free(&scratch);
    }
    items_merge(arena, &scene->items, &edit->put);
    if (edit->settings != NULL) {
        scene->settings = keeping(*edit->settings, &scene->settings);
    }
    if (edit->pictures != NULL) {
        scene->settings.dark = edit->pictures->dark;
        scene->settings.lit = edit->pictures->lit;
    }
}

Edit edit_inverse(Arena *arena, const Scene *scene, const Edit *edit)
{
    Edit inverse = {0};
    if (edit->erase.count > 0) {
        const IdArray gone = sorted_copy(arena, edit->erase);
        inverse.put = items_select(arena, &scene->items, item_goes_with, &gone);
    }
    Items replaced = {0};
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, &edit->put, kind) {
            const void *old = items_find(&scene->items, kind, item_id(item));
            if (old != NULL) {
                items_push(arena, &replaced, kind, old);
            } else {
                ARENA_PUSH(arena, inverse.erase, item_id(item));
            }
        }
    }
    items_merge(arena, &inverse.put, &replaced);
    inverse.settings = edit->settings != NULL ? ARENA_COPY(arena, &scene->settings, 1) : NULL;
    if (edit->pictures != NULL) {
        const Pictures before = {scene->settings.dark, scene->settings.lit};
        inverse.pictures = ARENA_COPY(arena, &before, 1);
    }
    return inverse;
}

Edit edit_clone(Arena *arena, const Edit *edit)
{
    Edit copy = {.erase = edit->erase, .put = items_clone(arena, &edit->put)};
    ARENA_DETACH(arena, copy.erase);
    if (edit->settings != NULL) {
        const Settings bare = keeping(*edit->settings, &(Settings){0});
        const Settings settings = settings_clone(arena, &bare);
        copy.settings = ARENA_COPY(arena, &settings, 1);
    }
    if (edit->pictures != NULL) {
        const Pictures pictures = {picture_clone(arena, &edit->pictures->dark),
                                   picture_clone(arena, &edit->pictures->lit)};
        copy.pictures = ARENA_COPY(arena, &pictures, 1);
    }
    return copy;
}
