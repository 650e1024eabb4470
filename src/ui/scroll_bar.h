/* A slim bar along the foot of the window: where the picture is in a wide scene. It drags. */
#pragma once

#include "ui/editor/editor.h"

/* Nothing shows unless the scene is wider than its view, and than the picture. */
void scroll_bar_describe(Editor *editor);
