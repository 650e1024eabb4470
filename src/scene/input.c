#include "scene/input.h"

Input input_clone(Arena *arena, const Input *input)
{
    Input copy = *input;
    copy.edit = NULL;
    copy.lantern = NULL;
    copy.items = (IdArray){0};
    if (input->kind == INPUT_EDIT) {
        const Edit edit = edit_clone(arena, input->edit);
        copy.edit = ARENA_COPY(arena, &edit, 1);
    } else if (input->kind == INPUT_TRANSFORM) {
        copy.items = input->items;
        ARENA_DETACH(arena, copy.items);
    } else if (input->kind == INPUT_LANTERN && input->lantern != NULL) {
        Lamp lantern = *input->lantern;
        lantern.name = NULL;
        copy.lantern = ARENA_COPY(arena, &lantern, 1);
    }
    return copy;
}
