#include "desktop/translate.h"

#include <SDL.h>

/* The Command key stands in for Ctrl. */
static unsigned modifiers_of(Uint16 held)
{
    return ((held & KMOD_SHIFT) != 0 ? MODIFIER_SHIFT : 0U) |
           ((held & (KMOD_CTRL | KMOD_GUI)) != 0 ? MODIFIER_CTRL : 0U) |
           ((held & KMOD_ALT) != 0 ? MODIFIER_ALT : 0U);
}

/* 0 for a key that the interface has no name for. */
static int key_of(SDL_Keysym key)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } NAMED[] = {{SDLK_LEFT, KEY_LEFT}, {SDLK_RIGHT, KEY_RIGHT}, {SDLK_UP, KEY_UP},
                 {SDLK_DOWN, KEY_DOWN}, {SDLK_HOME, KEY_HOME},   {SDLK_KP_ENTER, KEY_ENTER},
                 {SDLK_KP_PLUS, '+'},   {SDLK_KP_MINUS, '-'},    {SDLK_KP_0, '0'}};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (key.sym == NAMED[i].code) {
            return NAMED[i].key;
        }
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        return KEY_F1 + (key.sym - SDLK_F1);
    }
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_9) {
        return '1' + (key.sym - SDLK_KP_1);
    }
    if (key.sym <= KEY_DELETE) {
        return key.sym;
    }
    /* A keyboard with no Latin letters has its shortcuts where an English one would. */
    const bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter ? 'a' + (int)(key.scancode - SDL_SCANCODE_A) : 0;
}

static bool translate_key(Translator *translator, const SDL_KeyboardEvent *from, Event *event)
{
    const unsigned before = translator->modifiers;
    translator->modifiers = modifiers_of(from->keysym.mod);
    event->key = key_of(from->keysym);
    event->kind = event->key == 0             ? EVENT_MODIFIERS
                  : from->type == SDL_KEYDOWN ? EVENT_KEY
                                              : EVENT_KEY_UP;
    event->repeat = from->repeat != 0;
    return event->key != 0 || translator->modifiers != before;
}

/* Also false for the mouse events that SDL makes up from a touch. */
static bool place_mouse(Translator *translator, Uint32 mouse, int x, int y, Event *event)
{
    if (mouse == SDL_TOUCH_MOUSEID) {
        return false;
    }
    event->at = translator->pointer = vec2_scale(vec2(x, y), translator->density);
    return true;
}

static bool translate_button(Translator *translator, const SDL_MouseButtonEvent *from, Event *event)
{
    event->kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_PRESS : EVENT_RELEASE;
    event->button = from->button == SDL_BUTTON_LEFT    ? BUTTON_LEFT
                    : from->button == SDL_BUTTON_RIGHT ? BUTTON_RIGHT
                                                       : BUTTON_MIDDLE;
    return from->button <= SDL_BUTTON_RIGHT &&
           place_mouse(translator, from->which, from->x, from->y, event);
}

/* A touchpad reports fingers too, but it already moves the mouse. */
static bool translate_finger(const Translator *translator, const SDL_TouchFingerEvent *from,
                             Event *event)
{
    event->kind = from->type == SDL_FINGERDOWN ? EVENT_PRESS
                  : from->type == SDL_FINGERUP ? EVENT_RELEASE
                                               : EVENT_MOVE;
    event->at = vec2(from->x * translator->size.x, from->y * translator->size.y);
    event->finger = (from->fingerId & INT32_MAX) + 1; /* 0 is the mouse */
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(from->touchId);
    return from->touchId != SDL_MOUSE_TOUCHID && device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool translate_kind(Translator *translator, const SDL_Event *from, Event *event)
{
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(translator, &from->key, event);
    case SDL_TEXTINPUT:
        event->kind = EVENT_TEXT;
        SDL_strlcpy(event->text, from->text.text, sizeof event->text);
        return true;
    case SDL_MOUSEMOTION:
        event->kind = EVENT_MOVE;
        return place_mouse(translator, from->motion.which, from->motion.x, from->motion.y, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_button(translator, &from->button, event);
    case SDL_MOUSEWHEEL:
        event->kind = EVENT_WHEEL;
        event->wheel = from->wheel.preciseY;
        return event->wheel != 0;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(translator, &from->tfinger, event);
    case SDL_WINDOWEVENT:
        event->kind = from->window.event == SDL_WINDOWEVENT_LEAVE ? EVENT_LEAVE : EVENT_BLUR;
        return event->kind == EVENT_LEAVE || from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}

bool translate_event(Translator *translator, const SDL_Event *from, Event *event)
{
    *event = (Event){.at = translator->pointer};
    const bool meant = translate_kind(translator, from, event);
    event->modifiers = translator->modifiers;
    return meant;
}
