#include "formats/numpty/level.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/segment.h"
#include "formats/numpty/level_lamps.h"
#include "formats/text.h"
#include "scene/hinges.h"
#include "scene/limits.h"
#include "scene/validate.h"

/* The game's own figures, in our units. */
static const double LINE_WIDTH = 2;
static const double BOUNCE = 0.2;
static const double GRAVITY_UNIT = 20;

typedef struct {
    double density; /* kg for each px of length */
    double friction;
    Color color;
} Substance;

static const Substance SUBSTANCES[] = {
    [ROLE_NONE] = {0.1, 0.3, NO_COLOR},
    [ROLE_TOKEN] = {0.06, 0.1, 0xFFB80000},
    [ROLE_GOAL] = {2, 0.3, 0xFFEEC900},
};

const char *const NUMPTY_FLAG_NAMES[] = {"token", "goal", "fixed",      "sleeping",
                                         "decor", "rope", "interactive"};

static Settings game_settings(void)
{
    Settings settings = settings_default();
    settings.size = vec2(800, 480);
    settings.gravity = vec2(0, 196);
    settings.hinge_reach = 4;
    settings.hinge_friction = 1000;
    settings.pen_friction = SUBSTANCES[ROLE_NONE].friction;
    settings.pen_bounce = BOUNCE;
    settings.pen_density = SUBSTANCES[ROLE_NONE].density;
    settings.keeps_tokens = true;
    settings.token_bounds = (Box){{-200, -480}, {1000, 480}};
    return settings;
}

void numpty_skip(NumptyLevel *level, const char *what, const char *text)
{
    if (level->warnings->count <= MAX_WARNINGS) {
        text_warn(level->arena, level->warnings, "%zu:%zu: skipped %s %s", level->line,
                  level->column, what, text_quoted(text).text);
    }
}

bool numpty_scan_number(const char **text, double *number)
{
    const char *start = *text + strspn(*text, TEXT_SPACES);
    start += *start == ',';
    char *end = NULL;
    *number = strtod(start, &end);
    *text = end != start ? end : *text;
    return end != start;
}

bool numpty_scan_pair(const char **text, Vec2 *pair)
{
    const char *next = *text;
    if (!numpty_scan_number(&next, &pair->x) || !numpty_scan_number(&next, &pair->y)) {
        return false;
    }
    *text = next;
    return true;
}

static const char *tidy_words(NumptyLevel *level, const char *what, const char *text)
{
    if (!utf8_is_valid(text)) {
        numpty_skip(level, "text that is not UTF-8, in the", what);
        return NULL;
    }
    const char *words = text_trimmed(level->arena, text);
    return *words != '\0' ? words : NULL;
}

/* The first stands, because any misspelt line may begin with the same letter. */
static void set_once(NumptyLevel *level, const char **words, const char *what, const char *text)
{
    if (*words == NULL) {
        *words = tidy_words(level, what, text);
    } else if (!text_is_blank(text)) {
        numpty_skip(level, "a second title or author,", text);
    }
}

void numpty_set_title(NumptyLevel *level, const char *text)
{
    set_once(level, &level->scene.settings.title, "title", text);
}

void numpty_set_author(NumptyLevel *level, const char *text)
{
    set_once(level, &level->scene.settings.author, "author", text);
}

void numpty_set_background(NumptyLevel *level, const char *text)
{
    if (!text_is_blank(text)) {
        numpty_skip(level, "the background", text);
    }
}

void numpty_set_gravity(NumptyLevel *level, const char *text)
{
    const char *colon = strchr(text, ':');
    const char *numbers = colon != NULL ? colon + 1 : text;
    Vec2 gravity;
    if (numpty_scan_pair(&numbers, &gravity) && text_is_blank(numbers)) {
        level->scene.settings.gravity = vec2_scale(gravity, GRAVITY_UNIT);
    } else if (!text_is_blank(text)) {
        numpty_skip(level, "gravity that is not x,y:", text);
    }
}

bool numpty_add_point(NumptyLevel *level, Vec2 point)
{
    if (!(fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE)) {
        return FAIL(level->error,
                    "the point %.15g,%.15g is past the limit: each must be within ±%d", point.x,
                    point.y, LIMIT_COORDINATE);
    }
    if (++level->point_total > LIMIT_POINTS) {
        return FAIL(level->error, "more than the limit of %d points", LIMIT_POINTS);
    }
    ARRAY_PUSH(level->points, point);
    return true;
}

