#include "ui/screens/puzzle_cards.h"

#include "base/random.h"
#include "scene/rules.h"
#include "ui/screens/chapter_map.h"
#include "ui/widgets/dialog.h"

#define FONT_HINT ((Font){WEIGHT_MEDIUM, 15})

static const double UNDER_COMPACT_METER = 40;
static const double CHALLENGE_ROW = 21;
static const double HINT_WIDTH = 300;
static const double SENSOR_ROOM = 56; /* a sensor's disc, and a little air */

/* The win, in seconds: sparks first, then the card, then its stars one by one with the chime. */
static const double SPARK_SECONDS = 1.6;
static const double CARD_ARRIVES = 0.3;
static const double STAR_PERIOD = 0.22;

enum { SPARKS = 28, SPARKLING_SENSORS = 8 };

typedef struct {
    ButtonLook look;
    RequestKind request;
} CardButton;

static const CardButton RESTART = {{ICON_RESTART, .tip = "Restart, keeping your ink", .key = "R"},
                                   REQUEST_RESTART};

static const CardButton SAVE = {{ICON_SAVE, "Save puzzle", .on = true}, REQUEST_SAVE_PUZZLE};
static const CardButton SHARE = {{ICON_SHARE, "Share", .on = true}, REQUEST_SHARE};

const char *challenge_name(Arena *arena, Challenge challenge, double quick)
{
    switch (challenge) {
    case CHALLENGE_ONE_STROKE:
        return "One stroke";
    case CHALLENGE_NO_PINS:
        return "No pins";
    case CHALLENGE_NO_ROPES:
        return "No ropes or springs";
    case CHALLENGE_QUICK:
        break;
    }
    return arena_format(arena, "Within %g s of the start", quick);
}

static double button_width(const Widgets *widgets, const CardButton *button)
{
    const ButtonLook *look = &button->look;
    return look->label == NULL ? WIDGET_SIDE
                               : widgets_measure(widgets, FONT_LABEL, look->label) + 50;
}

static double row_width(const Widgets *widgets, const CardButton *buttons, size_t count, double gap)
{
    double width = -gap;
    for (size_t i = 0; i < count; i++) {
        width += button_width(widgets, &buttons[i]) + gap;
    }
    return width;
}

static void describe_row(Widgets *widgets, Vec2 at, const CardButton *buttons, size_t count,
                         double gap, RequestArray *answers)
{
    for (size_t i = 0; i < count; i++) {
        const double width = button_width(widgets, &buttons[i]);
        answer_if(widgets_button(widgets, box_at(at.x, at.y, width, WIDGET_SIDE), buttons[i].look),
                  answers, buttons[i].request);
        at.x += width + gap;
    }
}

/* The room for bars and cards: under the scene's words, and lined up with the ink meter. */
static Box card_room(const Widgets *widgets)
{
    const double edge = widgets->compact ? 8 : 28;
    return (Box){{edge, widgets->compact && !widgets_are_low(widgets) ? 88 : 72},
                 {widgets->size.x - edge, widgets->size.y}};
}

static double bar_top(const Widgets *widgets)
{
    return widgets_are_low(widgets) ? UNDER_COMPACT_METER : card_room(widgets).min.y;
}

static CardButton without_label(CardButton button)
{
    button.look.tip = button.look.tip != NULL ? button.look.tip : button.look.label;
    button.look.label = NULL;
    return button;
}

/* A small toolbar at the right of the window. If it is too long, only the main button has words. */
static void describe_bar(Widgets *widgets, double top, const CardButton *wanted, size_t count,
                         RequestArray *answers)
{
    const Box room = card_room(widgets);
    CardButton *buttons = ARENA_COPY(&widgets->scratch, wanted, count);
    const bool too_long = row_width(widgets, buttons, count, 2) + 8 >
                          box_size(room).x / (widgets_are_low(widgets) ? 2 : 1);
    for (size_t i = 0; too_long && i < count; i++) {
        buttons[i] = buttons[i].look.on ? buttons[i] : without_label(buttons[i]);
    }
    const double width = row_width(widgets, buttons, count, 2) + 8;
    const Box bar = box_at(room.max.x - width, top, width, WIDGET_SIDE + 8);
    widgets_panel(widgets, bar);
    describe_row(widgets, vec2(bar.min.x + 4, bar.min.y + 4), buttons, count, 2, answers);
}

