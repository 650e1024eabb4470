/* Things that come into the scene from outside the window. */
#include "ui/internal.h"
#include "world/excerpt.h"
#include "world/placement/copies.h"

/* Of the way down the view: high enough to be seen falling. */
static const double DROP_HEIGHT = 0.12;

Box ui_drop_area(const Ui *ui)
{
    const Editor *editor = &ui->editor;
    return box_common(viewport_shown(&editor->viewport), settings_bounds(editor_settings(editor)));
}

bool ui_drop(Ui *ui, const Items *items, Error *error)
{
    Editor *editor = &ui->editor;
    arena_reset(&editor->scratch);
    const Box area = ui_drop_area(ui);
    const Box bounds = excerpt_bounds(items);
    const Vec2 shift = {box_center(area).x - box_center(bounds).x,
                        lerp(area.min.y, area.max.y, DROP_HEIGHT) - bounds.min.y};
    const Placement plan = placement_of_copy(&editor->scratch, editor->world, items, shift);
    if (items_count(&plan.edit.put) == 0) {
        return FAIL(error, "there is no room for it");
    }
    editor_send(editor, (Input){INPUT_EDIT, .edit = &plan.edit});
    return true;
}
