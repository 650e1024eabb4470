/* A world bigger than the window: looking around, its settings, driving and springs. */
#include "player.h"

#include "app/landscape.h"
#include "scene/validate.h"
#include "support/from_text.h"

#define WIDE "'size': [5000, 720], 'view': {'at': [1000, 0], 'size': [1280, 720]}"
#define WHEEL                                                                                      \
    "'strokes': [{'id': 'arm', 'points': [[600, 300], [680, 300]]}],"                              \
    "'joints': [{'kind': 'pin', 'a': 'arm', 'at': [640, 300], 'motor': 90, 'drive': 'x'}]"

static Player start_in_landscape(bool paused)
{
    Player player = {.ui = ui_create()};
    const Scene scene = landscape_scene(&player.arena);
    Error error;
    require(validate_scene(&scene, &error), "%s", error.message);
    player.world = world_create(&scene);
    ui_resize(player.ui, 1280, 720, 1);
    ui_set_world(player.ui, player.world, paused);
    return player;
}

static Box shown(const Player *player)
{
    return viewport_shown(&player->ui->editor.viewport);
}

static const Settings *settings_of(const Player *player)
{
    return &world_document(player->world)->settings;
}

static void let_go(Player *player, int key)
{
    player_send(player, (Event){EVENT_KEY_UP, .key = key});
}

static double spin(const Player *player)
{
    return player_frame(player)->strokes.items[0].motion.spin;
}

TEST(the_window_opens_on_the_view_and_can_see_all)
{
    Player player = player_start(WIDE, true);
    assert_at(shown(&player).min, 1000, 0, 0);
    assert_at(shown(&player).max, 2280, 720, 0);
    player_key(&player, KEY_RIGHT, 0);
    assert_at(shown(&player).min, 1060, 0, 0);
    player_key(&player, KEY_HOME, 0);
    assert_near(box_size(shown(&player)).x, 5000, 1e-9);
    assert_near(shown(&player).min.x, 0, 1e-9);
    player_key(&player, KEY_HOME, 0);
    assert_at(shown(&player).min, 1000, 0, 0);

    player_drag(&player, vec2(640, 712), vec2(1200, 712));
    assert_at(shown(&player).max, 5000, 720, 1e-9);
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(a_window_of_any_shape_shows_the_whole_view)
{
    static const Vec2 SHAPES[] = {{390, 844}, {844, 390}, {3440, 900}, {500, 500}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        Player player = player_start(WIDE, true);
        ui_resize(player.ui, (int)SHAPES[i].x, (int)SHAPES[i].y, 1);
        const Box box = box_grow(shown(&player), 1e-9);
        assert_true(box_contains(box, vec2(1000, 0)) && box_contains(box, vec2(2280, 720)));
        assert_true(box_contains(ui_shot(player.ui).shown, box.min));
        player_end(&player);
    }
}

TEST(follow_keeps_a_stroke_in_sight_until_a_pan)
{
    Player player = player_start(WIDE ", 'gravity': [0, 0], 'strokes': [{'points': [[1640, 300]],"
                                      "'width': 40, 'velocity': [900, 0]}]",
                                 true);
    player_key(&player, '7', 0);
    player_click(&player, vec2(640, 300));
    player_choose(&player, "Follow");
    assert_int_equal(settings_of(&player)->view.follow, 1);
    player_key(&player, ' ', 0);
    for (int frame = 0; frame < 100; frame++) {
        player_wait(&player, 1);
        assert_true(box_contains(box_grow(shown(&player), -200), player_center(&player, 0)));
    }
    player_key(&player, KEY_ESCAPE, 0);
    player_key(&player, KEY_LEFT, 0);
    const double left = shown(&player).min.x;
    player_wait(&player, 30);
    assert_near(shown(&player).min.x, left, 0);
    player_end(&player);
}

/* Drags a row's slider across, in many small moves. */
static void slide(Player *player, const char *name, double to)
{
    const Vec2 at = player_find(player, name);
    player_drag(player, vec2(at.x + 100, at.y), vec2(at.x + to, at.y));
}

TEST(each_setting_is_one_undo)
{
    Player player = player_start("'strokes': [{'points': [[-20, 620], [1300, 620], [1300, 740],"
                                 "[-20, 740]], 'fixed': true, 'filled': true, 'ground': true}]",
                                 false);
    const char *before = world_text(player.world, &player.arena);
    player.finger = 1;
    player_choose(&player, "Menu");
    player_choose(&player, "Scene settings");
    slide(&player, "Gravity", 400);
    slide(&player, "Air", 400);
    slide(&player, "Width", 400);
    slide(&player, "Height", 400);
    static const char *const BUTTONS[] = {"Hills", "Walls", "Fog", "Raise to version 2"};
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        player_choose(&player, BUTTONS[i]);
    }
    const Settings *settings = settings_of(&player);
    assert_at(settings->gravity, 0, 2500, 0);
    assert_at(settings->size, 8000, 4320, 0);
    assert_true(settings->air == 4 && settings->walls && settings->fog && settings->version == 2);
    assert_int_equal(settings->scenery, SCENERY_HILLS);
    assert_true(
        box_contains(player_frame(&player)->strokes.items[0].shape->bounds, settings->size));
    player_wait(&player, 1);
    assert_at(shown(&player).max, 1280, 720, 1e-9);
    assert_false(player_sees(&player, "Raise to version 2", NULL));

    player_key(&player, KEY_RIGHT, 0);
    player_choose(&player, "Open where I am now");
    assert_at(settings_of(&player)->view.at, 60, 0, 0);
    for (int change = 0; change < 9; change++) {
        assert_true(world_can_undo(player.world));
        player_key(&player, 'z', MODIFIER_CTRL);
    }
    assert_false(world_can_undo(player.world));
    assert_string_equal(world_text(player.world, &player.arena), before);
    player_end(&player);
}

