/* Runs what the manual prints. A ```json block is a whole scene, a ```sh block runs in a folder
 * that holds scene.json, and a ```c block is the example that tests/install builds. */
#include "support/check.h"

#include <glob.h>
#include <unistd.h>

#include "formats/file.h"
#include "support/shell.h"

typedef struct {
    const char *path, *text;
} Page;

typedef ARRAY(Page) Pages;

static Shell shell;
static Pages pages;

static const char *text_of(const char *path)
{
    Bytes bytes;
    Error error;
    require(file_read(&shell.arena, path, &bytes, &error), "%s", error.message);
    return bytes.data;
}

static int set_up(void **state __attribute__((unused)))
{
    shell = shell_open();
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/README.md", 0, NULL, &found), 0);
    assert_int_equal(glob(SOURCE_DIR "/docs/*.md", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = arena_text(&shell.arena, found.gl_pathv[i]);
        ARENA_PUSH(&shell.arena, pages, (Page){path, text_of(path)});
    }
    globfree(&found);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    shell_close(&shell);
    return 0;
}

/* Every stretch of every page that lies between these two marks. */
static Pages excerpts(const char *opening, const char *closing)
{
    Pages found = {0};
    ARRAY_EACH (const Page, page, pages) {
        for (const char *at = strstr(page->text, opening); at != NULL; at = strstr(at, opening)) {
            at += strlen(opening);
            const char *end = strstr(at, closing);
            require(end != NULL, "%s: %s is not closed", page->path, opening);
            ARENA_PUSH(&shell.arena, found,
                       (Page){page->path, arena_format(&shell.arena, "%.*s", (int)(end - at), at)});
        }
    }
    require(found.count > 0, "the manual has no %s", opening);
    return found;
}

static void assert_runs(const char *path, const char *script)
{
    shell_run(&shell, "cp \"$SOURCE\"/tests/data/awkward/cup.json scene.json");
    const Outcome outcome = shell_run(&shell, script);
    require(outcome.status == 0 && *outcome.err == '\0', "%s:\n%s\nstatus %d: %s", path, script,
            outcome.status, outcome.err);
}

TEST(every_scene_runs_without_a_warning)
{
    const Pages scenes = excerpts("```json\n", "```");
    ARRAY_EACH (const Page, scene, scenes) {
        shell_write(&shell, "printed.json", scene->text);
        assert_runs(scene->path, "lampblack simulate printed.json --time 5");
    }
}

TEST(every_command_succeeds)
{
    const Pages scripts = excerpts("```sh\n", "```");
    ARRAY_EACH (const Page, script, scripts) {
        assert_runs(script->path, script->text);
    }
    assert_runs("lampblack.6", "sed -n '/^.nf/,/^.fi/{/^lampblack/s/\\\\-/-/gp}' "
                               "\"$SOURCE\"/docs/lampblack.6 >man.sh; test -s man.sh; . ./man.sh");
}

TEST(the_example_is_the_one_that_is_built)
{
    const Pages programs = excerpts("```c\n", "```");
    ARRAY_EACH (const Page, program, programs) {
        assert_string_equal(program->text, text_of(SOURCE_DIR "/tests/install/shadow.c"));
    }
}

TEST(every_link_leads_somewhere)
{
    const Pages links = excerpts("](", ")");
    ARRAY_EACH (const Page, link, links) {
        const char *target =
            arena_format(&shell.arena, "%s/%.*s", file_folder(&shell.arena, link->path),
                         (int)strcspn(link->text, "#"), link->text);
        require(access(target, R_OK) == 0, "%s: %s is missing", link->path, link->text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_runs_without_a_warning),
        cmocka_unit_test(every_command_succeeds),
        cmocka_unit_test(the_example_is_the_one_that_is_built),
        cmocka_unit_test(every_link_leads_somewhere),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
