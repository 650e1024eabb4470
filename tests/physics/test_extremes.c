/* Scenes at the limits of what is valid, changed at random while they run. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "kit.h"
#include "scene/limits.h"

#define PICK(random, ...)                                                                          \
    ((const double[]){__VA_ARGS__}[random_below(random, COUNT_OF(((double[]){__VA_ARGS__})))])

/* Few distinct values, so that points, lines and whole strokes often coincide exactly. */
static double wild(Random *random)
{
    return PICK(random, 0, 0, 0, 1e-9, 1, 10, 10, -10, 50, 100, -100, 333.3, LIMIT_COORDINATE,
                -LIMIT_COORDINATE);
}

static Vec2 wild_point(Random *random)
{
    const double x = wild(random);
    return vec2(x, wild(random));
}

static void add_wild_stroke(Rig *rig, Random *random)
{
    Vec2 points[5];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = wild_point(random);
    }
    const size_t count = 1 + random_below(random, COUNT_OF(points));
    Stroke stroke = rig_polyline(rig, points, count, PICK(random, 0, 2, 2, 10, 10, 200));
    stroke.fixed = stroke.width == 0 || random_below(random, 8) == 0;
    stroke.filled = random_below(random, 3) == 0;
    stroke.asleep = random_below(random, 5) == 0;
    stroke.mass = PICK(random, 0, 0, 1e-6, 1e9);
    stroke.friction = PICK(random, 0, 0.5, 1);
    stroke.bounce = PICK(random, 0, 0, 1);
    stroke.velocity = wild_point(random);
    stroke.spin = wild(random);
    rig_add(rig, stroke);
}

static LiveStroke *any_piece(const Rig *rig, Random *random)
{
    return &rig->strokes.items[random_below(random, rig->strokes.count)];
}

static void add_wild_joint(Rig *rig, Random *random)
{
    Joint joint = {.kind = (JointKind)random_below(random, JOINT_KIND_COUNT)};
    joint.a = any_piece(rig, random)->id;
    joint.b = any_piece(rig, random)->id;
    joint.b = joint.b == joint.a ? NO_ID : joint.b;
    joint.anchor_a = wild_point(random);
    joint.anchor_b = JOINT_KINDS[joint.kind].two_anchors ? wild_point(random) : joint.anchor_a;
    joint.motorized = joint.kind == JOINT_PIN && random_below(random, 2) == 0;
    joint.motor = wild(random);
    joint.friction = PICK(random, 0, 1e12);
    joint.length = fabs(wild(random));
    joint.stiffness = PICK(random, 0, 100, 1e12);
    joint.winds = random_below(random, 2) == 0;
    joint.damping = PICK(random, 0, 1e12);
    rig_add_joint(rig, joint);
}

static void meddle(Rig *rig, Random *random)
{
    LiveStroke *live = any_piece(rig, random);
    rig->synced = false;
    switch (random_below(random, 8)) {
    case 0:
        rig_remove(rig, live->id);
        add_wild_stroke(rig, random);
        break;
    case 1:
        rig_remove(rig, rig->joints.count > 0 ? rig->joints.items[0].id : NO_ID);
        break;
    case 2:
        live->motion.pose.offset = wild_point(random);
        live->motion.pose.angle = wild(random);
        break;
    case 3:
        rig->settings.gravity = wild_point(random);
        break;
    case 4:
        rig_sync(rig);
        physics_grab(rig->physics, live->id, wild_point(random));
        physics_pull(rig->physics, wild_point(random));
        break;
    case 5:
        ARENA_PUSH(&rig->arena, rig->jets,
                   (Jet){++rig->last_id, wild_point(random), {500, 500}, {1e12, -1e12}});
        break;
    default:
        add_wild_joint(rig, random);
    }
}

static bool is_finite(Vec2 v)
{
    return isfinite(v.x) && isfinite(v.y);
}