/* The same, upright: a phone on its side has room to spare only beside the scene. */
static void describe_upright_bar(Widgets *widgets, const CardButton *buttons, size_t count,
                                 RequestArray *answers)
{
    const double width = WIDGET_SIDE + 8;
    const Box bar = box_at(widgets->size.x - width - 4, UNDER_COMPACT_METER, width,
                           WIDGET_SIDE * (double)count + 8);
    widgets_panel(widgets, bar);
    for (size_t i = 0; i < count; i++) {
        const CardButton button = without_label(buttons[i]);
        const Vec2 at = {bar.min.x + 4, bar.min.y + 4 + WIDGET_SIDE * (double)i};
        describe_row(widgets, at, &button, 1, 0, answers);
    }
}

static size_t count_under(const Vec2Array *pixels, const Widgets *widgets, Box box)
{
    size_t count = 0;
    ARRAY_EACH (const Vec2, pixel, *pixels) {
        count += box_contains(box, widgets_units(widgets, *pixel));
    }
    return count;
}

/* At the top, in the place that hides least. A sensor counts for more than anything else. Of places
 * as good, it takes the middle if it is `centred`, and otherwise the right. */
static Box place_card(const PuzzleCards *cards, const Widgets *widgets, Vec2 size, bool centred)
{
    const Box room = card_room(widgets);
    const double top =
        widgets_are_low(widgets) ? UNDER_COMPACT_METER : room.min.y + WIDGET_SIDE + 16;
    const double middle = (widgets->size.x - size.x) / 2;
    const double right = room.max.x - size.x - (widgets_are_low(widgets) ? WIDGET_SIDE + 10 : 0);
    const double lefts[] = {centred ? middle : right, centred ? right : middle, room.min.x};
    Box best = {0};
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(lefts); i++) {
        /* In a low window it covers the title there, rather than cut it in half. */
        const bool on_title = widgets_are_low(widgets) && lefts[i] == room.min.x;
        const Box card = box_at(lefts[i], on_title ? 4 : top, size.x, size.y);
        const Box around = box_grow(card, SENSOR_ROOM);
        const size_t hidden =
            (cards->landmarks.count + 1) * count_under(&cards->sensors, widgets, around) +
            count_under(&cards->landmarks, widgets, around);
        if (hidden < least) {
            least = hidden;
            best = card;
        }
    }
    return best;
}

/* A few lines on a card, with `extra` room below them. */
static Box draw_text_card(const PuzzleCards *cards, Widgets *widgets, const char *text,
                          double extra)
{
    const double leading = 21;
    const double width = lesser(HINT_WIDTH, box_size(card_room(widgets)).x);
    const TextLines lines = widgets_wrap(widgets, FONT_HINT, text, width - 32);
    const Vec2 size = {width, 24 + leading * (double)lines.count + extra};
    const Box card = place_card(cards, widgets, size, false);
    widgets_panel(widgets, card);
    for (size_t i = 0; i < lines.count; i++) {
        widgets_text(widgets, vec2(card.min.x + 16, card.min.y + 22 + leading * (double)i),
                     ALIGN_LEFT, FONT_HINT, THEME_TEXT, lines.items[i]);
    }
    return card;
}

static double challenges_height(const PuzzleCards *cards)
{
    return CHALLENGE_ROW * __builtin_popcount(cards->challenges);
}

