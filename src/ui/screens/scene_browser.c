#include "ui/screens/scene_browser.h"

#include <string.h>

#include "scene/rules.h"

#define FONT_GROUP ((Font){WEIGHT_SEMIBOLD, 15})

static const double WIDEST = 1280;
static const double GAP = 16;
static const double CAPTION = 32;
static const double HEADING = 36;
static const double FOLDER_CARD = 44;

static double margin(const Widgets *widgets)
{
    return widgets->compact ? 14 : 32;
}

/* Where the cards lie, with the list scrolled to its top. */
typedef struct {
    Box view;
    Box *cards;
    Vec2 picture;
    double height;
} Grid;

void scene_browser_show(SceneBrowser *browser, size_t focus)
{
    browser->open = browser->seeking = true;
    browser->focus = focus;
    browser->scroll = (Scroll){0};
    browser->first_shown = browser->end_shown = 0;
}

static bool begins_group(const SceneBrowser *browser, size_t index)
{
    const char *group = browser->entries.items[index].group;
    const char *before = index > 0 ? browser->entries.items[index - 1].group : NULL;
    return group != NULL && (before == NULL || strcmp(group, before) != 0);
}

static Grid lay_out(const SceneBrowser *browser, Widgets *widgets, Box view)
{
    /* Wide enough for a title and its stars; or for a title, with the stars on the picture. */
    const double least_card = widgets->compact ? 120 : 200;
    const double room = box_size(view).x - 2 * margin(widgets) + GAP;
    const int columns = (int)greater(floor(room / (least_card + GAP)), 1);
    const double width = floor(room / columns - GAP);
    Grid grid = {view, ARENA_TAKE(&widgets->scratch, Box, browser->entries.count),
                 vec2(width, round(width * 9 / 16)), 0};
    double bottom = view.min.y + GAP / 2;
    int column = 0;
    for (size_t i = 0; i < browser->entries.count; i++) {
        const double row =
            browser->entries.items[i].icon != ICON_NONE ? FOLDER_CARD : grid.picture.y + CAPTION;
        if (begins_group(browser, i)) {
            /* A caption leaves air under its card, and a folder has none. */
            const bool after_folder = i > 0 && browser->entries.items[i - 1].icon != ICON_NONE;
            bottom += HEADING - (after_folder ? 0 : GAP / 2);
            column = 0;
        }
        bottom += column == 0 ? GAP / 2 + row : 0;
        grid.cards[i] =
            box_at(view.min.x + margin(widgets) + column * (width + GAP), bottom - row, width, row);
        column = (column + 1) % columns;
    }
    grid.height = bottom - view.min.y + GAP;
    return grid;
}

