#include "ui/screens/chapter_map.h"

#include "scene/rules.h"
#include "ui/screens/night_art.h"

#define FONT_TOTAL ((Font){WEIGHT_SEMIBOLD, 17})

static const double NAMED_WIDTH = 96; /* a lantern with less room than this goes unnamed */
static const double TOTAL_ROW = 34;
static const double TOTAL_COLUMN = 128;
static const Color WIRE = 0xFF565B84U;

enum { WIRE_POINTS = 9 };

typedef struct {
    bool named;        /* each lantern has its chapter's title under it */
    bool total_beside; /* the window is too low for the total to have a row */
    size_t across, rows;
    double row_height;
} Layout;

Color chapter_color(const ChapterMap *map, size_t chapter)
{
    return map->chapters.count > 1
               ? art_spectrum((double)chapter / (double)(map->chapters.count - 1))
               : THEME_AMBER;
}

size_t chapter_of(const ChapterMap *map, size_t puzzle)
{
    size_t chapter = 0;
    while (chapter + 1 < map->chapters.count && map->chapters.items[chapter + 1].first <= puzzle) {
        chapter++;
    }
    return chapter;
}

void challenge_mark_draw(Widgets *widgets, Vec2 at, double radius, bool met)
{
    Vec2 corners[5];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 way = vec2_from_degrees(90 * (double)i);
        corners[i] = widgets_point(widgets, vec2_along(at, vec2(0.78 * way.x, way.y), radius));
    }
    if (met) {
        draw_polygon(&widgets->list, corners, 4, THEME_MUSHROOM);
    }
    draw_polyline(&widgets->list, corners, COUNT_OF(corners), 1.3 * widgets->scale,
                  met ? THEME_MUSHROOM : THEME_NIGHT_INK);
}

void tally_draw(const Tally *tally, Widgets *widgets, Vec2 at, Align align, Font font)
{
    Arena *scratch = &widgets->scratch;
    const char *stars = arena_format(scratch, "%d/%d", tally->stars, MOST_STARS * tally->puzzles);
    const char *met = arena_format(scratch, "%d/%d", tally->met, tally->challenges);
    const double mark = 1.3 * font.size;
    const double first = mark + widgets_measure(widgets, font, stars);
    const double second =
        tally->challenges > 0 ? 2 * mark + widgets_measure(widgets, font, met) : 0;
    at.x -= align == ALIGN_LEFT ? 0 : (first + second) / (align == ALIGN_CENTER ? 2 : 1);
    icon_draw(&widgets->list, ICON_STAR_FILLED,
              widgets_point(widgets, vec2(at.x + 0.38 * mark, at.y)),
              font.size / 20 * widgets->scale, THEME_AMBER);
    widgets_text(widgets, vec2(at.x + mark, at.y), ALIGN_LEFT, font, THEME_TEXT, stars);
    if (tally->challenges > 0) {
        challenge_mark_draw(widgets, vec2(at.x + first + 1.4 * mark, at.y), 0.42 * font.size, true);
        widgets_text(widgets, vec2(at.x + first + 2 * mark, at.y), ALIGN_LEFT, font, THEME_TEXT,
                     met);
    }
}

static Layout lay_out(const ChapterMap *map, const Widgets *widgets)
{
    const size_t count = map->chapters.count;
    Layout layout = {.total_beside = widgets_are_low(widgets)};
    const double room = widgets->size.x - 16 - (layout.total_beside ? TOTAL_COLUMN : 0);
    const size_t most = (size_t)greater(room / (WIDGET_SIDE + 8), 1);
    layout.rows = (count + most - 1) / most;
    layout.across = (count + layout.rows - 1) / layout.rows;
    layout.named = !widgets->compact && room / (double)layout.across >= NAMED_WIDTH;
    layout.row_height = layout.named ? 146 : 56;
    return layout;
}

double chapter_map_height(const ChapterMap *map, const Widgets *widgets)
{
    if (map->chapters.count == 0) {
        return 0;
    }
    const Layout layout = lay_out(map, widgets);
    return (double)layout.rows * layout.row_height + (layout.total_beside ? 0 : TOTAL_ROW);
}

/* The wire sags between the lanterns' hooks, and goes on to both sides of the cell. */
static void draw_wire(Widgets *widgets, Box cell, double hook)
{
    Vec2 points[2 * WIRE_POINTS - 1];
    for (int i = 0; i < (int)COUNT_OF(points); i++) {
        const double along = (double)i / (WIRE_POINTS - 1) - 1;
        const double rise = lesser(0.1 * box_size(cell).x, 12) * along * along;
        points[i] = widgets_point(
            widgets, vec2(box_center(cell).x + along * box_size(cell).x / 2, hook - rise));
    }
    draw_polyline(&widgets->list, points, COUNT_OF(points), 1.2 * widgets->scale, WIRE);
}

