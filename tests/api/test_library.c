#include "support/check.h"

#include <lampblack/lampblack.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 160, HEIGHT = 90, STRIDE = 170 };

static lb_id add_stick(lb_world *world, lb_point from, lb_point to, bool fixed)
{
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.points = (lb_point[]){from, to};
    stroke.point_count = 2;
    stroke.fixed = fixed;
    lb_id id = 0;
    lb_add_stroke(world, &stroke, &id, NULL);
    return id;
}

static lb_world *lit_floor(void)
{
    lb_world *world = NULL;
    lb_lamp lamp = LB_LAMP_INIT;
    lamp.at = (lb_point){640, 100};
    lb_create(1280, 720, &world, NULL);
    add_stick(world, (lb_point){0, 700}, (lb_point){1280, 700}, true);
    lb_add_lamp(world, &lamp, NULL, NULL);
    return world;
}

static double red_at(lb_world *world, double x, double y)
{
    lb_light light = {0};
    assert_int_equal(lb_light_at(world, (lb_point){x, y}, &light, NULL), LB_OK);
    return light.red;
}

TEST(a_stick_falls_and_takes_its_shadow_along)
{
    lb_world *world = lit_floor();
    const lb_id stick = add_stick(world, (lb_point){540, 300}, (lb_point){740, 300}, false);
    assert_near(red_at(world, 640, 550), 0, 1e-6);
    lb_step(world, 180, NULL);
    assert_near(red_at(world, 640, 550), 0.5, 1e-3);
    lb_pose pose = LB_POSE_INIT;
    assert_int_equal(lb_get_pose(world, stick, &pose, NULL), LB_OK);
    assert_near(pose.center.y, 690, 0.5);
    assert_true(pose.asleep);

    lb_id ids[1];
    assert_int_equal(lb_list_strokes(world, ids, 1), 2);
    assert_int_equal(lb_remove(world, stick, NULL), LB_OK);
    assert_int_equal(lb_get_pose(world, stick, &pose, NULL), LB_INVALID);
    lb_destroy(world);
}

TEST(a_slab_with_an_index_shifts_a_beam)
{
    for (int bends = 0; bends <= 1; bends++) {
        lb_world *world = NULL;
        lb_create(1280, 720, &world, NULL);
        lb_stroke slab = LB_STROKE_INIT;
        slab.points = (lb_point[]){{400, 0}, {400, 720}};
        slab.point_count = 2;
        slab.width = 200;
        slab.fixed = true;
        slab.material = LB_GLASS;
        slab.color = 0xFFFFFF;
        slab.index = bends ? 1.5 : 1;
        assert_int_equal(lb_add_stroke(world, &slab, NULL, NULL), LB_OK);
        lb_lamp laser = LB_LAMP_INIT;
        laser.at = (lb_point){200, 100};
        laser.direction = 45;
        laser.beam = 10;
        laser.reach = 9000;
        assert_int_equal(lb_add_lamp(world, &laser, NULL, NULL), LB_OK);
        const double shift = 200 * (1 - tan(asin(sqrt(0.5) / 1.5)));
        assert_near(red_at(world, 600, 500), bends ? 0 : 1, 0.02);
        assert_near(red_at(world, 600, 500 - shift), bends ? 0.9 : 0, 0.02);
        lb_destroy(world);
    }
}

TEST(lamps_sky_gravity_and_joints_can_be_set)
{
    lb_world *world = lit_floor();
    lb_lamp lamp = LB_LAMP_INIT;
    lamp.at = (lb_point){100, 100};
    lamp.color = 0x800000;
    assert_int_equal(lb_set_lamp(world, 2, &lamp, NULL), LB_OK);
    assert_near(red_at(world, 550, 100), 0.5 * 128 / 255, 1e-3);
    assert_int_equal(lb_set_sky(world, 8, 0, NULL), LB_OK);
    assert_near(red_at(world, 1200, 100), 0.5, 1e-3);

    lb_joint motor = LB_JOINT_INIT;
    motor.kind = LB_MOTOR;
    motor.a = add_stick(world, (lb_point){200, 300}, (lb_point){300, 300}, false);
    motor.at = (lb_point){250, 300};
    motor.speed = 90;
    assert_int_equal(lb_add_joint(world, &motor, NULL, NULL), LB_OK);
    const lb_id drifter = add_stick(world, (lb_point){600, 300}, (lb_point){700, 300}, false);
    assert_int_equal(lb_set_gravity(world, (lb_point){100, 0}, NULL), LB_OK);
    lb_step(world, 60, NULL);
    lb_pose pose = LB_POSE_INIT;
    lb_get_pose(world, motor.a, &pose, NULL);
    assert_near(pose.spin, 90, 1);
    lb_get_pose(world, drifter, &pose, NULL);
    assert_near(pose.velocity.x, 100, 1);
    lb_destroy(world);
}