/* The card in the next row up or down that is most nearly in line with the focus. */
static size_t card_in_next_row(const SceneBrowser *browser, const Grid *grid, double direction)
{
    size_t best = browser->focus;
    double least = INFINITY;
    for (size_t i = 0; i < browser->entries.count; i++) {
        const Vec2 away = vec2_sub(grid->cards[i].min, grid->cards[browser->focus].min);
        const double distance = WIDEST * away.y * direction + fabs(away.x);
        if (away.y * direction > 0 && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void move_focus(SceneBrowser *browser, const Widgets *widgets, const Grid *grid)
{
    const size_t before = browser->focus;
    if (widgets_key(widgets, KEY_LEFT) && browser->focus > 0) {
        browser->focus--;
    } else if (widgets_key(widgets, KEY_RIGHT) && browser->focus + 1 < browser->entries.count) {
        browser->focus++;
    } else if (widgets_key(widgets, KEY_UP) || widgets_key(widgets, KEY_DOWN)) {
        browser->focus = card_in_next_row(browser, grid, widgets_key(widgets, KEY_UP) ? -1 : 1);
    }
    if (browser->seeking || browser->focus != before) {
        const Box card = grid->cards[browser->focus];
        browser->scroll.offset = clamp(browser->scroll.offset, card.max.y + GAP - grid->view.max.y,
                                       card.min.y - HEADING - GAP / 2 - grid->view.min.y);
        browser->seeking = false;
    }
}

static const char *fitted(Widgets *widgets, const char *title, double room)
{
    const TextLines lines = widgets_wrap(widgets, FONT_LABEL, title, room);
    return lines.count > 1 ? arena_format(&widgets->scratch, "%s…", lines.items[0]) : title;
}

static void draw_caption(const BrowserEntry *entry, Widgets *widgets, Box card, bool lit)
{
    const double y = card.max.y - CAPTION / 2;
    const double star_pitch = 15;
    const double stars_width = MOST_STARS * star_pitch;
    const Vec2 stars_end =
        widgets->compact ? vec2(card.max.x - 7, card.max.y - CAPTION - 13) : vec2(card.max.x, y);
    const double room =
        box_size(card).x - (widgets->compact ? 6 : 14 + (entry->rated ? stars_width : 0));
    if (widgets->compact && entry->rated) {
        widgets_fill(widgets,
                     box_at(stars_end.x - stars_width - 3, stars_end.y - 9, stars_width + 6, 18), 9,
                     color_with_alpha(THEME_PANEL, 0.9));
    }
    widgets_text(widgets, vec2(card.min.x + 2, y), ALIGN_LEFT, FONT_LABEL,
                 lit ? THEME_TEXT : THEME_ICON, fitted(widgets, entry->title, room));
    for (int star = 0; entry->rated && star < MOST_STARS; star++) {
        const Vec2 at = {stars_end.x + (star + 0.5 - MOST_STARS) * star_pitch, stars_end.y};
        const bool won = star < entry->stars;
        icon_draw(&widgets->list, won ? ICON_STAR_FILLED : ICON_STAR, widgets_point(widgets, at),
                  0.68 * widgets->scale, won ? THEME_AMBER : WIDGET_DIMMED);
    }
}

static void draw_challenges(const BrowserEntry *entry, Widgets *widgets, Box picture)
{
    const double pitch = 14;
    const int count = __builtin_popcount(entry->challenges);
    Vec2 at = {picture.min.x + 8 + pitch / 2, picture.min.y + 14};
    if (count > 0) {
        widgets_fill(widgets, box_at(picture.min.x + 5, at.y - 9, count * pitch + 6, 18), 9,
                     color_with_alpha(THEME_PANEL, 0.9));
    }
    for (unsigned i = 0; i < CHALLENGE_COUNT; i++) {
        if (entry->challenges & challenge_bit(i)) {
            challenge_mark_draw(widgets, at, 5, entry->met & challenge_bit(i));
            at.x += pitch;
        }
    }
}

static Vec2 in_whole_pixels(const Widgets *widgets, Vec2 size)
{
    return vec2(round(size.x * widgets->scale), round(size.y * widgets->scale));
}

static void draw_folder(const BrowserEntry *entry, Widgets *widgets, Box card, bool lit)
{
    const double y = box_center(card).y;
    const Color color = lit ? THEME_TEXT : THEME_ICON;
    widgets_fill(widgets, card, 8, color_with_alpha(COLOR_WHITE, 0.05));
    widgets_icon(widgets, entry->icon, vec2(card.min.x + FOLDER_CARD / 2, y), color);
    widgets_text(widgets, vec2(card.min.x + FOLDER_CARD, y), ALIGN_LEFT, FONT_LABEL, color,
                 fitted(widgets, entry->title, box_size(card).x - FOLDER_CARD - GAP));
}

static void draw_card(const BrowserEntry *entry, Widgets *widgets, Box card, bool focused,
                      bool hovered)
{
    const bool is_folder = entry->icon != ICON_NONE;
    const Box picture = {card.min, {card.max.x, card.max.y - (is_folder ? 0 : CAPTION)}};
    if (is_folder) {
        draw_folder(entry, widgets, card, focused || hovered);
    } else if (entry->thumbnail != NULL) {
        /* On whole pixels, and of the size that was asked for, it needs no scaling. */
        const Vec2 corner = widgets_box(widgets, picture).min;
        const Vec2 size = in_whole_pixels(widgets, box_size(picture));
        draw_image(&widgets->list, (Box){corner, vec2_add(corner, size)}, 8 * widgets->scale,
                   entry->thumbnail);
    } else {
        widgets_fill(widgets, picture, 8, THEME_LAMPBLACK);
    }
    if (entry->broken) {
        widgets_icon(widgets, ICON_WARNING, box_center(picture), THEME_LABEL);
    }
    widgets_border(widgets, picture, 8, 1, color_with_alpha(COLOR_WHITE, 0.11));
    if (focused || hovered) {
        widgets_border(widgets, box_grow(picture, 3), 11, 2, hovered ? THEME_TEXT : THEME_AMBER);
    }
    if (!is_folder) {
        draw_caption(entry, widgets, card, focused || hovered);
        draw_challenges(entry, widgets, picture);
    }
}

static void describe_cards(SceneBrowser *browser, Widgets *widgets, const Grid *grid,
                           RequestArray *answers)
{
    browser->first_shown = browser->end_shown = 0;
    for (size_t i = 0; i < browser->entries.count; i++) {
        const BrowserEntry *entry = &browser->entries.items[i];
        Box card = grid->cards[i];
        card.min.y -= browser->scroll.offset;
        card.max.y -= browser->scroll.offset;
        if (card.max.y < grid->view.min.y || card.min.y - HEADING > grid->view.max.y) {
            continue;
        }
        browser->first_shown = browser->end_shown == 0 ? i : browser->first_shown;
        browser->end_shown = i + 1;
        if (begins_group(browser, i)) {
            widgets_text(widgets, vec2(card.min.x + 2, card.min.y - HEADING / 2), ALIGN_LEFT,
                         FONT_GROUP, THEME_TEXT, entry->group);
        }
        if (begins_group(browser, i) && browser->map.chapters.count > 0) {
            tally_draw(&browser->map.chapters.items[chapter_of(&browser->map, i)].tally, widgets,
                       vec2(grid->view.max.x - margin(widgets), card.min.y - HEADING / 2),
                       ALIGN_RIGHT, FONT_KEY);
        }
        const bool pointed = widgets_hovered(widgets, card);
        draw_card(entry, widgets, card, i == browser->focus, pointed);
        if ((pointed && widgets_clicked(widgets, card)) ||
            (i == browser->focus && widgets_key(widgets, KEY_ENTER))) {
            ARRAY_PUSH(*answers, (Request){REQUEST_OPEN_ENTRY, i});
        }
    }
}

static void describe_tabs(const SceneBrowser *browser, Widgets *widgets, Vec2 at,
                          RequestArray *answers)
{
    size_t next = (browser->tab + 1) % BROWSER_TABS;
    for (size_t tab = 0; tab < BROWSER_TABS; tab++) {
        if (browser->tabs[tab] == NULL) {
            next = tab == next ? (tab + 1) % BROWSER_TABS : next;
            continue;
        }
        const double width =
            widgets_measure(widgets, FONT_LABEL, browser->tabs[tab]) + (widgets->compact ? 22 : 32);
        if (widgets_button(widgets, box_at(at.x, at.y, width, WIDGET_SIDE),
                           (ButtonLook){.label = browser->tabs[tab], .on = tab == browser->tab})) {
            ARRAY_PUSH(*answers, (Request){REQUEST_SHOW_TAB, tab});
        }
        at.x += width + 4;
    }
    if (widgets_key(widgets, KEY_TAB)) {
        ARRAY_PUSH(*answers, (Request){REQUEST_SHOW_TAB, next});
    }
}

/* The tabs have a row to themselves in a narrow window. Returns where the header ends. */
static double describe_header(SceneBrowser *browser, Widgets *widgets, Box page,
                              RequestArray *answers)
{
    const double padding = widgets->compact ? 6 : 14;
    const bool narrow = box_size(page).x < (widgets->device.is_page ? 580 : 700);
    const double left = page.min.x + margin(widgets);
    const Vec2 tabs = {left, padding + (narrow ? WIDGET_SIDE + padding : 0)};
    describe_tabs(browser, widgets, tabs, answers);

    const Box close =
        box_at(page.max.x - margin(widgets) - WIDGET_SIDE, padding, WIDGET_SIDE, WIDGET_SIDE);
    const double width = 108;
    const Box new_scene =
        box_at(narrow ? left : close.min.x - width - 8, padding, width, WIDGET_SIDE);
    answer_if(widgets_button(widgets, new_scene,
                             (ButtonLook){.icon = ICON_NEW, .label = "New scene", .framed = true}),
              answers, REQUEST_NEW);
    const Box pick =
        box_at(new_scene.min.x + (narrow ? width + 6 : -width - 6), padding, width, WIDGET_SIDE);
    answer_if(
        widgets->device.is_page &&
            widgets_button(widgets, pick, (ButtonLook){ICON_OPEN, "Open a file", .framed = true}),
        answers, REQUEST_PICK_FILE);
    if (widgets_button(widgets, close,
                       (ButtonLook){.icon = ICON_CLOSE, .tip = "Close", .key = "Esc"})) {
        browser->open = false;
    }
    const double bottom = tabs.y + WIDGET_SIDE + padding;
    widgets_fill(widgets, box_at(widgets->window.min.x, bottom - 1, box_size(widgets->window).x, 1),
                 0, color_with_alpha(COLOR_WHITE, 0.08));
    return bottom;
}

/* It marks the chapter that has the focus, or if that is out of sight the first that is not. */
static void describe_map(SceneBrowser *browser, Widgets *widgets, Box page, const Grid *grid)
{
    const bool in_sight =
        browser->focus >= browser->first_shown && browser->focus < browser->end_shown;
    size_t chapter = chapter_of(&browser->map, in_sight ? browser->focus : browser->first_shown);
    if (chapter_map_describe(&browser->map, widgets, page, &chapter)) {
        browser->focus = browser->map.chapters.items[chapter].first;
        browser->scroll = (Scroll){.offset = grid->cards[browser->focus].min.y - HEADING - GAP / 2 -
                                             grid->view.min.y};
        widgets->animating = true;
    }
}

void scene_browser_describe(SceneBrowser *browser, Widgets *widgets, RequestArray *answers)
{
    const double width = lesser(widgets->size.x, WIDEST);
    const Box page = box_at((widgets->size.x - width) / 2, 0, width, widgets->size.y);
    /* An opaque page: blending the whole window twice over would make scrolling stutter. */
    widgets_scrim(widgets, 0);
    widgets_fill(widgets, box_grow(widgets->window, 1), 0, THEME_PANEL);
    if (widgets_key(widgets, KEY_ESCAPE)) {
        browser->open = false;
    }
    const Box body = {{page.min.x, describe_header(browser, widgets, page, answers)}, page.max};
    const Box view = {{body.min.x, body.min.y + chapter_map_height(&browser->map, widgets)},
                      body.max};
    if (browser->entries.count == 0) {
        widgets_text(widgets, box_center(view), ALIGN_CENTER, FONT_BODY, THEME_LABEL,
                     browser->when_empty);
        return;
    }
    answer_if(browser->entries.items[0].icon == ICON_UP && widgets_key(widgets, KEY_BACKSPACE),
              answers, REQUEST_OPEN_ENTRY);
    const Grid grid = lay_out(browser, widgets, view);
    browser->thumbnail_size = in_whole_pixels(widgets, grid.picture);
    move_focus(browser, widgets, &grid);
    scroll_begin(&browser->scroll, widgets, view, grid.height);
    describe_cards(browser, widgets, &grid, answers);
    scroll_end(&browser->scroll, widgets, view, grid.height);
    if (browser->map.chapters.count > 0) {
        describe_map(browser, widgets, body, &grid);
    }
}
