/* The tools: what a press on the scene starts, and the options that go with it. */
#pragma once

#include "ui/gesture.h"
#include "ui/strip.h"

typedef struct {
    void (*press)(Ui *ui);
    /* The rest may be NULL. */
    void (*hover)(Ui *ui);   /* draws what a press would take or make */
    void (*handles)(Ui *ui); /* draws what is selected */
    void (*options)(Ui *ui, Strip *strip);
} Tool;

extern const Tool TOOL_PEN, TOOL_FIXED, TOOL_FILL, TOOL_ROPE, TOOL_PIN, TOOL_LAMP, TOOL_GRAB,
    TOOL_ERASE, TOOL_SENSOR, TOOL_ZONE;

typedef enum { FEEL_PLAIN, FEEL_BOUNCY, FEEL_SLIPPERY } Feel;

typedef struct {
    double width;
    Color color;
    Material material;
    Feel feel;
    bool straight, fixed; /* as if Ctrl or Shift were held */
} PenChoices;

typedef enum { DRIVE_FREE, DRIVE_ANTICLOCKWISE, DRIVE_CLOCKWISE, DRIVE_BRAKE } Drive;

typedef struct {
    Drive drive;
    double speed; /* degrees a second, above 0 */
} PinChoices;

/* What the options strip holds. It shapes the next thing made, and the thing that is selected. */
typedef struct {
    PenChoices pen;
    PinChoices pin;
    Lamp lamp;
    Sensor sensor;
    bool straight_rope;
} ToolChoices;

PenChoices pen_choices_default(void);
PinChoices pin_choices_default(void);
Lamp lamp_choices_default(void);

/* Starts to drag a lamp, whatever the tool: this one, or the nearest that the player may move. */
void lamp_drag(Ui *ui, const Lamp *lamp);
void lamp_drag_nearest(Ui *ui);

/* The lamp whose bulb is under the pointer, or NULL. */
const Lamp *lamp_under_pointer(const Ui *ui);

/* The newest no-draw zone under the pointer, or NULL. */
const Zone *zone_under_pointer(const Ui *ui);