static bool all_finite(Rig *rig)
{
    bool finite = true;
    ARRAY_EACH (const LiveStroke, live, rig->strokes) {
        const Motion motion = live->motion;
        finite = finite && is_finite(motion.pose.offset) && is_finite(motion.velocity) &&
                 is_finite(vec2(motion.pose.angle, motion.spin));
    }
    Vec2Array points = {0};
    ARRAY_EACH (const Joint, joint, rig->joints) {
        physics_rope_path(rig->physics, joint->id, NULL, &points);
    }
    ARRAY_EACH (const Impact, impact, *physics_impacts(rig->physics)) {
        ARRAY_PUSH(points, vec2_scale(impact->at, impact->speed + impact->size));
    }
    ARRAY_EACH (const Vec2, point, points) {
        finite = finite && is_finite(*point);
    }
    ARRAY_FREE(points);
    return finite;
}

static bool survives(uint64_t seed)
{
    Random random = {seed};
    Rig rig = rig_create();
    for (int i = 0; i < 6; i++) {
        add_wild_stroke(&rig, &random);
    }
    bool finite = true;
    for (int change = 0; change < 12 && finite; change++) {
        meddle(&rig, &random);
        for (size_t ticks = random_below(&random, 4); ticks > 0 && finite; ticks--) {
            rig_step(&rig);
            finite = all_finite(&rig);
        }
    }
    rig_destroy(&rig);
    return finite;
}

enum { SEEDS_A_THREAD = 20 };

typedef struct {
    uint64_t first_seed;
    int failures;
} Batch;

static void *survive_many(void *context)
{
    Batch *batch = context;
    for (uint64_t i = 0; i < SEEDS_A_THREAD; i++) {
        batch->failures += !survives(batch->first_seed + i);
    }
    return NULL;
}

/* It must be the first test, as Chipmunk's banner comes only with the first space. */
TEST(wild_scenes_on_two_threads_stay_finite_and_silent)
{
    FILE *heard = tmpfile();
    require(heard != NULL, "no temporary file");
    fflush(NULL);
    const int streams[] = {STDOUT_FILENO, STDERR_FILENO};
    const int kept[] = {dup(streams[0]), dup(streams[1])};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        dup2(fileno(heard), streams[i]);
    }
    Batch batches[] = {{0, 0}, {SEEDS_A_THREAD, 0}};
    pthread_t other;
    pthread_create(&other, NULL, survive_many, &batches[1]);
    fputs("host", stdout);
    survive_many(&batches[0]);
    pthread_join(other, NULL);
    fflush(NULL);
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        dup2(kept[i], streams[i]);
        close(kept[i]);
    }
    assert_int_equal(lseek(fileno(heard), 0, SEEK_END), strlen("host"));
    fclose(heard);
    assert_int_equal(batches[0].failures + batches[1].failures, 0);
}

TEST(a_failed_assertion_in_chipmunk_says_why)
{
    FILE *heard = tmpfile();
    require(heard != NULL, "no temporary file");
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGABRT, SIG_DFL);
        dup2(fileno(heard), STDERR_FILENO);
        Rig rig = rig_create();
        Stroke stroke = rig_line(&rig, vec2(0, 0), vec2(10, 0), 10);
        stroke.mass = INFINITY; /* which validation would refuse */
        rig_add(&rig, stroke);
        rig_sync(&rig);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    char text[512] = {0};
    assert_true(pread(fileno(heard), text, sizeof text - 1, 0) > 0);
    assert_contains(text, "Mass must be positive and finite");
    fclose(heard);
}

TEST(a_speck_on_the_furthest_pin_stays_finite)
{
    Rig rig = rig_create();
    Stroke speck = rig_polyline(&rig, &(Vec2){-LIMIT_COORDINATE, -LIMIT_COORDINATE}, 1, 2);
    speck.mass = 1e-6;
    const Id id = rig_add(&rig, speck);
    rig_add_joint(&rig, pin(id, NO_ID, vec2(LIMIT_COORDINATE, LIMIT_COORDINATE)));
    rig_run(&rig, 1);
    assert_true(all_finite(&rig));
    /* It slides along its vast circle, at 45 degrees. */
    assert_near(rig_lowest(&rig, id) + LIMIT_COORDINATE, 250, 5);
    rig_destroy(&rig);
}

