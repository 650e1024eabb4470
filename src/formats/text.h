/* Small things that every reader of text needs. */
#pragma once

#include <locale.h>

#include "base/color.h"
#include "formats/file.h"

/* Makes this thread read and write numbers as C does, whatever the program's locale. Pass the
 * result to text_restore_locale. */
locale_t text_use_plain_locale(void);
void text_restore_locale(locale_t previous);

/* Steps over a UTF-8 byte-order mark. Refuses an empty file, and one that is not 8-bit text. */
bool text_begin(Bytes *text, Error *error);

#define TEXT_SPACES " \t\r\n"

bool text_is_blank(const char *text);

/* A copy in `arena`, without the spaces around it. */
const char *text_trimmed(Arena *arena, const char *text);

/* A file's own words made fit for a one-line message: short, in quotes, with no control codes. */
typedef struct {
    char text[128];
} Quoted;

Quoted text_quoted(const char *text);

/* "#rrggbb" in either letter case, and nothing more. */
bool text_to_color(const char *text, Color *color);

enum { MAX_WARNINGS = 100 };

/* Adds a warning. Past MAX_WARNINGS, one last says that there were more. */
__attribute__((format(printf, 3, 4))) void text_warn(Arena *arena, Warnings *warnings,
                                                     const char *format, ...);
