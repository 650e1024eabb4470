#include <SDL2/SDL.h>

#include "desktop/translate.h"
#include "support/check.h"

static Translator dense_screen(void)
{
    return (Translator){.size = {2560, 1440}, .density = 2};
}

static SDL_Event key(Uint32 type, SDL_Keycode code, SDL_Scancode place, Uint16 held)
{
    return (SDL_Event){
        .key = {.type = type, .keysym = {.sym = code, .scancode = place, .mod = held}}};
}

TEST(the_pointer_is_placed_in_pixels_on_a_dense_screen)
{
    Translator translator = dense_screen();
    Event event;
    const SDL_Event press = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 100, .y = 50}};
    assert_true(translate_event(&translator, &press, &event));
    assert_true(event.kind == EVENT_PRESS && event.button == BUTTON_RIGHT && event.finger == 0);
    assert_true(vec2_equal(event.at, vec2(200, 100)));

    const SDL_Event wheel = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.5F}};
    assert_true(translate_event(&translator, &wheel, &event));
    assert_true(event.wheel == -0.5 && vec2_equal(event.at, vec2(200, 100)));
}

TEST(a_touch_counts_once_and_is_never_the_mouse)
{
    Translator translator = dense_screen();
    Event event;
    const SDL_Event touch = {
        .tfinger = {.type = SDL_FINGERDOWN, .touchId = 3, .fingerId = 0, .x = 0.25F, .y = 0.5F}};
    assert_true(translate_event(&translator, &touch, &event));
    assert_true(event.kind == EVENT_PRESS && event.button == BUTTON_LEFT && event.finger != 0);
    assert_true(vec2_equal(event.at, vec2(640, 720)));

    const SDL_Event echoes[] = {
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = 1}},
        {.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}},
        {.tfinger = {.type = SDL_FINGERDOWN, .touchId = SDL_MOUSE_TOUCHID}}};
    for (size_t i = 0; i < COUNT_OF(echoes); i++) {
        assert_false(translate_event(&translator, &echoes[i], &event));
    }
}

TEST(modifiers_are_those_held_when_the_event_happened)
{
    Translator translator = dense_screen();
    Event event;
    const SDL_Event down = key(SDL_KEYDOWN, SDLK_LSHIFT, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT);
    const SDL_Event up = key(SDL_KEYUP, SDLK_LSHIFT, SDL_SCANCODE_LSHIFT, KMOD_NONE);
    const SDL_Event move = {.motion = {.type = SDL_MOUSEMOTION}};
    assert_true(translate_event(&translator, &down, &event) && event.kind == EVENT_MODIFIERS);
    assert_true(translate_event(&translator, &move, &event) && event.modifiers == MODIFIER_SHIFT);
    assert_true(translate_event(&translator, &up, &event) && event.kind == EVENT_MODIFIERS);
    assert_true(translate_event(&translator, &move, &event) && event.modifiers == 0);
}

TEST(keys_have_their_names_on_any_layout)
{
    Translator translator = dense_screen();
    Event event;
    const SDL_Event cyrillic = key(SDL_KEYDOWN, 0x44B, SDL_SCANCODE_S, KMOD_LCTRL);
    assert_true(translate_event(&translator, &cyrillic, &event));
    assert_true(event.kind == EVENT_KEY && event.key == 's' && event.modifiers == MODIFIER_CTRL);
    const SDL_Event function = key(SDL_KEYDOWN, SDLK_F11, SDL_SCANCODE_F11, KMOD_NONE);
    assert_true(translate_event(&translator, &function, &event) && event.key == KEY_F1 + 10);
    const SDL_Event released = key(SDL_KEYUP, SDLK_F11, SDL_SCANCODE_F11, KMOD_NONE);
    assert_true(translate_event(&translator, &released, &event));
    assert_true(event.kind == EVENT_KEY_UP && event.key == KEY_F1 + 10);
}

TEST(an_input_method_composes_in_a_field_and_is_shut_out_of_the_shortcuts)
{
    Translator translator = dense_screen();
    Event event;
    const SDL_Event composing = {.edit = {.type = SDL_TEXTEDITING, .text = "にほ"}};
    translator.typing = true;
    assert_true(translate_event(&translator, &composing, &event) && event.kind == EVENT_COMPOSE);
    assert_string_equal(event.text, "にほ");

    translator.typing = false;
    assert_false(translate_wants_text(&translator)); /* an American layout has no need */
    assert_false(translate_event(&translator, &composing, &event));
    assert_true(translator.input_method_takes_keys);
    translator.typing = true;
    assert_true(translate_wants_text(&translator));
}

TEST(losing_focus_ends_gestures)
{
    Translator translator = dense_screen();
    Event event;
    SDL_Event change = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    assert_true(translate_event(&translator, &change, &event) && event.kind == EVENT_BLUR);
    change.window.event = SDL_WINDOWEVENT_MOVED;
    assert_false(translate_event(&translator, &change, &event));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_is_placed_in_pixels_on_a_dense_screen),
        cmocka_unit_test(a_touch_counts_once_and_is_never_the_mouse),
        cmocka_unit_test(modifiers_are_those_held_when_the_event_happened),
        cmocka_unit_test(keys_have_their_names_on_any_layout),
        cmocka_unit_test(an_input_method_composes_in_a_field_and_is_shut_out_of_the_shortcuts),
        cmocka_unit_test(losing_focus_ends_gestures),
    };
    /* SDL can be asked about touch devices only once it has some video driver. */
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const int failures = started ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    SDL_Quit();
    return failures;
}
