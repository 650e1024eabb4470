/* What a draw list holds: written by draw_list.c and read by painter.c. */
#pragma once

#include "canvas/draw_list.h"
#include "canvas/pixels.h"

typedef struct {
    Vec2 at;
    Align align;
    Font font;
    Color color;
    const char *text;
} TextCommand;

typedef struct {
    Box box;
    double corner_radius;
    Image image;
} ImageCommand;

typedef struct {
    Vec2 center;
    double radius;
    Color color;
} GlowCommand;

typedef enum { DRAW_FIGURE, DRAW_TEXT, DRAW_IMAGE, DRAW_GLOW } DrawKind;

struct DrawCommand {
    DrawKind kind;
    Region region; /* all that it may touch, already clipped */
    union {
        Figure figure;
        TextCommand text;
        ImageCommand image;
        GlowCommand glow;
    };
};
