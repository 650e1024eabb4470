#include "app/landscape.h"

static const Vec2 SIZE = {5120, 1080};
static const Vec2 SCREEN = {1280, 720};
static const double OVERHANG = 20; /* of the ground, past the scene's sides */
static const double GROUND_STEP = 20;
static const double DAWN = 5.15;
static const double STILL_AIR = 0.05;

/* The crests and hollows of the ground, with a gentle curve from each to the next. */
static const Vec2 PROFILE[] = {{-20, 966},  {1180, 966}, {1650, 895}, {2080, 962},
                               {2680, 815}, {3200, 950}, {3560, 890}, {3860, 940},
                               {4400, 845}, {4860, 935}, {5140, 935}};

static const struct {
    Vec2 at;
    Color color;
} LAMPS[] = {{{380, 640}, 0xFFFF7A1E},
             {{1700, 560}, 0xFF1280FF},
             {{2750, 500}, 0xFFFF9A1E},
             {{3750, 580}, 0xFF14C8A0},
             {{4750, 560}, 0xFFFF4A50}};

static Stroke ground(Arena *arena)
{
    Vec2Array points = {0};
    ARENA_PUSH(arena, points, PROFILE[0]);
    for (const Vec2 *to = PROFILE + 1; to < PROFILE + COUNT_OF(PROFILE); to++) {
        const Vec2 from = to[-1];
        const int steps = from.y == to->y ? 1 : (int)((to->x - from.x) / GROUND_STEP);
        for (int step = 1; step <= steps; step++) {
            const double share = (double)step / steps;
            const double y = lerp(from.y, to->y, smoothstep(0, 1, share));
            ARENA_PUSH(arena, points, vec2(round(lerp(from.x, to->x, share)), round(10 * y) / 10));
        }
    }
    ARENA_PUSH(arena, points, vec2(SIZE.x + OVERHANG, SIZE.y + OVERHANG));
    ARENA_PUSH(arena, points, vec2(-OVERHANG, SIZE.y + OVERHANG));

    Stroke stroke = stroke_default();
    stroke.id = 1;
    stroke.points = points.items;
    stroke.point_count = points.count;
    stroke.friction = 1; /* for wheels to climb by */
    stroke.fixed = stroke.filled = stroke.ground = true;
    return stroke;
}

Scene landscape_scene(Arena *arena)
{
    Scene scene = scene_default();
    Settings *settings = &scene.settings;
    settings->version = NEWEST_SCENE_VERSION;
    settings->size = SIZE;
    settings->view = (SceneView){.at = {0, SIZE.y - SCREEN.y}, .size = SCREEN};
    settings->air = STILL_AIR;
    settings->walls = true;
    settings->hour = DAWN;
    settings->scenery = SCENERY_MOUNTAINS;

    const Stroke stroke = ground(arena);
    ARENA_PUSH(arena, scene.items.strokes, stroke);
    for (size_t i = 0; i < COUNT_OF(LAMPS); i++) {
        Lamp lamp = lamp_default();
        lamp.id = items_last_id(&scene.items) + 1;
        lamp.at = LAMPS[i].at;
        lamp.color = LAMPS[i].color;
        lamp.intensity = 2;
        lamp.reach = 600;
        ARENA_PUSH(arena, scene.items.lamps, lamp);
    }
    return scene;
}
