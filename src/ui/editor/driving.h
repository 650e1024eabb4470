/* The player's controls, for driven motors: the arrow keys, and buttons that stand in for them. */
#pragma once

#include "ui/event.h"
#include "ui/widgets/widgets.h"

typedef struct Editor Editor;

/* Left, Right, Up and Down, in the order of their keys. */
enum { DRIVE_WAYS = 4 };

typedef struct {
    bool key_held, button_held;
    int64_t finger; /* that holds the button */
    Box button;     /* where that last was, in units; empty if it is not shown */
} DriveWay;

typedef struct {
    DriveWay ways[DRIVE_WAYS];
    unsigned tapped; /* a bit for each way pressed since the last tick, so that no tap is lost */
} Driving;

/* Takes an event that works the controls, and returns whether it did. Each finger is its own, so
 * one can drive while another draws. `covered` says that a menu or a screen is in the way. */
bool driving_take_event(Editor *editor, const Event *event, bool covered);

/* Before a step: tells the world of any change. A replay's own driving is left alone. */
void driving_tick(Editor *editor);

/* Whether there is such a change. */
bool driving_is_stale(const Editor *editor);

/* The buttons for the axes that the scene's motors use, in the lower corners and clear of `bars`.
 */
void driving_describe(Editor *editor, Box bars);
