#include "ui/editor/typing.h"

#include <string.h>

#include "ui/editor/editor.h"
#include "ui/widgets/screen_keyboard.h"

static const double LEAST_WIDTH = 170;
static const double PADDING = 4;

void typing_begin(Editor *editor, const Label *label)
{
    if (label->text != NULL && strlen(label->text) >= TEXT_FIELD_BYTES) {
        editor_notify(
            editor, "This label is too long to change here. Change it in the scene's file.", false);
        return;
    }
    editor->typing = (Typing){.open = true, .label = *label, .blank = "Type a label"};
    text_field_set(&editor->typing.field, label->text);
    editor->typing.label.text = editor->typing.label.name = NULL;
}

void typing_ask(Editor *editor, Vec2 at, const char *text, const char *blank,
                void (*accept)(Editor *editor, const char *text))
{
    editor->typing = (Typing){.open = true, .blank = blank, .accept = accept};
    editor->typing.label.at =
        camera_to_scene(viewport_camera(&editor->viewport), widgets_point(&editor->widgets, at));
    text_field_set(&editor->typing.field, text);
}

void typing_keep(Editor *editor)
{
    if (!editor->typing.open || editor->typing.accept != NULL) {
        return;
    }
    const char *text = editor->typing.field.text;
    const Label *old =
        ARRAY_FIND_ID(world_frame(editor->world)->items.labels, editor->typing.label.id);
    Label label = old != NULL ? *old : editor->typing.label;
    label.id = old != NULL ? old->id : world_next_id(editor->world);
    label.text = text;
    const bool blank = text[strspn(text, " ")] == '\0';
    if (old != NULL ? strcmp(old->text, text) != 0 : !blank) {
        const Edit edit =
            blank ? (Edit){.erase = {&label.id, 1, 1}} : (Edit){.put.labels = {&label, 1, 1}};
        editor_send(editor, (Input){.kind = INPUT_EDIT, .edit = &edit});
        editor->typing.label.id = label.id;
    }
}

/* Over the label, but inside the window and above `bottom`. */
static Box panel_box(Editor *editor, double bottom)
{
    Widgets *widgets = &editor->widgets;
    const Label *label = &editor->typing.label;
    const Camera camera = viewport_camera(&editor->viewport);
    const Vec2 at = widgets_units(widgets, camera_to_pixels(camera, label->at));
    const Font font = {WEIGHT_SEMIBOLD, greater(label->size * camera.scale / widgets->scale, 15)};
    const double wanted = widgets_measure(widgets, font, editor->typing.field.text) + 80;
    const Vec2 size = {lesser(greater(wanted, LEAST_WIDTH), widgets->size.x - 2 * PADDING),
                       WIDGET_SIDE + 2 * PADDING};
    return box_at(clamp(at.x - size.x / 2, PADDING, widgets->size.x - size.x - PADDING),
                  clamp(at.y - size.y / 2, PADDING, bottom - size.y - PADDING), size.x, size.y);
}

void typing_describe(Editor *editor)
{
    Typing *typing = &editor->typing;
    Widgets *widgets = &editor->widgets;
    if (!typing->open) {
        return;
    }
    const bool keyboard = editor->pointer.is_finger && !widgets->device.is_page;
    bool done = widgets_scrim(widgets, 0) || widgets_key(widgets, KEY_ENTER);
    const Box panel = panel_box(editor, widgets->size.y - (keyboard ? KEYBOARD_HEIGHT : 0));
    widgets_sheer_panel(widgets, panel, 1);
    const Box inside = box_grow(panel, -PADDING);
    const Box tick = {{inside.max.x - WIDGET_SIDE, inside.min.y}, inside.max};
    text_field_describe(&typing->field, widgets, (Box){inside.min, {tick.min.x - 2, tick.max.y}},
                        typing->blank, true);
    done = widgets_button(widgets, tick, (ButtonLook){.icon = ICON_CHECK}) || done;
    if (keyboard) {
        screen_keyboard_describe(&typing->field, widgets);
    }
    if (done && typing->accept != NULL) {
        typing->accept(editor, typing->field.text);
    } else if (done) {
        typing_keep(editor);
    }
    typing->open = !done && !widgets_key(widgets, KEY_ESCAPE);
}
