/* The tools, one to a file, and the little that they lend each other. */
#pragma once

#include "ui/editor/editor.h"

extern const Tool TOOL_PEN, TOOL_FIXED, TOOL_FILL, TOOL_ROPE, TOOL_PIN, TOOL_LAMP, TOOL_GRAB,
    TOOL_WATER, TOOL_ERASE, TOOL_LABEL, TOOL_SCENERY, TOOL_SENSOR, TOOL_ZONE;

extern const Swatch PEN_COLORS[7], LAMP_COLORS[7], SENSOR_COLORS[4];

MotorMode pin_motor_mode(const Joint *pin);

PenChoices pen_choices_default(void);
PinChoices pin_choices_default(void);
Lamp lamp_choices_default(void);
Sensor sensor_choices_default(void);

/* Starts to drag a lamp, whatever the tool: this one, or the nearest that the player may move. */
void lamp_drag(Editor *editor, const Lamp *lamp);
void lamp_drag_nearest(Editor *editor);

/* The lamp whose bulb is under the pointer, or NULL. */
const Lamp *lamp_under_pointer(const Editor *editor);

/* The newest no-draw zone at a point, or NULL. */
const Zone *zone_at(const Frame *frame, Vec2 at);
