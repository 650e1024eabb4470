/* What a real X server and SDL make of keys, buttons and time, as far as the interface's events. */
#include "base/clock.h"
#include "desktop/display.h"
#include "desktop/translate.h"
#include "support/check.h"
#include "support/real_window.h"
#include "ui/shortcuts.h"

static RealWindow server;
static Display *display;
static Translator translator;

static int set_up(void **state __attribute__((unused)))
{
    Error error;
    require(real_window_start_server(&server), "Xvfb did not start");
    display = display_open(640, 360, &error);
    require(display != NULL, "%s", error.message);
    translator = (Translator){.size = {640, 360}, .density = 1};
    return real_window_do("search --name Lampblack windowfocus --sync") ? 0 : -1;
}

static int tear_down(void **state __attribute__((unused)))
{
    display_close(display);
    real_window_stop(&server);
    return 0;
}

static Event await_event(bool (*is_wanted)(const Event *event))
{
    for (const Patience patience = patience_begin();;) {
        Event event;
        for (SDL_Event from; SDL_WaitEventTimeout(&from, 100);) {
            if (translate_event(&translator, &from, &event) && is_wanted(&event)) {
                return event;
            }
        }
        require(patience_wait(&patience), "the event never came");
    }
}

static bool is_key(const Event *event)
{
    return event->kind == EVENT_KEY;
}

/* As the window does in each frame. */
static void follow_layout(void)
{
    if (translate_wants_text(&translator)) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

/* F9 follows the keys, so that one that means nothing need not be waited for. */
static ActionId action_of(const char *keycodes)
{
    assert_true(real_window_do("key %s key F9", keycodes));
    ActionId action = ACTION_COUNT;
    for (Event event = await_event(is_key); event.key != KEY_F1 + 8; event = await_event(is_key)) {
        action = shortcut_action(event.key, event.modifiers);
    }
    follow_layout();
    return action;
}

/* X's codes for places on the keyboard, by what an American one has there. */
#define CTRL "37+"
#define SHIFT "50+"
#define ALT "64+"
#define RIGHT_ALT "108+"
#define SUPER "133+"
#define NUM_LOCK "77 "

static const struct {
    const char *layout, *keycodes, *printed;
    ActionId action;
} KEYS[] = {
    {"us", CTRL "24", "Ctrl+Q", ACTION_QUIT},
    {"us", SUPER "24", "Super+Q", ACTION_COUNT},
    {"us", ALT "39", "Alt+S", ACTION_COUNT},
    {"us", RIGHT_ALT "39", "Alt+S", ACTION_COUNT},
    {"us", SHIFT "11", "2, with Shift held for a stroke", ACTION_FIXED},
    {"us", SHIFT "61", "?", ACTION_HELP},
    {"us", "83", "the keypad's Left", ACTION_PAN_LEFT},
    {"us", "79", "the keypad's Home", ACTION_FIT},
    {"us", "84", "the keypad's middle", ACTION_COUNT},
    {"us", NUM_LOCK "83 " NUM_LOCK, "the keypad's 4", ACTION_ROPE},
    {"us", "106", "the keypad's /", ACTION_HELP},

    {"de", RIGHT_ALT "17", "[", ACTION_EARLIER},
    {"de", RIGHT_ALT "18", "]", ACTION_LATER},
    {"de", RIGHT_ALT "16", "{", ACTION_COUNT},
    {"de", SHIFT "16", "/", ACTION_HELP},
    {"de", SHIFT "19", "=", ACTION_ZOOM_IN},
    {"de", "16", "7", ACTION_GRAB},
    {"de", "61", "-", ACTION_ZOOM_OUT},
    {"de", "35", "+", ACTION_ZOOM_IN},
    {"de", "34", "ü", ACTION_COUNT},
    {"de", "20", "ß", ACTION_COUNT},
    {"de", CTRL "29", "Ctrl+Z", ACTION_UNDO},

    {"fr", RIGHT_ALT "14", "[", ACTION_EARLIER},
    {"fr", RIGHT_ALT "20", "]", ACTION_LATER},
    {"fr", SHIFT "60", "/", ACTION_HELP},
    {"fr", "15", "-", ACTION_ZOOM_OUT},
    {"fr", SHIFT "15", "6", ACTION_LAMP},
    {"fr", "11", "é, under 2", ACTION_FIXED},
    {"fr", SHIFT "59", ".", ACTION_STEP},
    {"fr", "58", ",", ACTION_STEP_BACK},
    {"fr", "47", "M", ACTION_MUTE},
    {"fr", CTRL "38", "Ctrl+Q", ACTION_QUIT},

    {"ru", "34", "х and [", ACTION_EARLIER},
    {"ru", "35", "ъ and ]", ACTION_LATER},
    {"ru", "59", "б and ,", ACTION_STEP_BACK},
    {"ru", "60", "ю and .", ACTION_STEP},
    {"ru", "61", ".", ACTION_STEP},
    {"ru", SHIFT "61", ",", ACTION_STEP_BACK},
    {"ru", SHIFT "51", "/", ACTION_HELP},
    {"ru", "20", "-", ACTION_ZOOM_OUT},
    {"ru", "27", "к and R", ACTION_RESTART},
    {"ru", CTRL "24", "Ctrl+Q", ACTION_QUIT},
    {"ru", CTRL SHIFT "39", "Ctrl+Shift+S", ACTION_SAVE_AS},

    {"il", CTRL "24", "Ctrl+Q", ACTION_QUIT},
    {"il", "24", "/", ACTION_HELP},
    {"il", "61", ".", ACTION_STEP},
    {"il", "48", ",", ACTION_STEP_BACK},
    {"il", "59", "tav and ,", ACTION_STEP_BACK},
    {"il", "35", "[, which Hebrew mirrors", ACTION_EARLIER},
    {"il", "34", "], which Hebrew mirrors", ACTION_LATER},
    {"il", "20", "-", ACTION_ZOOM_OUT},
    {"il", "39", "dalet and S", ACTION_SLOW},
};

TEST(a_key_does_what_is_printed_on_it)
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (i == 0 || strcmp(KEYS[i].layout, KEYS[i - 1].layout) != 0) {
            action_of("F8"); /* the server forgets the layout when it first hears from xdotool */
            assert_true(real_window_set_layout(KEYS[i].layout));
            action_of("F8");
        }
        const ActionId action = action_of(KEYS[i].keycodes);
        require(action == KEYS[i].action, "%s: %s is %s", KEYS[i].layout, KEYS[i].printed,
                action == ACTION_COUNT ? "nothing" : ACTIONS[action].name);
    }
}

