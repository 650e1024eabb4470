#include "desktop/keyboard.h"

#include "base/utf8.h"
#include "ui/shortcuts.h"

/* A Mac's Command key stands in for Ctrl. Elsewhere that key is Super, the desktop's as Alt is. */
#ifdef __APPLE__
enum { LIKE_CTRL = KMOD_CTRL | KMOD_GUI, LIKE_ALT = KMOD_ALT };
#else
enum { LIKE_CTRL = KMOD_CTRL, LIKE_ALT = KMOD_ALT | KMOD_GUI };
#endif

static unsigned modifiers_of(unsigned held)
{
    return ((held & KMOD_SHIFT) != 0 ? MODIFIER_SHIFT : 0U) |
           ((held & LIKE_CTRL) != 0 ? MODIFIER_CTRL : 0U) |
           ((held & LIKE_ALT) != 0 ? MODIFIER_ALT : 0U);
}

/* The character that the key just read has typed, or 0. */
static uint32_t typed_character(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return 0;
    }
    const char *text = next.text.text;
    return utf8_take(&text);
}

/* What an American keyboard has in this place, or 0. */
static int american_key(SDL_Scancode place)
{
    static const char FROM_A[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\33\b\t -=[]\\\\;'`,./";
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH ? FROM_A[place - SDL_SCANCODE_A]
                                                                  : 0;
}

/* Of a key that is not among the letters. 0 if the interface has no name for it. */
static int named_key(SDL_Keycode code, bool num_lock)
{
    static const struct {
        SDL_Keycode code;
        int key, with_num_lock;
    } NAMED[] = {{SDLK_LEFT, KEY_LEFT, 0},
                 {SDLK_RIGHT, KEY_RIGHT, 0},
                 {SDLK_UP, KEY_UP, 0},
                 {SDLK_DOWN, KEY_DOWN, 0},
                 {SDLK_HOME, KEY_HOME, 0},
                 {SDLK_END, KEY_END, 0},
                 {SDLK_KP_ENTER, KEY_ENTER, 0},
                 {SDLK_KP_PLUS, '+', 0},
                 {SDLK_KP_MINUS, '-', 0},
                 {SDLK_KP_DIVIDE, '/', 0},
                 {SDLK_KP_PERIOD, KEY_DELETE, '.'},
                 {SDLK_KP_0, 0, '0'},
                 {SDLK_KP_1, KEY_END, '1'},
                 {SDLK_KP_2, KEY_DOWN, '2'},
                 {SDLK_KP_3, 0, '3'},
                 {SDLK_KP_4, KEY_LEFT, '4'},
                 {SDLK_KP_5, 0, '5'},
                 {SDLK_KP_6, KEY_RIGHT, '6'},
                 {SDLK_KP_7, KEY_HOME, '7'},
                 {SDLK_KP_8, KEY_UP, '8'},
                 {SDLK_KP_9, 0, '9'}};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (code == NAMED[i].code) {
            return num_lock && NAMED[i].with_num_lock != 0 ? NAMED[i].with_num_lock : NAMED[i].key;
        }
    }
    return code >= SDLK_F1 && code <= SDLK_F12 ? KEY_F1 + (code - SDLK_F1) : 0;
}

static int key_pressed(Keyboard *keyboard, SDL_Keysym key)
{
    const uint32_t typed = typed_character();
    if ((key.sym & SDLK_SCANCODE_MASK) != 0) {
        const int named = named_key(key.sym, (key.mod & KMOD_NUM) != 0 || typed != 0);
        return named == '.' && typed == ',' ? ',' : named;
    }
    Keystroke stroke = {typed != 0 ? typed : (uint32_t)key.sym, (uint32_t)key.sym,
                        american_key(key.scancode)};

    /* SDL may report AltGr as the right Alt key, but only AltGr changes what is typed. */
    if ((key.mod & (KMOD_RALT | KMOD_MODE)) != 0 && stroke.typed != stroke.plain) {
        keyboard->modifiers = modifiers_of(key.mod & ~(unsigned)KMOD_RALT);
        stroke = (Keystroke){.typed = typed};
    }
    /* Hebrew has / and ' on the keys that also bear Q and W. */
    const bool latin = character_is_latin((uint32_t)SDL_GetKeyFromScancode(SDL_SCANCODE_S));
    if (!latin && (keyboard->modifiers & MODIFIER_CTRL) != 0 && stroke.american >= 'a') {
        return stroke.american;
    }
    return shortcut_key(stroke, keyboard->modifiers);
}

bool keyboard_translate(Keyboard *keyboard, const SDL_KeyboardEvent *from, Event *event)
{
    const unsigned before = keyboard->modifiers;
    int16_t *key = &keyboard->pressed_as[from->keysym.scancode];
    keyboard->modifiers = modifiers_of(from->keysym.mod);
    if (from->type == SDL_KEYDOWN) {
        *key = (int16_t)key_pressed(keyboard, from->keysym);
    }
    event->key = *key;
    event->kind = *key == 0                   ? EVENT_MODIFIERS
                  : from->type == SDL_KEYDOWN ? EVENT_KEY
                                              : EVENT_KEY_UP;
    event->repeat = from->repeat != 0;
    return *key != 0 || keyboard->modifiers != before;
}

bool keyboard_needs_text(void)
{
    /* Under X11, SDL 2.26 misses a switch between two layouts until the window is next focused. So
     * there its word is taken only if an input method is in use, which text input would wake. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && SDL_getenv("XMODIFIERS") == NULL) {
        return true;
    }
    for (const char *sign = "[]/-=.,"; *sign != '\0'; sign++) {
        if (SDL_GetScancodeFromKey(*sign) == SDL_SCANCODE_UNKNOWN) {
            return true;
        }
    }
    return false;
}
