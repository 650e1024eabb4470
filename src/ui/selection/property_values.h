/* Reading a property from the selection, and changing it there. */
#pragma once

#include "ui/selection/properties.h"

/* Whether any of the selected items is one of this page's. */
bool page_applies(const PropertyPage *page, const Items *selected);

typedef struct {
    size_t count; /* of the items that have it: 0 if the row is not to be shown */
    Id first;
    double value; /* the first one's, or the one that a drag has come to */
    bool mixed;   /* the others differ */
    double total;
} PropertyValue;

PropertyValue property_read(const Editor *editor, const PropertyPage *page, const Property *row,
                            const Items *selected);

/* Gives it to all the selected items that have it. One press of a control is one step of undo. */
void property_change(Editor *editor, const PropertyPage *page, const Property *row, double value);

/* Opens a field, at a point in units, in which to type a number of the page on show. */
void property_ask(Editor *editor, const Property *row, Vec2 at);

/* Between a number and how far along its slider it is, from 0 to 1. */
double property_share(const Property *row, double value);
double property_at_share(const Property *row, double share);
