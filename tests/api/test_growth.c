/* What the library has gained since its first release, and that programs built then still run. */
#include "support/check.h"

#include <lampblack/lampblack.h>

/* The structs as release 1's header had them. Each lives alone on the heap, where AddressSanitizer
 * sees any byte that is read or written past its end. */
typedef struct {
    size_t size;
    const lb_point *points;
    size_t point_count;
    double width;
    bool fixed, filled, decor, smooth;
    lb_material material;
    uint32_t color;
    double friction, bounce;
    lb_point velocity;
    double spin;
} FirstStroke;

typedef struct {
    size_t size;
    lb_point at;
    lb_id on;
    uint32_t color;
    double intensity, reach, radius, direction, spread;
} FirstLamp;

typedef struct {
    size_t size;
    lb_joint_kind kind;
    lb_id a, b;
    lb_point at, to;
    double length, speed;
} FirstJoint;

typedef struct {
    size_t size;
    lb_point offset;
    double angle;
    lb_point center, velocity;
    double spin;
    bool asleep;
} FirstPose;

#define ON_HEAP(Type, ...)                                                                         \
    memcpy(malloc(sizeof(Type)), &(Type){sizeof(Type), __VA_ARGS__}, sizeof(Type))

static const lb_point SQUARE[] = {{100, 100}, {200, 100}, {200, 200}, {100, 200}};

static lb_world *weightless(void)
{
    lb_world *world = NULL;
    assert_int_equal(lb_create(1280, 720, &world, NULL), LB_OK);
    assert_int_equal(lb_set_gravity(world, (lb_point){0, 0}, NULL), LB_OK);
    return world;
}

static lb_id add_square(lb_world *world, lb_stroke stroke)
{
    stroke.points = SQUARE;
    stroke.point_count = 4;
    stroke.filled = true;
    stroke.width = 2;
    lb_id id = 0;
    lb_error error;
    require(lb_add_stroke(world, &stroke, &id, &error) == LB_OK, "%s", error.message);
    return id;
}

static lb_pose pose_of(lb_world *world, lb_id id)
{
    lb_pose pose = LB_POSE_INIT;
    assert_int_equal(lb_get_pose(world, id, &pose, NULL), LB_OK);
    return pose;
}

TEST(the_first_releases_structs_still_work)
{
    lb_world *world = weightless();
    void *stroke = ON_HEAP(FirstStroke, SQUARE, 2, 10, .velocity = {60, 0});
    void *joint = ON_HEAP(FirstJoint, LB_ROPE, 1, 0, {150, 100}, {100, 100}, .length = 80);
    void *pose = ON_HEAP(FirstPose, .angle = 0);
    lb_id id = 0;
    assert_int_equal(lb_add_stroke(world, stroke, &id, NULL), LB_OK);
    ((FirstJoint *)joint)->a = id;
    assert_int_equal(lb_add_joint(world, joint, NULL, NULL), LB_OK);
    assert_int_equal(lb_step(world, 120, NULL), LB_OK);
    assert_int_equal(lb_get_pose(world, id, pose, NULL), LB_OK);
    assert_near(((FirstPose *)pose)->offset.x, 30, 1);
    ((FirstStroke *)stroke)->width = 0;
    assert_int_equal(lb_get_stroke(world, id, stroke, NULL), LB_OK);
    assert_near(((FirstStroke *)stroke)->width, 10, 0);
    assert_int_equal(((FirstStroke *)stroke)->size, sizeof(FirstStroke));
    free(stroke);
    free(joint);
    free(pose);
    lb_destroy(world);
}

TEST(an_older_lamp_struct_leaves_the_beam_alone)
{
    lb_world *world = weightless();
    lb_lamp lamp = LB_LAMP_INIT;
    lamp.beam = 30;
    lb_id id = 0;
    assert_int_equal(lb_add_lamp(world, &lamp, &id, NULL), LB_OK);
    void *first = ON_HEAP(FirstLamp, .on = 0);
    assert_int_equal(lb_get_lamp(world, id, first, NULL), LB_OK);
    ((FirstLamp *)first)->at.x = 70;
    assert_int_equal(lb_set_lamp(world, id, first, NULL), LB_OK);
    lamp.beam = 0;
    assert_int_equal(lb_get_lamp(world, id, &lamp, NULL), LB_OK);
    assert_true(lamp.at.x == 70 && lamp.beam == 30);
    free(first);
    lb_destroy(world);
}

TEST(raising_the_version_makes_weight_follow_area)
{
    const double area = 102 * 102 - (4 - 3.14159);
    lb_world *world = weightless();
    const lb_id id = add_square(world, (lb_stroke)LB_STROKE_INIT);
    assert_int_equal(lb_scene_version(world), 1);
    assert_near(pose_of(world, id).mass, 0.3 * sqrt(area), 0.01);
    assert_int_equal(lb_raise_version(world, 2, NULL), LB_OK);
    assert_near(pose_of(world, id).mass, 0.006 * area, 0.01);
    assert_int_equal(lb_raise_version(world, 1, NULL), LB_INVALID);
    assert_int_equal(lb_raise_version(world, 3, NULL), LB_INVALID);
    lb_destroy(world);
}

