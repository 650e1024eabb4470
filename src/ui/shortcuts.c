#include "ui/shortcuts.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 32 };

static const char *const CURSOR_KEYS[KEY_F1 - KEY_LEFT] = {"Left", "Right", "Up",
                                                           "Down", "Home",  "End"};

static bool is_letter(int key)
{
    return key >= 'a' && key <= 'z';
}

static void name_key(char name[NAME_SIZE], int key, unsigned modifiers)
{
    char cap[NAME_SIZE / 2] = {0};
    if (key >= KEY_F1) {
        snprintf(cap, sizeof cap, "F%d", key - KEY_F1 + 1);
    } else if (key >= KEY_LEFT) {
        snprintf(cap, sizeof cap, "%s", CURSOR_KEYS[key - KEY_LEFT]);
    } else if (key == ' ' || key == KEY_ESCAPE) {
        snprintf(cap, sizeof cap, "%s", key == ' ' ? "Space" : "Esc");
    } else if (key == KEY_DELETE || key == KEY_BACKSPACE) {
        snprintf(cap, sizeof cap, "%s", key == KEY_DELETE ? "Delete" : "Backspace");
    } else {
        cap[0] = (char)(is_letter(key) ? key - 'a' + 'A' : key);
    }
    snprintf(name, NAME_SIZE, "%s%s%s", (modifiers & MODIFIER_CTRL) != 0 ? "Ctrl+" : "",
             (modifiers & MODIFIER_SHIFT) != 0 ? "Shift+" : "", cap);
}

static ActionId find(int key, unsigned modifiers)
{
    char name[NAME_SIZE];
    name_key(name, key, modifiers);
    for (int id = 0; id < ACTION_COUNT; id++) {
        for (size_t i = 0; i < COUNT_OF(ACTIONS[id].keys); i++) {
            if (ACTIONS[id].keys[i] != NULL && strcmp(ACTIONS[id].keys[i], name) == 0) {
                return (ActionId)id;
            }
        }
    }
    return ACTION_COUNT;
}

ActionId shortcut_action(int key, unsigned modifiers)
{
    if ((modifiers & MODIFIER_ALT) != 0) {
        return ACTION_COUNT; /* those are the desktop's */
    }
    const ActionId exact = find(key, modifiers);
    return exact != ACTION_COUNT ? exact
                                 : find(key, is_letter(key) ? modifiers & MODIFIER_CTRL : 0);
}

/* 0 for a character that is not ASCII. */
static int key_of(uint32_t character)
{
    return character > KEY_DELETE
               ? 0
               : (int)character + (character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0);
}

int shortcut_key(Keystroke stroke, unsigned modifiers)
{
    const bool also_printed =
        !character_is_latin(stroke.plain) || (stroke.american >= '0' && stroke.american <= '9');
    const int printed[] = {key_of(stroke.typed), key_of(stroke.plain),
                           also_printed ? stroke.american : 0};
    int first = 0;
    for (size_t i = 0; i < COUNT_OF(printed); i++) {
        if (printed[i] != 0 && shortcut_action(printed[i], modifiers) != ACTION_COUNT) {
            return printed[i];
        }
        first = first != 0 ? first : printed[i];
    }
    return first;
}
