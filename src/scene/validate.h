/* The one gate for numbers and references. Files, the pointer and the library all pass here, and
 * what is behind it may trust them. Errors name the place as a file would: "strokes[3].width". */
#pragma once

#include "base/error.h"
#include "scene/input.h"

/* Ranges, limits, repeated names and references, in the scene, its fallen and its solution. Ids
 * must be unique and ascend within each array. */
bool validate_scene(const Scene *scene, Error *error);

/* Whether `scene` would still be valid after `edit`. */
bool validate_edit(const Scene *scene, const Edit *edit, Error *error);

/* Parts of those checks. */
bool validate_settings(const Settings *settings, Error *error);
bool validate_fog(const FogMemory *seen, Error *error);

/* The numbers of an input, as far as they can be judged without a scene. */
bool validate_input(const Input *input, Error *error);
