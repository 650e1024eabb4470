#include "formats/release_1_scene.h"

#define ALL_OF(array)                                                                              \
    {                                                                                              \
        array, COUNT_OF(array), COUNT_OF(array)                                                    \
    }
#define POINTS(array) .points = (array), .point_count = COUNT_OF(array)

enum {
    HILL = 1,
    ARM,
    PANE,
    DOT,
    AXLE,
    WELD,
    ROPE,
    TORCH,
    MOTH,
    FLOWER,
    ZONE_1,
    ZONE_2,
    JET,
    PROP,
    PIN
};

static const Vec2 HILL_LINE[] = {{0, 400}, {640, 400}, {320, 480}};
static const Vec2 ARM_LINE[] = {{100, 100}, {200.125, 0.1}};
static const Vec2 PANE_LINE[] = {{300, 390}, {340, 390}};
static const Vec2 DOT_LINE[] = {{500, 50}};
static const Vec2 PROP_LINE[] = {{400, 300}, {420, 390}};
static const Vec2 ROPE_PATH[] = {{200, 0}, {220, 300}, {300, 390}};
static const uint8_t SEEN[24] = {[13] = 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 15};

static Stroke strokes[] = {
    {HILL, "hill", POINTS(HILL_LINE), .index = 1, .friction = 0.5, .fixed = true, .filled = true,
     .ground = true},
    {ARM, "arm", POINTS(ARM_LINE), .index = 1, .width = 4, .material = MATERIAL_MIRROR,
     .friction = 0.1, .bounce = 0.75, .mass = 2.5, .velocity = {3, -4}, .spin = 90},
    {PANE, "pane", POINTS(PANE_LINE), .index = 1, .width = 10, .friction = 0.5,
     .material = MATERIAL_GLASS, .color = 0xFFFF5C8A, .role = ROLE_TOKEN, .asleep = true,
     .home = {{1, 2}, 30}, .drawn = true},
    {DOT, POINTS(DOT_LINE), .index = 1, .width = 10, .friction = 0.5, .decor = true,
     .color = COLOR_BLACK, .role = ROLE_GOAL},
};

static Joint joints[] = {
    {AXLE, "axle", JOINT_PIN, .a = ARM, .anchor_a = {100, 100}, .anchor_b = {100, 100},
     .motorized = true, .friction = 12},
    {WELD, NULL, JOINT_WELD, .a = PANE, .b = HILL, .anchor_a = {300, 395}, .anchor_b = {300, 395},
     .drawn = true},
    {ROPE, NULL, JOINT_ROPE, .a = ARM, .b = PANE, .anchor_a = {200, 0}, .anchor_b = {300, 390},
     .length = 450, .path = ROPE_PATH, .path_count = COUNT_OF(ROPE_PATH)},
};

static Lamp lamps[] = {
    {TORCH, "torch", .on = ARM, .at = {150, 50}, .color = 0xFFFFD9A0, .intensity = 2, .reach = 500,
     .direction = 45, .spread = 30, .bare = true, .drawn = true},
};

static Sensor sensors[] = {
    {MOTH, "moth", .on = PANE, .at = {320, 380}, .wants_dark = true, .threshold = 0.5,
     .color = 0xFF00FF00, .reading = 0.30000000000000004},
    {FLOWER, .at = {10, 10}, .threshold = 0.25},
};

static Zone zones[] = {{ZONE_1, .size = {300, 100}}, {ZONE_2, .at = {600, 0}, .size = {40, 480}}};
static Jet jets[] = {{JET, .size = {50, 400}, .force = {0, -6000}}};
static Stroke props[] = {
    {PROP, "prop", POINTS(PROP_LINE), .index = 1, .width = 10, .friction = 0.5}};
static Joint pins[] = {
    {PIN, NULL, JOINT_PIN, .a = PROP, .b = HILL, .anchor_a = {420, 390}, .anchor_b = {420, 390}},
};

Scene release_1_scene(void)
{
    Scene scene = scene_default();
    Settings *settings = &scene.settings;
    settings->title = "Every key, \"quoted\" \\ été\n\001";
    settings->author = "Lampblack";
    settings->caption = "Nothing here is a default";
    settings->size = vec2(640, 480);
    settings->gravity = vec2(-5, 900.5);
    settings->hour = 17.25;
    settings->day_length = 120;
    settings->fog = settings->lantern = settings->keeps_tokens = true;
    settings->hinge_reach = 4;
    settings->hinge_friction = 1000;
    settings->pen_friction = 0.3;
    settings->pen_bounce = 0.2;
    settings->pen_density = 0.1;
    settings->token_bounds = (Box){{-200, -480}, {1000, 480}};
    settings->puzzle = (Puzzle){.present = true,
                                .draft = true,
                                .quick = puzzle_default().quick,
                                .chapter = "Keys",
                                .goal = "Lose nothing",
                                .hint = "Compare the bytes",
                                .ink = 400,
                                .width = 6,
                                .hold = 3,
                                .offers = OFFER_PEN | OFFER_MOTOR | OFFER_HOUR,
                                .solution = {.strokes = ALL_OF(props), .joints = ALL_OF(pins)},
                                .held = 1.5,
                                .spent = 20,
                                .won = true};
    scene.items = (Items){.strokes = ALL_OF(strokes),
                          .joints = ALL_OF(joints),
                          .lamps = ALL_OF(lamps),
                          .sensors = ALL_OF(sensors),
                          .zones = ALL_OF(zones),
                          .jets = ALL_OF(jets)};
    scene.seen = (FogMemory){12, 2, SEEN};
    return scene;
}
