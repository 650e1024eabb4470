#include "formats/svg/tree.h"

#include <ctype.h>
#include <expat.h>
#include <string.h>

#include "formats/text.h"

enum { MEGABYTE = 1 << 20, MOST_BYTES = 16 * MEGABYTE, MOST_NODES = 500000 };

/* Expat lets entities swell a text a hundredfold. */
enum { MOST_BYTES_WITH_ENTITIES = MEGABYTE };

typedef struct {
    SvgJob *job;
    SvgTree *tree;
    XML_Parser parser;
    SvgElement *open;
    size_t file_size, lines_before;
    size_t depth, nodes, kept_bytes;
    bool failed;
} TreeReader;

static void stop(TreeReader *reader)
{
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

/* Counts what is about to be kept, and stops the parser if it is too much. */
static bool make_room(TreeReader *reader, size_t nodes, size_t bytes)
{
    Error *error = reader->job->error;
    reader->nodes += nodes;
    reader->kept_bytes += bytes;
    if (reader->depth > SVG_MOST_DEPTH) {
        error_set(error, "nested too deeply: the limit is a depth of %d", SVG_MOST_DEPTH);
    } else if (reader->nodes > MOST_NODES) {
        error_set(error, "more than the limit of %d elements and attributes", MOST_NODES);
    } else if (reader->kept_bytes > MOST_BYTES) {
        error_set(error, "its entities unfold past the limit of %d MB", MOST_BYTES / MEGABYTE);
    } else {
        return true;
    }
    stop(reader);
    return false;
}

static void attach(TreeReader *reader, SvgElement *element)
{
    SvgTree *tree = reader->tree;
    SvgElement *parent = element->parent = reader->open;
    if (parent == NULL) {
        tree->root = element;
    } else {
        *(parent->last_child != NULL ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    }
    reader->open = element;
    const char *id = svg_attribute(element, "id");
    if (id != NULL) {
        ARENA_PUSH(&reader->job->scratch, tree->ids, (SvgId){id, element});
    }
    if (svg_is(element, "style")) {
        ARENA_PUSH(&reader->job->scratch, tree->style_sheets, element);
    }
}

static void on_start(void *context, const char *name, const char **attributes)
{
    TreeReader *reader = context;
    size_t count = 0;
    size_t size = 0;
    while (attributes[count] != NULL) {
        size += strlen(attributes[count++]);
    }
    reader->depth++;
    if (!make_room(reader, 1 + count / 2, size)) {
        return;
    }
    Arena *arena = &reader->job->scratch;
    SvgElement *element = ARENA_NEW(arena, SvgElement, 1);
    element->name = arena_text(arena, strncmp(name, "svg:", 4) == 0 ? name + 4 : name);
    element->attributes = ARENA_NEW(arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        element->attributes[i] = arena_text(arena, attributes[i]);
    }
    element->size = size;
    element->line =
        (unsigned long)(reader->lines_before + XML_GetCurrentLineNumber(reader->parser));
    element->column = (unsigned long)XML_GetCurrentColumnNumber(reader->parser) + 1;
    attach(reader, element);
}

static void on_end(void *context, const char *name __attribute__((unused)))
{
    TreeReader *reader = context;
    if (!reader->failed) {
        reader->open = reader->open->parent;
        reader->depth--;
    }
}

static void on_text(void *context, const char *text, int length)
{
    TreeReader *reader = context;
    SvgElement *open = reader->open;
    if (!reader->failed && (svg_is(open, "style") || svg_is(open, "title")) &&
        make_room(reader, 0, (size_t)length)) {
        ARENA_RESERVE(&reader->job->scratch, open->text, open->text.count + (size_t)length + 1);
        memcpy(open->text.items + open->text.count, text, (size_t)length);
        open->text.count += (size_t)length;
        open->text.items[open->text.count] = '\0';
    }
}

/* Expat fetches nothing from outside unless it is given a handler to do so. */
static void on_doctype(void *context, const char *name __attribute__((unused)),
                       const char *system __attribute__((unused)),
                       const char *public __attribute__((unused)), int has_declarations)
{
    TreeReader *reader = context;
    if (has_declarations && reader->file_size > MOST_BYTES_WITH_ENTITIES) {
        error_set(reader->job->error, "a file that declares XML entities may be at most 1 MB");
        stop(reader);
    }
}

static bool parse(TreeReader *reader, Bytes text)
{
    XML_Parser parser = reader->parser;
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    if (XML_Parse(parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    const enum XML_Error code = XML_GetErrorCode(parser);
    if (!reader->failed) {
        const bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        error_set(reader->job->error, "%s: %s",
                  cut_off ? "the file ends too soon" : "not the XML that an SVG drawing is made of",
                  XML_ErrorString(code));
    }
    return FAIL_AT(reader->job->error, "%zu:%zu",
                   reader->lines_before + (size_t)XML_GetCurrentLineNumber(parser),
                   (size_t)XML_GetCurrentColumnNumber(parser) + 1);
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const SvgId *)first)->id, ((const SvgId *)second)->id);
}

bool svg_tree_read(SvgJob *job, Bytes text, SvgTree *tree)
{
    if (text.size > MOST_BYTES) {
        return FAIL(job->error, "larger than the limit of %d MB for a drawing",
                    MOST_BYTES / MEGABYTE);
    }
    if (!text_begin(&text, job->error)) {
        return false;
    }
    *tree = (SvgTree){0};
    TreeReader reader = {job, tree, XML_ParserCreate(NULL), .file_size = text.size};
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    for (; text.size > 0 && isspace((unsigned char)*text.data); text.data++, text.size--) {
        reader.lines_before += *text.data == '\n';
    }
    const bool read = parse(&reader, text);
    XML_ParserFree(reader.parser);
    if (read && tree->ids.count > 0) {
        qsort(tree->ids.items, tree->ids.count, sizeof(SvgId), compare_names);
    }
    return read;
}

bool svg_is(const SvgElement *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

const char *svg_attribute(const SvgElement *element, const char *name)
{
    for (const char **pair = element->attributes; *pair != NULL; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return NULL;
}

const char *svg_href(const SvgElement *element)
{
    const char *link = svg_attribute(element, "href");
    return link != NULL ? link : svg_attribute(element, "xlink:href");
}

const SvgElement *svg_follow(SvgJob *job, const SvgTree *tree, const char *link)
{
    if (link == NULL || tree->ids.count == 0) {
        return NULL;
    }
    link += strncmp(link, "url(", 4) == 0 ? 4 : 0;
    link += strspn(link, TEXT_SPACES "'\"");
    if (*link++ != '#') {
        return NULL;
    }
    const Arena mark = job->scratch;
    const SvgId wanted = {
        .id = arena_format(&job->scratch, "%.*s", (int)strcspn(link, TEXT_SPACES "'\")"), link)};
    const SvgId *found =
        bsearch(&wanted, tree->ids.items, tree->ids.count, sizeof(SvgId), compare_names);
    arena_rewind(&job->scratch, mark);
    return found != NULL ? found->element : NULL;
}

bool svg_fail_at(const SvgJob *job, const SvgElement *element)
{
    return FAIL_AT(job->error, "%lu:%lu", element->line, element->column);
}
