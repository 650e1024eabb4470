#include "render/label_layout.h"

#include <string.h>

/* Text is measured at one size, so that labels of many sizes do not fill the cache of glyphs. */
static const double MEASURING_SIZE = 24;

LabelLines label_lines(Arena *arena, const Label *label)
{
    LabelLines lines = {0};
    for (const char *next = label->text;; next++) {
        const size_t length = strcspn(next, "\n");
        const size_t shown = length > 0 && next[length - 1] == '\r' ? length - 1 : length;
        ARENA_PUSH(arena, lines, arena_format(arena, "%.*s", (int)shown, next));
        next += length;
        if (*next == '\0') {
            return lines;
        }
    }
}

Vec2 label_line_center(const Label *label, size_t index, size_t count)
{
    const double from_middle = (double)index - (double)(count - 1) / 2;
    return vec2(label->at.x, label->at.y + from_middle * LABEL_LEADING * label->size);
}

Box label_box(Fonts *fonts, const Label *label)
{
    Arena arena = {0};
    const LabelLines lines = label_lines(&arena, label);
    const Font font = label_font(label, MEASURING_SIZE / label->size);
    Vec2 ems = {0, (double)lines.count * LABEL_LEADING};
    ARRAY_EACH (const char *const, line, lines) {
        ems.x = greater(ems.x, fonts_measure(fonts, font, *line) / MEASURING_SIZE);
    }
    arena_free(&arena);
    return (Box){vec2_along(label->at, ems, -label->size / 2),
                 vec2_along(label->at, ems, label->size / 2)};
}

const Label *pick_label(const Frame *frame, Fonts *fonts, Vec2 at, double reach)
{
    const Label *found = NULL;
    ARRAY_EACH (const Label, label, frame->items.labels) {
        found = box_contains(box_grow(label_box(fonts, label), reach), at) ? label : found;
    }
    return found;
}
