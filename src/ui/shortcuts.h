/* Finds a key among the shortcuts, which the table of actions holds by name. */
#pragma once

#include "ui/actions.h"

/* The action of a key, or ACTION_COUNT. A modifier that is being held for a stroke does not get in
 * the way: Shift never does, and Ctrl only on letters. */
ActionId shortcut_action(int key, unsigned modifiers);

/* A press of one of the keys that type. */
typedef struct {
    uint32_t typed; /* its character, with Shift or AltGr if they are held */
    uint32_t plain; /* and without them; or 0 */
    int american;   /* what an American keyboard has in that place; or 0 */
} Keystroke;

/* Greek is the first of the other scripts in Unicode. */
static inline bool character_is_latin(uint32_t character)
{
    return character < 0x370;
}

/* The `key` for an Event, or 0. Of all that is printed on the key it is the first with an action:
 * what was typed, the plain character, and then the digit of the top row or the American character
 * that keyboards for other scripts bear too. */
int shortcut_key(Keystroke stroke, unsigned modifiers);
