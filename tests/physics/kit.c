#include "kit.h"

#include "formats/load.h"

enum { WHEEL_SIDES = 32 };

int run_in_both_versions(const struct CMUnitTest *tests, size_t count)
{
    int failures = 0;
    for (rig_version = 1; rig_version <= 2; rig_version++) {
        failures += _cmocka_run_group_tests(rig_version == 1 ? "version 1" : "version 2", tests,
                                            count, NULL, NULL);
    }
    return failures;
}

Rig rig_of_file(const char *name)
{
    Arena arena = {0};
    Loaded loaded = {0};
    Error error = {0};
    const char *path = arena_format(&arena, SOURCE_DIR "/tests/data/%s.json", name);
    require(load_file(&arena, path, 1, &loaded, &error), "%s", error.message);
    Rig rig = rig_of_scene(&loaded.replay.scene);
    rig.source = arena;
    return rig;
}

Id add_floor(Rig *rig)
{
    return rig_add_fixed(rig, vec2(-5000, FLOOR), vec2(5000, FLOOR), 10);
}

Id add_dot(Rig *rig, Vec2 at, double width)
{
    return rig_add(rig, rig_polyline(rig, &at, 1, width));
}

Id add_sleeper(Rig *rig, Vec2 from, Vec2 to)
{
    Stroke stroke = rig_line(rig, from, to, 10);
    stroke.asleep = true;
    return rig_add(rig, stroke);
}

Stroke wheel(Rig *rig, Vec2 center, double radius)
{
    Vec2 points[WHEEL_SIDES + 1];
    for (int i = 0; i <= WHEEL_SIDES; i++) {
        points[i] =
            vec2_along(center, vec2_from_degrees(360.0 * (i % WHEEL_SIDES) / WHEEL_SIDES), radius);
    }
    return rig_polyline(rig, points, COUNT_OF(points), 10);
}

Joint pin(Id a, Id b, Vec2 at)
{
    return (Joint){.kind = JOINT_PIN, .a = a, .b = b, .anchor_a = at, .anchor_b = at};
}

Joint motor(Id a, Id b, Vec2 at, double speed)
{
    Joint joint = pin(a, b, at);
    joint.motorized = true;
    joint.motor = speed;
    return joint;
}

Joint weld(Id a, Id b, Vec2 at)
{
    Joint joint = pin(a, b, at);
    joint.kind = JOINT_WELD;
    return joint;
}

Joint rope(Id a, Vec2 from, Id b, Vec2 to, double length)
{
    return (Joint){
        .kind = JOINT_ROPE, .a = a, .b = b, .anchor_a = from, .anchor_b = to, .length = length};
}

Joint spring(Id a, Vec2 from, Id b, Vec2 to, double stiffness)
{
    Joint joint = rope(a, from, b, to, vec2_distance(from, to));
    joint.kind = JOINT_SPRING;
    joint.stiffness = stiffness;
    return joint;
}

Rig true_rig(void)
{
    Rig rig = rig_create();
    rig.settings.version = 2;
    return rig;
}

Id add_weight(Rig *rig, Vec2 at, double mass)
{
    Stroke weight = rig_polyline(rig, &at, 1, 20);
    weight.mass = mass;
    return rig_add(rig, weight);
}

Motion motion_of(const Rig *rig, Id id)
{
    return rig_stroke(rig, id)->motion;
}

Vec2Array path_of(Rig *rig, Id rope_id)
{
    Vec2Array path = {0};
    physics_rope_path(rig->physics, rope_id, &rig->arena, &path);
    require(path.count >= 2, "the rope has %zu points", path.count);
    return path;
}
