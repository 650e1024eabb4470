#include "formats/json/limits.h"

#include <string.h>

#include "base/scalar.h"
#include "scene/limits.h"

/* A replay, the deepest of our files, needs nine. */
enum { MAX_DEPTH = 64 };

typedef struct {
    const char *key;
    size_t most;
} Quota;

static const Quota QUOTAS[] = {
    {"points", LIMIT_POINTS}, {"strokes", LIMIT_STROKES}, {"joints", LIMIT_JOINTS},
    {"lamps", LIMIT_LAMPS},   {"sensors", LIMIT_SENSORS}, {"jets", LIMIT_JETS},
};
static const Quota *const POINT_QUOTA = &QUOTAS[0];

/* Ours have a few dozen, and a hash table of millions takes seconds to build. */
static const Quota KEY_QUOTA = {"keys in an object", 100000};

/* An array or object that is still open. */
typedef struct {
    const Quota *quota;
    size_t count;
    bool logged; /* among a replay's inputs, whose points are never all in the scene at once */
} Container;

typedef struct {
    Container open[MAX_DEPTH + 1];
    size_t depth;
    Bytes key; /* the last string seen */
    size_t values, points;
} Census;

static bool key_is(const Census *census, const char *key)
{
    return census->key.size == strlen(key) && memcmp(census->key.data, key, census->key.size) == 0;
}

static bool count_value(Census *census, Error *error)
{
    Container *container = &census->open[census->depth];
    const Quota *quota = container->quota;
    size_t *count =
        quota == POINT_QUOTA && !container->logged ? &census->points : &container->count;
    if (quota != NULL && ++*count > quota->most) {
        return FAIL(error, "more than the limit of %zu %s", quota->most, quota->key);
    }
    return ++census->values <= LIMIT_JSON_VALUES ||
           FAIL(error, "more than the limit of %d values in a file", LIMIT_JSON_VALUES);
}

static bool open_container(Census *census, char bracket, Error *error)
{
    if (census->depth == MAX_DEPTH) {
        return FAIL(error, "nested too deeply: the limit is a depth of %d", MAX_DEPTH);
    }
    Container opened = {.logged = census->open[census->depth].logged || key_is(census, "inputs")};
    opened.quota = bracket == '{' ? &KEY_QUOTA : NULL;
    for (size_t i = 0; bracket == '[' && census->key.size > 0 && i < COUNT_OF(QUOTAS); i++) {
        if (key_is(census, QUOTAS[i].key)) {
            opened.quota = &QUOTAS[i];
        }
    }
    census->open[++census->depth] = opened;
    census->key.size = 0;
    return count_value(census, error);
}

/* The index of the quote that closes the string opened at `start`. */
static size_t string_end(Bytes text, size_t start)
{
    size_t i = start + 1;
    while (i < text.size && text.data[i] != '"') {
        i += text.data[i] == '\\' ? 2 : 1;
    }
    return i < text.size ? i : text.size;
}

static bool fail_at_offset(Bytes text, size_t offset, Error *error)
{
    size_t line = 1;
    size_t line_start = 0;
    for (size_t i = 0; i < offset; i++) {
        if (text.data[i] == '\n') {
            line++;
            line_start = i + 1;
        }
    }
    return FAIL_AT(error, "%zu:%zu", line, offset - line_start + 1);
}

bool census_within_limits(Bytes text, Error *error)
{
    Census census = {0};
    for (size_t i = 0; i < text.size; i++) {
        const char letter = text.data[i];
        bool fits = true;
        if (letter == '"') {
            const size_t end = string_end(text, i);
            census.key = (Bytes){text.data + i + 1, end - i - 1};
            i = end;
        } else if (letter == ',') {
            census.key.size = 0;
            fits = count_value(&census, error);
        } else if (letter == '[' || letter == '{') {
            fits = open_container(&census, letter, error);
        } else if ((letter == ']' || letter == '}') && census.depth > 0) {
            census.depth--;
        }
        if (!fits) {
            return fail_at_offset(text, i, error);
        }
    }
    return true;
}
