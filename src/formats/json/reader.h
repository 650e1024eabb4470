/* Takes a JSON file apart into structs, by tables of fields. It judges syntax, types and names,
 * and knows where it is, so that each error and warning begins with a place such as
 * "strokes[3].width". Keys are crossed off as they are read, and those left over are unknown. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "formats/file.h"
#include "formats/json/field.h"

/* A key, or with none an index. */
typedef struct {
    const char *key;
    size_t index;
} Step;

typedef struct {
    Arena *arena; /* for all that is read */
    Warnings *warnings;
    Error *error;
    bool in_replay;
    bool skimming; /* after a failure: keys are crossed off, and their values are not read */
    size_t pixels; /* in the pictures of a replay's edits so far */
    json_t *root;
    json_t *stroke_ids; /* by name */
    Step place[16];     /* deeper than any of our tables go */
    size_t depth;
} Reader;

/* Parses `text`, whose top must be an object, into `root`. Close the reader even on failure. */
bool reader_open(Reader *reader, Bytes text);
void reader_close(Reader *reader);

/* Sets the error, at the present place, and is false. */
#define READER_FAIL(reader, ...)                                                                   \
    (error_set((reader)->error, __VA_ARGS__), reader_place(reader), false)
void reader_place(const Reader *reader);

/* For an error that already begins with a place inside the present one. Always false. */
bool reader_fail_within(const Reader *reader);

/* Reads one part of a file into `context`. */
typedef bool ReadPart(Reader *reader, json_t *value, void *context);

/* Calls `read` on the value at `key`, if there is one. */
bool read_value(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context);

/* The same where that must be an object, whose unknown keys then get their warnings. */
bool read_object(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context);

/* Calls `read` on each element of the array at `key`, if there is one. */
bool read_values(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context);
bool read_objects(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context);

/* Fills in `record`, which holds the defaults. */
bool read_fields(Reader *reader, json_t *object, const Field *fields, void *record);

/* Fails unless `object` has this key, and then warns of it in another letter case. */
bool reader_require(Reader *reader, json_t *object, const char *key);

bool read_whole(Reader *reader, const json_t *value, uint32_t *whole);

/* An array of exactly `count` numbers, which `shape` spells out for the error. */
bool read_numbers(Reader *reader, const json_t *value, double *numbers, size_t count,
                  const char *shape);

/* The required format version at `key`, which must be from 1 to `newest`. `version` may be NULL. */
bool read_version(Reader *reader, json_t *object, const char *key, int newest, uint32_t *version);

void reader_warn_of_unknown_keys(Reader *reader, json_t *object);
