/* The map of chapters: a string of lanterns, each as bright as its puzzles are solved. */
#pragma once

#include "ui/widgets/widgets.h"

/* What there is to win, and how much of it is won. */
typedef struct {
    int puzzles, solved;
    int stars; /* earned */
    int challenges, met;
} Tally;

typedef struct {
    const char *title;
    size_t first; /* its first puzzle, counting through all the chapters */
    Tally tally;
} Chapter;

typedef struct {
    ARRAY(Chapter) chapters;
    Tally total;
} ChapterMap;

Color chapter_color(const ChapterMap *map, size_t chapter);

/* The one that holds this puzzle. There must be at least one. */
size_t chapter_of(const ChapterMap *map, size_t puzzle);

/* Draws the map at the top of `page`, with its sky across the window. `*chapter`
 * is marked; it returns true with the one that was clicked in its place. */
bool chapter_map_describe(const ChapterMap *map, Widgets *widgets, Box page, size_t *chapter);

/* The room that it takes at the top of the page. */
double chapter_map_height(const ChapterMap *map, const Widgets *widgets);

/* Its stars and its challenges, each out of all that there are, in a line. */
void tally_draw(const Tally *tally, Widgets *widgets, Vec2 at, Align align, Font font);

/* The diamond that stands for a challenge. */
void challenge_mark_draw(Widgets *widgets, Vec2 at, double radius, bool met);
