/* The text field, the scene browser and the puzzle form, each by itself. */
#include <stdio.h>

#include "base/random.h"
#include "canvas/draw_command.h"
#include "support/check.h"
#include "ui/screens/puzzle_form.h"
#include "ui/screens/scene_browser.h"

static Event key(int code)
{
    return (Event){.kind = EVENT_KEY, .key = code};
}

static Event text(const char *typed)
{
    Event event = {.kind = EVENT_TEXT};
    snprintf(event.text, sizeof event.text, "%s", typed);
    return event;
}

static void to_field(TextField *field, Widgets *widgets, Event event)
{
    widgets_begin(widgets, &event);
    text_field_describe(field, widgets, box_at(0, 0, 300, 40), "", true);
    widgets_end(widgets);
}

TEST(a_field_edits_whole_characters_at_its_caret)
{
    Widgets widgets;
    widgets_init(&widgets);
    TextField field;
    text_field_set(&field, "replaced");
    const Event events[] = {text("aé影z"), key(KEY_LEFT),      key(KEY_BACKSPACE), text("ñ"),
                            key(KEY_HOME), key(KEY_BACKSPACE), key(KEY_RIGHT),     key(KEY_DELETE)};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        to_field(&field, &widgets, events[i]);
    }
    assert_string_equal(field.text, "añz");

    for (int i = 0; i < TEXT_FIELD_BYTES; i++) {
        to_field(&field, &widgets, text("影"));
    }
    const size_t added = strlen(field.text) - strlen("añz");
    assert_in_range(strlen(field.text), TEXT_FIELD_BYTES - 3, TEXT_FIELD_BYTES - 1);
    assert_int_equal(added % strlen("影"), 0);
    assert_string_equal(field.text + 1 + added, "ñz");
    widgets_free(&widgets);
}

static bool shows(const Widgets *widgets, const char *line)
{
    ARRAY_EACH (const DrawCommand, command, widgets->list.commands) {
        if (command->kind == DRAW_TEXT && strcmp(command->text.text, line) == 0) {
            return true;
        }
    }
    return false;
}

TEST(a_field_shows_what_is_being_composed_and_keeps_only_what_comes_of_it)
{
    Widgets widgets;
    widgets_init(&widgets);
    TextField field;
    text_field_set(&field, "ab");
    to_field(&field, &widgets, (Event){EVENT_COMPOSE, .text = "か"});
    assert_true(shows(&widgets, "か"));
    to_field(&field, &widgets, (Event){EVENT_COMPOSE, .text = ""});
    to_field(&field, &widgets, key(KEY_END));
    to_field(&field, &widgets, key(KEY_LEFT));
    to_field(&field, &widgets, (Event){EVENT_COMPOSE, .text = "かげ"});
    assert_true(shows(&widgets, "aかげb"));
    assert_string_equal(field.text, "ab");
    to_field(&field, &widgets, text("影"));
    assert_true(shows(&widgets, "a影b"));
    assert_string_equal(field.text, "a影b");
    widgets_free(&widgets);
}

/* The answer to one event; REQUEST_QUIT stands for none. */
static Request to_browser(SceneBrowser *browser, Widgets *widgets, Event event)
{
    RequestArray answers = {0};
    widgets_begin(widgets, &event);
    scene_browser_describe(browser, widgets, &answers);
    widgets_end(widgets);
    assert_in_range(answers.count, 0, 1);
    const Request answer = answers.count > 0 ? answers.items[0] : (Request){.kind = REQUEST_QUIT};
    ARRAY_FREE(answers);
    return answer;
}

static SceneBrowser chapters_of_three(BrowserEntry *entries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        entries[i] = (BrowserEntry){.group = i / 3 % 2 == 0 ? "Odd" : "Even", .title = "A card"};
    }
    return (SceneBrowser){.tabs = {"One", NULL, "Three"}, .entries = {entries, count, count}};
}

