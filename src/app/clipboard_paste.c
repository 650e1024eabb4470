/* What comes from the system's clipboard: a scene, or words for a text field. */
#include "app/internal.h"

#include <string.h>

#include "base/utf8.h"
#include "formats/scene_read.h"
#include "ui/widgets/text_field.h"

/* Anyone may have filled the clipboard. It is checked as a file is, and its pictures are not read.
 */
static bool paste_scene(Toy *toy, Arena *arena, Bytes text, Error *error)
{
    Loaded loaded = {0};
    if (strchr(text.data, '{') == NULL) {
        ui_notify(toy->ui, "There is nothing to paste. Select something and copy it first.", false);
        return true;
    }
    if (!file_size_fits(text.size, error) || !scene_read(arena, text, &loaded, error)) {
        return FAIL_AT(error, "The clipboard");
    }
    const Items *items = &loaded.replay.scene.items;
    if (items_count(items) == 0) {
        return FAIL(error, "The clipboard: its scene is empty");
    }
    if (loaded.warnings.count > 0) {
        ui_notify(toy->ui, arena_format(arena, "The clipboard: %s", loaded.warnings.items[0]),
                  false);
    }
    ui_paste(toy->ui, items);
    return true;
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
        return;
    }
    Arena arena = {0};
    Error error;
    if (!paste_scene(toy, &arena, (Bytes){text, strlen(text)}, &error)) {
        ui_notify(toy->ui, error.message, true);
    }
    arena_free(&arena);
}
