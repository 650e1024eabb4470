#include "formats/numpty/level_lamps.h"

#include "base/portion.h"
#include "scene/limits.h"

enum {
    /* Places are judged on a coarse map, so the cost does not multiply with the ink. */
    COLUMNS = 100,
    ROWS = 60,
    CLEARANCE = 4,      /* cells of air around the bulb, so that it is neither dimmed nor crowded */
    CANDIDATE_STEP = 3, /* cells between the places that are tried */
    RAYS = 48,
    /* More lamps than this cost frames, and a field of glowing goals tells the player nothing. */
    MOST_GLOWING_GOALS = 8
};

/* A lamp looks best hung high, but under the title: this far down the scene. */
static const double BEST_HEIGHT = 0.22;

/* How much of its view a place may give up to be at that height, and over the middle. */
static const double HEIGHT_WEIGHT = 0.6;
static const double MIDDLE_WEIGHT = 0.15;

typedef enum { CELL_AIR, CELL_DECOR, CELL_SOLID } Cell;

typedef struct {
    uint8_t cells[ROWS][COLUMNS];
} Map;

static bool is_on_map(Vec2 at)
{
    return at.x >= 0 && at.x < COLUMNS && at.y >= 0 && at.y < ROWS;
}

static void mark_segment(Map *map, Vec2 from, Vec2 to, Cell cell)
{
    const Portion shown = portion_within(from, to, box_at(0, 0, COLUMNS, ROWS));
    const double share = shown.to - shown.from;
    if (share < 0) {
        return;
    }
    const int steps = 1 + (int)(vec2_distance(from, to) * share);
    const Vec2 start = vec2_lerp(from, to, shown.from);
    const Vec2 stride = vec2_scale(vec2_sub(to, from), share / steps);
    for (int i = 0; i <= steps; i++) {
        const Vec2 at = vec2_along(start, stride, i);
        if (is_on_map(at) && map->cells[(int)at.y][(int)at.x] < cell) {
            map->cells[(int)at.y][(int)at.x] = (uint8_t)cell;
        }
    }
}

static Map map_scene(const Scene *scene, Vec2 cell_size)
{
    Map map = {0};
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        Vec2 previous = {0};
        for (size_t i = 0; i < stroke->point_count; i++) {
            const Vec2 at = {stroke->points[i].x / cell_size.x, stroke->points[i].y / cell_size.y};
            mark_segment(&map, i > 0 ? previous : at, at, stroke->decor ? CELL_DECOR : CELL_SOLID);
            previous = at;
        }
    }
    return map;
}

static bool is_clear(const Map *map, int column, int row)
{
    for (int y = row - CLEARANCE; y <= row + CLEARANCE; y++) {
        for (int x = column - CLEARANCE; x <= column + CLEARANCE; x++) {
            if (map->cells[y][x] != CELL_AIR) {
                return false;
            }
        }
    }
    return true;
}

static double share_seen(const Map *map, Vec2 from)
{
    double area = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec2 direction = vec2_from_degrees(360.0 * ray / RAYS);
        int distance = 0;
        for (Vec2 at = from; is_on_map(at) && map->cells[(int)at.y][(int)at.x] != CELL_SOLID;) {
            at = vec2_along(from, direction, ++distance);
        }
        area += PI * distance * distance / RAYS;
    }
    return lesser(area / (COLUMNS * ROWS), 1);
}

static Vec2 place_bulb(const Scene *scene)
{
    const Vec2 cell_size = {scene->settings.size.x / COLUMNS, scene->settings.size.y / ROWS};
    const Map map = map_scene(scene, cell_size);
    /* Where ink leaves no room at all, the lamp shines in from above. */
    Vec2 best = {COLUMNS / 2.0, -CLEARANCE};
    double best_score = -INFINITY;
    for (int row = CLEARANCE; row < ROWS - CLEARANCE; row += CANDIDATE_STEP) {
        for (int column = CLEARANCE; column < COLUMNS - CLEARANCE; column += CANDIDATE_STEP) {
            const Vec2 at = {column + 0.5, row + 0.5};
            const double penalty = HEIGHT_WEIGHT * fabs(at.y / ROWS - BEST_HEIGHT) +
                                   MIDDLE_WEIGHT * fabs(at.x / COLUMNS - 0.5);
            if (1 - penalty <= best_score || !is_clear(&map, column, row)) {
                continue;
            }
            const double score = share_seen(&map, at) - penalty;
            if (score > best_score) {
                best_score = score;
                best = at;
            }
        }
    }
    return vec2(best.x * cell_size.x, best.y * cell_size.y);
}

static Lamp make_bulb(const Scene *scene)
{
    Lamp lamp = lamp_default();
    lamp.at = place_bulb(scene);
    lamp.color = 0xFFFFB060;
    lamp.intensity = 0.5; /* any brighter, and the glare swallows ink this thin */
    lamp.reach = scene->settings.size.x;
    lamp.radius = 8;
    return lamp;
}

static Lamp make_glow(const Stroke *stroke)
{

    Lamp lamp = lamp_default();
    lamp.on = stroke->id;
    lamp.at = box_center(box_of_points(stroke->points, stroke->point_count));
    lamp.color = stroke->role == ROLE_TOKEN ? 0xFFFF3820 : 0xFFFFD020;
    lamp.intensity = stroke->role == ROLE_TOKEN ? 0.7 : 0.35;
    lamp.reach = 100;
    lamp.radius = 3;
    lamp.bare = true;
    return lamp;
}

static void add_glows(Arena *arena, const Scene *scene, Role role, LampArray *lamps)
{
    ARRAY_EACH (const Stroke, stroke, scene->items.strokes) {
        if (stroke->role == role && lamps->count < LIMIT_LAMPS) {
            ARENA_PUSH(arena, *lamps, make_glow(stroke));
        }
    }
}

LampArray level_lamps(Arena *arena, const Scene *scene)
{
    LampArray lamps = {0};
    ARENA_PUSH(arena, lamps, make_bulb(scene));
    add_glows(arena, scene, ROLE_TOKEN, &lamps);
    const size_t without_goals = lamps.count;
    add_glows(arena, scene, ROLE_GOAL, &lamps);
    if (lamps.count - without_goals > MOST_GLOWING_GOALS) {
        lamps.count = without_goals;
    }
    return lamps;
}
