/* Writes JSON that is pleasant to read and to diff, from tables of fields: a line for each item,
 * defaults left out, and every number in the fewest digits that read back as the same. Jansson's
 * own writer can do none of the three. */
#pragma once

#include <locale.h>

#include "base/id.h"
#include "base/vec2.h"
#include "formats/json/field.h"

typedef enum { LAYOUT_LINES, LAYOUT_INLINE } Layout;

typedef struct {
    char closer;
    Layout layout; /* anything inside an inline block is inline too */
    bool empty;
} Block;

typedef struct {
    Id id;
    const char *name;
} StrokeName;

typedef struct {
    ARRAY(char) text;
    Block blocks[16]; /* deeper than any of our tables go */
    size_t depth;
    locale_t locale;
    bool in_replay;                 /* strokes are referred to by number */
    ARRAY(StrokeName) stroke_names; /* otherwise by these, in order of id */
} Writer;

/* Opens the file's outermost object. */
void writer_begin(Writer *writer);

/* Closes it, and gives the text in `arena`. */
const char *writer_finish(Writer *writer, Arena *arena);

/* In all of these, `key` is NULL for an element of an array. `opener` is '{' or '['. */
void write_open(Writer *writer, const char *key, char opener, Layout layout);
void write_close(Writer *writer);
void write_number(Writer *writer, const char *key, double number);
void write_text(Writer *writer, const char *key, const char *text);

/* `defaults` is a record of the same type. */
void write_fields(Writer *writer, const Field *fields, const void *record, const void *defaults);
