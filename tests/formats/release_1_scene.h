/* What tests/data/release-1/scene.json means, spelt out member by member. */
#pragma once

#include "scene/scene.h"

Scene release_1_scene(void);
