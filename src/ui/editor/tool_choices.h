/* What the player has chosen for each tool. */
#pragma once

#include "scene/scene.h"

typedef enum { SURFACE_PLAIN, SURFACE_BOUNCY, SURFACE_SLIPPERY } InkSurface;

typedef struct {
    double width;
    Color color;
    Material material;
    bool lens; /* glass that bends light */
    InkSurface surface;
    bool straight, fixed; /* as if Ctrl or Shift were held */
} PenChoices;

typedef enum { MOTOR_FREE, MOTOR_ANTICLOCKWISE, MOTOR_CLOCKWISE, MOTOR_BRAKE } MotorMode;

typedef struct {
    MotorMode mode;
    double speed; /* degrees a second, above 0 */
    DriveAxis drive;
} PinChoices;

typedef struct {
    bool straight; /* as if Ctrl were held */
    bool spring;
    double firmness; /* of a spring, in doublings from the usual */
} RopeChoices;

typedef struct {
    bool places_taps;
    double flow; /* in doublings from the usual */
} WaterChoices;

typedef enum { BRUSH_GROUND, BRUSH_DECOR, BRUSH_PATCH, BRUSH_PROP } SceneryBrush;

typedef struct {
    SceneryBrush brush;
    Color color;       /* of decor */
    size_t prop;       /* which of them */
    StrokeArray props; /* the caller's, from ui_set_props */
} SceneryChoices;

/* What the option bar holds. It shapes the next thing made, and one that was clicked on. */
typedef struct {
    PenChoices pen;
    PinChoices pin;
    Lamp lamp;
    Sensor sensor;
    RopeChoices rope;
    SceneryChoices scenery;
    Label label;
    WaterChoices water;
    double rubbing; /* the eraser's radius in steps of the pointer; at 0 it takes whole things */
} ToolChoices;
