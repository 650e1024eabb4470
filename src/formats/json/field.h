/* How a struct is laid out as a JSON object. One table of fields drives both reading and
 * writing, so the two cannot drift apart. A table ends with a field that has no key. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    FIELD_FLAG,    /* bool */
    FIELD_NUMBER,  /* double */
    FIELD_WHOLE,   /* uint32_t */
    FIELD_POINT,   /* Vec2 */
    FIELD_LINE,    /* const Vec2 *, with its size_t count at `partner` */
    FIELD_TEXT,    /* const char * */
    FIELD_COLOR,   /* Color */
    FIELD_EITHER,  /* bool, as one of two `words` */
    FIELD_CHOICE,  /* an enum, as one of `words` */
    FIELD_CHOICES, /* unsigned bits, as a list of `words` */
    FIELD_STROKE,  /* Id, as that stroke's name */
    FIELD_GROUP    /* an object of `fields`, whose offsets count from this one's */
} FieldType;

/* When a key is there. */
typedef enum {
    KEY_UNLESS_DEFAULT,
    KEY_NEVER_ZERO, /* the same, for a number whose default of 0 only means that it is not given */
    KEY_REQUIRED,
    KEY_ALWAYS_WRITTEN,
    KEY_WHEN_SET /* exactly when the bool at `partner` is true */
} KeyRule;

typedef struct Field {
    const char *key;
    FieldType type;
    size_t offset;
    KeyRule rule;
    size_t partner;
    const char *const *words;            /* ends with NULL */
    const char *(*word)(unsigned index); /* in their place, where another table holds them */
    const struct Field *fields;
} Field;

/* NULL just past the last. */
static inline const char *field_word(const Field *field, unsigned index)
{
    return field->word != NULL ? field->word(index) : field->words[index];
}

/* The start of a field's initialiser. */
#define FIELD(name, kind, Struct, member)                                                          \
    .key = (name), .type = FIELD_##kind, .offset = offsetof(Struct, member)