TEST(a_strokes_new_values_come_back)
{
    lb_world *world = weightless();
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.material = LB_GLASS;
    stroke.density = 2;
    stroke.group = 7;
    stroke.trail = true;
    stroke.index = 1.5;
    stroke.dispersion = 0.1;
    const lb_id id = add_square(world, stroke);
    stroke = (lb_stroke)LB_STROKE_INIT;
    assert_int_equal(lb_get_stroke(world, id, &stroke, NULL), LB_OK);
    assert_true(stroke.density == 2 && stroke.group == 7 && stroke.trail && stroke.index == 1.5 &&
                stroke.dispersion == 0.1);
    stroke.density = 21;
    lb_error error;
    assert_int_equal(lb_add_stroke(world, &stroke, NULL, &error), LB_INVALID);
    assert_string_equal(error.message, "density: must be from 0.05 to 20, not 21");
    lb_destroy(world);
}

TEST(a_spring_is_back_at_rest_length_after_a_quarter_of_its_period)
{
    lb_world *world = weightless();
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.mass = 2;
    lb_joint spring = LB_JOINT_INIT;
    spring.kind = LB_SPRING;
    spring.a = add_square(world, stroke);
    spring.at = (lb_point){150, 150};
    spring.to = (lb_point){450, 150};
    spring.length = 200;
    spring.stiffness = 2 * 3.14159 * 3.14159;
    assert_int_equal(lb_add_joint(world, &spring, NULL, NULL), LB_OK);
    assert_int_equal(lb_step(world, 30, NULL), LB_OK);
    assert_near(pose_of(world, spring.a).offset.x, 100, 2);
    lb_destroy(world);
}

TEST(a_driven_motor_follows_the_controls)
{
    lb_world *world = weightless();
    lb_joint motor = LB_JOINT_INIT;
    motor.kind = LB_MOTOR;
    motor.a = add_square(world, (lb_stroke)LB_STROKE_INIT);
    motor.at = (lb_point){150, 150};
    motor.speed = 90;
    motor.drive = LB_DRIVE_Y;
    assert_int_equal(lb_add_joint(world, &motor, NULL, NULL), LB_OK);
    assert_int_equal(lb_step(world, 10, NULL), LB_OK);
    assert_near(pose_of(world, motor.a).spin, 0, 0.01);
    assert_int_equal(lb_drive(world, 1, -0.5, NULL), LB_OK);
    assert_int_equal(lb_step(world, 10, NULL), LB_OK);
    assert_near(pose_of(world, motor.a).spin, -45, 0.5);
    assert_int_equal(lb_drive(world, 2, 0, NULL), LB_INVALID);
    lb_destroy(world);
}

TEST(air_slows_and_walls_hold)
{
    lb_world *world = weightless();
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.velocity.x = -100;
    const lb_id id = add_square(world, stroke);
    assert_int_equal(lb_set_air(world, 0.5, NULL), LB_OK);
    assert_int_equal(lb_set_walls(world, true, NULL), LB_OK);
    assert_int_equal(lb_step(world, 60, NULL), LB_OK);
    assert_near(pose_of(world, id).velocity.x, -100 * exp(-0.5), 0.5);
    assert_int_equal(lb_step(world, 240, NULL), LB_OK);
    assert_near(pose_of(world, id).offset.x, -99, 1);
    lb_destroy(world);
}

TEST(a_label_rides_on_its_stroke_and_can_be_reworded)
{
    lb_world *world = weightless();
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.velocity.x = 60;
    lb_label label = LB_LABEL_INIT;
    label.text = "100%s";
    label.on = add_square(world, stroke);
    lb_id id = 0;
    assert_int_equal(lb_add_label(world, &label, &id, NULL), LB_OK);
    assert_int_equal(lb_step(world, 60, NULL), LB_OK);
    assert_int_equal(lb_get_label(world, id, &label, NULL), LB_OK);
    assert_near(label.at.x, 60, 0.01);
    assert_string_equal(label.text, "100%s");
    label.text = "\xFF";
    assert_int_equal(lb_set_label(world, id, &label, NULL), LB_INVALID);
    label.text = "été";
    assert_int_equal(lb_set_label(world, id, &label, NULL), LB_OK);
    assert_int_equal(lb_get_label(world, id, &label, NULL), LB_OK);
    assert_string_equal(label.text, "été");
    assert_int_equal(lb_list_labels(world, NULL, 0), 1);
    assert_int_equal(lb_remove(world, label.on, NULL), LB_OK);
    assert_int_equal(lb_list_labels(world, NULL, 0), 0);
    lb_destroy(world);
}

TEST(a_view_chooses_what_is_drawn)
{
    lb_world *world = weightless();
    lb_stroke stroke = LB_STROKE_INIT;
    stroke.color = 0xFF0000;
    add_square(world, stroke);
    assert_int_equal(lb_set_view(world, (lb_point){0, 0}, (lb_point){9, 9}, 99, NULL), LB_INVALID);
    assert_int_equal(lb_set_view(world, (lb_point){140, 140}, (lb_point){16, 9}, 0, NULL), LB_OK);
    uint32_t pixels[9][16];
    assert_int_equal(lb_render(world, LB_VIEW_SCENE, pixels[0], 16, 9, 16, NULL), LB_OK);
    assert_true((pixels[0][0] >> 16 & 255) > 200 && (pixels[8][15] >> 16 & 255) > 200);
    lb_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_releases_structs_still_work),
        cmocka_unit_test(an_older_lamp_struct_leaves_the_beam_alone),
        cmocka_unit_test(raising_the_version_makes_weight_follow_area),
        cmocka_unit_test(a_strokes_new_values_come_back),
        cmocka_unit_test(a_spring_is_back_at_rest_length_after_a_quarter_of_its_period),
        cmocka_unit_test(a_driven_motor_follows_the_controls),
        cmocka_unit_test(air_slows_and_walls_hold),
        cmocka_unit_test(a_label_rides_on_its_stroke_and_can_be_reworded),
        cmocka_unit_test(a_view_chooses_what_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
