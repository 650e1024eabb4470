#include "formats/json/writer.h"

#include <float.h>
#include <string.h>

#include "formats/text.h"

static void put_bytes(Writer *writer, const char *bytes, size_t size)
{
    ARRAY_RESERVE(writer->text, writer->text.count + size + 1);
    memcpy(writer->text.items + writer->text.count, bytes, size);
    writer->text.count += size;
    writer->text.items[writer->text.count] = '\0';
}

static void put(Writer *writer, const char *text)
{
    put_bytes(writer, text, strlen(text));
}

static void put_new_line(Writer *writer)
{
    put(writer, "\n");
    for (size_t i = 0; i < writer->depth; i++) {
        put(writer, "  ");
    }
}

static void put_string(Writer *writer, const char *text)
{
    put(writer, "\"");
    for (const char *letter = text; *letter != '\0'; letter++) {
        char escape[8];
        if (*letter == '"' || *letter == '\\' || *letter == '\n') {
            put_bytes(writer, (char[]){'\\', (char)(*letter == '\n' ? 'n' : *letter)}, 2);
        } else if ((unsigned char)*letter < ' ') {
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned)*letter);
            put(writer, escape);
        } else {
            put_bytes(writer, letter, 1);
        }
    }
    put(writer, "\"");
}

/* All that comes before a value: the comma, the space or new line, and the key. */
static void put_lead(Writer *writer, const char *key)
{
    Block *block = &writer->blocks[writer->depth - 1];
    if (block->layout == LAYOUT_LINES) {
        put(writer, block->empty ? "" : ",");
        put_new_line(writer);
    } else if (!block->empty) {
        put(writer, ", ");
    }
    block->empty = false;
    if (key != NULL) {
        put_string(writer, key);
        put(writer, ": ");
    }
}

void writer_begin(Writer *writer)
{
    *writer = (Writer){
        .blocks = {{'}', LAYOUT_LINES, true}}, .depth = 1, .locale = text_use_plain_locale()};
    put(writer, "{");
}

const char *writer_finish(Writer *writer, Arena *arena)
{
    write_close(writer);
    put(writer, "\n");
    const char *text = arena_text(arena, writer->text.items);
    ARRAY_FREE(writer->text);
    ARRAY_FREE(writer->stroke_names);
    text_restore_locale(writer->locale);
    return text;
}

void write_open(Writer *writer, const char *key, char opener, Layout layout)
{
    put_lead(writer, key);
    put_bytes(writer, &opener, 1);
    const bool in_line = writer->blocks[writer->depth - 1].layout == LAYOUT_INLINE;
    writer->blocks[writer->depth++] =
        (Block){opener == '{' ? '}' : ']', in_line ? LAYOUT_INLINE : layout, true};
}

void write_close(Writer *writer)
{
    const Block block = writer->blocks[--writer->depth];
    if (block.layout == LAYOUT_LINES && !block.empty) {
        put_new_line(writer);
    }
    put_bytes(writer, &block.closer, 1);
}

void write_number(Writer *writer, const char *key, double number)
{
    /* %g drops trailing zeros, so the first try also finds every shorter spelling. */
    char digits[32];
    int precision = DBL_DIG;
    do {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
    } while (precision++ < DBL_DECIMAL_DIG && strtod(digits, NULL) != number);
    put_lead(writer, key);
    put(writer, digits);
}

void write_text(Writer *writer, const char *key, const char *text)
{
    put_lead(writer, key);
    put_string(writer, text);
}

static void write_point(Writer *writer, const char *key, Vec2 point)
{
    write_open(writer, key, '[', LAYOUT_INLINE);
    write_number(writer, NULL, point.x);
    write_number(writer, NULL, point.y);
    write_close(writer);
}

static void write_line(Writer *writer, const char *key, const Vec2 *points, size_t count)
{
    write_open(writer, key, '[', LAYOUT_INLINE);
    for (size_t i = 0; i < count; i++) {
        write_point(writer, NULL, points[i]);
    }
    write_close(writer);
}

