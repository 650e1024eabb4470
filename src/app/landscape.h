/* What New gives. */
#pragma once

#include "scene/scene.h"

/* A valley before dawn, in `arena`: a level screen to build on, and then three of hills. */
Scene landscape_scene(Arena *arena);
