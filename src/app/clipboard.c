/* The toy's side of the system's clipboard. */
#include "app/internal.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/widgets/text_field.h"

void toy_copy(Toy *toy, const char *text)
{
    arena_reset(&toy->copied);
    toy->platform.copy = arena_text(&toy->copied, text);
}

/* A field holds one line. */
static void type_first_line(Toy *toy, const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    for (int typed = 0; text < end && typed < TEXT_FIELD_BYTES; typed++) {
        Event event = {.kind = EVENT_TEXT};
        const char *start = text;
        const uint32_t character = utf8_take(&text);
        if (character >= ' ' && character != REPLACEMENT_CHARACTER) {
            memcpy(event.text, start, (size_t)(text - start));
            toy_on_event(toy, &event);
        }
    }
}

void toy_paste(Toy *toy, const char *text)
{
    if (toy_is_typing(toy)) {
        type_first_line(toy, text);
    }
}
