#include "ui/selection/property_values.h"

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
            read.mixed = read.mixed || fabs(value - read.value) > 1e-12 * fabs(value);
            read.total += value;
        }
    }
    const Gesture *gesture = &editor->gesture;
    if (gesture->kind == &CHANGING && &PROPERTY_PAGES[gesture->handle].rows[gesture->item] == row) {
        read.value = gesture->value;
        read.mixed = false;
    }
    const bool pointless = (row->type == PROPERTY_BUTTON && read.count > 1) ||
                           (row->for_several && read.count == 1 && read.value == 0);
    read.count = pointless ? 0 : read.count;
    return read;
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
    const double unit = row->unit > 0 ? row->unit : 1;
    const double shown = (row->logarithmic ? row->low * pow(row->high / row->low, share)
                                           : lerp(row->low, row->high, share)) /
                         unit;
    const double step = row->step > 0 ? row->step : pow(10, floor(log10(shown)) - 1);
    /* Dividing by a whole number gives 0.35, where multiplying would give 0.35000000000000003. */
    const double rounded =
        step < 1 ? round(shown / step) / round(1 / step) : round(shown / step) * step;
    return clamp(rounded * unit, row->low, row->high);
}
