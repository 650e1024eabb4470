/* The area that a point sees, the slow and sure way: cut the view at every corner and crossing,
 * and try every edge in each slice, in long doubles and true angles. */
#pragma once

#include "optics/sight.h"

double area_oracle(Arena *arena, const LightScene *light_scene, Viewpoint viewpoint);
