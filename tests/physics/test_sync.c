#include "base/segment.h"
#include "kit.h"
#include "support/pile.h"

static bool same_motion(Motion a, Motion b)
{
    return pose_equal(a.pose, b.pose) && vec2_equal(a.velocity, b.velocity) && a.spin == b.spin &&
           a.asleep == b.asleep;
}

static void check_same(const Rig *a, const Rig *b)
{
    ARRAY_EACH (const LiveStroke, live, a->strokes) {
        require(same_motion(live->motion, motion_of(b, live->id)), "stroke %u differs", live->id);
    }
}

static Rig busy_rig(Arena *arena)
{
    const Scene scene = pile_scene(arena, 40, 6, 4);
    Rig rig = rig_of_scene(&scene);
    rig.settings.version = rig_version;
    const Vec2 first = rig_point(&rig, 2, 0);
    rig_add_joint(&rig, motor(2, 3, first, 100));
    rig_add_joint(&rig, weld(4, 5, rig_point(&rig, 4, 0)));
    rig_add_joint(&rig, rope(8, rig_point(&rig, 8, 0), NO_ID, vec2(900, 600), 480));
    return rig;
}

TEST(runs_repeat_exactly_and_an_idle_sync_changes_nothing)
{
    Arena arena = {0};
    Rig first = busy_rig(&arena);
    Rig second = busy_rig(&arena);
    for (int tick = 0; tick < 120; tick++) {
        rig_step(&first);
        rig_sync(&second);
        rig_step(&second);
    }
    check_same(&first, &second);

    Rig *const both[] = {&first, &second};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        physics_destroy(both[i]->physics);
        both[i]->physics = physics_create();
        both[i]->synced = false;
        rig_run(both[i], 1);
    }
    check_same(&first, &second);
    rig_destroy(&first);
    rig_destroy(&second);
    arena_free(&arena);
}

TEST(a_sleeper_hangs_in_the_air_until_it_is_touched)
{
    Rig rig = rig_create();
    const Id bar = add_sleeper(&rig, vec2(0, 300), vec2(200, 300));
    const Id tail = add_sleeper(&rig, vec2(200, 300), vec2(400, 300));
    const Id tied = add_sleeper(&rig, vec2(600, 300), vec2(700, 300));
    const Id apart = add_sleeper(&rig, vec2(900, 300), vec2(1000, 300));
    rig_add_joint(&rig, pin(bar, tail, vec2(200, 300)));
    rig_add_joint(&rig, rope(tail, vec2(400, 300), tied, vec2(600, 300), 250));
    rig_run(&rig, 1);
    rig_add_fixed(&rig, vec2(900, 310), vec2(1000, 310), 10);
    add_dot(&rig, vec2(-12, 0), 10);
    rig_run(&rig, 2);
    for (Id id = bar; id <= apart; id++) {
        assert_true(same_motion(motion_of(&rig, id), (Motion){.asleep = true}));
    }
    add_dot(&rig, vec2(50, 250), 10);
    rig_run(&rig, 1);
    assert_true(rig_lowest(&rig, bar) > 400 && rig_lowest(&rig, tied) > 400);
    assert_true(motion_of(&rig, apart).asleep);
    rig_destroy(&rig);
}

/* A shelf with id 1, and two planks asleep on it. */
static Rig shelf_rig(void)
{
    Rig rig = rig_create();
    rig_add_fixed(&rig, vec2(0, 300), vec2(200, 300), 10);
    add_sleeper(&rig, vec2(20, 290), vec2(180, 290));
    add_sleeper(&rig, vec2(40, 280), vec2(160, 280));
    assert_false(rig_step(&rig));
    return rig;
}

static void check_top_plank_goes(Rig *rig, double distance)
{
    rig_run(rig, 0.5);
    assert_near(rig_lowest(rig, 3) - 280, distance, 3);
    rig_destroy(rig);
}