/* Its contacts push it every way at once, and its pins let it go nowhere. */
TEST(a_car_that_is_pinned_inside_the_ground_stands_still)
{
    Random random = {1};
    for (int trial = 0; trial < 6; trial++) {
        Rig rig = rig_create();
        Vec2 hills[16] = {{900, 800}, {-40, 800}};
        for (size_t i = 2; i < COUNT_OF(hills); i++) {
            hills[i] = vec2(70.0 * (double)i - 150, random_between(&random, 400, 440));
        }
        Stroke ground = rig_polyline(&rig, hills, COUNT_OF(hills), 4);
        ground.fixed = ground.filled = true;
        rig_add(&rig, ground);
        const Vec2 body[] = {{90, 515}, {400, 515}, {244, 515}, {190, 434}};
        const Id frame = rig_add(&rig, rig_polyline(&rig, body, COUNT_OF(body), 6));
        rig_add_joint(&rig, pin(frame, NO_ID, body[3]));
        for (int i = 0; i < 2; i++) {
            const Vec2 axle = {280 + 120 * i, 515};
            rig_add_joint(&rig, motor(rig_add(&rig, wheel(&rig, axle, 26)), frame, axle, 180));
        }
        rig_run(&rig, 1);
        for (int tick = 0; tick < 60; tick++) {
            rig_step(&rig);
            assert_true(vec2_length(motion_of(&rig, frame).velocity) < 5);
        }
        rig_destroy(&rig);
    }
}

/* This one struggles, and with no ceiling on warm starting its forces overflow. */
TEST(a_car_that_is_wedged_in_the_ground_stays_finite)
{
    Rig rig = rig_of_file("buried-car");
    rig_run(&rig, 30);
    assert_true(all_finite(&rig));
    rig_destroy(&rig);
}

TEST(the_most_strokes_in_one_place_are_stepped_and_erased)
{
    Rig rig = rig_create();
    for (int i = 0; i < LIMIT_STROKES; i++) {
        rig_add_line(&rig, vec2(0, 0), vec2(40, 0), 10);
    }
    assert_true(rig_step(&rig));
    assert_true(all_finite(&rig));
    assert_true(physics_contacts(rig.physics, &rig.arena).count > 0);
    rig.strokes.count = 0;
    rig_sync(&rig);
    assert_false(rig_step(&rig));
    rig_destroy(&rig);
}

TEST(the_most_strokes_in_a_row_wake_from_one_touch)
{
    Rig rig = rig_create();
    for (int i = 1; i < LIMIT_STROKES; i++) {
        add_sleeper(&rig, vec2(30.0 * i, 0), vec2(30.0 * i + 20, 0));
    }
    const Id last = rig.last_id;
    assert_false(rig_step(&rig));
    add_dot(&rig, vec2(40, -10), 10);
    rig_run(&rig, 0.1);
    assert_near(rig_lowest(&rig, last), 5, 1);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wild_scenes_on_two_threads_stay_finite_and_silent),
        cmocka_unit_test(a_failed_assertion_in_chipmunk_says_why),
        cmocka_unit_test(a_speck_on_the_furthest_pin_stays_finite),
        cmocka_unit_test(a_car_that_is_pinned_inside_the_ground_stands_still),
        cmocka_unit_test(the_most_strokes_in_one_place_are_stepped_and_erased),
        cmocka_unit_test(the_most_strokes_in_a_row_wake_from_one_touch),
    };
    const struct CMUnitTest files[] = {
        cmocka_unit_test(a_car_that_is_wedged_in_the_ground_stays_finite)};
    return RUN_IN_BOTH_VERSIONS(tests) + cmocka_run_group_tests(files, NULL, NULL);
}
