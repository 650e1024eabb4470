/* Where a label's lines lie. It stays upright, whatever the stroke that carries it does. */
#pragma once

#include "canvas/fonts.h"
#include "world/frame.h"

/* From one line to the next, in ems. */
#define LABEL_LEADING 1.25

typedef ARRAY(const char *) LabelLines;

static inline Font label_font(const Label *label, double scale)
{
    return (Font){WEIGHT_SEMIBOLD, label->size * scale};
}

/* Its text, split at each line break, in `arena`. There is always at least one. */
LabelLines label_lines(Arena *arena, const Label *label);

/* The middle of one of `count` lines. */
Vec2 label_line_center(const Label *label, size_t index, size_t count);

/* What its text covers. */
Box label_box(Fonts *fonts, const Label *label);

/* The newest label within `reach` of a point, or NULL. */
const Label *pick_label(const Frame *frame, Fonts *fonts, Vec2 at, double reach);
