#include "ui/selection/property_values.h"

#include <stdlib.h>
#include <string.h>

/* Of a slider that can be at zero: the share at its left end that means that. */
static const double ZERO_SHARE = 0.06;

static bool is_of_page(const PropertyPage *page, const void *item)
{
    return page->kind != ITEM_JOINT || ((const Joint *)item)->kind == page->joint;
}

static bool has_row(const PropertyPage *page, const Property *row, const void *item)
{
    return is_of_page(page, item) && (row->applies == NULL || row->applies(item));
}

bool page_applies(const PropertyPage *page, const Items *selected)
{
    ITEMS_EACH (const void, item, selected, page->kind) {
        if (is_of_page(page, item)) {
            return true;
        }
    }
    return false;
}

static double get(const Editor *editor, const Property *row, const void *item)
{
    if (row->get != NULL) {
        return row->get(editor, item);
    }
    switch (row->type) {
    case PROPERTY_NUMBER:
    case PROPERTY_TOTAL:
        return *ITEM_MEMBER(const double, item, row->offset);
    case PROPERTY_SWITCH:
        return *ITEM_MEMBER(const bool, item, row->offset);
    case PROPERTY_CHOICE:
        return *ITEM_MEMBER(const unsigned, item, row->offset);
    case PROPERTY_COLOR:
        return *ITEM_MEMBER(const Color, item, row->offset);
    case PROPERTY_BUTTON:
        break;
    }
    return 0;
}

static void set(Editor *editor, const Property *row, void *item, double value)
{
    if (row->set != NULL) {
        row->set(editor, item, value);
        return;
    }
    switch (row->type) {
    case PROPERTY_NUMBER:
        *ITEM_MEMBER(double, item, row->offset) = value;
        break;
    case PROPERTY_SWITCH:
        *ITEM_MEMBER(bool, item, row->offset) = value != 0;
        break;
    case PROPERTY_CHOICE:
        *ITEM_MEMBER(unsigned, item, row->offset) = (unsigned)value;
        break;
    case PROPERTY_COLOR:
        *ITEM_MEMBER(Color, item, row->offset) = (Color)value;
        break;
    case PROPERTY_TOTAL:
    case PROPERTY_BUTTON:
        break;
    }
}

/* The gesture keeps the page's index in `handle`, and the row's in `item`. */
static void send(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const PropertyPage *page = &PROPERTY_PAGES[gesture->handle];
    const Property *row = &page->rows[gesture->item];
    const Items selected = selection_items(editor);
    Edit edit = {0};
    bool differs = false;
    ITEMS_EACH (void, item, &selected, page->kind) {
        if (has_row(page, row, item)) {
            differs = differs || get(editor, row, item) != gesture->value;
            set(editor, row, item, gesture->value);
            items_push(&editor->scratch, &edit.put, page->kind, item);
        }
    }
    if (differs) {
        gesture_edit(editor, &edit);
    }
}

static void tick(Editor *editor)
{
    if (!selection_is_heavy(editor, &editor->selection.ids, true)) {
        send(editor);
    }
}

static const GestureKind CHANGING = {.tick = tick, .finish = send};

void property_change(Editor *editor, const PropertyPage *page, const Property *row, double value)
{
    Gesture *gesture = gesture_adjust(editor, &CHANGING);
    gesture->handle = (size_t)(page - PROPERTY_PAGES);
    gesture->item = (Id)(row - page->rows);
    gesture->value = value;
}

static bool is_offered(const Editor *editor, const Property *row)
{
    const Settings *settings = editor_settings(editor);
    return !puzzle_rules_apply(settings) ||
           (!row->sandbox_only && (row->needs == 0 || (settings->puzzle.offers & row->needs) != 0));
}

