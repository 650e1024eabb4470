#include "formats/json/reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/id.h"
#include "base/vec2.h"
#include "formats/json/limits.h"
#include "formats/text.h"

/* For the slips of people who type JSON. `end` is just past what the parser stopped at. */
static const char *name_slip(Bytes text, size_t end)
{
    if (end == 0 || end > text.size) {
        return NULL;
    }
    const char letter = text.data[--end];
    while (end > 0 && isspace((unsigned char)text.data[end - 1])) {
        end--;
    }
    switch (letter) {
    case '/':
        return "it may not have comments";
    case '\'':
        return "text goes in double quotes";
    case '`':
        return "take away the ``` lines around it";
    case '}':
    case ']':
        return end > 0 && text.data[end - 1] == ',' ? "no comma may follow the last item" : NULL;
    default:
        return NULL;
    }
}

static bool fail_to_parse(Bytes text, const json_error_t *problem, Error *error)
{
    const char *slip = name_slip(text, (size_t)problem->position);
    switch (json_error_code(problem)) {
    case json_error_premature_end_of_input:
        error_set(error, "the file ends too soon: %s", problem->text);
        break;
    case json_error_invalid_utf8:
        error_set(error, "the text is not UTF-8: %s", problem->text);
        break;
    case json_error_null_character:
        error_set(error, "text may not hold \\u0000");
        break;
    default:
        error_set(error, "not valid JSON: %s%s%s", problem->text, slip != NULL ? ": " : "",
                  slip != NULL ? slip : "");
    }
    return FAIL_AT(error, "%d:%d", problem->line, problem->column > 0 ? problem->column : 1);
}

static bool fail_type(Reader *reader, const char *expected, const json_t *value)
{
    static const char *const TYPES[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "an array", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    if (json_is_string(value)) {
        return READER_FAIL(reader, "expected %s, not the string %s", expected,
                           text_quoted(json_string_value(value)).text);
    }
    if (json_is_number(value)) {
        return READER_FAIL(reader, "expected %s, not the number %.15g", expected,
                           json_number_value(value));
    }
    return READER_FAIL(reader, "expected %s, not %s", expected, TYPES[json_typeof(value)]);
}

bool reader_open(Reader *reader, Bytes text)
{
    if (!text_begin(&text, reader->error) || !json_limits_check(text, reader->error)) {
        return false;
    }
    json_error_t problem;
    reader->stroke_ids = json_object();
    reader->root =
        json_loadb(text.data, text.size,
                   JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &problem);
    if (reader->root == NULL) {
        return fail_to_parse(text, &problem, reader->error);
    }
    if (!json_is_object(reader->root)) {
        fail_type(reader, "an object", reader->root);
        return FAIL_AT(reader->error, "1:1");
    }
    return true;
}

void reader_close(Reader *reader)
{
    json_decref(reader->root);
    json_decref(reader->stroke_ids);
}

static void put_place(const Reader *reader, Error *line, const char *separator)
{
    /* The longest key in any table is far shorter than this. */
    char place[COUNT_OF(reader->place) * 32];
    size_t length = 0;
    for (size_t i = 0; i < reader->depth; i++) {
        const Step step = reader->place[i];
        char *end = place + length;
        const size_t room = sizeof place - length;
        length += (size_t)(step.key != NULL ? snprintf(end, room, i > 0 ? ".%s" : "%s", step.key)
                                            : snprintf(end, room, "[%zu]", step.index));
    }
    if (length > 0) {
        const Error rest = *line;
        error_set(line, "%s%s%s", place, separator, rest.message);
    }
}

void reader_place(const Reader *reader)
{
    put_place(reader, reader->error, ": ");
}

bool reader_fail_within(const Reader *reader)
{
    put_place(reader, reader->error, ".");
    return false;
}

static void warn_of_key(Reader *reader, const char *key)
{
    Error line;
    error_set(&line, "unknown key %s", text_quoted(key).text);
    put_place(reader, &line, ": ");
    text_warn(reader->arena, reader->warnings, "%s", line.message);
}

void reader_warn_of_unknown_keys(Reader *reader, json_t *object)
{
    for (void *entry = json_object_iter(object);
         entry != NULL && reader->warnings->count <= MAX_WARNINGS;
         entry = json_object_iter_next(object, entry)) {
        warn_of_key(reader, json_object_iter_key(entry));
    }
}

static bool read_at(Reader *reader, Step step, json_t *value, ReadPart *read, void *context)
{
    reader->place[reader->depth++] = step;
    const bool done = read(reader, value, context);
    reader->depth--;
    return done;
}

bool read_value(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context)
{
    json_t *value = json_object_get(object, key);
    if (value == NULL) {
        return true;
    }
    const bool done = reader->skimming || read_at(reader, (Step){.key = key}, value, read, context);
    json_object_del(object, key);
    return done;
}

/* A ReadPart and its context, for the two parts below to wrap. */
typedef struct {
    ReadPart *read;
    void *context;
} Inner;

static bool as_object(Reader *reader, json_t *value, void *context)
{
    const Inner *inner = context;
    if (!json_is_object(value)) {
        return fail_type(reader, "an object", value);
    }
    if (!inner->read(reader, value, inner->context)) {
        return false;
    }
    reader_warn_of_unknown_keys(reader, value);
    return true;
}

static bool as_array(Reader *reader, json_t *value, void *context)
{
    const Inner *inner = context;
    if (!json_is_array(value)) {
        return fail_type(reader, "an array", value);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!read_at(reader, (Step){.index = i}, json_array_get(value, i), inner->read,
                     inner->context)) {
            return false;
        }
        /* Freed while it is still in the cache. */
        json_array_set_new(value, i, json_null());
    }
    return true;
}

