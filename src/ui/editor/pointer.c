#include "ui/editor/pointer.h"

#include "scene/limits.h"
#include "ui/editor/editor.h"

/* In steps of the pointer. A finger hides what it points at. */
static const double MOUSE_REACH = 10;
static const double FINGER_REACH = 18;

Vec2 pointer_in_scene(const Editor *editor)
{
    const double limit = LIMIT_COORDINATE / 2.0;
    const Vec2 at = camera_to_scene(viewport_camera(&editor->viewport), editor->pointer.at);
    return vec2(clamp(at.x, -limit, limit), clamp(at.y, -limit, limit));
}

double pointer_step(const Editor *editor)
{
    return editor->viewport.density / viewport_camera(&editor->viewport).scale;
}

double pointer_reach(const Editor *editor)
{
    return pointer_step(editor) * (editor->pointer.is_finger ? FINGER_REACH : MOUSE_REACH);
}

bool pointer_awaits_double_click(const Editor *editor)
{
    const Pointer *pointer = &editor->pointer;
    return editor->widgets.seconds < greater(pointer->panel_rests_at, pointer->item_rests_at);
}
