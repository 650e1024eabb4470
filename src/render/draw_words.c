/* The scene's words, top left, and the ink meter, top right. Sizes are pixels at THEME_HEIGHT. */
#include <string.h>

#include "base/utf8.h"
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "lighting/sky.h"
#include "render/internal.h"

static const double MARGIN = 32;
static const double METER_WIDTH = 180;
static const double METER_HEIGHT = 8;
static const double TIGHTENING = 14;  /* taken off the margins of words that are given a place */
static const double BUTTON_ROOM = 80; /* that those leave at the right */

/* A tall picture may have this much room above the scene, and the words then go there. */
static const double PUZZLE_WORDS_HEIGHT = 120;

/* Words too long for their room shrink to no less than this share, and then end in an ellipsis. */
static const double SMALLEST_SHRINK = 0.75;

/* The top of the sky is the last to brighten, so words turn dark later than ink does. */
static const double DARK_WORDS_DAYLIGHT = 0.55;

/* A dark rim keeps pale words readable where a lamp shines behind them. */
static const Vec2 RIM[] = {{0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}};
static const double RIM_OPACITY = 0.4;

/* More bytes than this could never fit on a line. */
enum { LONGEST_LINE = 400 };

typedef struct {
    const DrawContext *context;
    Fonts *fonts;
    double unit;
    Vec2 corner; /* that places are measured from, in pixels */
    double room; /* the widest that a line may be, in pixels */
    double fade; /* from 0 to 1, at which nothing shows */
    bool wraps;  /* a sentence may take two lines */
} Page;

/* Dark on a day sky; pale by night, in fog and outside the scene. */
static double darkness_at(const Page *page, Vec2 at)
{
    const Frame *frame = page->context->frame;
    const bool bright = sky_at_hour(frame->hour).daylight > DARK_WORDS_DAYLIGHT;
    return bright && box_contains(page->context->view, at) && !frame->settings->fog ? 1 : 0;
}

static const char *shorten(const Page *page, Font font, const char *text)
{
    const char *shown = text;
    for (size_t length = strnlen(text, LONGEST_LINE);
         length > 0 && fonts_measure(page->fonts, font, shown) > page->room;) {
        length = utf8_whole_length(text, length - 1);
        shown = arena_format(page->context->scratch, "%.*s…", (int)length, text);
    }
    return shown;
}

static void write_line(const Page *page, Vec2 place, Align align, Font font, Color pale,
                       const char *text)
{
    if (text == NULL || page->fade >= 1) {
        return;
    }
    font.size *= page->unit;
    const double width = fonts_measure(page->fonts, font, text);
    if (width > page->room) {
        font.size *= greater(0.999 * page->room / width, SMALLEST_SHRINK);
        text = shorten(page, font, text);
    }
    const Vec2 at = vec2_along(page->corner, place, page->unit);
    const double darkness = darkness_at(page, at);
    const double opacity = 1 - page->fade;
    const double offset = greater(round(page->unit), 1);
    for (size_t i = 0; i < COUNT_OF(RIM) && darkness < 1; i++) {
        draw_text(page->context->list, vec2_along(at, RIM[i], offset), align, font,
                  color_with_alpha(THEME_LAMPBLACK, RIM_OPACITY * opacity), text);
    }
    draw_text(page->context->list, at, align, font,
              color_with_alpha(color_blend(pale, THEME_LAMPBLACK, darkness), opacity), text);
}

/* In one line, or in two that part at the space nearest its middle. */
static void write_sentence(const Page *page, double y, const char *text)
{
    const Font font = {WEIGHT_MEDIUM, 17};
    if (text != NULL && page->wraps &&
        fonts_measure(page->fonts, font, text) * page->unit > page->room) {
        const char *space = strchr(text + strnlen(text, LONGEST_LINE) / 2, ' ');
        if (space != NULL) {
            write_line(page, vec2(MARGIN, y + 22), ALIGN_LEFT, font, THEME_TEXT, space + 1);
            text = arena_format(page->context->scratch, "%.*s", (int)(space - text), text);
        }
    }
    write_line(page, vec2(MARGIN, y), ALIGN_LEFT, font, THEME_TEXT, text);
}

