#include "support/check.h"

#include "base/base64.h"
#include "base/camera.h"
#include "base/error.h"
#include "base/id.h"
#include "base/pose.h"
#include "base/random.h"
#include "base/segment.h"
#include "base/workers.h"

TEST(arena_pieces_are_aligned_and_apart)
{
    Arena arena = {0};
    Random random = {1};
    unsigned char *pieces[200];
    size_t sizes[200];
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        sizes[i] = 1 + random_below(&random, i % 10 == 0 ? 100000 : 100);
        pieces[i] = memset(ARENA_TAKE(&arena, unsigned char, sizes[i]), (int)i, sizes[i]);
        assert_int_equal((uintptr_t)pieces[i] % 32, 0);
    }
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        assert_int_equal(pieces[i][0], i);
        assert_int_equal(pieces[i][sizes[i] - 1], i);
    }
    arena_free(&arena);
}

TEST(arena_reuses_its_memory_after_reset_and_rewind)
{
    Arena arena = {0};
    const char *kept = arena_format(&arena, "%s %d", "kept", 7);
    const Arena mark = arena;
    const int *first = ARENA_NEW(&arena, int, 50000);
    arena_rewind(&arena, mark);
    assert_ptr_equal(ARENA_NEW(&arena, int, 50000), first);
    assert_string_equal(kept, "kept 7");
    arena_reset(&arena);
    assert_ptr_equal(arena_text(&arena, "again"), kept);
    arena_free(&arena);
}

TEST(arrays_grow_filter_and_find)
{
    IdArray ids = {0};
    for (Id id = 1000; id > 0; id--) {
        ARRAY_PUSH(ids, id);
    }
    ARRAY_REMOVE_IF(Id, id, ids, *id % 3 != 0);
    ids_sort(&ids);
    assert_int_equal(ids.count, 333);
    for (Id id = 0; id <= 1001; id++) {
        assert_int_equal(ids_hold(&ids, id), id > 0 && id % 3 == 0);
    }
    ARRAY_FREE(ids);
    assert_false(ids_hold(&ids, 3));
}

TEST(a_long_place_does_not_push_out_the_cause)
{
    char path[3000] = {0};
    memset(path, 'x', sizeof path - 1);
    Error error;
    error_set(&error, "width: %s", "100%s too wide");
    error_prefix(&error, "%s", path);
    assert_contains(error.message, "xxx: width: 100%s too wide");
}

TEST(poses_compose_and_invert)
{
    const Pose quarter = {{10, 0}, 90};
    assert_near(vec2_distance(pose_apply(quarter, vec2(1, 0)), vec2(10, 1)), 0, 1e-12);
    const Pose other = {{-3, 8}, 217};
    const Vec2 point = {5, -2};
    const Vec2 twice = pose_apply(other, pose_apply(quarter, point));
    assert_near(vec2_distance(pose_apply(pose_then(quarter, other), point), twice), 0, 1e-12);
    assert_near(vec2_distance(pose_apply(pose_inverse(other), pose_apply(other, point)), point), 0,
                1e-12);
}

TEST(segment_distances_agree_with_sampling)
{
    Random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        Vec2 ends[4];
        for (size_t i = 0; i < 4; i++) {
            ends[i] = vec2((double)random_below(&random, 6), (double)random_below(&random, 6));
        }
        double sampled = INFINITY;
        for (int i = 0; i <= 100; i++) {
            for (int j = 0; j <= 100; j++) {
                sampled = lesser(sampled, vec2_distance(vec2_lerp(ends[0], ends[1], i / 100.0),
                                                        vec2_lerp(ends[2], ends[3], j / 100.0)));
            }
        }
        assert_near(segments_distance(ends[0], ends[1], ends[2], ends[3]), sampled, 0.071);
    }
}

TEST(clockwise_on_screen_is_positive)
{
    const Vec2 square[] = {{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    assert_near(polygon_area(square, 4), 16, 0);
    assert_int_equal(polygon_winding(square, 4, vec2(1, 1)), 1);
    assert_int_equal(polygon_winding(square, 4, vec2(5, 1)), 0);
}

TEST(a_fitted_camera_letterboxes)
{
    const Camera camera = camera_fit(vec2(1280, 720), vec2(640, 640));
    assert_true(vec2_equal(camera_to_pixels(camera, vec2(0, 0)), vec2(0, 140)));
    assert_true(vec2_equal(camera_to_scene(camera, vec2(640, 500)), vec2(1280, 720)));
}

static void count_job(void *context, size_t job, int worker)
{
    ((int *)context)[job] += worker >= 0 && worker < WORKERS_MAX;
}

TEST(workers_run_each_job_once)
{
    Workers *workers = workers_create();
    int counts[64] = {0};
    for (size_t jobs = 0; jobs <= 64; jobs++) {
        workers_run(workers, count_job, counts, jobs);
    }
    workers_destroy(workers);
    for (int job = 0; job < 64; job++) {
        assert_int_equal(counts[job], 64 - job);
    }
}

TEST(base_64_is_that_of_the_standard)
{
    static const char *const ENCODED[] = {"",         "Zg==",     "Zm8=",    "Zm9v",
                                          "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    Arena arena = {0};
    for (size_t length = 0; length < COUNT_OF(ENCODED); length++) {
        assert_string_equal(base64_encode(&arena, "", "foobar", length), ENCODED[length]);
        size_t size = 0;
        const char *bytes = base64_decode(&arena, ENCODED[length], &size);
        assert_true(bytes != NULL && size == length && memcmp(bytes, "foobar", size) == 0);
    }
    assert_string_equal(base64_encode(&arena, "a,", "\xFB\xFF", 2), "a,+/8=");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_pieces_are_aligned_and_apart),
        cmocka_unit_test(arena_reuses_its_memory_after_reset_and_rewind),
        cmocka_unit_test(arrays_grow_filter_and_find),
        cmocka_unit_test(a_long_place_does_not_push_out_the_cause),
        cmocka_unit_test(poses_compose_and_invert),
        cmocka_unit_test(segment_distances_agree_with_sampling),
        cmocka_unit_test(clockwise_on_screen_is_positive),
        cmocka_unit_test(a_fitted_camera_letterboxes),
        cmocka_unit_test(workers_run_each_job_once),
        cmocka_unit_test(base_64_is_that_of_the_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