static void write_color(Writer *writer, const char *key, Color color)
{
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%06x", color & 0xFFFFFFU);
    write_text(writer, key, text);
}

static void write_choices(Writer *writer, const Field *field, unsigned bits)
{
    write_open(writer, field->key, '[', LAYOUT_INLINE);
    for (size_t i = 0; field->words[i] != NULL; i++) {
        if (bits >> i & 1) {
            write_text(writer, NULL, field->words[i]);
        }
    }
    write_close(writer);
}

static void write_stroke_id(Writer *writer, const char *key, Id id)
{
    if (writer->in_replay) {
        write_number(writer, key, id);
    } else {
        const StrokeName *stroke = ARRAY_FIND_ID(writer->stroke_names, id);
        write_text(writer, key, stroke->name);
    }
}

static bool is_default(const Field *field, const char *record, const char *defaults)
{
    const void *member = record + field->offset;
    const void *usual = defaults + field->offset;
    switch (field->type) {
    case FIELD_FLAG:
    case FIELD_EITHER:
        return *(const bool *)member == *(const bool *)usual;
    case FIELD_NUMBER:
        return *(const double *)member == *(const double *)usual;
    case FIELD_POINT:
        return vec2_equal(*(const Vec2 *)member, *(const Vec2 *)usual);
    case FIELD_LINE:
        return *(const size_t *)(record + field->partner) == 0;
    case FIELD_TEXT:
        return *(const char *const *)member == NULL;
    case FIELD_GROUP:
        for (const Field *inner = field->fields; inner->key != NULL; inner++) {
            if (!is_default(inner, member, usual)) {
                return false;
            }
        }
        return true;
    default:
        return *(const uint32_t *)member == *(const uint32_t *)usual;
    }
}

static bool is_written(const Field *field, const char *record, const char *defaults)
{
    switch (field->rule) {
    case KEY_REQUIRED:
    case KEY_ALWAYS_WRITTEN:
        return true;
    case KEY_WHEN_SET:
        return *(const bool *)(record + field->partner);
    default:
        return !is_default(field, record, defaults);
    }
}

static void write_field(Writer *writer, const Field *field, const char *record,
                        const char *defaults)
{
    const char *key = field->key;
    const void *member = record + field->offset;
    switch (field->type) {
    case FIELD_FLAG:
        put_lead(writer, key);
        put(writer, *(const bool *)member ? "true" : "false");
        break;
    case FIELD_NUMBER:
        write_number(writer, key, *(const double *)member);
        break;
    case FIELD_WHOLE:
        write_number(writer, key, *(const uint32_t *)member);
        break;
    case FIELD_POINT:
        write_point(writer, key, *(const Vec2 *)member);
        break;
    case FIELD_LINE:
        write_line(writer, key, *(const Vec2 *const *)member,
                   *(const size_t *)(record + field->partner));
        break;
    case FIELD_TEXT:
        write_text(writer, key, *(const char *const *)member);
        break;
    case FIELD_COLOR:
        write_color(writer, key, *(const Color *)member);
        break;
    case FIELD_EITHER:
        write_text(writer, key, field->words[*(const bool *)member]);
        break;
    case FIELD_CHOICE:
        write_text(writer, key, field_word(field, *(const unsigned *)member));
        break;
    case FIELD_CHOICES:
        write_choices(writer, field, *(const unsigned *)member);
        break;
    case FIELD_STROKE:
        write_stroke_id(writer, key, *(const Id *)member);
        break;
    case FIELD_GROUP:
        write_open(writer, key, '{', LAYOUT_INLINE);
        write_fields(writer, field->fields, member, defaults + field->offset);
        write_close(writer);
        break;
    }
}

void write_fields(Writer *writer, const Field *fields, const void *record, const void *defaults)
{
    for (const Field *field = fields; field->key != NULL; field++) {
        if (is_written(field, record, defaults)) {
            write_field(writer, field, record, defaults);
        }
    }
}
