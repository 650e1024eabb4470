#include "base/random.h"
#include "base/segment.h"
#include "scene/ground.h"
#include "support/check.h"

static const Box SCENE = {{0, 0}, {400, 300}};
static const Box WANTED = {{-500, -500}, {900, 800}};

/* A point is in the extended ground if the nearest point of the original's bounds is in that. */
TEST(hills_go_on_level_and_downwards)
{
    Arena arena = {0};
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        Vec2Array hills = {0};
        for (int x = -20; x <= 420; x += 40) {
            ARENA_PUSH(&arena, hills, vec2(x, random_between(&random, 100, 290)));
        }
        ARENA_PUSH(&arena, hills, vec2(420, 320));
        ARENA_PUSH(&arena, hills, vec2(-20, 320));
        const Box inside = {{-20 + 1e-9, -1000}, {420 - 1e-9, 320 - 1e-9}};
        const Vec2Array extended = ground_extended(&arena, hills, SCENE, WANTED);
        for (int i = 0; i < 200; i++) {
            const double x = random_between(&random, WANTED.min.x, WANTED.max.x);
            const Vec2 at = {x, random_between(&random, WANTED.min.y, WANTED.max.y)};
            assert_int_equal(polygon_winding(extended.items, extended.count, at),
                             polygon_winding(hills.items, hills.count, box_nearest(inside, at)));
        }
    }
    arena_free(&arena);
}

TEST(a_tree_that_leans_past_the_side_stays_a_tree)
{
    Arena arena = {0};
    Vec2 tree[] = {{-10, 200}, {20, 100}, {50, 200}};
    const Vec2Array extended = ground_extended(&arena, (Vec2Array){tree, 3, 3}, SCENE, WANTED);
    assert_int_equal(extended.count, 3);
    assert_memory_equal(extended.items, tree, sizeof tree);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hills_go_on_level_and_downwards),
        cmocka_unit_test(a_tree_that_leans_past_the_side_stays_a_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