static bool is_key_up(const Event *event)
{
    return event->kind == EVENT_KEY_UP && event->key < KEY_F1;
}

TEST(a_key_goes_up_as_what_it_went_down_as)
{
    assert_true(real_window_set_layout("de"));
    action_of("F8");
    assert_true(real_window_do("keydown 50 keydown 16 keyup 50 keyup 16"));
    assert_int_equal(await_event(is_key_up).key, '/');
}

static bool is_button_or_blur(const Event *event)
{
    return event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE || event->kind == EVENT_BLUR;
}

/* The window is in the middle of the screen, at (320, 180). */
TEST(a_press_counts_after_a_release_that_went_elsewhere)
{
    assert_true(real_window_do("mousemove 400 300 mousedown 1"));
    assert_int_equal(await_event(is_button_or_blur).kind, EVENT_PRESS);
    assert_true(real_window_do("mousemove 20 20 search --maxdepth 0 --name .* windowfocus"));
    assert_int_equal(await_event(is_button_or_blur).kind, EVENT_BLUR);
    assert_true(real_window_do("mouseup 1 search --name Lampblack windowfocus --sync"));
    assert_true(real_window_do("mousemove 500 400 mousedown 1 mousemove 600 400 mouseup 1"));
    Event press = await_event(is_button_or_blur);
    if (press.kind == EVENT_RELEASE && press.at.x != 280) {
        press = await_event(is_button_or_blur); /* a later SDL reports the first release itself */
    }
    assert_true(press.kind == EVENT_PRESS && vec2_equal(press.at, vec2(180, 220)));
    assert_int_equal(await_event(is_button_or_blur).kind, EVENT_RELEASE);
}

/* Xvfb blanks 60 times a second. Exactly 60 is what SDL states, and no measurement. */
TEST(the_rate_of_the_screen_is_measured)
{
    for (const Patience patience = patience_begin();
         fabs(display_hertz(display) - 60) > 3 || display_hertz(display) == 60;) {
        require(display_await_refresh(display) || patience_wait(&patience),
                "no vertical blank came");
        require(clock_seconds() < patience.deadline, "it measures %g Hz", display_hertz(display));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_does_what_is_printed_on_it),
        cmocka_unit_test(a_key_goes_up_as_what_it_went_down_as),
        cmocka_unit_test(a_press_counts_after_a_release_that_went_elsewhere),
        cmocka_unit_test(the_rate_of_the_screen_is_measured),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
