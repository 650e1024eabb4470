#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "formats/image/png_file.h"
#include "formats/output.h"
#include "scene/limits.h"

static struct stat status_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static void assert_nothing_left_behind(void)
{
    glob_t found;
    assert_int_equal(glob(".lampblack*", 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

TEST(the_old_file_stays_until_the_commit)
{
    put_file("kept", "old");
    Output output;
    Error error;
    assert_true(output_open(&output, "kept", &error) && output_write(&output, "new", 3, &error));
    assert_int_equal(fflush(output.stream), 0);
    assert_string_equal(contents("kept"), "old");
    output_abandon(&output);
    assert_string_equal(contents("kept"), "old");
    assert_nothing_left_behind();
}

TEST(a_write_that_fails_part_way_leaves_the_old_file)
{
    put_file("kept", "old");
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    signal(SIGXFSZ, SIG_IGN);
    /* The short one fails only when it is flushed. */
    for (size_t size = 20; size <= 200000; size *= 10000) {
        Error error;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, before.rlim_max});
        const bool written = output_write_file("kept", repeated("", "x", size, ""), size, &error);
        setrlimit(RLIMIT_FSIZE, &before);
        assert_false(written);
        assert_contains(error.message, "kept: cannot write: ");
        assert_string_equal(contents("kept"), "old");
        assert_nothing_left_behind();
    }
}

TEST(a_killed_write_leaves_the_old_file_and_no_litter)
{
    put_file("killed.txt", "old");
    const pid_t child = fork();
    if (child == 0) {
        Output output;
        Error error;
        if (output_open(&output, "killed.txt", &error) && output_write(&output, "new", 3, &error)) {
            fflush(output.stream);
            raise(SIGKILL);
        }
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(contents("killed.txt"), "old");
    assert_nothing_left_behind();
}

TEST(a_full_disk_and_a_missing_folder_are_reported)
{
    Error error;
    assert_false(output_write_file("/dev/full", "x", 1, &error));
    assert_contains(error.message, "the disk is full");
    assert_false(output_write_file("nowhere/file", "x", 1, &error));
    assert_contains(error.message, "nowhere/file: cannot write: No such file");
}

TEST(permissions_are_kept_and_links_followed)
{
    umask(022);
    assert_int_equal(mkdir("links", 0777) | symlink("../target", "links/link"), 0);
    put_file("links/link", "first");
    assert_int_equal(status_of("target").st_mode & 0777, 0644);
    assert_int_equal(chmod("target", 0660), 0);
    put_file("links/link", "second");
    assert_true(S_ISLNK(status_of("links/link").st_mode));
    assert_int_equal(status_of("target").st_mode & 0777, 0660);
    assert_string_equal(contents("target"), "second");
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    assert_int_equal(mkfifo("pipe", 0666), 0);
    const int far_end = open("pipe", O_RDONLY | O_NONBLOCK);
    put_file("pipe", "hello");
    char heard[8] = "";
    assert_int_equal(read(far_end, heard, sizeof heard - 1), 5);
    assert_string_equal(heard, "hello");
    assert_true(S_ISFIFO(status_of("pipe").st_mode));
    close(far_end);
}

TEST(reading_takes_stdin_and_stops_at_the_limit)
{
    Bytes bytes;
    Error error;
    put_file("input", "piped");
    assert_non_null(freopen("input", "r", stdin));
    assert_string_equal(contents("-"), "piped");
    assert_int_equal(truncate("input", LIMIT_FILE_BYTES + 1), 0);
    assert_false(file_read(&arena, "input", &bytes, &error));
    assert_string_equal(error.message, "input: larger than the limit of 64 MB");
    assert_false(file_read(&arena, ".", &bytes, &error));
    assert_contains(error.message, ".: cannot read: Is a directory");
}

TEST(a_png_keeps_its_pixels)
{
    Color pixels[] = {0xFF010203, 0xFFFEFDFC, 0, 0xFF800000, 0xFF000080, 0};
    Image image;
    Error error;
    assert_true(png_file_write(&(Image){pixels, 2, 2, 3}, "a.png", &error));
    assert_true(png_file_read(&arena, "a.png", &image, &error));
    assert_true(image.width == 2 && image.height == 2);
    assert_memory_equal(image_row(&image, 0), pixels, 2 * sizeof(Color));
    assert_memory_equal(image_row(&image, 1), pixels + 3, 2 * sizeof(Color));
}

TEST(other_kinds_of_png_are_read_or_refused_by_name)
{
    Image image;
    Error error;
    assert_true(png_file_read(&arena, DATA "palette.png", &image, &error));
    assert_memory_equal(image.pixels, ((Color[]){0x80FF0000, 0xFF102030}), 2 * sizeof(Color));
    assert_true(png_file_read(&arena, DATA "deep-grey.png", &image, &error));
    assert_memory_equal(image.pixels, ((Color[]){0xFF808080, 0xFF202020}), 2 * sizeof(Color));
    assert_false(png_file_read(&arena, DATA "too-wide.png", &image, &error));
    assert_contains(error.message, "too-wide.png: 8193x1 is past the limit of 8192");
    assert_false(
        png_file_decode(&arena, (Bytes){contents(DATA "palette.png"), 75}, &image, &error));
    assert_contains(error.message, "not a whole PNG picture");
}

TEST(an_interlaced_png_of_16_bits_is_the_same_as_the_plain_one)
{
    Image plain;
    Image interlaced;
    Error error;
    require(png_file_read(&arena, DATA "plain-16-bit.png", &plain, &error) &&
                png_file_read(&arena, DATA "interlaced-16-bit.png", &interlaced, &error),
            "%s", error.message);
    assert_true(interlaced.width == 64 && interlaced.height == 36);
    assert_memory_equal(interlaced.pixels, plain.pixels, sizeof(Color) * 64 * 36);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_file_stays_until_the_commit),
        cmocka_unit_test(a_write_that_fails_part_way_leaves_the_old_file),
        cmocka_unit_test(a_killed_write_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(a_full_disk_and_a_missing_folder_are_reported),
        cmocka_unit_test(permissions_are_kept_and_links_followed),
        cmocka_unit_test(a_pipe_is_written_to_and_not_replaced),
        cmocka_unit_test(reading_takes_stdin_and_stops_at_the_limit),
        cmocka_unit_test(a_png_keeps_its_pixels),
        cmocka_unit_test(other_kinds_of_png_are_read_or_refused_by_name),
        cmocka_unit_test(an_interlaced_png_of_16_bits_is_the_same_as_the_plain_one),
    };
    return cmocka_run_group_tests(tests, fixture_set_up, fixture_tear_down);
}
