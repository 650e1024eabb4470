/* The browser's events, as the interface's. */
#include "web/internal.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/shortcuts.h"

static void send(Event event)
{
    toy_on_event(web_toy(), &event);
}

void web_pointer(const char *type, double x, double y, int button, int finger, unsigned modifiers)
{
    static const Button BUTTONS[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT};
    const EventKind kind = strcmp(type, "down") == 0    ? EVENT_PRESS
                           : strcmp(type, "up") == 0    ? EVENT_RELEASE
                           : strcmp(type, "leave") == 0 ? EVENT_LEAVE
                                                        : EVENT_MOVE;
    if (button < (int)COUNT_OF(BUTTONS)) {
        send((Event){kind, modifiers, {x, y}, BUTTONS[button < 0 ? 0 : button], .finger = finger});
    }
}

void web_wheel(double x, double y, double notches, unsigned modifiers)
{
    send((Event){EVENT_WHEEL, modifiers, {x, y}, .wheel = notches});
}

void web_blur(void)
{
    send((Event){.kind = EVENT_BLUR});
}

void web_paste(const char *text)
{
    toy_paste(web_toy(), text);
}

void web_set_field_text(const char *text)
{
    send((Event){EVENT_KEY, MODIFIER_CTRL, .key = 'a'});
    send((Event){EVENT_KEY, .key = KEY_BACKSPACE});
    while (*text != '\0') {
        Event event = {.kind = EVENT_TEXT};
        const size_t length = utf8_next(text, 0);
        memcpy(event.text, text, length);
        send(event);
        text += length;
    }
}

static int named_key(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } NAMED[] = {{"Backspace", KEY_BACKSPACE},
                 {"Tab", KEY_TAB},
                 {"Enter", KEY_ENTER},
                 {"Escape", KEY_ESCAPE},
                 {"Delete", KEY_DELETE},
                 {"Home", KEY_HOME},
                 {"End", KEY_END},
                 {"ArrowLeft", KEY_LEFT},
                 {"ArrowUp", KEY_UP},
                 {"ArrowDown", KEY_DOWN},
                 {"ArrowRight", KEY_RIGHT}};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcmp(name, NAMED[i].name) == 0) {
            return NAMED[i].key;
        }
    }
    const long number = name[0] == 'F' ? strtol(name + 1, NULL, 10) : 0;
    return number >= 1 && number <= 12 ? KEY_F1 + (int)number - 1 : 0;
}

/* A code is such as "KeyQ" or "Digit1". */
static int american_key(const char *code)
{
    if (strncmp(code, "Key", 3) == 0) {
        return code[3] - 'A' + 'a';
    }
    return strncmp(code, "Digit", 5) == 0 ? code[5] : 0;
}

int web_key_number(const char *key, const char *code, unsigned modifiers)
{
    const char *rest = key;
    const uint32_t typed = *key != '\0' ? utf8_take(&rest) : 0;
    return *rest != '\0' ? named_key(key)
                         : shortcut_key((Keystroke){typed, typed, american_key(code)}, modifiers);
}

bool web_is_shortcut(int key, unsigned modifiers)
{
    const ActionId id = shortcut_action(key, modifiers);
    return id != ACTION_COUNT && id != ACTION_QUIT;
}

void web_key(int key, bool down, bool repeat, unsigned modifiers)
{
    const EventKind kind = key == 0 ? EVENT_MODIFIERS : down ? EVENT_KEY : EVENT_KEY_UP;
    send((Event){kind, modifiers, .key = key, .repeat = repeat});
}
