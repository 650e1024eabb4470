/* The "water" of a scene file, whose lists of bare numbers no table of fields can describe. */
#pragma once

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "scene/scene.h"

/* `scene` is the object that may have the key. */
bool water_key_read(Reader *reader, json_t *object, Scene *scene);

/* Writes nothing for a dry scene. */
void water_key_write(Writer *writer, const Scene *scene);
