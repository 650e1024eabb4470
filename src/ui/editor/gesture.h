/* One press, drag and release, and the single step of undo that it becomes. */
#pragma once

#include "world/world.h"

typedef struct Editor Editor;

/* Any of these may be NULL. */
typedef struct {
    void (*follow)(Editor *editor);  /* the pointer has moved; sends nothing to the world */
    void (*tick)(Editor *editor);    /* once in each tick after a change; sends at most one input */
    void (*finish)(Editor *editor);  /* let go; if NULL, a last tick */
    void (*cancel)(Editor *editor);  /* given up; if NULL, whatever it logged is undone */
    void (*preview)(Editor *editor); /* draws what letting go would do */
    double (*cost)(Editor *editor);  /* the ink that it would use, if it draws a line */
    bool holds_time;                 /* the world waits until it is over */
} GestureKind;

typedef struct {
    const GestureKind *kind; /* NULL when there is none */
    Vec2 start, at;          /* in the scene */
    Vec2Array path;          /* every place that the pointer has been */
    unsigned modifiers;      /* those held as it began */
    bool dragged;            /* it has moved too far to be a click */
    bool changed;            /* since the last tick */
    bool logged;             /* the world has had an input from it */
    Vec2 still_at;           /* where the pointer has been resting, and for how long */
    double still_seconds;
    double travelled, speed; /* steps of the pointer: since the last frame, and a second */

    /* What it works on, as each kind needs. */
    Id item;
    size_t handle; /* which of its handles */
    Vec2 grip;     /* the item's position, or the point that it turns about, as the gesture began */
    Box box;
    double value;
    IdArray ids;
    size_t ids_sent;
} Gesture;

/* Finishes any gesture that is under way, and starts one at the pointer. */
Gesture *gesture_begin(Editor *editor, const GestureKind *kind);

/* For a control on a panel: begins the gesture if need be, and marks it as changed. */
Gesture *gesture_adjust(Editor *editor, const GestureKind *kind);

/* These do nothing when there is no gesture. */
void gesture_follow(Editor *editor);
void gesture_advance(Editor *editor, double seconds);
void gesture_tick(Editor *editor);
void gesture_finish(Editor *editor);
void gesture_cancel(Editor *editor);

/* Sends an edit or a move that takes the place of this gesture's last, if it has sent one. */
bool gesture_send(Editor *editor, Input input);
bool gesture_edit(Editor *editor, const Edit *edit);

/* From where it began to where it is. */
Vec2 gesture_shift(const Gesture *gesture);

extern const GestureKind GESTURE_PAN;
