#include "formats/json/limits.h"

#include <string.h>

#include "scene/item_kinds.h"
#include "scene/limits.h"

/* A replay, the deepest of our files, needs nine. */
enum { MAX_DEPTH = 64 };

typedef struct {
    const char *key;
    size_t most;
} Quota;

static const Quota POINT_QUOTA = {"points", LIMIT_POINTS};
static const Quota DROP_QUOTA = {"drops", LIMIT_DROPS};

/* Ours have a few dozen, and a hash table of millions takes seconds to build. */
static const Quota KEY_QUOTA = {"keys in an object", 100000};

/* An array or object that is still open. */
typedef struct {
    Quota quota; /* or none, with no key */
    size_t count;
    bool logged; /* among a replay's inputs, whose points are never all in the scene at once */
} Container;

typedef struct {
    Container open[MAX_DEPTH + 1];
    size_t depth;
    Bytes key; /* the last string seen */
    size_t values, points;
} Tally;

static bool key_is(const Tally *tally, const char *key)
{
    return tally->key.size == strlen(key) && memcmp(tally->key.data, key, tally->key.size) == 0;
}

static bool count_value(Tally *tally, Error *error)
{
    Container *container = &tally->open[tally->depth];
    const Quota quota = container->quota;
    size_t *count =
        quota.key == POINT_QUOTA.key && !container->logged ? &tally->points : &container->count;
    if (quota.key != NULL && ++*count > quota.most) {
        return FAIL(error, "more than the limit of %zu %s", quota.most, quota.key);
    }
    return ++tally->values <= LIMIT_JSON_VALUES ||
           FAIL(error, "more than the limit of %d values in a file", LIMIT_JSON_VALUES);
}

static Quota array_quota(const Tally *tally)
{
    if (tally->key.size == 0) {
        return (Quota){0};
    }
    KINDS_EACH (kind) {
        if (key_is(tally, ITEM_KINDS[kind].key)) {
            return (Quota){ITEM_KINDS[kind].key, ITEM_KINDS[kind].limit};
        }
    }
    if (key_is(tally, DROP_QUOTA.key)) {
        return DROP_QUOTA;
    }
    return key_is(tally, POINT_QUOTA.key) ? POINT_QUOTA : (Quota){0};
}

static bool open_container(Tally *tally, char bracket, Error *error)
{
    if (tally->depth == MAX_DEPTH) {
        return FAIL(error, "nested too deeply: the limit is a depth of %d", MAX_DEPTH);
    }
    const Container opened = {.quota = bracket == '{' ? KEY_QUOTA : array_quota(tally),
                              .logged =
                                  tally->open[tally->depth].logged || key_is(tally, "inputs")};
    tally->open[++tally->depth] = opened;
    tally->key.size = 0;
    return count_value(tally, error);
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

bool json_limits_check(Bytes text, Error *error)
{
    Tally tally = {0};
    for (size_t i = 0; i < text.size; i++) {
        const char letter = text.data[i];
        bool fits = true;
        if (letter == '"') {
            const size_t end = string_end(text, i);
            tally.key = (Bytes){text.data + i + 1, end - i - 1};
            i = end;
        } else if (letter == ',') {
            tally.key.size = 0;
            fits = count_value(&tally, error);
        } else if (letter == '[' || letter == '{') {
            fits = open_container(&tally, letter, error);
        } else if ((letter == ']' || letter == '}') && tally.depth > 0) {
            tally.depth--;
        }
        if (!fits) {
            return fail_at_offset(text, i, error);
        }
    }
    return true;
}
