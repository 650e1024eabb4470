/* Levels of the game Numpty Physics. Its two formats say the same things in different words, so
 * each reader only hands what it finds to a NumptyLevel, which turns the game's rules into
 * ordinary features of a scene. Errors and warnings begin with the place. */
#pragma once

#include "formats/file.h"
#include "scene/scene.h"

typedef struct {
    Arena *arena;
    Warnings *warnings;
    Error *error;
    size_t line, column; /* where the reader is, from 1 */
    Scene scene;
    Vec2Array points; /* of the stroke being read; on the heap */
    size_t point_total;
} NumptyLevel;

/* `text` is the reader's to change, and holds no NUL but the last. */
typedef bool NumptyReader(NumptyLevel *level, char *text);

NumptyReader nph_read, npsvg_read;

/* The reader for a file of this name, or NULL. */
NumptyReader *numpty_reader_for(const char *name);

/* A valid scene from the file `name`. */
bool numpty_load(Arena *arena, NumptyReader *reader, const char *name, Bytes text, Scene *scene,
                 Warnings *warnings, Error *error);

/* The number after a leading C or L of the file's name, or INFINITY: levels are in this order. */
double numpty_rank(const char *name);

/* The file's name without folder, rank or extension, and with spaces between its words. */
const char *numpty_shown_name(Arena *arena, const char *name);

/* The rest is for the readers. */

typedef enum {
    NUMPTY_TOKEN = 1 << 0,
    NUMPTY_GOAL = 1 << 1,
    NUMPTY_FIXED = 1 << 2,
    NUMPTY_SLEEPING = 1 << 3,
    NUMPTY_DECOR = 1 << 4,
    NUMPTY_ROPE = 1 << 5, /* one link of a chain, which its hinged ends already make it */
    NUMPTY_INTERACTIVE = 1 << 6
} NumptyFlag;

/* In the order of their bits. The text format uses each one's first letter. */
enum { NUMPTY_FLAG_COUNT = 7 };
extern const char *const NUMPTY_FLAG_NAMES[NUMPTY_FLAG_COUNT];

/* Warns that `what`, which the file spells as `text`, was skipped. */
void numpty_skip(NumptyLevel *level, const char *what, const char *text);

/* Steps over spaces, a comma and a number, or is false and stays put. */
bool numpty_scan_number(const char **text, double *number);
bool numpty_scan_pair(const char **text, Vec2 *pair);

void numpty_set_title(NumptyLevel *level, const char *text);
void numpty_set_author(NumptyLevel *level, const char *text);
void numpty_set_background(NumptyLevel *level, const char *text);

/* "x,y" in the game's units, perhaps after flags and a colon. */
void numpty_set_gravity(NumptyLevel *level, const char *text);

bool numpty_add_point(NumptyLevel *level, Vec2 point);

/* Makes a stroke of the points added since the last, of which there must be some. */
bool numpty_add_stroke(NumptyLevel *level, unsigned flags, Color color);
