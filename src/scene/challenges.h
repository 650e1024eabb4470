/* A puzzle's optional challenges: ways of winning that are harder, and that the game can judge. */
#pragma once

#include "scene/items.h"

typedef enum {
    CHALLENGE_ONE_STROKE,
    CHALLENGE_NO_PINS,
    CHALLENGE_NO_ROPES, /* nor springs */
    CHALLENGE_QUICK     /* won within the puzzle's `quick` seconds */
} Challenge;

enum { CHALLENGE_COUNT = CHALLENGE_QUICK + 1 };

/* As files have them. It ends with NULL. */
extern const char *const CHALLENGE_WORDS[CHALLENGE_COUNT + 1];

/* A set of challenges has a bit for each. */
static inline unsigned challenge_bit(unsigned challenge)
{
    return 1U << challenge;
}

/* Whether a stroke is only the dot that weighs the free end of one of these ropes or springs. */
bool stroke_is_rope_end(const Stroke *stroke, const JointArray *joints);

/* The set that is missed by having the `drawn` among these items in play together. */
unsigned challenges_missed_by(const Items *items);
