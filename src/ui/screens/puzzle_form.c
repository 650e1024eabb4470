#include "ui/screens/puzzle_form.h"

#include "scene/limits.h"
#include "ui/screens/puzzle_cards.h"

static const double WIDTH = 680;
static const double LABEL_WIDTH = 48;
static const double WIDE_ENOUGH = 580; /* for two sliders in a row, and three buttons */
static const double ROW = 42;

static const double MOST_INK = 2000; /* px; the slider's last step beyond it is "no limit" */
static const double INK_STEP = 20;
static const double MOST_HOLD = 10; /* seconds */

static const struct {
    Offer offer;
    Icon icon;
    const char *name;
} TOOLS[] = {{OFFER_PEN, ICON_PEN, "Pen"},
             {OFFER_FIXED, ICON_FIXED, "Fixed pen"},
             {OFFER_FILL, ICON_FILL, "Fill"},
             {OFFER_ROPE, ICON_ROPE, "Rope"},
             {OFFER_SPRING, ICON_SPRING, "Springs"},
             {OFFER_PIN, ICON_PIN, "Pin"},
             {OFFER_MOTOR, ICON_CLOCKWISE, "Motors"},
             {OFFER_LAMP, ICON_LAMP, "New lamps"},
             {OFFER_GRAB, ICON_GRAB, "Grab"},
             {OFFER_MIRROR, ICON_MIRROR, "Mirror ink"},
             {OFFER_GLASS, ICON_GLASS, "Glass ink"},
             {OFFER_LENS, ICON_LENS, "Lens glass"},
             {OFFER_SURFACES, ICON_BOUNCY, "Bouncy and slippery ink"},
             {OFFER_WATER, ICON_WATER, "Water"},
             {OFFER_LANTERN, ICON_LANTERN, "Lantern"},
             {OFFER_DRAG_LAMPS, ICON_FLASHLIGHT, "Moving the puzzle's lamps"},
             {OFFER_HOUR, ICON_CLOCK, "Changing the hour"}};

static Puzzle puzzle_of(const Settings *settings)
{
    return settings->puzzle.present ? settings->puzzle : puzzle_default();
}

void puzzle_form_show(PuzzleForm *form, const Settings *settings)
{
    const Puzzle puzzle = puzzle_of(settings);
    *form = (PuzzleForm){.dialog.open = true,
                         .begun = settings->puzzle.present,
                         .ink = puzzle.ink,
                         .hold = puzzle.hold,
                         .challenges = puzzle.challenges,
                         .quick = puzzle.quick,
                         .offers = puzzle.offers};
    text_field_set(&form->fields[FORM_TITLE], settings->title);
    text_field_set(&form->fields[FORM_GOAL], puzzle.goal);
    text_field_set(&form->fields[FORM_HINT], puzzle.hint);
}

static const char *text_or_none(const TextField *field)
{
    return field->text[0] != '\0' ? field->text : NULL;
}

Settings puzzle_form_apply(const PuzzleForm *form, Settings settings)
{
    Puzzle *puzzle = &settings.puzzle;
    *puzzle = puzzle_of(&settings);
    settings.title = text_or_none(&form->fields[FORM_TITLE]);
    settings.caption = NULL;
    puzzle->present = puzzle->draft = true;
    puzzle->goal = text_or_none(&form->fields[FORM_GOAL]);
    puzzle->hint = text_or_none(&form->fields[FORM_HINT]);
    puzzle->ink = form->ink;
    puzzle->hold = form->hold;
    puzzle->challenges = form->challenges;
    puzzle->quick = form->quick;
    puzzle->offers = form->offers;
    return settings;
}

/* Labels a row, and gives the room that is left for its controls. */
static Box begin_row(Widgets *widgets, Box panel, size_t row, const char *label)
{
    const Vec2 at = {panel.min.x + DIALOG_SIDE, panel.min.y + DIALOG_TOP + ROW * (double)row};
    widgets_text(widgets, vec2(at.x, at.y + WIDGET_SIDE / 2), ALIGN_LEFT, FONT_LABEL, THEME_LABEL,
                 label);
    return (Box){{at.x + LABEL_WIDTH, at.y}, {panel.max.x - DIALOG_SIDE, at.y + WIDGET_SIDE}};
}

static void describe_words(PuzzleForm *form, Widgets *widgets, Box panel)
{
    static const char *const LABELS[] = {"Title", "Goal", "Hint"};
    static const char *const BLANKS[] = {"What the puzzle is called", "What the player must do",
                                         "A nudge for the stuck"};
    if (widgets_key(widgets, KEY_TAB)) {
        const bool back = (widgets->event->modifiers & MODIFIER_SHIFT) != 0;
        form->focus = (form->focus + (back ? FORM_FIELDS - 1 : 1)) % FORM_FIELDS;
    }
    for (size_t i = 0; i < FORM_FIELDS; i++) {
        if (text_field_describe(&form->fields[i], widgets, begin_row(widgets, panel, i, LABELS[i]),
                                BLANKS[i], i == form->focus)) {
            form->focus = i;
        }
    }
}

static const double AMOUNT_WIDTH = 64; /* of the words after a slider */

static void describe_ink(PuzzleForm *form, Widgets *widgets, Box box)
{
    box.max.x -= AMOUNT_WIDTH;
    double ink = form->ink > 0 ? form->ink : MOST_INK + 4 * INK_STEP;
    if (widgets_slider(widgets, box, &ink, INK_STEP, MOST_INK + 4 * INK_STEP)) {
        form->ink = ink > MOST_INK ? 0 : round(ink / INK_STEP) * INK_STEP;
    }
    widgets_text(
        widgets, vec2(box.max.x + 6, box_center(box).y), ALIGN_LEFT, FONT_LABEL, THEME_TEXT,
        form->ink > 0 ? arena_format(&widgets->scratch, "%.0f px", form->ink) : "No limit");
}

