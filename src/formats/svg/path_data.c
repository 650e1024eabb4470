#include "formats/svg/path_data.h"

#include <ctype.h>
#include <string.h>

#include "formats/text.h"

typedef struct {
    const char *text;
    Path *path;
    Vec2 origin;  /* of this command's points: the pen, if the command is in lower case */
    char last;    /* the command before, in upper case */
    Vec2 control; /* its last control point, if it was a curve */
} Commands;

static bool scan_point(Commands *commands, Vec2 *point)
{
    Vec2 stated = {0};
    const bool read = svg_scan_point(&commands->text, &stated);
    *point = vec2_add(stated, commands->origin);
    return read;
}

/* A smooth curve's first control point mirrors the last one of a like curve before it. */
static Vec2 mirrored_control(const Commands *commands, const char *alike)
{
    const Vec2 at = commands->path->at;
    return strchr(alike, commands->last) != NULL ? vec2_lerp(commands->control, at, 2) : at;
}

static bool read_cubic(Commands *commands, bool smooth)
{
    Vec2 first = mirrored_control(commands, "CS");
    Vec2 to;
    if ((!smooth && !scan_point(commands, &first)) || !scan_point(commands, &commands->control) ||
        !scan_point(commands, &to)) {
        return false;
    }
    path_cubic(commands->path, first, commands->control, to);
    return true;
}

static bool read_quadratic(Commands *commands, bool smooth)
{
    Vec2 to;
    commands->control = mirrored_control(commands, "QT");
    if ((!smooth && !scan_point(commands, &commands->control)) || !scan_point(commands, &to)) {
        return false;
    }
    path_cubic(commands->path, vec2_lerp(commands->path->at, commands->control, 2.0 / 3),
               vec2_lerp(to, commands->control, 2.0 / 3), to);
    return true;
}

static bool read_arc(Commands *commands)
{
    const char **text = &commands->text;
    Vec2 radii;
    Vec2 to;
    double angle = 0;
    bool large = false;
    bool clockwise = false;
    if (!svg_scan_point(text, &radii) || !svg_scan_number(text, &angle) ||
        !svg_scan_flag(text, &large) || !svg_scan_flag(text, &clockwise) ||
        !scan_point(commands, &to)) {
        return false;
    }
    path_arc(commands->path, radii, angle, large, clockwise, to);
    return true;
}

static bool read_straight(Commands *commands, char command)
{
    Vec2 to = commands->path->at;
    double along = 0;
    if (command == 'H' || command == 'V' ? !svg_scan_number(&commands->text, &along)
                                         : !scan_point(commands, &to)) {
        return false;
    }
    to.x = command == 'H' ? commands->origin.x + along : to.x;
    to.y = command == 'V' ? commands->origin.y + along : to.y;
    (command == 'M' ? path_move : path_line)(commands->path, to);
    return true;
}

static bool read_arguments(Commands *commands, char command)
{
    switch (command) {
    case 'C':
    case 'S':
        return read_cubic(commands, command == 'S');
    case 'Q':
    case 'T':
        return read_quadratic(commands, command == 'T');
    case 'A':
        return read_arc(commands);
    case 'Z':
        path_close(commands->path);
        return true;
    default:
        return read_straight(commands, command);
    }
}

bool svg_read_path_data(const char *text, Path *path)
{
    Commands commands = {.text = strcmp(text, "none") != 0 ? text : "", .path = path, .last = 'Z'};
    char letter = '\0'; /* which more numbers repeat, if they may */
    while (!path->failed) {
        const char *start = commands.text += strspn(commands.text, TEXT_SPACES ",");
        if (*start == '\0') {
            return true;
        }
        if (strchr("MmLlHhVvCcSsQqTtAaZz", *start) != NULL) {
            letter = *commands.text++;
        }
        const char command = (char)toupper(letter);
        commands.origin = letter != command ? path->at : vec2(0, 0);
        if (letter == '\0' || !read_arguments(&commands, command)) {
            return FAIL(path->job->error, "expected a command and its numbers at %s",
                        text_quoted(start).text);
        }
        commands.last = command;
        if (command == 'M' || command == 'Z') {
            letter = (char)(command == 'Z' ? '\0' : (letter == 'M' ? 'L' : 'l'));
        }
    }
    return false;
}