/* One to a line, from `at` down. */
static void draw_challenges(const PuzzleCards *cards, Widgets *widgets, Vec2 at, Align align)
{
    for (unsigned i = 0; i < CHALLENGE_COUNT; i++) {
        if (cards->challenges & challenge_bit(i)) {
            const bool met = cards->met & challenge_bit(i);
            const char *text =
                arena_format(&widgets->scratch, "%s: %s", met ? "Met" : "Challenge",
                             challenge_name(&widgets->scratch, (Challenge)i, cards->quick));
            const double width = 18 + widgets_measure(widgets, FONT_LABEL, text);
            const double left = at.x - (align == ALIGN_CENTER ? width / 2 : 0);
            challenge_mark_draw(widgets, vec2(left + 5, at.y), 6, met);
            widgets_text(widgets, vec2(left + 18, at.y), ALIGN_LEFT, FONT_LABEL,
                         met ? THEME_MUSHROOM : THEME_LABEL, text);
            at.y += CHALLENGE_ROW;
        }
    }
}

static void describe_hint(PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    const Box card =
        draw_text_card(cards, widgets, cards->hint != NULL ? cards->hint : "This one has no hint.",
                       44 + challenges_height(cards));
    const double y = card.max.y - 48;
    draw_challenges(cards, widgets, vec2(card.min.x + 16, y + 5 - challenges_height(cards)),
                    ALIGN_LEFT);
    const CardButton show = {{ICON_PLAY, "Show the solution", .framed = true}, REQUEST_SOLUTION};
    describe_row(widgets, vec2(card.min.x + 12, y), &show, cards->has_solution, 0, answers);
    if (widgets_button(widgets, box_at(card.max.x - 72, y, 60, WIDGET_SIDE),
                       (ButtonLook){.label = "Close"}) ||
        widgets_key(widgets, KEY_ESCAPE)) {
        cards->hint_shown = false;
    }
}

static void describe_puzzle(PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    CardButton buttons[6];
    size_t count = 0;
    if (cards->can_edit) {
        buttons[count++] =
            (CardButton){{ICON_PEN, "Edit", .tip = "Change this puzzle"}, REQUEST_EDIT_PUZZLE};
    }
    if (cards->hint != NULL || cards->has_solution) {
        buttons[count++] = (CardButton){{ICON_HELP, "Hint", .on = cards->hint_shown}, REQUEST_HINT};
    }
    buttons[count++] = RESTART;
    buttons[count++] =
        (CardButton){{ICON_NEW, .tip = "Start afresh, without your ink"}, REQUEST_RETRY};
    buttons[count++] = (CardButton){{ICON_PUZZLE, .tip = "Choose another"}, REQUEST_PUZZLES};
    if (cards->has_next) {
        buttons[count++] = (CardButton){{ICON_RIGHT, .tip = "Next"}, REQUEST_NEXT};
    }
    if (widgets_are_low(widgets)) {
        describe_upright_bar(widgets, buttons, count, answers);
    } else {
        describe_bar(widgets, bar_top(widgets), buttons, count, answers);
    }
    if (cards->hint_shown) {
        describe_hint(cards, widgets, answers);
    }
}

/* The solution is not the player's to draw on, so the whole window is one way back. */
static void describe_solution(Widgets *widgets, RequestArray *answers)
{
    const Box window = widgets->window;
    widgets_region(widgets, window);
    answer_if(widgets_clicked(widgets, window) || widgets_key(widgets, KEY_ESCAPE), answers,
              REQUEST_GO_BACK);
    widgets_border(widgets, window, 0, 3, color_with_alpha(THEME_AMBER, 0.7));
    const CardButton buttons[] = {
        {{ICON_RESTART, .label = "Watch the solution again"}, REQUEST_SOLUTION},
        {{ICON_LEFT, "Back to your try", .on = true}, REQUEST_GO_BACK}};
    describe_bar(widgets, bar_top(widgets), buttons, COUNT_OF(buttons), answers);
}

