/* Flat, anti-aliased shapes and text to paint over a picture, in order, in its pixels. Points and
 * text are copied in. Lines have round caps and joins; angles are degrees. A shape costs only
 * what shows of it, however large it is, and one with a number that is not finite is left out. */
#pragma once

#include "base/box.h"
#include "base/image.h"
#include "canvas/figure.h"
#include "canvas/fonts.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct DrawCommand DrawCommand;

/* A zeroed list is empty. */
typedef struct {
    ARRAY(DrawCommand) commands;
    Arena memory;
    uint64_t hash; /* of all that was drawn: equal hashes mean an equal picture */
    Box clip;
    bool clipped;
} DrawList;

/* Empties the list and keeps its memory. */
void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

void draw_line(DrawList *list, Vec2 from, Vec2 to, double width, Color color);
void draw_polyline(DrawList *list, const Vec2 *points, size_t count, double width, Color color);
void draw_dashes(DrawList *list, const Vec2 *points, size_t count, double width, double dash,
                 double gap, Color color);

/* Filled by non-zero winding. */
void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color);

void draw_disc(DrawList *list, Vec2 center, double radius, Color color);
void draw_ring(DrawList *list, Vec2 center, double radius, double width, Color color);
void draw_arc(DrawList *list, Vec2 center, double radius, double start, double sweep, double width,
              Color color);
void draw_box(DrawList *list, Box box, double corner_radius, Color color);

/* The border lies just inside the box. */
void draw_border(DrawList *list, Box box, double corner_radius, double width, Color color);

/* The general shape, of which those above are the common cases. */
void draw_figure(DrawList *list, const Figure *figure);

/* `color` at the centre, fading as a cube to nothing at `radius`. */
void draw_glow(DrawList *list, Vec2 center, double radius, Color color);

/* One line of UTF-8. `at.y` is the middle of the capital letters. */
void draw_text(DrawList *list, Vec2 at, Align align, Font font, Color color, const char *text);

/* Scaled to fill `box`. The pixels are not copied, and must not change while they are in use. */
void draw_image(DrawList *list, Box box, double corner_radius, const Image *image);

/* Later commands touch nothing outside `box`, until draw_unclip. */
void draw_clip(DrawList *list, Box box);
void draw_unclip(DrawList *list);