bool numpty_add_stroke(NumptyLevel *level, unsigned flags, Color color)
{
    StrokeArray *strokes = &level->scene.items.strokes;
    if (strokes->count == LIMIT_STROKES) {
        return FAIL(level->error, "more than the limit of %d strokes", LIMIT_STROKES);
    }
    if (flags & NUMPTY_INTERACTIVE) {
        numpty_skip(level, "the menu action of a stroke marked", "interactive");
    }
    Stroke stroke = stroke_default();
    stroke.id = (Id)strokes->count + 1;
    stroke.points = ARENA_COPY(level->arena, level->points.items, level->points.count);
    stroke.point_count = level->points.count;
    level->points.count = 0;

    stroke.role = flags & NUMPTY_TOKEN ? ROLE_TOKEN : (flags & NUMPTY_GOAL ? ROLE_GOAL : ROLE_NONE);
    const Substance *substance = &SUBSTANCES[stroke.role];
    stroke.width = LINE_WIDTH;
    stroke.color = stroke.role != ROLE_NONE ? substance->color : color;
    stroke.fixed = flags & NUMPTY_FIXED;
    /* The game gives a lone point no body, and so no role and no joint. */
    const double length = polyline_length(stroke.points, stroke.point_count);
    stroke.decor = flags & NUMPTY_DECOR || length == 0;
    stroke.role = length > 0 ? stroke.role : ROLE_NONE;
    if (!stroke.decor) {
        stroke.friction = substance->friction;
        stroke.bounce = BOUNCE;
    }
    if (!stroke.decor && !stroke.fixed) {
        stroke.mass = substance->density * greater(length, LINE_WIDTH);
        stroke.asleep = flags & NUMPTY_SLEEPING;
    }
    ARENA_PUSH(level->arena, *strokes, stroke);
    return true;
}

/* A level with no goal is a sandbox, so that it is not won before it begins. */
static void set_puzzle(Scene *scene)
{
    size_t goals = 0;
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        goals += stroke->role == ROLE_GOAL && !stroke->decor;
    }
    if (goals > 0) {
        Puzzle *puzzle = &scene->settings.puzzle;
        *puzzle = puzzle_default();
        puzzle->goal = goals > 1 ? "Bring a red token to every yellow goal"
                                 : "Bring the red token to the yellow goal";
        puzzle->width = LINE_WIDTH;
        /* Light plays no part in winning, so the player may do as they like with it. */
        puzzle->offers = OFFER_PEN | OFFER_ROPE | OFFER_LANTERN | OFFER_DRAG_LAMPS | OFFER_HOUR;
    }
}

static bool finish_level(NumptyLevel *level, const char *name)
{
    Scene *scene = &level->scene;
    Items *items = &scene->items;
    if (items->strokes.count == 0) {
        return FAIL(level->error, "1:1: there is no level here: it has no strokes");
    }
    if (scene->settings.title == NULL) {
        scene->settings.title = tidy_words(level, "name", numpty_shown_name(level->arena, name));
    }
    set_puzzle(scene);
    items->joints = hinges_among(level->arena, &scene->settings, &items->strokes);
    items->lamps = level_lamps(level->arena, scene);
    items_renumber(items, 1, NULL);
    return validate_scene(scene, level->error);
}

bool numpty_load(Arena *arena, NumptyReader *reader, const char *name, Bytes text, Scene *scene,
                 Warnings *warnings, Error *error)
{
    if (!text_begin(&text, error)) {
        return false;
    }
    if (memchr(text.data, '\0', text.size) != NULL) {
        return FAIL(error, "1:1: the file is not text: it holds a zero byte");
    }
    NumptyLevel level = {arena, warnings, error, 1, 1, .scene = {.settings = game_settings()}};
    char *copy = memcpy(MEMORY_NEW(char, text.size + 1), text.data, text.size);
    const bool read = reader(&level, copy);
    free(copy);
    ARRAY_FREE(level.points);
    if (!read) {
        return FAIL_AT(error, "%zu:%zu", level.line, level.column);
    }
    const bool finished = finish_level(&level, name);
    *scene = level.scene;
    return finished;
}

static size_t rank_length(const char *leaf)
{
    const bool ranked = (leaf[0] == 'C' || leaf[0] == 'L') && isdigit((unsigned char)leaf[1]);
    return ranked ? 1 + strspn(leaf + 1, "0123456789") : 0;
}

double numpty_rank(const char *name)
{
    const char *leaf = file_leaf(name);
    return rank_length(leaf) > 0 ? (double)strtoul(leaf + 1, NULL, 10) : INFINITY;
}

const char *numpty_shown_name(Arena *arena, const char *name)
{
    char *words = arena_text(arena, file_leaf(name));
    char *extension = strrchr(words, '.');
    if (extension != NULL) {
        *extension = '\0';
    }
    for (char *gap = strpbrk(words, "_-."); gap != NULL; gap = strpbrk(gap, "_-.")) {
        *gap = ' ';
    }
    const char *unranked = words + rank_length(words);
    return text_trimmed(arena, text_is_blank(unranked) ? words : unranked);
}