bool read_object(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context)
{
    return read_value(reader, object, key, as_object, &(Inner){read, context});
}

bool read_values(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context)
{
    return read_value(reader, object, key, as_array, &(Inner){read, context});
}

bool read_objects(Reader *reader, json_t *object, const char *key, ReadPart *read, void *context)
{
    return read_values(reader, object, key, as_object, &(Inner){read, context});
}

bool read_numbers(Reader *reader, const json_t *value, double *numbers, size_t count,
                  const char *shape)
{
    if (!json_is_array(value)) {
        return fail_type(reader, shape, value);
    }
    if (json_array_size(value) != count) {
        return READER_FAIL(reader, "expected %s, not an array of %zu", shape,
                           json_array_size(value));
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *number = json_array_get(value, i);
        if (!json_is_number(number)) {
            return fail_type(reader, arena_format(reader->arena, "a number in %s", shape), number);
        }
        numbers[i] = json_number_value(number);
    }
    return true;
}

static bool read_point(Reader *reader, const json_t *value, Vec2 *point)
{
    double numbers[2] = {0};
    const bool read = read_numbers(reader, value, numbers, 2, "[x, y]");
    *point = vec2(numbers[0], numbers[1]);
    return read;
}

static bool read_next_point(Reader *reader, json_t *value, void *context)
{
    Vec2 **next = context;
    return read_point(reader, value, (*next)++);
}

static bool read_line(Reader *reader, json_t *value, const Vec2 **points, size_t *count)
{
    *count = json_array_size(value);
    Vec2 *next = ARENA_TAKE(reader->arena, Vec2, *count);
    *points = *count > 0 ? next : NULL;
    return as_array(reader, value, &(Inner){read_next_point, &next});
}

bool read_whole(Reader *reader, const json_t *value, uint32_t *whole)
{
    const double number = json_number_value(value);
    if (!json_is_number(value) || number < 0 || number > UINT32_MAX || number != floor(number)) {
        return fail_type(reader, "a whole number from 0 to 4294967295", value);
    }
    *whole = (uint32_t)number;
    return true;
}

static bool read_word(Reader *reader, const json_t *value, const Field *field, unsigned *index)
{
    for (unsigned i = 0; json_is_string(value) && field_word(field, i) != NULL; i++) {
        if (strcmp(field_word(field, i), json_string_value(value)) == 0) {
            *index = i;
            return true;
        }
    }
    const char *list = arena_format(reader->arena, "\"%s\"", field_word(field, 0));
    for (unsigned i = 1; field_word(field, i) != NULL; i++) {
        list = arena_format(reader->arena, "%s%s\"%s\"", list,
                            field_word(field, i + 1) != NULL ? ", " : " or ", field_word(field, i));
    }
    return fail_type(reader, list, value);
}

static bool read_stroke_id(Reader *reader, const json_t *value, bool required, Id *id)
{
    if (json_is_null(value) && !required) {
        return true;
    }
    if (json_is_number(value) && reader->in_replay) {
        return read_whole(reader, value, id);
    }
    if (!json_is_string(value)) {
        return fail_type(reader, "the id of a stroke", value);
    }
    const char *name = json_string_value(value);
    *id = (Id)json_integer_value(json_object_get(reader->stroke_ids, name));
    return *id != NO_ID || READER_FAIL(reader, "no stroke has the id %s", text_quoted(name).text);
}

