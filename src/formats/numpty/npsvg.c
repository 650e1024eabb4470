/* Numpty Physics' SVG format: paths for strokes, with the game's flags as their classes. */
#include <ctype.h>
#include <expat.h>
#include <string.h>
#include <strings.h>

#include "formats/numpty/level.h"
#include "formats/numpty/xml_repair.h"
#include "formats/text.h"

/* Far more than any drawing program nests its groups. */
enum { MAX_DEPTH = 256 };

static const double IMPULSE_TO_FORCE = 10 * 60; /* px to its metre, times its steps a second */

typedef struct {
    NumptyLevel *level;
    XML_Parser parser;
    size_t lines_before; /* blank ones, which the parser must not see */
    size_t depth;
    size_t hidden_from; /* the depth of the element being passed over with all inside it, or 0 */
    bool failed;
} Svg;

/* The prefix is whatever the file chose, if it declared one at all. */
static bool is_named(const char *name, const char *local_name)
{
    const char *colon = strchr(name, ':');
    return strcmp(colon != NULL ? colon + 1 : name, local_name) == 0;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        if (is_named(attributes[0], name)) {
            return attributes[1];
        }
    }
    return "";
}

static bool has_class(const char *classes, const char *wanted)
{
    const size_t length = strlen(wanted);
    for (const char *at = strchr(classes, *wanted); at != NULL; at = strchr(at + 1, *wanted)) {
        if ((at == classes || at[-1] == ' ') && strncmp(at, wanted, length) == 0 &&
            (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

/* A style outranks the attribute, as in any SVG. */
static Color stroke_color(NumptyLevel *level, const char **attributes)
{
    char value[32] = "";
    sscanf(attribute(attributes, "stroke"), "%31s", value);
    const char *style = attribute(attributes, "style");
    for (const char *rule = strchr(style, 's'); rule != NULL; rule = strchr(rule + 1, 's')) {
        if ((rule == style || rule[-1] == ';' || rule[-1] == ' ') &&
            strncmp(rule, "stroke", strlen("stroke")) == 0) {
            /* A short copy, because sscanf measures all the text that it is given. */
            char head[64] = "";
            memcpy(head, rule, strnlen(rule, sizeof head - 1));
            sscanf(head, "stroke : %31[^; ]", value);
        }
    }
    Color color = NO_COLOR;
    if (value[0] != '\0' && !text_to_color(value, &color)) {
        numpty_skip(level, "the colour", value);
    }
    return color;
}

/* Moves `pen` by one step of a path's command. */
static bool scan_step(const char **data, char command, Vec2 *pen)
{
    const Vec2 origin = islower((unsigned char)command) ? *pen : vec2(0, 0);
    Vec2 step = {0};
    switch (tolower((unsigned char)command)) {
    case 'm':
    case 'l': {
        const bool scanned = numpty_scan_pair(data, &step);
        *pen = vec2_add(origin, step);
        return scanned;
    }
    case 'h': {
        const bool scanned = numpty_scan_number(data, &step.x);
        pen->x = origin.x + step.x;
        return scanned;
    }
    case 'v': {
        const bool scanned = numpty_scan_number(data, &step.y);
        pen->y = origin.y + step.y;
        return scanned;
    }
    default:
        return false;
    }
}

/* Adds the points of straight lines, and leaves `data` at whatever else it meets. */
static bool scan_path(NumptyLevel *level, const char **data)
{
    Vec2 pen = {0};
    char command = 'M';
    while (*(*data += strspn(*data, TEXT_SPACES ",")) != '\0') {
        const char *next = *data;
        if (isalpha((unsigned char)*next)) {
            command = *next++;
        }
        if (next != *data && (command == 'z' || command == 'Z') && level->points.count > 0) {
            pen = level->points.items[0];
        } else if (!scan_step(&next, command, &pen)) {
            break;
        }
        if (!numpty_add_point(level, pen)) {
            return false;
        }
        *data = next;
    }
    return true;
}

static bool read_path(NumptyLevel *level, const char **attributes)
{
    const char *data = attribute(attributes, "d");
    if (!scan_path(level, &data)) {
        return false;
    }
    if (level->points.count == 0) {
        numpty_skip(level, "a path with no points,", data);
        return true;
    }
    if (*data != '\0') {
        numpty_skip(level, "what follows a path's straight lines,", data);
    }
    unsigned flags = 0;
    for (unsigned bit = 0; bit < NUMPTY_FLAG_COUNT; bit++) {
        flags |= (unsigned)has_class(attribute(attributes, "class"), NUMPTY_FLAG_NAMES[bit]) << bit;
    }
    return numpty_add_stroke(level, flags, stroke_color(level, attributes));
}

/* `impulse` is in the game's units. */
static bool add_jet(NumptyLevel *level, Vec2 at, Vec2 size, Vec2 impulse)
{
    JetArray *jets = &level->scene.items.jets;
    if (jets->count == ITEM_KINDS[ITEM_JET].limit) {
        return FAIL(level->error, "more than the limit of %zu jets", jets->count);
    }
    ARENA_PUSH(level->arena, *jets, (Jet){NO_ID, at, size, vec2_scale(impulse, IMPULSE_TO_FORCE)});
    return true;
}

static bool read_jet(NumptyLevel *level, const char **attributes)
{
    static const char *const KEYS[] = {"x", "y", "width", "height"};
    double box[COUNT_OF(KEYS)];
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *text = attribute(attributes, KEYS[i]);
        if (!numpty_scan_number(&text, &box[i]) && !text_is_blank(text)) {
            return FAIL(level->error, "%s: expected a number, not %s", KEYS[i],
                        text_quoted(text).text);
        }
    }
    const char *force = attribute(attributes, "force");
    Vec2 impulse;
    if (!numpty_scan_pair(&force, &impulse)) {
        return FAIL(level->error, "np:force: expected x,y, not %s", text_quoted(force).text);
    }
    return add_jet(level, vec2(box[0], box[1]), vec2(box[2], box[3]), impulse);
}

static void read_meta(NumptyLevel *level, const char **attributes)
{
    numpty_set_title(level, attribute(attributes, "title"));
    numpty_set_author(level, attribute(attributes, "author"));
    numpty_set_background(level, attribute(attributes, "background"));
    numpty_set_gravity(level, attribute(attributes, "gd"));
    numpty_set_gravity(level, attribute(attributes, "gravity"));
}

/* What editors leave in a file that was never part of the picture. */
static bool is_bookkeeping(const char *name)
{
    return is_named(name, "defs") || is_named(name, "metadata") || is_named(name, "namedview");
}

/* The game puts a white page behind every level that it saves. */
static bool is_page(const char *name, const char **attributes)
{
    const char *fill = attribute(attributes, "fill");
    return is_named(name, "rect") && strtod(attribute(attributes, "x"), NULL) == 0 &&
           strtod(attribute(attributes, "y"), NULL) == 0 &&
           (strcasecmp(fill, "white") == 0 || strcasecmp(fill, "#ffffff") == 0);
}

static bool read_element(Svg *svg, const char *name, const char **attributes)
{
    NumptyLevel *level = svg->level;
    if (svg->depth == 1 && !is_named(name, "svg")) {
        return FAIL(level->error, "there is no level here: it begins with %s, not \"svg\"",
                    text_quoted(name).text);
    }
    if (*attribute(attributes, "transform") != '\0') {
        numpty_skip(level, "the transform", attribute(attributes, "transform"));
    }
    if (is_named(name, "path")) {
        return read_path(level, attributes);
    }
    if (is_named(name, "rect") && has_class(attribute(attributes, "class"), "jetstream")) {
        return read_jet(level, attributes);
    }
    if (is_named(name, "meta")) {
        read_meta(level, attributes);
    } else if (is_bookkeeping(name)) {
        svg->hidden_from = svg->depth;
    } else if (!is_named(name, "svg") && !is_named(name, "g") && !is_page(name, attributes)) {
        numpty_skip(level, "the element", name);
    }
    return true;
}

static void note_place(const Svg *svg)
{
    svg->level->line = svg->lines_before + XML_GetCurrentLineNumber(svg->parser);
    svg->level->column = XML_GetCurrentColumnNumber(svg->parser) + 1;
}

static void stop(Svg *svg)
{
    svg->failed = true;
    XML_StopParser(svg->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Svg *svg = context;
    note_place(svg);
    if (++svg->depth > MAX_DEPTH) {
        error_set(svg->level->error, "nested too deeply: the limit is a depth of %d", MAX_DEPTH);
        stop(svg);
    } else if (svg->hidden_from == 0 && !read_element(svg, name, attributes)) {
        stop(svg);
    }
}

static void on_end(void *context, const char *name __attribute__((unused)))
{
    Svg *svg = context;
    if (svg->depth-- == svg->hidden_from) {
        svg->hidden_from = 0;
    }
}

/* Entities and default attributes can only be declared here, and both can multiply a file's
 * size. Expat fetches nothing from outside unless it is given a handler to do so. */
static void on_doctype(void *context, const char *name __attribute__((unused)),
                       const char *system __attribute__((unused)),
                       const char *public __attribute__((unused)), int has_declarations)
{
    Svg *svg = context;
    if (has_declarations) {
        note_place(svg);
        error_set(svg->level->error, "a level may not declare XML entities in its DOCTYPE");
        stop(svg);
    }
}

static bool parse(Svg *svg, Bytes text)
{
    XML_SetUserData(svg->parser, svg);
    XML_SetElementHandler(svg->parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(svg->parser, on_doctype);
    if (XML_Parse(svg->parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    if (svg->failed) {
        return false;
    }
    const enum XML_Error code = XML_GetErrorCode(svg->parser);
    const bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    note_place(svg);
    return FAIL(svg->level->error, "%s: %s", cut_off ? "the file ends too soon" : "not valid XML",
                XML_ErrorString(code));
}

bool npsvg_read(NumptyLevel *level, char *text)
{
    Svg svg = {.level = level, .parser = XML_ParserCreate(NULL)};
    for (; isspace((unsigned char)*text); text++) {
        svg.lines_before += *text == '\n';
    }
    Arena scratch = {0};
    Bytes mended;
    const bool read = xml_mend(&scratch, text, &mended, level->error) && parse(&svg, mended);
    arena_free(&scratch);
    XML_ParserFree(svg.parser);
    return read;
}
