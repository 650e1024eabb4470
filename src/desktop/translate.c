#include "desktop/translate.h"

#include "base/utf8.h"
#include "desktop/x11.h"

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
    if (from->button <= SDL_BUTTON_RIGHT) {
        const unsigned bit = SDL_BUTTON(from->button);
        translator->buttons =
            (translator->buttons & ~bit) | (from->type == SDL_MOUSEBUTTONDOWN ? bit : 0);
    }
    if (translator->buttons == 0) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    }
    event->kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_PRESS : EVENT_RELEASE;
    event->button = from->button == SDL_BUTTON_LEFT    ? BUTTON_LEFT
                    : from->button == SDL_BUTTON_RIGHT ? BUTTON_RIGHT
                                                       : BUTTON_MIDDLE;
    return from->button <= SDL_BUTTON_RIGHT &&
           place_mouse(translator, from->which, from->x, from->y, event);
}

/* A button that is let go while another window has the focus stays down for SDL under X11, which
 * then drops its next press. So until it is known to be up, X's own events are read too. */
static bool translate_dropped_press(Translator *translator, const SDL_SysWMmsg *message,
                                    Event *event)
{
    SDL_MouseButtonEvent press;
    return x11_button_press(message, &press) && press.button <= SDL_BUTTON_RIGHT &&
           (translator->buttons & SDL_BUTTON(press.button)) != 0 &&
           translate_button(translator, &press, event);
}

static bool translate_window(const Translator *translator, Uint8 change, Event *event)
{
    if (change == SDL_WINDOWEVENT_FOCUS_LOST && translator->buttons != 0) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
    event->kind = change == SDL_WINDOWEVENT_LEAVE ? EVENT_LEAVE : EVENT_BLUR;
    return change == SDL_WINDOWEVENT_LEAVE || change == SDL_WINDOWEVENT_FOCUS_LOST;
}

static bool translate_text(Translator *translator, EventKind kind, const char *text, Event *event)
{
    if (kind == EVENT_COMPOSE && *text != '\0' && !translator->typing) {
        translator->input_method_takes_keys = true;
    }
    event->kind = kind;
    memcpy(event->text, text, utf8_whole_length(text, sizeof event->text - 1));
    return translator->typing;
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
        translator->touched = false;
        return keyboard_translate(&translator->keyboard, &from->key, event);
    case SDL_TEXTINPUT:
        return translate_text(translator, EVENT_TEXT, from->text.text, event);
    case SDL_TEXTEDITING:
        return translate_text(translator, EVENT_COMPOSE, from->edit.text, event);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: {
        const bool meant = translate_text(translator, EVENT_COMPOSE, from->editExt.text, event);
        SDL_free(from->editExt.text);
        return meant;
    }
#endif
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
        translator->touched = true;
        return translate_finger(translator, &from->tfinger, event);
    case SDL_WINDOWEVENT:
        return translate_window(translator, from->window.event, event);
    case SDL_SYSWMEVENT:
        return translate_dropped_press(translator, from->syswm.msg, event);
    default:
        return false;
    }
}

bool translate_event(Translator *translator, const SDL_Event *from, Event *event)
{
    *event = (Event){.at = translator->pointer};
    const bool meant = translate_kind(translator, from, event);
    event->modifiers = translator->keyboard.modifiers;
    return meant;
}

bool translate_wants_text(const Translator *translator)
{
    const bool harmful = translator->input_method_takes_keys || translator->touched ||
                         SDL_HasScreenKeyboardSupport();
    return translator->typing || (keyboard_needs_text() && !harmful);
}
