/* Decides whose each press is. A drag belongs to whatever it began on, the scene or a panel, for
 * as long as it lasts, and a second finger turns it into a pan and pinch. */
#pragma once

#include "ui/ui.h"

typedef enum {
    DRAG_NONE,
    DRAG_PANEL,
    DRAG_SCENE,
    DRAG_PINCH,
    DRAG_SPENT /* a pinch that has lost one finger: the other draws nothing */
} DragKind;

typedef struct {
    int64_t id;
    Vec2 at;
} Finger;

typedef struct {
    Vec2 at; /* pixels */
    unsigned modifiers;
    bool present; /* over the window */
    bool is_finger;
    DragKind drag;
    Button button;
    Finger fingers[2];     /* that of the drag, and the second of a pinch */
    double panel_rests_at; /* the widgets' time until which a press may end a double click */
} Pointer;

/* For presses, moves and releases. */
void pointer_handle(Ui *ui, const Event *event);

/* Ends the drag as if it had been let go. */
void pointer_let_go(Ui *ui);

Vec2 pointer_in_scene(const Ui *ui);

/* The length in the scene of one step of the pointer. */
double pointer_step(const Ui *ui);

/* How near to a thing, in the scene, the pointer must be to pick it. */
double pointer_reach(const Ui *ui);
