/* The "water" of a scene file, whose lists of bare numbers no table of fields can describe. */
#pragma once

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "scene/scene_water.h"

/* `scene` is the object that may have the key. */
bool water_key_read(Reader *reader, json_t *scene, SceneWater *water);

/* Writes nothing for a dry scene. */
void water_key_write(Writer *writer, const SceneWater *water);
