#include "support/pile.h"

#include "base/box.h"

static const double SCRIBBLE_RADIUS = 29;
static const double SHARPEST_TURN = 45;

Stroke pile_scribble(Arena *arena, Random *random, Vec2 center, double radius, double width)
{
    Vec2 *points = ARENA_NEW(arena, Vec2, SCRIBBLE_SEGMENTS + 1);
    Box bounds = box_include(box_empty(), points[0]);
    double heading = random_between(random, 0, 360);
    const double curl = random_between(random, -0.5, 0.5) * SHARPEST_TURN;
    for (size_t i = 1; i <= SCRIBBLE_SEGMENTS; i++) {
        heading += curl + random_between(random, -SHARPEST_TURN, SHARPEST_TURN);
        points[i] = vec2_add(points[i - 1], vec2_from_degrees(heading));
        bounds = box_include(bounds, points[i]);
    }
    double furthest = 0;
    for (size_t i = 0; i <= SCRIBBLE_SEGMENTS; i++) {
        points[i] = vec2_sub(points[i], box_center(bounds));
        furthest = greater(furthest, vec2_length(points[i]));
    }
    for (size_t i = 0; i <= SCRIBBLE_SEGMENTS; i++) {
        points[i] = vec2_along(center, points[i], radius / furthest);
    }
    Stroke stroke = stroke_default();
    stroke.points = points;
    stroke.point_count = SCRIBBLE_SEGMENTS + 1;
    stroke.width = width;
    return stroke;
}

Scene pile_scene(Arena *arena, size_t count, double width, uint64_t seed)
{
    Scene scene = scene_default();
    const double left = 5;
    const double right = scene.settings.size.x - left;
    const double cell = 2 * SCRIBBLE_RADIUS + greater(width, 10) + 1;
    const size_t columns = (size_t)((right - left - 20) / cell);
    const size_t rows = count / columns + 1;
    const double top = PILE_FLOOR - cell * (double)(rows + 1);

    const Vec2 walls[] = {{left, top}, {left, PILE_FLOOR}, {right, PILE_FLOOR}, {right, top}};
    Stroke floor = stroke_default();
    floor.id = 1;
    floor.points = ARENA_COPY(arena, walls, COUNT_OF(walls));
    floor.point_count = COUNT_OF(walls);
    floor.fixed = true;
    ARENA_PUSH(arena, scene.items.strokes, floor);

    Random random = {seed};
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        const Vec2 center = {left + 10 + cell * ((double)(i % columns) + 0.5),
                             PILE_FLOOR - cell * ((double)row + 1.5)};
        Stroke stroke = pile_scribble(arena, &random, center, SCRIBBLE_RADIUS, width);
        stroke.id = (Id)i + 2;
        ARENA_PUSH(arena, scene.items.strokes, stroke);
    }
    return scene;
}

Scene pile_lit_scene(Arena *arena)
{
    enum { STROKES = 100, LAMPS = 8 };
    static const Color COLORS[] = {0xFFFF691A, 0xFF1280FF, 0xFF66FF33, 0xFFFF38CC};
    Scene scene = pile_scene(arena, STROKES, 10, 1);
    for (int i = 0; i < LAMPS; i++) {
        Lamp lamp = lamp_default();
        lamp.id = items_last_id(&scene.items) + 1;
        lamp.at = vec2(scene.settings.size.x * (i + 0.5) / LAMPS,
                       scene.settings.size.y * (i % 2 == 0 ? 0.15 : 0.4));
        lamp.color = COLORS[i % 4];
        ARENA_PUSH(arena, scene.items.lamps, lamp);
    }
    return scene;
}