TEST(arrows_drive_while_they_are_held)
{
    Player player = player_start(WHEEL, false);
    player_wait(&player, 200);
    assert_true(ui_is_idle(player.ui));
    player_key(&player, KEY_RIGHT, 0);
    assert_false(ui_is_idle(player.ui));
    player_wait(&player, 30);
    assert_near(spin(&player), 90, 1);
    player_key(&player, KEY_LEFT, 0);
    let_go(&player, KEY_RIGHT);
    player_wait(&player, 30);
    assert_near(spin(&player), -90, 1);
    player_send(&player, (Event){.kind = EVENT_BLUR});
    player_wait(&player, 30);
    assert_near(spin(&player), 0, 1);
    assert_int_equal(world_replay(player.world).log.count, 3);

    player_key(&player, KEY_RIGHT, 0);
    let_go(&player, KEY_RIGHT);
    player_wait(&player, 5);
    assert_int_equal(world_replay(player.world).log.count, 5);
    assert_false(world_can_undo(player.world));
    player_end(&player);
}

TEST(rewind_and_replays_keep_the_drive)
{
    Player player = player_start(WHEEL, false);
    player_key(&player, KEY_RIGHT, 0);
    player_wait(&player, 60);
    let_go(&player, KEY_RIGHT);
    player_wait(&player, 60);

    const Replay replay = world_replay(player.world);
    Player viewer = {.world = world_create_replay(&replay), .ui = ui_create()};
    ui_set_world(viewer.ui, viewer.world, false);
    player_wait(&viewer, 40);
    assert_near(spin(&viewer), 90, 1);
    player_wait(&viewer, 80);
    assert_string_equal(world_text(viewer.world, &viewer.arena),
                        world_text(player.world, &player.arena));
    player_end(&viewer);

    world_scrub(player.world, 90);
    world_run(player.world, 1);
    assert_near(spin(&player), 90, 1);
    player_wait(&player, 30); /* in the window, the keys that are held now take over */
    assert_near(spin(&player), 0, 1);
    player_end(&player);
}

TEST(one_finger_drives_while_another_draws)
{
    Player player = player_start(WHEEL, false);
    ui_resize(player.ui, 390, 844, 1);
    ui_draw(player.ui);
    const Editor *editor = &player.ui->editor;
    player.finger = 1;
    player_press(&player,
                 widgets_point(&editor->widgets, box_center(editor->driving.ways[1].button)));
    player.finger = 2;
    player_drag(&player, vec2(50, 300), vec2(150, 300));
    player_wait(&player, 20);
    assert_near(spin(&player), 90, 1);
    assert_int_equal(player_frame(&player)->strokes.count, 2);
    player.finger = 1;
    player_release(&player);
    player_wait(&player, 20);
    assert_near(spin(&player), 0, 1);
    player_end(&player);
}

static void tie_spring(Player *player, Vec2 from, Vec2 to)
{
    if (player->ui->editor.tool != &TOOL_ROPE) {
        player_choose(player, "Rope");
        player_choose(player, "Spring");
    }
    player_drag(player, from, to);
}

