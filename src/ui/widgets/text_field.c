#include "ui/widgets/text_field.h"

#include <string.h>

#include "base/utf8.h"

#define FONT_FIELD ((Font){WEIGHT_REGULAR, 15})

static size_t before_caret(const TextField *field)
{
    return field->caret > 0 ? utf8_whole_length(field->text, field->caret - 1) : 0;
}

/* Puts as much of `text` as fits in place of the selection, or else of the bytes `from` to `to`. */
static void replace(TextField *field, size_t from, size_t to, const char *text)
{
    if (field->selected) {
        from = 0;
        to = strlen(field->text);
    }
    const size_t tail = strlen(field->text + to) + 1;
    const size_t length = utf8_whole_length(text, TEXT_FIELD_BYTES - from - tail);
    memmove(field->text + from + length, field->text + to, tail);
    memcpy(field->text + from, text, length);
    field->caret = from + length;
    field->selected = false;
}

void text_field_set(TextField *field, const char *text)
{
    *field = (TextField){0};
    replace(field, 0, 0, text != NULL ? text : "");
    field->selected = true;
}

void text_field_type(TextField *field, const char *text)
{
    replace(field, field->caret, field->caret, text);
}

void text_field_backspace(TextField *field)
{
    replace(field, before_caret(field), field->caret, "");
}

static void move_caret(TextField *field, size_t caret)
{
    field->caret = caret;
    field->selected = false;
}

static void edit(TextField *field, const Widgets *widgets)
{
    const Event *event = widgets->event;
    if (event->kind == EVENT_TEXT) {
        field->composed[0] = '\0';
        text_field_type(field, event->text);
    } else if (event->kind == EVENT_COMPOSE) {
        memcpy(field->composed, event->text, sizeof field->composed);
    } else if (widgets_key(widgets, KEY_BACKSPACE)) {
        text_field_backspace(field);
    } else if (widgets_key(widgets, KEY_DELETE)) {
        replace(field, field->caret, utf8_next(field->text, field->caret), "");
    } else if (widgets_key(widgets, KEY_LEFT)) {
        move_caret(field, field->selected ? 0 : before_caret(field));
    } else if (widgets_key(widgets, KEY_RIGHT)) {
        move_caret(field,
                   field->selected ? strlen(field->text) : utf8_next(field->text, field->caret));
    } else if (widgets_key(widgets, KEY_HOME)) {
        move_caret(field, 0);
    } else if (widgets_key(widgets, KEY_END)) {
        move_caret(field, strlen(field->text));
    } else if (widgets_key(widgets, 'a') && (event->modifiers & MODIFIER_CTRL) != 0) {
        field->selected = true;
    }
}

/* The field as it is seen: with what an input method is composing in place, before the caret. */
typedef struct {
    const char *text;
    double composed_from, caret; /* in units from the left end */
} Shown;

static double offset_of(const Widgets *widgets, const char *text, size_t place)
{
    return fonts_caret(widgets->fonts, FONT_FIELD, text, place);
}

static Shown shown_of(const TextField *field, Widgets *widgets)
{
    const bool replaces = field->selected && field->composed[0] != '\0';
    const size_t before = replaces ? 0 : field->caret;
    const char *text = arena_format(&widgets->scratch, "%.*s%s%s", (int)before, field->text,
                                    field->composed, replaces ? "" : field->text + before);
    return (Shown){text, offset_of(widgets, text, before),
                   offset_of(widgets, text, before + strlen(field->composed))};
}

/* Where the text begins: further left than the box if the caret would be out of sight. */
static double text_left(Shown shown, Box inside)
{
    return lesser(inside.min.x + 4, inside.max.x - 6 - shown.caret);
}

static void place_caret(TextField *field, const Widgets *widgets, double offset)
{
    double least = INFINITY;
    for (size_t place = 0, last = SIZE_MAX; place != last;
         last = place, place = utf8_next(field->text, place)) {
        const double miss = fabs(offset_of(widgets, field->text, place) - offset);
        if (miss <= least) {
            least = miss;
            move_caret(field, place);
        }
    }
}

bool text_field_describe(TextField *field, Widgets *widgets, Box box, const char *blank,
                         bool focused)
{
    const Box inside = box_grow(box, -6);
    const bool clicked = widgets_clicked(widgets, box);
    if (clicked) {
        place_caret(field, widgets,
                    widgets->pointer.x - text_left(shown_of(field, widgets), inside));
    } else if (focused && widgets->event != NULL) {
        edit(field, widgets);
    } else if (!focused) {
        field->composed[0] = '\0';
    }

    widgets_fill(widgets, box, 8, color_with_alpha(THEME_LAMPBLACK, 0.7));
    widgets_border(widgets, box, 8, focused ? 2 : 1,
                   focused ? THEME_AMBER : color_with_alpha(COLOR_WHITE, 0.11));
    const Shown shown = shown_of(field, widgets);
    const Vec2 at = vec2(text_left(shown, inside), box_center(box).y);
    const bool composing = field->composed[0] != '\0';
    const bool empty = shown.text[0] == '\0';
    if (focused) {
        widgets->focus = (TextFocus){field->text, blank, widgets_box(widgets, box)};
    }
    widgets_clip(widgets, inside);
    if (focused && field->selected && !empty && !composing) {
        const double width = widgets_measure(widgets, FONT_FIELD, field->text);
        widgets_fill(widgets, box_at(at.x - 2, at.y - 11, width + 4, 22), 3,
                     color_with_alpha(THEME_AMBER, 0.3));
    } else if (focused) {
        widgets_fill(widgets, box_at(at.x + shown.caret, at.y - 9, 1.5, 18), 0, THEME_AMBER);
    }
    if (composing) {
        widgets_fill(widgets,
                     box_at(at.x + lesser(shown.composed_from, shown.caret), at.y + 9,
                            fabs(shown.caret - shown.composed_from), 1),
                     0, THEME_TEXT);
    }
    widgets_text(widgets, at, ALIGN_LEFT, FONT_FIELD,
                 empty ? color_with_alpha(THEME_LABEL, 0.6) : THEME_TEXT,
                 empty ? blank : shown.text);
    widgets_unclip(widgets);
    return clicked;
}
