#include <malloc.h>

#include "kit.h"
#include "support/pile.h"

static void check_pile(size_t count, double width)
{
    Arena arena = {0};
    const Scene scene = pile_scene(&arena, count, width, 1);
    Rig rig = rig_of_scene(&scene);
    rig.settings.version = rig_version;
    assert_at_most(rig_run(&rig, 15), 15);
    assert_int_equal(rig_crossed_pairs(&rig), 0);
    for (size_t i = 1; i < rig.strokes.count; i++) {
        assert_true(rig.strokes.items[i].motion.asleep);
        assert_at_most(rig_lowest(&rig, rig.strokes.items[i].id), PILE_FLOOR - 5 - width / 2 + 0.5);
    }
    rig_destroy(&rig);
    arena_free(&arena);
}

TEST(piles_fall_asleep_with_none_crossed)
{
    check_pile(100, 10);
    check_pile(100, 2);
    check_pile(300, 10);
}

TEST(a_steady_machine_takes_no_more_memory)
{
    Rig rig = rig_create();
    add_floor(&rig);
    const Id crank = rig_add_line(&rig, vec2(0, 300), vec2(60, 300), 10);
    const Id load = rig_add_line(&rig, vec2(20, 680), vec2(100, 680), 10);
    rig_add_joint(&rig, motor(crank, NO_ID, vec2(0, 300), 180));
    rig_add_joint(&rig, rope(crank, vec2(60, 300), load, vec2(60, 680), 400));
    rig_run(&rig, 20);
    const size_t before = mallinfo2().uordblks;
    assert_true(isinf(rig_run(&rig, 60)));
    assert_int_equal(mallinfo2().uordblks, before);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(piles_fall_asleep_with_none_crossed),
        cmocka_unit_test(a_steady_machine_takes_no_more_memory),
    };
    return RUN_IN_BOTH_VERSIONS(tests);
}
