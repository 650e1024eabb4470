/* The mouse or finger: where it is, what it is dragging, and what that means in the scene. */
#pragma once

#include "ui/event.h"

typedef struct Editor Editor;

#define DOUBLE_CLICK_SECONDS 0.4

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
    bool on_panel; /* it was last pressed on one, and has not moved since */
    DragKind drag;
    Button button;
    Finger fingers[2]; /* that of the drag, and the second of a pinch */
    /* The widgets' times until which a double click may end, of one begun on a panel or an item. */
    double panel_rests_at, item_rests_at;
} Pointer;

Vec2 pointer_in_scene(const Editor *editor);

/* The length in the scene of one step of the pointer. */
double pointer_step(const Editor *editor);

/* How near to a thing, in the scene, the pointer must be to pick it. */
double pointer_reach(const Editor *editor);

/* The widgets' clock stands still while the toy is idle, so it must not be idle until this ends. */
bool pointer_awaits_double_click(const Editor *editor);
