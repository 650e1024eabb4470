/* An SVG file's XML, as a tree of elements. Nothing outside the file is ever fetched. */
#pragma once

#include "formats/file.h"
#include "formats/svg/job.h"

enum { SVG_MOST_DEPTH = 256 };

typedef struct SvgElement {
    const char *name;
    const char **attributes; /* name, value, name, value, ..., NULL */
    size_t size;             /* of those, in bytes */
    ARRAY(char) text;        /* of a style or a title; ends with NUL if there is any */
    struct SvgElement *parent, *first_child, *last_child, *next;
    unsigned long line, column;
} SvgElement;

typedef struct {
    const char *id;
    const SvgElement *element;
} SvgId;

typedef struct {
    SvgElement *root;
    ARRAY(SvgId) ids; /* sorted */
    ARRAY(const SvgElement *) style_sheets;
} SvgTree;

/* In the job's memory. An error begins with the line and column. */
bool svg_tree_read(SvgJob *job, Bytes text, SvgTree *tree);

bool svg_is(const SvgElement *element, const char *name);

/* NULL if it has none. */
const char *svg_attribute(const SvgElement *element, const char *name);

/* The element that a link such as "#id" or "url(#id)" leads to, or NULL. */
const SvgElement *svg_follow(SvgJob *job, const SvgTree *tree, const char *link);

/* Its link, in SVG 2's spelling or the older one; or NULL. */
const char *svg_href(const SvgElement *element);

/* Puts the element's place before the error. Always false. */
bool svg_fail_at(const SvgJob *job, const SvgElement *element);
