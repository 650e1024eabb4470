#include "formats/text.h"

#include <stdarg.h>
#include <string.h>

#include "base/utf8.h"

locale_t text_use_plain_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

void text_restore_locale(locale_t previous)
{
    freelocale(uselocale(previous));
}

bool text_begin(Bytes *text, Error *error)
{
    if (text->size >= 3 && memcmp(text->data, "\xEF\xBB\xBF", 3) == 0) {
        *text = (Bytes){text->data + 3, text->size - 3};
    }
    if (text->size == 0) {
        return FAIL(error, "1:1: the file is empty");
    }
    /* Any wide encoding of the first character or two has a zero byte. */
    if (memchr(text->data, '\0', text->size < 4 ? text->size : 4) != NULL) {
        return FAIL(error, "1:1: the file is UTF-16 or not text at all; save it as UTF-8");
    }
    return true;
}

bool text_is_blank(const char *text)
{
    return text[strspn(text, TEXT_SPACES)] == '\0';
}

const char *text_trimmed(Arena *arena, const char *text)
{
    text += strspn(text, TEXT_SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(TEXT_SPACES, text[length - 1]) != NULL) {
        length--;
    }
    return length > 0 ? arena_format(arena, "%.*s", (int)length, text) : "";
}

Quoted text_quoted(const char *text)
{
    Quoted quoted;
    const size_t length = utf8_whole_length(text, sizeof quoted.text - sizeof "\"...\"");
    snprintf(quoted.text, sizeof quoted.text, "\"%.*s%s\"", (int)length, text,
             text[length] != '\0' ? "..." : "");
    for (char *letter = quoted.text; *letter != '\0'; letter++) {
        if ((unsigned char)*letter < ' ') {
            *letter = '?';
        }
    }
    return quoted;
}

bool text_to_color(const char *text, Color *color)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7] != '\0') {
        return false;
    }
    *color = COLOR_BLACK | (Color)strtoul(text + 1, NULL, 16);
    return true;
}

void text_warn(Arena *arena, Warnings *warnings, const char *format, ...)
{
    if (warnings->count < MAX_WARNINGS) {
        Error line;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line.message, sizeof line.message, format, arguments);
        va_end(arguments);
        ARENA_PUSH(arena, *warnings, arena_text(arena, line.message));
    } else if (warnings->count == MAX_WARNINGS) {
        ARENA_PUSH(arena, *warnings, "more was passed over than is listed here");
    }
}