/* One field of one record. */
typedef struct {
    const Field *field;
    char *record;
} Slot;

static bool read_offered_word(Reader *reader, json_t *value, void *context)
{
    const Slot *slot = context;
    unsigned index = 0;
    const bool read = read_word(reader, value, slot->field, &index);
    *(unsigned *)(slot->record + slot->field->offset) |= 1U << index;
    return read;
}

static bool read_group(Reader *reader, json_t *value, void *context)
{
    const Slot *slot = context;
    return read_fields(reader, value, slot->field->fields, slot->record + slot->field->offset);
}

static bool read_slot(Reader *reader, json_t *value, void *context)
{
    Slot *slot = context;
    const Field *field = slot->field;
    void *member = slot->record + field->offset;
    void *partner = slot->record + field->partner;
    if (field->rule == KEY_WHEN_SET) {
        *(bool *)partner = true;
    }
    switch (field->type) {
    case FIELD_FLAG:
        *(bool *)member = json_is_true(value);
        return json_is_boolean(value) || fail_type(reader, "true or false", value);
    case FIELD_NUMBER:
        *(double *)member = json_number_value(value);
        if (!json_is_number(value)) {
            return fail_type(reader, "a number", value);
        }
        return field->rule != KEY_NEVER_ZERO || *(double *)member != 0 ||
               READER_FAIL(reader, "must be more than 0; for the default, leave the key out");
    case FIELD_WHOLE:
        return read_whole(reader, value, member);
    case FIELD_POINT:
        return read_point(reader, value, member);
    case FIELD_LINE:
        return read_line(reader, value, member, partner);
    case FIELD_TEXT:
        *(const char **)member = arena_text(reader->arena, json_string_value(value));
        return json_is_string(value) || fail_type(reader, "a string", value);
    case FIELD_COLOR:
        return (json_is_string(value) && text_to_color(json_string_value(value), member)) ||
               fail_type(reader, "a colour, as \"#rrggbb\"", value);
    case FIELD_EITHER: {
        unsigned index = 0;
        const bool read = read_word(reader, value, field, &index);
        *(bool *)member = index != 0;
        return read;
    }
    case FIELD_CHOICE:
        return read_word(reader, value, field, member);
    case FIELD_CHOICES:
        *(unsigned *)member = 0;
        return as_array(reader, value, &(Inner){read_offered_word, slot});
    case FIELD_STROKE:
        return read_stroke_id(reader, value, field->rule == KEY_REQUIRED, member);
    case FIELD_GROUP:
        return as_object(reader, value, &(Inner){read_group, slot});
    }
    return false;
}

bool reader_require(Reader *reader, json_t *object, const char *key)
{
    if (reader->skimming || json_object_get(object, key) != NULL) {
        return true;
    }
    for (void *entry = json_object_iter(object); entry != NULL;
         entry = json_object_iter_next(object, entry)) {
        if (strcasecmp(json_object_iter_key(entry), key) == 0) {
            warn_of_key(reader, json_object_iter_key(entry));
        }
    }
    reader->place[reader->depth++] = (Step){.key = key};
    error_set(reader->error, "the key \"%s\" is missing", key);
    reader_place(reader);
    reader->depth--;
    return false;
}

bool read_fields(Reader *reader, json_t *object, const Field *fields, void *record)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (field->rule == KEY_REQUIRED && !reader_require(reader, object, field->key)) {
            return false;
        }
        if (!read_value(reader, object, field->key, read_slot, &(Slot){field, record})) {
            return false;
        }
    }
    return true;
}

static bool check_version(Reader *reader, json_t *value, void *context)
{
    const int newest = *(const int *)context;
    const double version = json_number_value(value);
    if (version > newest) {
        return READER_FAIL(reader,
                           "version %.15g needs a newer Lampblack; this one reads up to version %d",
                           version, newest);
    }
    return (version >= 1 && version == floor(version)) ||
           fail_type(reader, "a format version, such as 1", value);
}

bool read_version(Reader *reader, json_t *object, const char *key, int newest, uint32_t *version)
{
    const double stated = json_number_value(json_object_get(object, key));
    const bool known = reader_require(reader, object, key) &&
                       read_value(reader, object, key, check_version, &newest);
    if (known && version != NULL) {
        *version = (uint32_t)stated;
    }
    return known;
}
