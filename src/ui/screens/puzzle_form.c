#include "ui/screens/puzzle_form.h"

static const double WIDTH = 680;
static const double LABEL_WIDTH = 56;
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
             {OFFER_PIN, ICON_PIN, "Pin"},
             {OFFER_MOTOR, ICON_CLOCKWISE, "Motors"},
             {OFFER_LAMP, ICON_LAMP, "New lamps"},
             {OFFER_GRAB, ICON_GRAB, "Grab"},
             {OFFER_MIRROR, ICON_MIRROR, "Mirror ink"},
             {OFFER_GLASS, ICON_GLASS, "Glass ink"},
             {OFFER_SURFACES, ICON_BOUNCY, "Bouncy and slippery ink"},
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
                                         "A nudge for whoever is stuck"};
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

static void describe_amounts(PuzzleForm *form, Widgets *widgets, Box row)
{
    const double y = box_center(row).y;
    double ink = form->ink > 0 ? form->ink : MOST_INK + 4 * INK_STEP;
    if (widgets_slider(widgets, box_at(row.min.x, row.min.y, 260, WIDGET_SIDE), &ink, INK_STEP,
                       MOST_INK + 4 * INK_STEP)) {
        form->ink = ink > MOST_INK ? 0 : round(ink / INK_STEP) * INK_STEP;
    }
    widgets_text(widgets, vec2(row.min.x + 266, y), ALIGN_LEFT, FONT_LABEL, THEME_TEXT,
                 form->ink > 0 ? arena_format(&widgets->scratch, "%.0f px", form->ink)
                               : "No limit");

    widgets_text(widgets, vec2(row.max.x - 190, y), ALIGN_RIGHT, FONT_LABEL, THEME_LABEL, "Hold");
    if (widgets_slider(widgets, box_at(row.max.x - 182, row.min.y, 146, WIDGET_SIDE), &form->hold,
                       1, MOST_HOLD)) {
        form->hold = round(form->hold);
    }
    widgets_text(widgets, vec2(row.max.x, y), ALIGN_RIGHT, FONT_LABEL, THEME_TEXT,
                 arena_format(&widgets->scratch, "%.0f s", form->hold));
}

static void describe_tools(PuzzleForm *form, Widgets *widgets, Box row)
{
    const size_t count = COUNT_OF(TOOLS);
    const double pitch = (box_size(row).x - WIDGET_SIDE) / (double)(count - 1);
    for (size_t i = 0; i < count; i++) {
        const ButtonLook look = {.icon = TOOLS[i].icon,
                                 .tip = TOOLS[i].name,
                                 .on = (form->offers & TOOLS[i].offer) != 0};
        const Box box = box_at(row.min.x + pitch * (double)i, row.min.y, WIDGET_SIDE, WIDGET_SIDE);
        form->offers ^= widgets_button(widgets, box, look) ? TOOLS[i].offer : 0U;
    }
}

void puzzle_form_describe(PuzzleForm *form, Widgets *widgets, RequestArray *answers)
{
    const Vec2 size = {WIDTH, DIALOG_TOP + (FORM_FIELDS + 2) * ROW + DIALOG_BOTTOM};
    const Box panel = dialog_begin(&form->dialog, widgets, size, "Make a puzzle");
    describe_words(form, widgets, panel);
    describe_amounts(form, widgets, begin_row(widgets, panel, FORM_FIELDS, "Ink"));
    describe_tools(form, widgets, begin_row(widgets, panel, FORM_FIELDS + 1, "Tools"));

    const Box leave =
        box_at(panel.min.x + DIALOG_SIDE, panel.max.y - DIALOG_BOTTOM + 16, 180, WIDGET_SIDE);
    const bool left = form->begun && widgets_button(widgets, leave,
                                                    (ButtonLook){.label = "Make it a sandbox again",
                                                                 .framed = true});
    const DialogOutcome outcome =
        dialog_end(&form->dialog, widgets, panel, "Done", &form->fields[form->focus]);
    answer_if(outcome == DIALOG_ACCEPTED, answers, REQUEST_SET_RULES);
    answer_if(left, answers, REQUEST_DROP_RULES);
    form->dialog.open = form->dialog.open && !left;
}
