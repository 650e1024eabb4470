/* The colours that the picture and the interface share. */
#pragma once

#include "base/color.h"

#define THEME_LAMPBLACK 0xFF0B0C16U
#define THEME_NIGHT_INK 0xFF8F92B4U
#define THEME_DAY_INK 0xFF14152AU
#define THEME_DAY_GROUND 0xFF34385FU
#define THEME_PAPER 0xFFFBF3E2U
#define THEME_TOKEN 0xFFFF4D4DU
#define THEME_GOAL 0xFFFFD83DU
#define THEME_AMBER 0xFFFFC46BU
#define THEME_MUSHROOM 0xFF8FE6DAU
#define THEME_LEAF 0xFF9CCB9AU
#define THEME_WATER 0xFF5BB8F0U
#define THEME_PANEL 0xFF1A1C2EU
#define THEME_TEXT 0xFFF3ECDFU
#define THEME_ICON 0xFFC9CCDFU
#define THEME_LABEL 0xFFA9AEC8U

/* Sizes in the interface are pixels at this window height, and scale with it. */
#define THEME_HEIGHT 720.0