static void describe_seconds(double *seconds, double most, Widgets *widgets, Box box)
{
    box.max.x -= AMOUNT_WIDTH;
    if (widgets_slider(widgets, box, seconds, 1, most)) {
        *seconds = round(*seconds);
    }
    widgets_text(widgets, vec2(box.max.x + 6, box_center(box).y), ALIGN_LEFT, FONT_LABEL,
                 THEME_TEXT, arena_format(&widgets->scratch, "%g s", *seconds));
}

static void describe_tools(PuzzleForm *form, Widgets *widgets, Box first_row, size_t per_row)
{
    const double pitch = (box_size(first_row).x - WIDGET_SIDE) / (double)(per_row - 1);
    for (size_t i = 0; i < COUNT_OF(TOOLS); i++) {
        const ButtonLook look = {.icon = TOOLS[i].icon,
                                 .tip = TOOLS[i].name,
                                 .on = (form->offers & TOOLS[i].offer) != 0};
        const size_t row = i / per_row;
        const Box box = box_at(first_row.min.x + pitch * (double)(i % per_row),
                               first_row.min.y + ROW * (double)row, WIDGET_SIDE, WIDGET_SIDE);
        form->offers ^= widgets_button(widgets, box, look) ? TOOLS[i].offer : 0U;
    }
}

/* From this row of the panel down, and then the time that the quick one allows. */
static void describe_challenges(PuzzleForm *form, Widgets *widgets, Box panel, size_t row,
                                unsigned per_row)
{
    static const char *const LABELS[CHALLENGE_COUNT] = {[CHALLENGE_ONE_STROKE] = "One stroke",
                                                        [CHALLENGE_NO_PINS] = "No pins",
                                                        [CHALLENGE_NO_ROPES] = "No ropes",
                                                        [CHALLENGE_QUICK] = "Quick"};
    const Box first_row = begin_row(widgets, panel, row, "Extra");
    const double pitch = (box_size(first_row).x + 6) / per_row;
    for (unsigned i = 0; i < CHALLENGE_COUNT; i++) {
        const char *name = challenge_name(&widgets->scratch, (Challenge)i, form->quick);
        const ButtonLook look = {
            .label = LABELS[i],
            .tip = arena_format(&widgets->scratch, "Optional challenge: %s", name),
            .on = form->challenges & challenge_bit(i),
            .framed = true};
        const unsigned below = i / per_row;
        const Box box = box_at(first_row.min.x + pitch * (i % per_row),
                               first_row.min.y + ROW * below, pitch - 6, WIDGET_SIDE);
        form->challenges ^= widgets_button(widgets, box, look) ? challenge_bit(i) : 0;
    }
    if (form->challenges & challenge_bit(CHALLENGE_QUICK)) {
        describe_seconds(&form->quick, LIMIT_SOLUTION_SECONDS, widgets,
                         begin_row(widgets, panel, row + CHALLENGE_COUNT / per_row, "Within"));
    }
}

void puzzle_form_describe(PuzzleForm *form, Widgets *widgets, RequestArray *answers)
{
    const double width = dialog_width(widgets, WIDTH);
    const bool narrow = width < WIDE_ENOUGH;
    const size_t most_across = (size_t)greater((width - 2 * DIALOG_SIDE - LABEL_WIDTH) / 38, 2);
    const size_t tool_rows = (COUNT_OF(TOOLS) + most_across - 1) / most_across;
    const size_t first_tool_row = FORM_FIELDS + (narrow ? 2 : 1);
    const unsigned challenges_across = narrow ? CHALLENGE_COUNT / 2 : CHALLENGE_COUNT;
    const size_t rows = first_tool_row + tool_rows + CHALLENGE_COUNT / challenges_across +
                        ((form->challenges & challenge_bit(CHALLENGE_QUICK)) != 0) +
                        (narrow && form->begun);
    const Vec2 size = {width, DIALOG_TOP + (double)rows * ROW + DIALOG_BOTTOM};
    const Box panel = dialog_begin(&form->dialog, widgets, size, "Make a puzzle");
    describe_words(form, widgets, panel);

    Box ink_side = panel, hold_side = panel;
    if (!narrow) {
        ink_side.max.x = hold_side.min.x = panel.min.x + 0.58 * width;
    }
    describe_ink(form, widgets, begin_row(widgets, ink_side, FORM_FIELDS, "Ink"));
    describe_seconds(&form->hold, MOST_HOLD, widgets,
                     begin_row(widgets, hold_side, first_tool_row - 1, "Hold"));
    describe_tools(form, widgets, begin_row(widgets, panel, first_tool_row, "Tools"),
                   (COUNT_OF(TOOLS) + tool_rows - 1) / tool_rows);
    describe_challenges(form, widgets, panel, first_tool_row + tool_rows, challenges_across);

    const Box leave =
        box_at(panel.min.x + DIALOG_SIDE, panel.max.y - DIALOG_BOTTOM + (narrow ? 4 - ROW : 16),
               180, WIDGET_SIDE);
    const bool left = form->begun && widgets_button(widgets, leave,
                                                    (ButtonLook){.label = "Make it a sandbox again",
                                                                 .framed = true});
    const DialogOutcome outcome =
        dialog_end(&form->dialog, widgets, panel, "Done", &form->fields[form->focus]);
    answer_if(outcome == DIALOG_ACCEPTED, answers, REQUEST_SET_RULES);
    answer_if(left, answers, REQUEST_DROP_RULES);
    form->dialog.open = form->dialog.open && !left;
}