static double ink_share_left(const Frame *frame, double pending_ink)
{
    return clamp((frame->ink_left - pending_ink) / frame->settings->puzzle.ink, 0, 1);
}

/* The page's corner is the top right. */
static void draw_meter(const Page *page, double width, double share)
{
    const Font font = {WEIGHT_MEDIUM, 13};
    const double left = -MARGIN - width;
    write_line(page, vec2(left, 35), ALIGN_LEFT, font, THEME_LABEL, "Ink");
    write_line(page, vec2(-MARGIN, 35), ALIGN_RIGHT, font, THEME_TEXT,
               arena_format(page->context->scratch, "%ld%% left", lround(100 * share)));

    const Vec2 start = vec2_along(page->corner, vec2(left, 50), page->unit);
    const double height = METER_HEIGHT * page->unit;
    const double darkness = darkness_at(page, start);
    Box bar = box_at(start.x, start.y, width * page->unit, height);
    draw_box(page->context->list, bar, height,
             color_with_alpha(color_blend(COLOR_WHITE, THEME_LAMPBLACK, darkness), 0.14));
    if (share > 0) {
        bar.max.x = lerp(bar.min.x, bar.max.x, share);
        draw_box(page->context->list, bar, height,
                 color_blend(THEME_TEXT, THEME_DAY_INK, darkness));
    }
}

/* Returns where the line under the title goes. */
static double write_title(const Page *page, const Settings *settings)
{
    double y = 35;
    if (settings->puzzle.chapter != NULL) {
        write_line(page, vec2(MARGIN, y), ALIGN_LEFT, (Font){WEIGHT_MEDIUM, 13}, THEME_LABEL,
                   settings->puzzle.chapter);
        y += 27;
    }
    if (settings->title != NULL) {
        y = greater(y, 42);
        write_line(page, vec2(MARGIN, y), ALIGN_LEFT, (Font){WEIGHT_SEMIBOLD, 28}, THEME_TEXT,
                   settings->title);
        y += 31;
    }
    return y;
}

void draw_words(const DrawContext *context, Fonts *fonts, Vec2 picture_size, const Shot *shot)
{
    const Settings *settings = context->frame->settings;
    const bool placed = shot->words.unit > 0;
    /* A narrow picture goes by its width, so that the words and the meter both fit. */
    const double unit =
        placed ? shot->words.unit : lesser(picture_size.y, picture_size.x) / THEME_HEIGHT;
    const Box area = placed ? box_grow(shot->words.area, TIGHTENING * unit)
                            : (Box){context->view.min, picture_size};
    const double room = box_size(area).x - 2 * MARGIN * unit;
    Page page = {context, fonts, unit, area.min, room, .wraps = placed};
    if (!settings->puzzle.present) {
        page.room -= placed ? BUTTON_ROOM * unit : 0;
        write_sentence(&page, 38, settings->caption);
        return;
    }
    const double meter_width = placed ? METER_WIDTH * 2 / 3 : METER_WIDTH;
    page.room -= (meter_width + MARGIN) * unit;
    page.fade = shot->title_fade;
    if (!placed && area.min.y >= PUZZLE_WORDS_HEIGHT * unit) {
        page.corner.y -= PUZZLE_WORDS_HEIGHT * unit;
    }
    const double y = write_title(&page, settings);
    page.room = placed && settings->title != NULL ? room : page.room;
    write_sentence(&page, y,
                   settings->puzzle.goal != NULL ? settings->puzzle.goal : settings->caption);
    if (settings->puzzle.ink > 0) {
        const Vec2 corner = {area.max.x, placed ? area.min.y : 0};
        const Page right = {context, fonts, unit, corner, .room = meter_width * unit};
        draw_meter(&right, meter_width, ink_share_left(context->frame, shot->pending_ink));
    }
}
