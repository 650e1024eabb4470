#include "ui/selection/scope.h"

#include "world/excerpt.h"

/* Hinges this near to each other, in px, are on one pin. */
static const double SAME_PIN = 2;

static Scope scope_through(Editor *editor, Joined how)
{
    const IdArray selected = selection_ids(editor);
    const IdArray strokes = excerpt_joined(&editor->scratch, editor->world, &selected, how);
    Scope scope = {.ids = selected};
    ARENA_DETACH(&editor->scratch, scope.ids);
    ARRAY_EACH (const Id, id, strokes) {
        if (!ids_hold(&selected, *id)) {
            ARENA_PUSH(&editor->scratch, scope.ids, *id);
        }
    }
    size_t pins = 0;
    bool together = true;
    ARRAY_EACH (const Joint, joint, world_frame(editor->world)->items.joints) {
        if (JOINT_KINDS[joint->kind].rigid &&
            ids_hold(&strokes, joint->a) != ids_hold(&strokes, joint->b)) {
            scope.pivot = pins++ == 0 ? joint->anchor_a : scope.pivot;
            together = together && vec2_distance(scope.pivot, joint->anchor_a) < SAME_PIN;
        }
    }
    scope.hinged = pins > 0 && together;
    return scope;
}

Scope scope_of_move(Editor *editor)
{
    return scope_through(editor, JOINED_RIGID);
}

Scope scope_of_handles(Editor *editor)
{
    const Joined narrower[] = {JOINED_WELDED, JOINED_HINGED};
    for (size_t i = 0; i < COUNT_OF(narrower); i++) {
        const Scope scope = scope_through(editor, narrower[i]);
        if (scope.hinged) {
            return scope;
        }
    }
    return scope_through(editor, JOINED_RIGID);
}
