#include "formats/numpty/xml_repair.h"

#include <string.h>

#include "base/scalar.h"

/* Where the comment or the like that opens at `tag` ends, or NULL if it is an ordinary tag.
 * Quotes mean nothing inside these. */
static const char *end_of_aside(const char *tag)
{
    static const char *const BRACKETS[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (size_t i = 0; i < COUNT_OF(BRACKETS); i++) {
        const char *closer = BRACKETS[i][1];
        if (strncmp(tag, BRACKETS[i][0], strlen(BRACKETS[i][0])) == 0) {
            while (*tag != '\0' && strncmp(tag, closer, strlen(closer)) != 0) {
                tag++;
            }
            return tag;
        }
    }
    return NULL;
}

bool xml_mend(Arena *arena, const char *text, Bytes *mended, Error *error)
{
    static const char ESCAPE[] = {'&', 'l', 't', ';'};
    size_t room = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        room += *letter == '<' ? sizeof ESCAPE : 1;
    }
    char *out = ARENA_TAKE(arena, char, room);
    size_t size = 0;
    size_t parts = 0;
    bool in_tag = false;
    char quote = '\0';
    for (const char *letter = text, *aside_end = text; *letter != '\0'; letter++) {
        if (quote != '\0' && *letter == '<') {
            memcpy(out + size, ESCAPE, sizeof ESCAPE);
            size += sizeof ESCAPE;
            parts++;
        } else {
            out[size++] = *letter;
        }
        if (quote != '\0') {
            quote = (char)(*letter == quote ? '\0' : quote);
        } else if (in_tag && (*letter == '"' || *letter == '\'')) {
            quote = *letter;
            parts++;
        } else if (*letter == '<' && letter >= aside_end) {
            const char *end = end_of_aside(letter);
            in_tag = end == NULL;
            aside_end = in_tag ? letter : end;
            parts++;
        } else if (*letter == '>') {
            in_tag = false;
        }
        if (parts > LIMIT_XML_PARTS) {
            return FAIL(error, "more than the limit of %d tags and attributes", LIMIT_XML_PARTS);
        }
    }
    *mended = (Bytes){out, size};
    return true;
}