TEST(a_spring_sags_alike_under_any_weight)
{
    for (int width = 10; width <= 160; width *= 4) {
        Arena arena = {0};
        Player player = player_start(
            arena_format(&arena, "'air': 2, 'strokes': [{'points': [[400, 300]], 'width': %d}]",
                         width),
            true);
        tie_spring(&player, vec2(400, 100), vec2(400, 300));
        assert_int_equal(player_frame(&player)->items.joints.items[0].kind, JOINT_SPRING);
        world_run(player.world, 8);
        assert_at(player_center(&player, 0), 400, 360, 3);
        player_end(&player);
        arena_free(&arena);
    }
}

TEST(a_puzzle_offers_springs_apart_from_rope)
{
    for (int springs = 0; springs <= 1; springs++) {
        Player player = player_start(
            springs ? "'puzzle': {'tools': ['spring']}" : "'puzzle': {'tools': ['rope']}", true);
        player.ui->editor.choices.rope.spring = !springs;
        player_key(&player, '4', 0);
        player_drag(&player, vec2(400, 200), vec2(400, 300));
        assert_int_equal(player_frame(&player)->items.joints.count, 1);
        assert_int_equal(player_frame(&player)->items.joints.items[0].kind,
                         springs ? JOINT_SPRING : JOINT_ROPE);
        player_end(&player);
    }
}

TEST(a_puzzle_of_fixed_glass_opens_with_the_fixed_pen)
{
    Player player = player_start("'puzzle': {'tools': ['fixed', 'glass']}", true);
    player_drag(&player, vec2(400, 200), vec2(500, 300));
    assert_int_equal(player_frame(&player)->strokes.count, 1);
    const Stroke *stroke = player_frame(&player)->strokes.items[0].stroke;
    assert_true(stroke->fixed);
    assert_int_equal(stroke->material, MATERIAL_GLASS);
    player_end(&player);
}

/* As the manual tells it. */
static void build_car(Player *player)
{
    static const Vec2 HINGES[] = {{420, 440}, {480, 440}};
    static const Vec2 HUBS[] = {{340, 520}, {560, 520}};
    player_key(player, '3', 0);
    player->modifiers = MODIFIER_CTRL;
    player_drag(player, vec2(310, 400), vec2(590, 450));
    player->modifiers = 0;
    for (size_t i = 0; i < 2; i++) {
        player_key(player, '5', 0);
        player_click(player, HINGES[i]);
        player_key(player, '1', 0);
        player_drag(player, HINGES[i], HUBS[i]);
    }
    player_choose(player, "Pin");
    player_choose(player, "Drive");
    for (size_t i = 0; i < 2; i++) {
        player_key(player, '5', 0);
        player_click(player, HUBS[i]);
        player_key(player, '1', 0);
        player_circle(player, HUBS[i], 38, 360);
        player_release(player);
    }
    for (size_t i = 0; i < 2; i++) {
        tie_spring(player, HUBS[i], vec2(HUBS[i].x, 440));
    }
}

TEST(a_car_on_springs_drives_over_the_hills_and_stays_in_sight)
{
    Player player = start_in_landscape(true);
    build_car(&player);
    player_key(&player, ' ', 0);
    player_key(&player, KEY_RIGHT, 0);
    for (int frame = 0; player_center(&player, 1).x < 4700; frame++) {
        require(frame < 20 * TICKS_PER_SECOND, "stuck at %g", player_center(&player, 1).x);
        player_wait(&player, 1);
        assert_true(box_contains(shown(&player), player_center(&player, 1)));
        assert_near(player_frame(&player)->strokes.items[1].motion.pose.angle, 0, 45);
    }
    player_end(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_opens_on_the_view_and_can_see_all),
        cmocka_unit_test(a_window_of_any_shape_shows_the_whole_view),
        cmocka_unit_test(follow_keeps_a_stroke_in_sight_until_a_pan),
        cmocka_unit_test(each_setting_is_one_undo),
        cmocka_unit_test(arrows_drive_while_they_are_held),
        cmocka_unit_test(rewind_and_replays_keep_the_drive),
        cmocka_unit_test(one_finger_drives_while_another_draws),
        cmocka_unit_test(a_spring_sags_alike_under_any_weight),
        cmocka_unit_test(a_puzzle_offers_springs_apart_from_rope),
        cmocka_unit_test(a_puzzle_of_fixed_glass_opens_with_the_fixed_pen),
        cmocka_unit_test(a_car_on_springs_drives_over_the_hills_and_stays_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
