/* The numbers that each kind of item may hold. An error begins with the key at fault. */
#pragma once

#include "base/error.h"
#include "scene/input.h"

bool ranges_of_stroke(const Stroke *stroke, Error *error);
bool ranges_of_joint(const Joint *joint, Error *error);
bool ranges_of_lamp(const Lamp *lamp, Error *error);
bool ranges_of_sensor(const Sensor *sensor, Error *error);
bool ranges_of_zone(const Zone *zone, Error *error);
bool ranges_of_jet(const Jet *jet, Error *error);
bool ranges_of_settings(const Settings *settings, Error *error);
bool ranges_of_fog(const FogMemory *seen, Error *error);
bool ranges_of_input(const Input *input, Error *error);
