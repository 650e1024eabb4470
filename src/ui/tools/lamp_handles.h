/* The four handles that shape the light of the selected lamp: aim, spread, reach and softness. */
#pragma once

#include "ui/editor/editor.h"

/* The cone that a lamp gets when it is first aimed. */
#define LAMP_BEAM_SPREAD 50.0

/* These do nothing, and are false, when no lamp is selected. */
void lamp_handles_draw(Editor *editor);
bool lamp_handles_hovered(const Editor *editor);

/* Begins a gesture on the handle under the pointer, if there is one. */
bool lamp_handles_take(Editor *editor);