TEST(what_loses_its_support_falls)
{
    Rig rig = shelf_rig();
    rig_remove(&rig, 1);
    check_top_plank_goes(&rig, 125);

    rig = shelf_rig();
    rig_remove(&rig, 2);
    check_top_plank_goes(&rig, 10);

    rig = shelf_rig();
    Supports before = rig_begin_edit(&rig);
    rig_stroke(&rig, 1)->motion.pose.offset = vec2(0, 50);
    rig_end_edit(&rig, &before);
    check_top_plank_goes(&rig, 50);

    rig = shelf_rig();
    before = rig_begin_edit(&rig);
    rig.settings.gravity = vec2(0, -400);
    rig_end_edit(&rig, &before);
    check_top_plank_goes(&rig, -50);
}

TEST(a_sleeper_just_clear_of_a_stroke_that_comes_loose_falls_too)
{
    Rig rig = rig_create();
    const Id post = rig_add_fixed(&rig, vec2(0, 0), vec2(0, 400), 10);
    const Id bracket = rig_add_line(&rig, vec2(0, 300), vec2(100, 300), 10);
    const Id shelf = rig_add_line(&rig, vec2(100, 300), vec2(300, 300), 10);
    const Id book = add_sleeper(&rig, vec2(200, 289.7), vec2(280, 289.7));
    rig_add_joint(&rig, weld(bracket, post, vec2(0, 300)));
    rig_add_joint(&rig, weld(shelf, bracket, vec2(100, 300)));
    assert_false(rig_step(&rig));
    rig_remove(&rig, post);
    rig_run(&rig, 1);
    assert_true(rig_lowest(&rig, book) > 700);
    rig_destroy(&rig);
}

TEST(a_stroke_starts_again_from_a_motion_that_it_is_given)
{
    Rig rig = rig_create();
    const Id stick = rig_add_line(&rig, vec2(-50, 0), vec2(50, 0), 10);
    rig_run(&rig, 0.5);
    rig_stroke(&rig, stick)->motion = (Motion){{{300, 0}, 90}, {100, 0}, 90, false};
    rig.synced = false;
    rig_run(&rig, 1);
    assert_near(rig_point(&rig, stick, 0).x, 450, 1e-3);
    assert_near(rig_point(&rig, stick, 0).y, 500, 1e-3);
    rig_destroy(&rig);
}

TEST(a_motor_that_is_switched_on_wakes_its_stroke)
{
    Rig rig = rig_create();
    const Id arm = rig_add_line(&rig, vec2(0, 0), vec2(0, 100), 10);
    rig_add_joint(&rig, pin(arm, NO_ID, vec2(0, 0)));
    assert_at_most(rig_run(&rig, 5), 5);
    const Supports before = rig_begin_edit(&rig);
    rig.joints.items[0].motorized = true;
    rig.joints.items[0].motor = 45;
    rig_end_edit(&rig, &before);
    rig_run(&rig, 2);
    assert_near(motion_of(&rig, arm).pose.angle, 90, 1);
    rig_destroy(&rig);
}

TEST(jets_push_by_mass_and_decor_has_no_body)
{
    Rig rig = rig_create();
    Stroke picture = rig_line(&rig, vec2(-500, -100), vec2(500, -100), 10);
    picture.decor = true;
    const Id decor = rig_add(&rig, picture);
    Stroke leaf = rig_line(&rig, vec2(0, 0), vec2(50, 0), 10);
    leaf.mass = 4;
    const Id inside = rig_add(&rig, leaf);
    const Id outside = add_dot(&rig, vec2(300, 0), 10);
    ARENA_PUSH(&rig.arena, rig.jets, (Jet){99, {-100, -1000}, {200, 1100}, {0, -6000}});
    rig_run(&rig, 1);
    assert_near(rig_lowest(&rig, inside), -250, 1e-6);
    assert_near(rig_lowest(&rig, outside), 500, 1e-6);
    assert_near(rig_lowest(&rig, decor), -100, 0);
    rig_destroy(&rig);
}