TEST(mistakes_get_a_status_and_a_message)
{
    lb_world *world = lit_floor();
    lb_error error;
    lb_stroke stroke = LB_STROKE_INIT;
    assert_int_equal(lb_add_stroke(world, &stroke, NULL, &error), LB_INVALID);
    assert_contains(error.message, "points");
    stroke.points = &(lb_point){NAN, 0};
    stroke.point_count = 1;
    stroke.smooth = true;
    assert_int_equal(lb_add_stroke(world, &stroke, NULL, &error), LB_INVALID);
    assert_contains(error.message, "points[0]");
    assert_int_equal(lb_add_lamp(world, &(lb_lamp){0}, NULL, &error), LB_INVALID);
    assert_contains(error.message, "lamp.size");
    lb_lamp lamp = LB_LAMP_INIT;
    lamp.on = 99;
    assert_int_equal(lb_add_lamp(world, &lamp, NULL, &error), LB_INVALID);
    assert_string_equal(error.message, "on: there is no stroke 99");
    assert_int_equal(lb_set_lamp(world, 1, &(lb_lamp)LB_LAMP_INIT, &error), LB_INVALID);
    assert_int_equal(lb_remove(world, 99, &error), LB_INVALID);
    assert_int_equal(lb_step(NULL, 1, &error), LB_INVALID);
    assert_int_equal(lb_sight(world, (lb_point){0, 0}, 0, 0, &(lb_polygon){0}, &error), LB_INVALID);
    assert_int_equal(lb_render(world, LB_VIEW_SCENE, &(uint32_t){0}, 2, 2, 1, &error), LB_INVALID);
    assert_int_equal(lb_save(world, "/nowhere/at/all.json", &error), LB_BAD_FILE);
    assert_int_equal(lb_list_strokes(world, NULL, 0), 1);
    lb_destroy(world);
    assert_int_equal(lb_create(0, 100, &world, &error), LB_INVALID);
    assert_int_equal(lb_load("/nowhere.json", 1, &world, &error), LB_BAD_FILE);
    assert_contains(error.message, "/nowhere.json: ");
    assert_null(world);
}

TEST(names_from_a_file_can_be_found)
{
    lb_world *world = NULL;
    assert_int_equal(lb_load(SOURCE_DIR "/tests/data/awkward/cup.json", 1, &world, NULL), LB_OK);
    assert_int_equal(lb_find(world, "pea"), 3);
    assert_int_equal(lb_find(world, "bean"), 0);
    assert_null(lb_warning(world, 0));
    assert_false(lb_is_won(world));
    lb_destroy(world);
}

TEST(what_was_put_in_can_be_read_back)
{
    lb_world *world = lit_floor();
    lb_stroke given = LB_STROKE_INIT;
    given.points = (lb_point[]){{540, 300}, {740, 310}};
    given.point_count = 2;
    given.width = 7;
    given.material = LB_MIRROR;
    given.color = 0x123456;
    given.decor = true;
    given.spin = 50;
    lb_id id = 0;
    assert_int_equal(lb_add_stroke(world, &given, &id, NULL), LB_OK);
    lb_stroke stroke = LB_STROKE_INIT;
    assert_int_equal(lb_get_stroke(world, id, &stroke, NULL), LB_OK);
    assert_int_equal(stroke.point_count, 2);
    assert_memory_equal(stroke.points, given.points, 2 * sizeof(lb_point));
    assert_true(stroke.width == 7 && stroke.material == LB_MIRROR && stroke.decor);
    assert_int_equal(stroke.color, 0x123456);
    assert_near(red_at(world, 640, 550), 0.5, 1e-3);
    lb_pose pose = LB_POSE_INIT;
    lb_get_pose(world, id, &pose, NULL);
    assert_near(pose.spin, 0, 0);
    assert_int_equal(lb_get_stroke(world, 1, &stroke, NULL), LB_OK);
    assert_int_equal(stroke.color, LB_DEFAULT_COLOR);

    lb_lamp lamp = LB_LAMP_INIT;
    lamp.on = add_stick(world, (lb_point){100, 300}, (lb_point){200, 300}, false);
    lamp.at = (lb_point){150, 280};
    lamp.color = 0xFF8000;
    lb_add_lamp(world, &lamp, NULL, NULL);
    lb_step(world, 180, NULL);
    lb_id lamps[2];
    assert_int_equal(lb_list_lamps(world, lamps, 2), 2);
    lamp = (lb_lamp)LB_LAMP_INIT;
    assert_int_equal(lb_get_lamp(world, lamps[1], &lamp, NULL), LB_OK);
    assert_int_equal(lb_set_lamp(world, lamps[1], &lamp, NULL), LB_OK);
    assert_int_equal(lb_get_lamp(world, lamps[1], &lamp, NULL), LB_OK);
    assert_near(lamp.at.y, 670, 0.5);
    assert_int_equal(lamp.color, 0xFF8000);
    assert_int_equal(lb_get_lamp(world, id, &lamp, NULL), LB_INVALID);
    lb_destroy(world);
}

