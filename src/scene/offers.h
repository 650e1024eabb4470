/* What a puzzle lets its player use. Undo, and erasing what one drew, are always allowed. */
#pragma once

typedef enum {
    OFFER_PEN = 1 << 0,
    OFFER_FIXED = 1 << 1,
    OFFER_FILL = 1 << 2,
    OFFER_ROPE = 1 << 3,
    OFFER_PIN = 1 << 4,
    OFFER_MOTOR = 1 << 5,
    OFFER_LAMP = 1 << 6, /* placing new lamps */
    OFFER_GRAB = 1 << 7,
    OFFER_MIRROR = 1 << 8,
    OFFER_GLASS = 1 << 9,
    OFFER_SURFACES = 1 << 10, /* bouncy and slippery ink */
    OFFER_LANTERN = 1 << 11,
    OFFER_DRAG_LAMPS = 1 << 12, /* the puzzle's own */
    OFFER_HOUR = 1 << 13,
    OFFER_SPRING = 1 << 14,
    OFFER_LENS = 1 << 15, /* glass that bends light */
    OFFER_WATER = 1 << 16,
    OFFER_ALL = (1 << 17) - 1
} Offer;