TEST(a_landing_is_one_impact_and_leaves_a_contact)
{
    Rig rig = rig_create();
    const Id floor = add_floor(&rig);
    Stroke ring = wheel(&rig, vec2(0, FLOOR - 50 - 180), 40);
    ring.velocity = vec2(60, 0);
    const Id id = rig_add(&rig, ring);
    size_t count = 0;
    for (int tick = 0; tick < 40; tick++) {
        rig_step(&rig);
        ARRAY_EACH (const Impact, impact, *physics_impacts(rig.physics)) {
            assert_true(impact->a == floor && impact->b == id);
            assert_near(impact->speed, 600, 10);
            assert_near(impact->at.y, FLOOR - 5, 2);
            assert_near(impact->size, sqrt(2 * PI * 40 * 10), 1);
            count++;
        }
    }
    assert_int_equal(count, 1);
    /* Only rolling friction stops it, and from version 2 there is little. */
    const double patience = rig_version == 1 ? 30 : 90;
    assert_at_most(rig_run(&rig, patience), patience);
    const ContactArray contacts = physics_contacts(rig.physics, &rig.arena);
    assert_true(contacts.count > 0);
    ARRAY_EACH (const Contact, contact, contacts) {
        assert_near(contact->at.y, FLOOR - 5, 0.5);
        assert_near(fabs(contact->normal.y), 1, 1e-3);
    }
    rig_destroy(&rig);
}

/* Between the edges of two strokes, by trying every pair of segments. */
static double gap_between(const Rig *rig, Id a, Id b)
{
    double least = INFINITY;
    for (size_t i = 0; i < SCRIBBLE_SEGMENTS; i++) {
        for (size_t j = 0; j < SCRIBBLE_SEGMENTS; j++) {
            least =
                lesser(least, segments_distance(rig_point(rig, a, i), rig_point(rig, a, i + 1),
                                                rig_point(rig, b, j), rig_point(rig, b, j + 1)));
        }
    }
    return least - (rig_stroke(rig, a)->stroke->width + rig_stroke(rig, b)->stroke->width) / 2;
}

TEST(contacts_are_the_pairs_that_brute_force_finds)
{
    enum { COUNT = 60 };
    Random random = {6};
    Rig rig = rig_create();
    for (int i = 0; i < COUNT; i++) {
        const double width = random_between(&random, 2, 20);
        const Id id = rig_add(&rig, pile_scribble(&rig.arena, &random, vec2(0, 0), 50, width));
        Pose *pose = &rig_stroke(&rig, id)->motion.pose;
        pose->offset.x = random_between(&random, 0, 400);
        pose->offset.y = random_between(&random, 0, 400);
        pose->angle = random_between(&random, 0, 360);
    }
    rig_sync(&rig);
    bool found[COUNT + 1][COUNT + 1] = {0};
    const ContactArray contacts = physics_contacts(rig.physics, &rig.arena);
    assert_true(contacts.count > COUNT);
    ARRAY_EACH (const Contact, contact, contacts) {
        found[contact->a][contact->b] = found[contact->b][contact->a] = true;
    }
    for (Id a = 1; a <= COUNT; a++) {
        for (Id b = 1; b < a; b++) {
            const double gap = gap_between(&rig, a, b);
            require(found[a][b] ? gap < 1.25 : gap > 0, "%u and %u are %g apart", a, b, gap);
        }
    }
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_repeat_exactly_and_an_idle_sync_changes_nothing),
        cmocka_unit_test(a_sleeper_hangs_in_the_air_until_it_is_touched),
        cmocka_unit_test(what_loses_its_support_falls),
        cmocka_unit_test(a_sleeper_just_clear_of_a_stroke_that_comes_loose_falls_too),
        cmocka_unit_test(a_stroke_starts_again_from_a_motion_that_it_is_given),
        cmocka_unit_test(a_motor_that_is_switched_on_wakes_its_stroke),
        cmocka_unit_test(jets_push_by_mass_and_decor_has_no_body),
        cmocka_unit_test(a_landing_is_one_impact_and_leaves_a_contact),
        cmocka_unit_test(contacts_are_the_pairs_that_brute_force_finds),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
