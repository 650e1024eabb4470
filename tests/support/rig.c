#include "support/rig.h"

#include "base/segment.h"

uint32_t rig_version = 1;

Rig rig_create(void)
{
    Rig rig = {.physics = physics_create(), .settings = settings_default()};
    rig.settings.version = rig_version;
    return rig;
}

Rig rig_of_scene(const Scene *scene)
{
    Rig rig = rig_create();
    rig.settings = scene->settings;
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        rig_add(&rig, *stroke);
    }
    ARRAY_EACH (const Joint, joint, scene->items.joints) {
        rig_add_joint(&rig, *joint);
    }
    ARRAY_EACH (const Jet, jet, scene->items.jets) {
        ARENA_PUSH(&rig.arena, rig.jets, *jet);
    }
    return rig;
}

void rig_destroy(Rig *rig)
{
    physics_destroy(rig->physics);
    ARRAY_EACH (InkShape *const, shape, rig->shapes) {
        ink_shape_destroy(*shape);
    }
    arena_free(&rig->source);
    arena_free(&rig->arena);
}

static Id take_id(Rig *rig, Id wanted)
{
    rig->synced = false;
    rig->last_id = wanted != NO_ID ? wanted : rig->last_id + 1;
    return rig->last_id;
}

Id rig_add(Rig *rig, Stroke stroke)
{
    stroke.id = take_id(rig, stroke.id);
    InkShape *shape =
        ink_shape_create(stroke.points, stroke.point_count, stroke.width, stroke.filled);
    const Motion motion = {.velocity = stroke.velocity, stroke.spin, stroke.asleep};
    const Stroke *kept = ARENA_COPY(&rig->arena, &stroke, 1);
    ARENA_PUSH(&rig->arena, rig->shapes, shape);
    ARENA_PUSH(&rig->arena, rig->strokes, (LiveStroke){stroke.id, kept, shape, motion});
    return stroke.id;
}

Id rig_add_joint(Rig *rig, Joint joint)
{
    joint.id = take_id(rig, joint.id);
    ARENA_PUSH(&rig->arena, rig->joints, joint);
    return joint.id;
}

static Scene scene_of(const Rig *rig)
{
    return (Scene){.settings = rig->settings, .items = {.joints = rig->joints, .jets = rig->jets}};
}

Supports rig_begin_edit(Rig *rig)
{
    const Supports before = supports_copy(&(Supports){scene_of(rig), rig->strokes}, &rig->arena);
    ARRAY_EACH (Joint, joint, before.scene.items.joints) {
        Vec2Array path = {0};
        physics_rope_path(rig->physics, joint->id, &rig->arena, &path);
        joint->path = path.items;
        joint->path_count = path.count;
    }
    return before;
}

void rig_end_edit(Rig *rig, const Supports *before)
{
    waking_compare(before, &(Supports){scene_of(rig), rig->strokes}, &rig->arena);
    rig->synced = false;
}

void rig_remove(Rig *rig, Id id)
{
    const Supports before = rig_begin_edit(rig);
    ARRAY_REMOVE_IF(const LiveStroke, live, rig->strokes, live->id == id);
    ARRAY_REMOVE_IF(const Joint, joint, rig->joints,
                    joint->id == id || joint->a == id || joint->b == id);
    rig_end_edit(rig, &before);
}

Stroke rig_polyline(Rig *rig, const Vec2 *points, size_t count, double width)
{
    Stroke stroke = stroke_default();
    stroke.points = ARENA_COPY(&rig->arena, points, count);
    stroke.point_count = count;
    stroke.width = width;
    return stroke;
}

Stroke rig_line(Rig *rig, Vec2 from, Vec2 to, double width)
{
    return rig_polyline(rig, (Vec2[]){from, to}, 2, width);
}

Id rig_add_line(Rig *rig, Vec2 from, Vec2 to, double width)
{
    return rig_add(rig, rig_line(rig, from, to, width));
}

Id rig_add_fixed(Rig *rig, Vec2 from, Vec2 to, double width)
{
    Stroke stroke = rig_line(rig, from, to, width);
    stroke.fixed = true;
    return rig_add(rig, stroke);
}

void rig_sync(Rig *rig)
{
    const Scene scene = scene_of(rig);
    physics_sync(rig->physics, &scene, &rig->strokes, &rig->joints);
    rig->synced = true;
}

bool rig_step(Rig *rig)
{
    if (!rig->synced) {
        rig_sync(rig);
    }
    return physics_step(rig->physics, &rig->strokes);
}

double rig_run(Rig *rig, double seconds)
{
    for (long tick = 0; tick < lround(seconds * TICKS_PER_SECOND); tick++) {
        if (!rig_step(rig)) {
            return (double)tick / TICKS_PER_SECOND;
        }
    }
    return INFINITY;
}

LiveStroke *rig_stroke(const Rig *rig, Id id)
{
    LiveStroke *live = ARRAY_FIND_ID(rig->strokes, id);
    if (live == NULL) {
        abort();
    }
    return live;
}

Vec2 rig_point(const Rig *rig, Id id, size_t index)
{
    const LiveStroke *live = rig_stroke(rig, id);
    return pose_apply(live->motion.pose, live->stroke->points[index]);
}

double rig_lowest(const Rig *rig, Id id)
{
    double lowest = -INFINITY;
    for (size_t i = 0; i < rig_stroke(rig, id)->stroke->point_count; i++) {
        lowest = greater(lowest, rig_point(rig, id, i).y);
    }
    return lowest;
}

static bool strokes_cross(const LiveStroke *a, const LiveStroke *b)
{
    const Transform b_in_a =
        pose_transform(pose_then(b->motion.pose, pose_inverse(a->motion.pose)));
    if (vec2_distance(a->shape->centroid, transform_apply(b_in_a, b->shape->centroid)) >
        a->shape->radius + b->shape->radius) {
        return false;
    }
    for (size_t j = 1; j < b->stroke->point_count; j++) {
        const Vec2 from = transform_apply(b_in_a, b->stroke->points[j - 1]);
        const Vec2 to = transform_apply(b_in_a, b->stroke->points[j]);
        for (size_t i = 1; i < a->stroke->point_count; i++) {
            if (segments_cross(a->stroke->points[i - 1], a->stroke->points[i], from, to)) {
                return true;
            }
        }
    }
    return false;
}

size_t rig_crossed_pairs(const Rig *rig)
{
    size_t crossed = 0;
    for (size_t i = 0; i < rig->strokes.count; i++) {
        for (size_t j = 0; j < i; j++) {
            crossed += strokes_cross(&rig->strokes.items[i], &rig->strokes.items[j]);
        }
    }
    return crossed;
}
