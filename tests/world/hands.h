/* Short ways to give a world inputs. Each fails the test if the input is refused. */
#pragma once

#include "support/from_text.h"

#define FLOOR "{'id': 'floor', 'points': [[0, 700], [1280, 700]], 'fixed': true}"

void give(World *world, Input input);
Id draw_stick(World *world, Vec2 from, Vec2 to);
Id add_joint(World *world, JointKind kind, Id a, Id b, Vec2 at);
void erase_item(World *world, Id id);

/* Fails the test if the stroke is not in play. */
const FrameStroke *in_play(World *world, Id id);

/* Where the stroke's first point now is. */
Vec2 tip_of(World *world, Id id);
