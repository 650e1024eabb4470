/* Named handles on stalks, by which a selected thing is turned or shaped. */
#pragma once

#include "ui/editor/editor.h"

/* Its stalk grows from `root`, and it stays inside the window. */
typedef struct {
    const char *name;
    Vec2 root;
    double direction;
    double length; /* in the interface's units, so that zooming does not change it */
} Handle;

/* The handle, swung as little as keeps it in the window and off the `others`. */
Handle handle_make_room(const Editor *editor, Handle handle, const Handle *others, size_t count);

/* Of its name, in units. */
Box handle_box(const Editor *editor, Handle handle);

bool handle_is_under_pointer(const Editor *editor, Handle handle);
void handle_draw_stalk(Editor *editor, Handle handle);
void handle_draw(Editor *editor, Handle handle, bool held);
