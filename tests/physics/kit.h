/* What the physics tests build their machines from. */
#pragma once

#include "support/check.h"
#include "support/rig.h"

/* The y of the centre line of add_floor's floor, which is 10 px wide. */
#define FLOOR 700.0

/* Runs cmocka tests with each rig_version in turn, and returns how many failed. */
#define RUN_IN_BOTH_VERSIONS(tests) run_in_both_versions(tests, COUNT_OF(tests))
int run_in_both_versions(const struct CMUnitTest *tests, size_t count);

/* A scene of tests/data, such as "textbook/hoop". */
Rig rig_of_file(const char *name);

Id add_floor(Rig *rig);
Id add_dot(Rig *rig, Vec2 at, double width);
Id add_sleeper(Rig *rig, Vec2 from, Vec2 to);

/* A ring, not yet added. Its first point is its rightmost. */
Stroke wheel(Rig *rig, Vec2 center, double radius);

/* These join strokes that have not moved yet. `b` may be NO_ID. */
Joint pin(Id a, Id b, Vec2 at);
Joint motor(Id a, Id b, Vec2 at, double speed);
Joint weld(Id a, Id b, Vec2 at);
Joint rope(Id a, Vec2 from, Id b, Vec2 to, double length);

Joint spring(Id a, Vec2 from, Id b, Vec2 to, double stiffness); /* at its own length */

/* An empty rig for a scene of version 2. */
Rig true_rig(void);

/* A dot 20 px wide. */
Id add_weight(Rig *rig, Vec2 at, double mass);

Motion motion_of(const Rig *rig, Id id);
Vec2Array path_of(Rig *rig, Id rope_id);