TEST(the_browser_is_worked_by_keys_and_keeps_its_focus_in_sight)
{
    Widgets widgets;
    widgets_init(&widgets);
    BrowserEntry entries[30];
    SceneBrowser browser = chapters_of_three(entries, COUNT_OF(entries));
    scene_browser_show(&browser, 25);
    to_browser(&browser, &widgets, key(KEY_UP));
    assert_true(browser.first_shown > 0 && browser.first_shown <= 22 && browser.end_shown > 22);
    to_browser(&browser, &widgets, key(KEY_LEFT));
    Request answer = to_browser(&browser, &widgets, key(KEY_ENTER));
    assert_true(answer.kind == REQUEST_OPEN_ENTRY && answer.index == 21);

    answer = to_browser(&browser, &widgets, key(KEY_TAB));
    assert_true(answer.kind == REQUEST_SHOW_TAB && answer.index == 2);
    browser.tab = 2;
    assert_int_equal(to_browser(&browser, &widgets, key(KEY_TAB)).index, 0);
    to_browser(&browser, &widgets, key(KEY_ESCAPE));
    assert_false(browser.open);
    widgets_free(&widgets);
}

TEST(a_click_on_the_browser_opens_only_what_is_in_sight)
{
    Widgets widgets;
    widgets_init(&widgets);
    BrowserEntry entries[30];
    SceneBrowser browser = chapters_of_three(entries, COUNT_OF(entries));
    scene_browser_show(&browser, 0);
    Random random = {7};
    int opened = 0;
    for (int i = 0; i < 300; i++) {
        const Vec2 size = {random_between(&random, 100, 2000), random_between(&random, 100, 1200)};
        const Vec2 at = {random_between(&random, 0, size.x), random_between(&random, 0, size.y)};
        widgets_resize(&widgets, size, 1);
        to_browser(&browser, &widgets,
                   (Event){.kind = EVENT_WHEEL, .at = at, .wheel = random_between(&random, -9, 9)});
        to_browser(&browser, &widgets, (Event){.kind = EVENT_PRESS, .at = at});
        const Request answer =
            to_browser(&browser, &widgets, (Event){.kind = EVENT_RELEASE, .at = at});
        assert_true(browser.first_shown < browser.end_shown);
        if (answer.kind == REQUEST_OPEN_ENTRY) {
            assert_in_range(answer.index, browser.first_shown, browser.end_shown - 1);
            opened++;
        }
    }
    assert_true(opened > 30);
    widgets_free(&widgets);
}

TEST(the_puzzle_form_changes_only_what_was_changed_in_it)
{
    Widgets widgets;
    widgets_init(&widgets);
    Settings before = settings_default();
    before.title = "Kept";
    before.puzzle = puzzle_default();
    before.puzzle.present = before.puzzle.draft = true;
    before.puzzle.ink = 5555;
    before.puzzle.width = 4;
    PuzzleForm form;
    puzzle_form_show(&form, &before);

    RequestArray answers = {0};
    const Event events[] = {key(KEY_TAB), key(KEY_TAB), text("Look up."), key(KEY_ENTER)};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        widgets_begin(&widgets, &events[i]);
        puzzle_form_describe(&form, &widgets, &answers);
        widgets_end(&widgets);
    }
    require(answers.count == 1 && answers.items[0].kind == REQUEST_SET_RULES, "no answer");
    const Settings after = puzzle_form_apply(&form, before);
    assert_string_equal(after.title, "Kept");
    assert_null(after.puzzle.goal);
    assert_string_equal(after.puzzle.hint, "Look up.");
    assert_true(after.puzzle.ink == 5555 && after.puzzle.width == 4 && !form.dialog.open);
    ARRAY_FREE(answers);
    widgets_free(&widgets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_edits_whole_characters_at_its_caret),
        cmocka_unit_test(a_field_shows_what_is_being_composed_and_keeps_only_what_comes_of_it),
        cmocka_unit_test(the_browser_is_worked_by_keys_and_keeps_its_focus_in_sight),
        cmocka_unit_test(a_click_on_the_browser_opens_only_what_is_in_sight),
        cmocka_unit_test(the_puzzle_form_changes_only_what_was_changed_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
