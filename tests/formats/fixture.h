/* What the tests of files share: an arena, a scratch folder, and loading that must go one way. */
#pragma once

#include "base/scalar.h"
#include "formats/file.h"
#include "formats/load.h"
#include "formats/save.h"
#include "support/check.h"

#define DATA SOURCE_DIR "/tests/data/formats/"

extern Arena arena;

/* For cmocka_run_group_tests: the tests run in a new, empty folder. */
int fixture_set_up(void **state);
int fixture_tear_down(void **state);

const char *contents(const char *path);
void put_file(const char *path, const char *text);

/* `head`, then `count` times `piece`, then `tail`. */
const char *repeated(const char *head, const char *piece, size_t count, const char *tail);

/* `text` as Windows might keep it: with a byte-order mark, CRLF and blank lines. */
const char *as_from_windows(const char *text);

Loaded must_load(const char *name, const char *text);
Loaded must_load_file(const char *path, int level);
const char *scene_text(const Loaded *loaded);

/* The message must begin with the file's name and hold `part`. */
void must_refuse(const char *name, const char *text, const char *part);
void must_refuse_bytes(const char *name, Bytes bytes, const char *part);

void must_warn(const Loaded *loaded, const char *part);
