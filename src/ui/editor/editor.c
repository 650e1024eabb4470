#include "ui/editor/editor.h"

#include "world/placement/bracing.h"

void editor_init(Editor *editor)
{
    *editor = (Editor){0};
    widgets_init(&editor->widgets);
    editor->viewport = (Viewport){.picture = editor->widgets.size, .density = 1, .zoom = 1};
    editor->pointer.at = vec2_scale(editor->viewport.picture, 0.5);
}

void editor_free(Editor *editor)
{
    widgets_free(&editor->widgets);
    arena_free(&editor->scratch);
    arena_free(&editor->notice.memory);
    arena_free(&editor->error.memory);
    plot_close(&editor->plot);
    ARRAY_FREE(editor->gesture.path);
    ARRAY_FREE(editor->gesture.ids);
    selection_free(&editor->selection);
}

bool editor_send(Editor *editor, Input input)
{
    Error error;
    const bool accepted =
        (input.kind != INPUT_EDIT || bracing_allow(editor->world, input.edit, &error)) &&
        world_input(editor->world, &input, &error);
    if (!accepted) {
        editor_notify(editor, error.message, false);
    }
    editor_show_present(editor);
    return accepted;
}

void editor_show_present(Editor *editor)
{
    editor->playback.ticks_back = 0;
    world_scrub(editor->world, 0);
}

void editor_notify(Editor *editor, const char *text, bool is_error)
{
    notice_post(is_error ? &editor->error : &editor->notice, text, is_error);
}
