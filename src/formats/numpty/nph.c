/* Numpty Physics' text format: an item a line, whose first letter says what kind it is. */
#include <ctype.h>
#include <string.h>

#include "formats/numpty/level.h"
#include "formats/text.h"

static const Color PALETTE[] = {0xB80000, 0xEEC900, 0x000077, 0x108710, 0x101010, 0x8B4513,
                                0x87CEFA, 0xEE6AA7, 0xB23AEE, 0x00FA9A, 0xFF7F00, 0x6C7B8B};

/* For a number past the palette. */
enum { SPARE_COLOR = 2 };

static unsigned flag_for(char letter)
{
    for (unsigned bit = 0; bit < NUMPTY_FLAG_COUNT; bit++) {
        if (NUMPTY_FLAG_NAMES[bit][0] == letter) {
            return 1U << bit;
        }
    }
    return 0;
}

/* `head` is what lies between the S and the colon. */
static bool add_stroke(NumptyLevel *level, const char *head)
{
    unsigned flags = 0;
    size_t color = 0;
    for (; *head != ':'; head++) {
        if (isdigit((unsigned char)*head)) {
            color = color < COUNT_OF(PALETTE) ? 10 * color + (size_t)(*head - '0') : color;
        } else if (flag_for(*head) != 0) {
            flags |= flag_for(*head);
        } else if (*head != ' ') {
            numpty_skip(level, "the unknown flag", (char[]){*head, '\0'});
        }
    }
    return numpty_add_stroke(
        level, flags, COLOR_BLACK | PALETTE[color < COUNT_OF(PALETTE) ? color : SPARE_COLOR]);
}

static bool read_stroke(NumptyLevel *level, const char *line, const char *value, bool ends_file)
{
    Vec2 point;
    while (numpty_scan_pair(&value, &point)) {
        if (!numpty_add_point(level, point)) {
            return false;
        }
    }
    if (ends_file && !text_is_blank(value) && level->points.count > 0) {
        return FAIL(level->error, "the file ends too soon, in the middle of a point");
    }
    if (level->points.count == 0) {
        numpty_skip(level, "a stroke with no points,", line);
        return true;
    }
    if (!text_is_blank(value)) {
        numpty_skip(level, "what follows a stroke's last point,", value);
    }
    return add_stroke(level, line + 1);
}

static bool read_line(NumptyLevel *level, const char *line, bool ends_file)
{
    const char *colon = strchr(line, ':');
    switch (colon != NULL ? line[0] : '?') {
    case 'S':
        return read_stroke(level, line, colon + 1, ends_file);
    case 'T':
        numpty_set_title(level, colon + 1);
        break;
    case 'A':
        numpty_set_author(level, colon + 1);
        break;
    case 'B':
        numpty_set_background(level, colon + 1 + strspn(colon + 1, " \t"));
        break;
    case 'G':
        numpty_set_gravity(level, line);
        break;
    case 'E':
        numpty_skip(level, "the recorded event", line);
        break;
    case 'I':
        numpty_skip(level, "the menu hot spot", line);
        break;
    default:
        numpty_skip(level, "the unknown line", line);
    }
    return true;
}

bool nph_read(NumptyLevel *level, char *text)
{
    for (; *text != '\0'; level->line++) {
        char *line = text + strspn(text, " \t");
        char *end = line + strcspn(line, "\r\n");
        const bool ends_file = *end == '\0';
        text = ends_file ? end : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        *end = '\0';
        if (*line != '\0' && !read_line(level, line, ends_file)) {
            return false;
        }
    }
    return true;
}