TEST(the_hand_lifts_and_a_motor_changes_speed)
{
    lb_world *world = lit_floor();
    lb_joint motor = LB_JOINT_INIT;
    motor.kind = LB_MOTOR;
    motor.a = add_stick(world, (lb_point){200, 300}, (lb_point){300, 300}, false);
    motor.at = (lb_point){250, 300};
    motor.speed = 90;
    lb_id motor_id = 0;
    lb_add_joint(world, &motor, &motor_id, NULL);
    const lb_id stick = add_stick(world, (lb_point){600, 690}, (lb_point){700, 690}, false);
    lb_step(world, 45, NULL);

    assert_int_equal(lb_set_motor(world, motor_id, -40, NULL), LB_OK);
    assert_int_equal(lb_set_motor(world, stick, -40, NULL), LB_INVALID);
    assert_int_equal(lb_grab(world, 1, (lb_point){650, 700}, NULL), LB_INVALID);
    assert_int_equal(lb_grab(world, stick, (lb_point){650, 690}, NULL), LB_OK);
    assert_int_equal(lb_pull(world, (lb_point){800, 400}, NULL), LB_OK);
    lb_step(world, 120, NULL);
    lb_pose pose = LB_POSE_INIT;
    lb_get_pose(world, motor.a, &pose, NULL);
    assert_near(pose.spin, -40, 1);
    assert_near(pose.center.y, 300, 0.5);
    lb_get_pose(world, stick, &pose, NULL);
    assert_near(pose.center.y, 400, 5);
    assert_int_equal(lb_release(world, NULL), LB_OK);
    lb_step(world, 180, NULL);
    lb_get_pose(world, stick, &pose, NULL);
    assert_near(pose.center.y, 690, 0.5);
    lb_destroy(world);
}

static bool give_up(void *calls, int frames_done)
{
    *(int *)calls += frames_done;
    return false;
}

TEST(progress_is_told_of_a_still_picture_too)
{
    lb_world *world = lit_floor();
    int calls = 0;
    lb_picture picture = LB_PICTURE_INIT;
    picture.width = picture.height = 8;
    picture.progress = give_up;
    picture.context = &calls;
    assert_int_equal(lb_export(world, &picture, "/dev/null", NULL), LB_INVALID);
    assert_int_equal(calls, 1);
    lb_destroy(world);
}

static void *play_and_draw(void *pixels)
{
    lb_world *world = lit_floor();
    for (int i = 0; i < 20; i++) {
        add_stick(world, (lb_point){500 + 9 * i, 150}, (lb_point){600 + 5 * i, 170}, false);
        lb_step(world, 20, NULL);
    }
    lb_render(world, LB_VIEW_SCENE, pixels, WIDTH, HEIGHT, STRIDE, NULL);
    lb_destroy(world);
    return NULL;
}

TEST(two_worlds_on_two_threads_do_not_touch)
{
    static uint32_t pictures[3][HEIGHT * STRIDE];
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play_and_draw, pictures[i]), 0);
    }
    for (size_t i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
    }
    play_and_draw(pictures[2]);
    assert_memory_equal(pictures[0], pictures[2], sizeof pictures[2]);
    assert_memory_equal(pictures[1], pictures[2], sizeof pictures[2]);
    for (size_t i = 0; i < (size_t)HEIGHT * STRIDE; i++) {
        assert_int_equal(pictures[2][i] >> 24, i % STRIDE < WIDTH ? 255 : 0);
    }
}

static bool is_drawn_lit(lb_world *world)
{
    static uint32_t pixels[HEIGHT * WIDTH];
    memset(pixels, 0, sizeof pixels);
    return lb_render(world, LB_VIEW_LIGHT, pixels, WIDTH, HEIGHT, WIDTH, NULL) == LB_OK &&
           (pixels[HEIGHT / 2 * WIDTH + WIDTH / 2] & 255) > 100;
}

TEST(a_forked_child_can_draw_and_destroy_a_world_that_was_drawn)
{
    lb_world *world = lit_floor();
    const bool lit = is_drawn_lit(world);
    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        const bool lit_again = is_drawn_lit(world);
        lb_destroy(world);
        _exit(lit_again ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(lit && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS);
    lb_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_falls_and_takes_its_shadow_along),
        cmocka_unit_test(a_slab_with_an_index_shifts_a_beam),
        cmocka_unit_test(lamps_sky_gravity_and_joints_can_be_set),
        cmocka_unit_test(mistakes_get_a_status_and_a_message),
        cmocka_unit_test(names_from_a_file_can_be_found),
        cmocka_unit_test(what_was_put_in_can_be_read_back),
        cmocka_unit_test(the_hand_lifts_and_a_motor_changes_speed),
        cmocka_unit_test(progress_is_told_of_a_still_picture_too),
        cmocka_unit_test(two_worlds_on_two_threads_do_not_touch),
        cmocka_unit_test(a_forked_child_can_draw_and_destroy_a_world_that_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