static void draw_sparks(Widgets *widgets, Vec2 from, double age, uint64_t seed)
{
    Random random = {seed};
    const double flown = 1 - pow(1 - age, 4);
    const double fade = 1 - smoothstep(0.35, 1, age);
    draw_ring(&widgets->list, from, lerp(40, 130, flown) * widgets->scale,
              3 * (1 - flown) * widgets->scale + 0.5, color_with_alpha(THEME_TEXT, 1 - flown));
    for (int i = 0; i < SPARKS; i++) {
        const Vec2 way = vec2_from_degrees((i + random_between(&random, 0, 1)) * 360 / SPARKS);
        const double distance = lerp(40, random_between(&random, 80, 210), flown);
        const Vec2 drift = vec2_along(vec2(0, -40 * age * age), way, distance);
        const Vec2 at = vec2_along(from, drift, widgets->scale);
        const double radius = random_between(&random, 1.5, 3.5) * widgets->scale;
        const Color color = i % 3 == 0 ? THEME_TEXT : THEME_AMBER;
        draw_glow(&widgets->list, at, 6 * radius, color_with_alpha(color, 0.7 * fade));
        draw_disc(&widgets->list, at, radius, color_with_alpha(color, fade));
    }
}

static void draw_stars(const PuzzleCards *cards, Widgets *widgets, Vec2 middle)
{
    for (int star = 0; star < MOST_STARS; star++) {
        const Vec2 at = widgets_point(widgets, vec2(middle.x + (star - 1) * 44, middle.y));
        const double age = clamp((cards->since_won - CARD_ARRIVES) / STAR_PERIOD - star, 0, 1);
        icon_draw(&widgets->list, ICON_STAR, at, 1.8 * widgets->scale, WIDGET_DIMMED);
        if (star < cards->stars && age > 0) {
            const double swell = age + 0.7 * sin(PI * age);
            icon_draw(&widgets->list, ICON_STAR_FILLED, at, 1.8 * swell * widgets->scale,
                      THEME_AMBER);
        }
    }
}

static void win_buttons(const PuzzleCards *cards, CardButton buttons[2])
{
    if (cards->mode == PLAY_TRIAL) {
        buttons[0] = (CardButton){{ICON_LEFT, "Keep editing", .framed = true}, REQUEST_GO_BACK};
        buttons[1] = cards->saved ? SHARE : SAVE;
        return;
    }
    buttons[0] = (CardButton){{ICON_NEW, "Try again", .framed = true}, REQUEST_RETRY};
    if (cards->ends_game) {
        buttons[1] = (CardButton){{ICON_SUN, "The ending", .on = true}, REQUEST_ONWARD};
    } else if (cards->has_next) {
        buttons[1] = (CardButton){{ICON_RIGHT, "Next", .on = true}, REQUEST_ONWARD};
    } else {
        buttons[1] = (CardButton){{ICON_PUZZLE, "Choose another", .on = true}, REQUEST_PUZZLES};
    }
}

/* A card with a heading, `body` units of room under it, and two buttons. Enter is the second. */
static Box describe_card(const PuzzleCards *cards, Widgets *widgets, const char *heading,
                         double body, const CardButton buttons[2], RequestArray *answers)
{
    const double row = row_width(widgets, buttons, 2, 8);
    const double width = lesser(greater(row + 32, 280), widgets->size.x - 4);
    Box card = place_card(cards, widgets, vec2(width, 108 + body), true);
    const double drop = 16 * (1 - smoothstep(0, 0.2, cards->since_won - CARD_ARRIVES)) +
                        greater(card.max.y + 2 - widgets->size.y, 0);
    card.min.y -= drop;
    card.max.y -= drop;
    const double x = box_center(card).x;
    widgets_panel(widgets, card);
    widgets_text(widgets, vec2(x, card.min.y + 28), ALIGN_CENTER, FONT_HEADING, THEME_TEXT,
                 heading);
    describe_row(widgets, vec2(x - row / 2, card.max.y - 52), buttons, 2, 8, answers);
    answer_if(widgets_key(widgets, KEY_ENTER), answers, buttons[1].request);
    return card;
}

static bool is_put_away(Widgets *widgets, Box card)
{
    return widgets_button(widgets,
                          box_at(card.max.x - 40, card.min.y + 4, WIDGET_SIDE, WIDGET_SIDE),
                          (ButtonLook){.icon = ICON_CLOSE, .tip = "Keep playing"}) ||
           widgets_key(widgets, KEY_ESCAPE);
}

