/* The frame around the selection, and the drags that move, turn, resize and flip it. Time waits
 * while one is under way. */
#pragma once

#include "ui/editor/editor.h"

void selection_draw(Editor *editor);

/* In units: all that the frame and its handles may cover. */
Box selection_frame_room(Editor *editor);

bool selection_handle_is_hovered(Editor *editor);

/* Starts the drag of the handle under the pointer. False if there is none. */
bool selection_take_handle(Editor *editor);

/* Turns the gesture that is under way into a move of the selection. */
void selection_begin_move(Editor *editor);
