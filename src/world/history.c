#include "world/history.h"

#include "scene/rules.h"

void history_init(History *history, const Scene *start)
{
    *history = (History){.start = *start, .scene = *start};
    ARRAY_PUSH(history->revisions, (Revision){0});
    history->scene.items = scene_all_items(&history->scene_memory, start);
    history->scene.fallen = (Items){0};
    history->scene.goals_reached = 0;
    /* Among the items, fallen ink is counted by itself. */
    Puzzle *puzzle = &history->scene.settings.puzzle;
    puzzle->spent = greater(puzzle->spent - rules_ink_in(&start->fallen, true), 0);
}

void history_free(History *history)
{
    ARRAY_FREE(history->revisions);
    ARRAY_FREE(history->undone);
    ARRAY_FREE(history->inverses);
    arena_free(&history->inverse_memory);
    arena_free(&history->scene_memory);
}

size_t history_bytes(const History *history)
{
    return history->revisions.capacity * sizeof(Revision) +
           history->inverses.capacity * sizeof(Inverse) + arena_bytes(&history->inverse_memory);
}

Scene history_parent_scene(const History *history, Arena *arena)
{
    Scene scene = history->scene;
    scene.items = items_share(arena, &scene.items);
    edit_apply(arena, &scene, &history->inverses.items[history->inverses.count - 1].edit);
    return scene;
}

static void step_back(History *history)
{
    const Inverse *inverse = &history->inverses.items[--history->inverses.count];
    edit_apply(&history->scene_memory, &history->scene, &inverse->edit);
    arena_rewind(&history->inverse_memory, inverse->mark);
    history->current = history_current(history)->parent;
}

static void step_forward(History *history, size_t child)
{
    const Edit *edit = &history->revisions.items[child].edit;
    Inverse inverse = {.mark = history->inverse_memory};
    inverse.edit = edit_inverse(&history->inverse_memory, &history->scene, edit);
    ARRAY_PUSH(history->inverses, inverse);
    edit_apply(&history->scene_memory, &history->scene, edit);
    history->current = child;
}

void history_go_to(History *history, size_t revision)
{
    /* A parent is older than its child, so climbing from the newer of the two makes them meet. */
    ARRAY(size_t) descent = {0};
    for (size_t at = revision; at != history->current;) {
        if (at > history->current) {
            ARRAY_PUSH(descent, at);
            at = history->revisions.items[at].parent;
        } else {
            step_back(history);
        }
    }
    while (descent.count > 0) {
        step_forward(history, descent.items[--descent.count]);
    }
    ARRAY_FREE(descent);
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