static void describe_win(PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    CardButton buttons[2];
    win_buttons(cards, buttons);
    const double words = cards->saved ? 24 : (cards->stars > 0 ? 70 : 0);
    const Box card = describe_card(cards, widgets, cards->saved ? "Puzzle saved" : "Solved",
                                   words + challenges_height(cards), buttons, answers);
    const double x = box_center(card).x;
    if (cards->stars > 0) {
        draw_stars(cards, widgets, vec2(x, card.min.y + 70));
    }
    if (words > 0) {
        widgets_text(widgets, vec2(x, card.min.y + 36 + words), ALIGN_CENTER, FONT_LABEL,
                     THEME_LABEL, cards->saved ? "It is listed under Yours." : cards->remark);
    }
    draw_challenges(cards, widgets, vec2(x, card.min.y + 59 + words), ALIGN_CENTER);
    cards->win_put_away = is_put_away(widgets, card);
}

static void describe_loss(PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    const CardButton buttons[] = {
        {{ICON_RESTART, "Restart", "With your ink", "R", .framed = true}, REQUEST_RESTART},
        {{ICON_NEW, "Try again", "Without your ink", .on = true},
         cards->mode == PLAY_TRIAL ? REQUEST_TRIAL : REQUEST_RETRY}};
    const Box card = describe_card(cards, widgets, "Lost in the dark", 24, buttons, answers);
    widgets_text(widgets, vec2(box_center(card).x, card.min.y + 60), ALIGN_CENTER, FONT_LABEL,
                 THEME_LABEL, cards->loss);
    cards->loss_put_away = is_put_away(widgets, card);
}

static void describe_making(const PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    const CardButton draft[] = {{{ICON_MENU, .label = "Rules"}, REQUEST_MAKE_PUZZLE},
                                {{ICON_PLAY, "Solve it", .on = true}, REQUEST_TRIAL}};
    const CardButton trial[] = {
        {{ICON_LEFT, .label = "Keep editing"}, REQUEST_GO_BACK},
        RESTART,
        {{ICON_NEW, .tip = "Start afresh, without your ink"}, REQUEST_TRIAL},
        cards->saved ? SHARE : SAVE};
    if (cards->mode == PLAY_DRAFT) {
        describe_bar(widgets, bar_top(widgets), draft, COUNT_OF(draft), answers);
    } else {
        describe_bar(widgets, bar_top(widgets), trial,
                     COUNT_OF(trial) - (!cards->won && !cards->saved), answers);
    }
}

void puzzle_cards_describe(PuzzleCards *cards, Widgets *widgets, RequestArray *answers)
{
    if (cards->won && cards->since_won < SPARK_SECONDS) {
        widgets->animating = true;
        for (size_t i = 0; i < cards->sensors.count && i < SPARKLING_SENSORS; i++) {
            draw_sparks(widgets, cards->sensors.items[i], cards->since_won / SPARK_SECONDS, i);
        }
    }
    if (cards->mode == PLAY_SOLUTION) {
        describe_solution(widgets, answers);
        return;
    }
    if (widgets->crowded) {
        return;
    }
    if (cards->mode == PLAY_PUZZLE) {
        describe_puzzle(cards, widgets, answers);
    } else if (cards->mode == PLAY_SANDBOX) {
        const CardButton puzzles = {{ICON_PUZZLE, .label = "Puzzles"}, REQUEST_PUZZLES};
        const CardButton shown = widgets->compact ? without_label(puzzles) : puzzles;
        describe_bar(widgets, widgets->compact ? 8 : 24, &shown, 1, answers);
    } else {
        describe_making(cards, widgets, answers);
    }
    if (!cards->win_put_away &&
        (cards->saved || (cards->won && cards->since_won >= CARD_ARRIVES))) {
        describe_win(cards, widgets, answers);
    } else if (cards->loss != NULL && !cards->loss_put_away && !cards->hint_shown) {
        describe_loss(cards, widgets, answers);
    }
}