/* A bead for each puzzle, lit once it is solved. */
static void draw_beads(const Tally *tally, Widgets *widgets, Vec2 at, double room, Color color)
{
    const double pitch = lesser(room / tally->puzzles, 8);
    for (int i = 0; i < tally->puzzles; i++) {
        const Vec2 bead = {at.x + (i - (tally->puzzles - 1) / 2.0) * pitch, at.y};
        draw_disc(&widgets->list, widgets_point(widgets, bead), 0.3 * pitch * widgets->scale,
                  i < tally->solved ? color : WIDGET_DIMMED);
    }
}

static void draw_chapter(const ChapterMap *map, size_t index, Widgets *widgets, Box cell,
                         bool named, bool marked)
{
    const Tally *tally = &map->chapters.items[index].tally;
    const Color color = chapter_color(map, index);
    const double radius = named ? 20 : 12;
    const double hook = cell.min.y + (named ? 16 : 8);
    const Vec2 at = {box_center(cell).x, hook + 1.1 * radius + 2};
    const double solved = (double)tally->solved / tally->puzzles;
    draw_wire(widgets, cell, hook);
    art_lantern(widgets, (PaperLantern){at, radius, color, solved > 0 ? lerp(0.25, 1, solved) : 0});
    const double beads = at.y + 1.1 * radius + (named ? 14 : 9);
    draw_beads(tally, widgets, vec2(at.x, beads), box_size(cell).x - 12, color);
    if (named) {
        const TextLines lines = widgets_wrap(widgets, FONT_LABEL, map->chapters.items[index].title,
                                             box_size(cell).x - 8);
        for (size_t i = 0; i < lines.count && i < 2; i++) {
            widgets_text(widgets, vec2(at.x, beads + 19 + 16 * (double)i), ALIGN_CENTER, FONT_LABEL,
                         marked ? THEME_TEXT : THEME_ICON, lines.items[i]);
        }
        const Tally stars = {.puzzles = tally->puzzles, .stars = tally->stars};
        tally_draw(&stars, widgets, vec2(at.x, beads + (lines.count > 1 ? 53 : 38)), ALIGN_CENTER,
                   FONT_KEY);
    }
    if (marked) {
        widgets_fill(widgets, box_at(at.x - 14, cell.max.y - 3, 28, 3), 1.5, color);
    }
}

static void draw_total(const ChapterMap *map, Widgets *widgets, Box band, bool beside)
{
    const char *solved =
        arena_format(&widgets->scratch, "%d of %d solved", map->total.solved, map->total.puzzles);
    const double side = widgets->compact ? 14 : 32;
    const Vec2 first = {band.min.x + side, band.min.y + 19};
    tally_draw(&map->total, widgets, first, ALIGN_LEFT,
               beside ? FONT_KEY : (widgets->compact ? FONT_LABEL : FONT_TOTAL));
    widgets_text(widgets, beside ? vec2(first.x, first.y + 19) : vec2(band.max.x - side, first.y),
                 beside ? ALIGN_LEFT : ALIGN_RIGHT, FONT_LABEL, THEME_LABEL, solved);
}

bool chapter_map_describe(const ChapterMap *map, Widgets *widgets, Box page, size_t *chapter)
{
    const Layout layout = lay_out(map, widgets);
    const Box band = {page.min, {page.max.x, page.min.y + chapter_map_height(map, widgets)}};
    const Box sky = {{widgets->window.min.x, band.min.y}, {widgets->window.max.x, band.max.y}};
    widgets_clip(widgets, sky);
    art_sky(widgets, sky, THEME_LAMPBLACK, 0xFF171A3CU, 0xFF33285AU);
    art_stars(widgets, sky, 0, 0.9);
    art_hills(widgets, (Box){{sky.min.x, sky.max.y - 0.5 * layout.row_height}, sky.max}, 2,
              0xFF14162EU);
    const Vec2 corner = {band.min.x + 8 + (layout.total_beside ? TOTAL_COLUMN : 0),
                         band.min.y + (layout.total_beside ? 0 : TOTAL_ROW)};
    const double width = (band.max.x - 8 - corner.x) / (double)layout.across;
    const size_t marked = *chapter;
    bool clicked = false;
    for (size_t i = 0; i < map->chapters.count; i++) {
        const size_t row = i / layout.across;
        const Box cell =
            box_at(corner.x + width * (double)(i % layout.across),
                   corner.y + layout.row_height * (double)row, width, layout.row_height);
        draw_chapter(map, i, widgets, cell, layout.named,
                     i == marked || widgets_hovered(widgets, cell));
        if (!layout.named) {
            widgets_tooltip(widgets, cell, map->chapters.items[i].title, NULL);
        }
        if (widgets_clicked(widgets, cell)) {
            clicked = true;
            *chapter = i;
        }
    }
    draw_total(map, widgets, band, layout.total_beside);
    widgets_unclip(widgets);
    return clicked;
}
