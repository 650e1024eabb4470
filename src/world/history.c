#include "world/history.h"

void history_init(History *history, const Scene *start)
{
    *history = (History){.start = *start};
    ARRAY_PUSH(history->revisions, (Revision){0});
    history->scene = history_scene_at(history, 0, &history->scene_memory);
}

void history_free(History *history)
{
    ARRAY_FREE(history->revisions);
    ARRAY_FREE(history->undone);
    arena_free(&history->scene_memory);
}

Scene history_scene_at(const History *history, size_t revision, Arena *arena)
{
    ARRAY(size_t) path = {0};
    for (size_t at = revision; at != 0; at = history->revisions.items[at].parent) {
        ARRAY_PUSH(path, at);
    }
    Scene scene = history->start;
    scene.items = items_share(arena, &history->start.items);
    while (path.count > 0) {
        edit_apply(arena, &scene, &history->revisions.items[path.items[--path.count]].edit);
    }
    ARRAY_FREE(path);
    return scene;
}

void history_go_to(History *history, size_t revision)
{
    if (revision == history->current) {
        return;
    }
    const Revision *next = &history->revisions.items[revision];
    if (revision != 0 && next->parent == history->current) {
        edit_apply(&history->scene_memory, &history->scene, &next->edit);
    } else {
        arena_reset(&history->scene_memory);
        history->scene = history_scene_at(history, revision, &history->scene_memory);
    }
    history->current = revision;
}

void history_offer_redo(History *history, size_t later)
{
    size_t at = later;
    for (; at > history->current; at = history->revisions.items[at].parent) {
        ARRAY_PUSH(history->undone, at);
    }
    if (at != history->current) {
        history->undone.count = 0;
    }
}

void history_add(History *history, Revision revision)
{
    ARRAY_PUSH(history->revisions, revision);
    history->undone.count = 0;
    history_go_to(history, history->revisions.count - 1);
}
