#include "ui/prompt_field.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

#define FONT_FIELD ((Font){WEIGHT_REGULAR, 15})

static size_t before_caret(const Field *field)
{
    return field->caret > 0 ? utf8_whole_length(field->text, field->caret - 1) : 0;
}

/* Puts as much of `text` as fits in place of the selection, or else of the bytes `from` to `to`. */
static void replace(Field *field, size_t from, size_t to, const char *text)
{
    if (field->selected) {
        from = 0;
        to = strlen(field->text);
    }
    const size_t tail = strlen(field->text + to) + 1;
    const size_t length = utf8_whole_length(text, FIELD_BYTES - from - tail);
    memmove(field->text + from + length, field->text + to, tail);
    memcpy(field->text + from, text, length);
    field->caret = from + length;
    field->selected = false;
}

void field_set(Field *field, const char *text)
{
    *field = (Field){0};
    replace(field, 0, 0, text != NULL ? text : "");
    field->selected = true;
}

static void type(Field *field, const char *text)
{
    replace(field, field->caret, field->caret, text);
}

static void rub_out(Field *field)
{
    replace(field, before_caret(field), field->caret, "");
}

static void move_caret(Field *field, size_t caret)
{
    field->caret = caret;
    field->selected = false;
}

static void edit(Field *field, const Widgets *widgets)
{
    const Event *event = widgets->event;
    if (event->kind == EVENT_TEXT) {
        type(field, event->text);
    } else if (widgets_key(widgets, KEY_BACKSPACE)) {
        rub_out(field);
    } else if (widgets_key(widgets, KEY_DELETE)) {
        replace(field, field->caret, utf8_next(field->text, field->caret), "");
    } else if (widgets_key(widgets, KEY_LEFT)) {
        move_caret(field, field->selected ? 0 : before_caret(field));
    } else if (widgets_key(widgets, KEY_RIGHT)) {
        move_caret(field,
                   field->selected ? strlen(field->text) : utf8_next(field->text, field->caret));
    } else if (widgets_key(widgets, KEY_HOME)) {
        move_caret(field, 0);
    } else if (widgets_key(widgets, 'a') && (event->modifiers & MODIFIER_CTRL) != 0) {
        field->selected = true;
    }
}

static double caret_offset(const Field *field, Widgets *widgets)
{
    return widgets_measure(widgets, FONT_FIELD,
                           arena_format(&widgets->scratch, "%.*s", (int)field->caret, field->text));
}

/* Where the text begins: further left than the box if the caret would be out of sight. */
static double text_left(const Field *field, Widgets *widgets, Box inside)
{
    return lesser(inside.min.x + 4, inside.max.x - 6 - caret_offset(field, widgets));
}

static void place_caret(Field *field, Widgets *widgets, double offset)
{
    move_caret(field, strlen(field->text));
    while (field->caret > 0 && caret_offset(field, widgets) > offset + FONT_FIELD.size / 4) {
        field->caret = before_caret(field);
    }
}

bool field_describe(Field *field, Widgets *widgets, Box box, const char *blank, bool focused)
{
    const Box inside = box_grow(box, -6);
    const bool clicked = widgets_clicked(widgets, box);
    if (clicked) {
        place_caret(field, widgets, widgets->pointer.x - text_left(field, widgets, inside));
    } else if (focused && widgets->event != NULL) {
        edit(field, widgets);
    }

    widgets_fill(widgets, box, 8, color_with_alpha(THEME_LAMPBLACK, 0.7));
    widgets_border(widgets, box, 8, focused ? 2 : 1,
                   focused ? THEME_AMBER : color_with_alpha(COLOR_WHITE, 0.11));
    const Vec2 at = vec2(text_left(field, widgets, inside), box_center(box).y);
    const bool empty = field->text[0] == '\0';
    draw_clip(&widgets->list, widgets_box(widgets, inside));
    if (focused && field->selected && !empty) {
        const double width = widgets_measure(widgets, FONT_FIELD, field->text);
        widgets_fill(widgets, box_at(at.x - 2, at.y - 11, width + 4, 22), 3,
                     color_with_alpha(THEME_AMBER, 0.3));
    } else if (focused) {
        widgets_fill(widgets, box_at(at.x + caret_offset(field, widgets), at.y - 9, 1.5, 18), 0,
                     THEME_AMBER);
    }
    widgets_text(widgets, at, ALIGN_LEFT, FONT_FIELD,
                 empty ? color_with_alpha(THEME_LABEL, 0.6) : THEME_TEXT,
                 empty ? blank : field->text);
    draw_unclip(&widgets->list);
    return clicked;
}

/* There is no Shift key: a sentence begins with a capital by itself. */
static bool wants_capital(const Field *field)
{
    return field->selected || field->caret == 0 ||
           (field->caret >= 2 && strncmp(field->text + field->caret - 2, ". ", 2) == 0);
}

void keyboard_describe(Field *field, Widgets *widgets)
{
    static const char *const ROWS[] = {"1234567890\b", "qwertyuiop-", "asdfghjkl'?", "zxcvbnm,. "};
    const Vec2 pitch = {60, (KEYBOARD_HEIGHT - 12) / 4};
    const double width = 11 * pitch.x + 4;
    const Vec2 corner = {(widgets->size.x - width) / 2, widgets->size.y - KEYBOARD_HEIGHT};
    widgets_panel(widgets, box_at(corner.x, corner.y, width, KEYBOARD_HEIGHT - 8));
    for (size_t row = 0; row < COUNT_OF(ROWS); row++) {
        for (size_t column = 0; ROWS[row][column] != '\0'; column++) {
            const char key = ROWS[row][column];
            const char text[] = {(char)(wants_capital(field) ? toupper(key) : key), '\0'};
            const Box box = box_at(corner.x + 4 + pitch.x * (double)column,
                                   corner.y + 4 + pitch.y * (double)row,
                                   (key == ' ' ? 2 : 1) * pitch.x - 4, pitch.y - 4);
            const char *label = key == '\b' ? "Delete" : (key == ' ' ? "Space" : text);
            if (!widgets_button(widgets, box, (ButtonLook){.label = label, .framed = true})) {
                continue;
            }
            if (key == '\b') {
                rub_out(field);
            } else {
                type(field, text);
            }
        }
    }
}
