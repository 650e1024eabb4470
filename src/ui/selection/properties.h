/* What the selection's panel can change, as tables: a page for each sort of thing, and on it a row
 * for each property. Every value passes as a double. */
#pragma once

#include "ui/editor/editor.h"

typedef enum {
    PROPERTY_NUMBER, /* a double, on a slider */
    PROPERTY_SWITCH, /* a bool */
    PROPERTY_CHOICE, /* an enum */
    PROPERTY_COLOR,
    PROPERTY_TOTAL, /* the sum over the selection; one item's can be typed in a sandbox */
    PROPERTY_BUTTON /* shown when one item is selected */
} PropertyType;

typedef struct {
    const char *name;
    PropertyType type;
    size_t offset; /* of the member, unless `get` and `set` say how */

    /* A number. It is shown, and rounded to `step`, in units of `unit` (1). */
    double low, high;
    const char *format;
    double unit, step;
    bool logarithmic; /* then it is rounded to two digits, or to `step` if there is one */
    bool or_zero;     /* the slider's left end is 0 */

    const ButtonLook *choices; /* one for each value, from 0 */
    const Swatch *swatches;
    size_t count;    /* of either */
    const char *tip; /* of a switch or a button */

    /* Any of these may be NULL. */
    bool (*applies)(const void *item);
    double (*get)(const Editor *editor, const void *item);
    void (*set)(Editor *editor, void *item, double value);
    double (*when_on)(const Editor *editor); /* a switch's value, if not 1 */
    void (*press)(Editor *editor, Id item);

    unsigned needs;     /* a puzzle must offer one of these bits */
    bool sandbox_only;  /* no puzzle does */
    bool for_several;   /* a switch that means nothing for one item, but to turn it off */
    bool first_will_do; /* a button that is shown for several too, and acts on the first */
} Property;

typedef struct {
    const char *name;
    ItemKind kind;
    const Property *rows; /* up to one with no name */
    JointKind joint;      /* which, if they are joints */
} PropertyPage;

extern const PropertyPage PROPERTY_PAGES[];
extern const size_t PROPERTY_PAGE_COUNT;