PropertyValue property_read(const Editor *editor, const PropertyPage *page, const Property *row,
                            const Items *selected)
{
    PropertyValue read = {0};
    ITEMS_EACH (const void, item, selected, page->kind) {
        if (has_row(page, row, item) && is_offered(editor, row)) {
            const double value = get(editor, row, item);
            if (read.count++ == 0) {
                read.first = item_id(item);
                read.value = value;
            }
            read.mixed = read.mixed || (row->type != PROPERTY_BUTTON &&
                                        fabs(value - read.value) > 1e-12 * fabs(value));
            read.total += value;
        }
    }
    const Gesture *gesture = &editor->gesture;
    if (gesture->kind == &CHANGING && &PROPERTY_PAGES[gesture->handle].rows[gesture->item] == row) {
        read.value = gesture->value;
        read.mixed = false;
    }
    const bool pointless =
        (row->type == PROPERTY_BUTTON && read.count > 1 && !row->first_will_do) ||
        (row->for_several && read.count == 1 && read.value == 0);
    read.count = pointless ? 0 : read.count;
    return read;
}

static double unit_of(const Property *row)
{
    return row->unit > 0 ? row->unit : 1;
}

/* What the field holds to begin with. */
static const char *text_to_edit(Editor *editor, const PropertyPage *page, const Property *row)
{
    const Items selected = selection_items(editor);
    const PropertyValue read = property_read(editor, page, row, &selected);
    return read.mixed ? "" : arena_format(&editor->scratch, "%g", read.value / unit_of(row));
}

/* It may have a decimal comma, and the row's unit after it. Anything else is NAN. */
static double read_number(Arena *arena, const Property *row, const char *text)
{
    const char *comma = strchr(text, ',');
    if (comma != NULL) {
        text = arena_format(arena, "%.*s.%s", (int)(comma - text), text, comma + 1);
    }
    char *end;
    const double number = strtod(text, &end);
    const char *rest = end + strspn(end, " ");
    const char *shown = row->format + strlen(row->format);
    const size_t length = strlen(rest);
    const bool is_unit = length < strlen(row->format) && strcmp(shown - length, rest) == 0;
    return end > text && is_unit ? number * unit_of(row) : (double)NAN;
}

static void accept_number(Editor *editor, const char *text)
{
    const PropertyPage *page = &PROPERTY_PAGES[editor->selection.panel.page];
    const Property *row = &page->rows[editor->selection.panel.typed_row];
    if (*text == '\0' || strcmp(text, text_to_edit(editor, page, row)) == 0) {
        return;
    }
    const double value = read_number(&editor->scratch, row, text);
    const double held = clamp(value, row->low, row->high);
    const bool is_zero = row->or_zero && value == 0;
    /* A change of unit can leave an end of the range out by a rounding. */
    if (is_zero || (isfinite(value) && fabs(value - held) <= 1e-12 * held)) {
        property_change(editor, page, row, is_zero ? 0 : held);
        gesture_finish(editor);
    } else {
        editor_notify(editor,
                      arena_format(&editor->scratch, "%s is a number from %g to %g%s.", row->name,
                                   row->low / unit_of(row), row->high / unit_of(row),
                                   row->or_zero ? ", or 0" : ""),
                      false);
    }
}

void property_ask(Editor *editor, const Property *row, Vec2 at)
{
    const PropertyPage *page = &PROPERTY_PAGES[editor->selection.panel.page];
    editor->selection.panel.typed_row = (size_t)(row - page->rows);
    typing_ask(editor, at, text_to_edit(editor, page, row), row->name, accept_number);
}

double property_share(const Property *row, double value)
{
    const double held = clamp(value, row->low, row->high);
    const double share = row->logarithmic ? log(held / row->low) / log(row->high / row->low)
                                          : (held - row->low) / (row->high - row->low);
    if (!row->or_zero) {
        return share;
    }
    return value == 0 ? 0 : lerp(ZERO_SHARE, 1, share);
}

double property_at_share(const Property *row, double share)
{
    if (row->or_zero && share < ZERO_SHARE) {
        return 0;
    }
    share = row->or_zero ? (share - ZERO_SHARE) / (1 - ZERO_SHARE) : share;
    const double unit = unit_of(row);
    const double shown = (row->logarithmic ? row->low * pow(row->high / row->low, share)
                                           : lerp(row->low, row->high, share)) /
                         unit;
    const double step = row->step > 0 ? row->step : pow(10, floor(log10(shown)) - 1);
    /* Dividing by a whole number gives 0.35, where multiplying would give 0.35000000000000003. */
    const double rounded =
        step < 1 ? round(shown / step) / round(1 / step) : round(shown / step) * step;
    return clamp(rounded * unit, row->low, row->high);
}
