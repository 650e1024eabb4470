#include "ui/widgets/screen_keyboard.h"

#include <ctype.h>
#include <string.h>

/* There is no Shift key: a sentence begins with a capital by itself. */
static bool wants_capital(const TextField *field)
{
    return field->selected || field->caret == 0 ||
           (field->caret >= 2 && strncmp(field->text + field->caret - 2, ". ", 2) == 0);
}

void screen_keyboard_describe(TextField *field, Widgets *widgets)
{
    static const char *const ROWS[] = {"1234567890\b", "qwertyuiop-", "asdfghjkl'?", "zxcvbnm,. "};
    const Vec2 pitch = {lesser(60, (widgets->size.x - 4) / 11), (KEYBOARD_HEIGHT - 12) / 4};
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
                text_field_backspace(field);
            } else {
                text_field_type(field, text);
            }
        }
    }
}
