/* Everything that a player can do to a world. Nothing else changes it, so a starting scene and
 * these, each with its tick, are a replay. Positions are where things stand at that moment. */
#pragma once

#include "base/affine.h"
#include "scene/edit.h"

enum { TICKS_PER_SECOND = 60 };

typedef enum {
    INPUT_EDIT, /* `edit`, `amends` */
    INPUT_UNDO,
    INPUT_REDO,
    INPUT_RESTART, /* every stroke goes back to its home, the player's too */
    INPUT_REWIND,  /* `ticks`: play resumes from that much earlier */
    INPUT_GRAB,    /* `stroke`, `at`: takes hold with a soft joint */
    INPUT_PULL,    /* `at`: where the hand now is */
    INPUT_RELEASE,
    INPUT_MOVE,      /* `stroke`, `pose`, `amends`: sets it there, with all that is joined to it */
    INPUT_TRANSFORM, /* `items`, `affine`, `amends`: moves, turns, resizes or flips just these */
    INPUT_LANTERN,   /* `lantern`: the lamp in the player's hand, or NULL to put it out */
    INPUT_SKY,       /* `hour`, `day_length` */
    INPUT_POUR,      /* `at`, `rate`, `amends`: one tick of water from the hand */
    INPUT_FILL,      /* `box`, `amends`: water, wherever that is clear */
    INPUT_SOAK,      /* `from`, `at`, `radius`, `amends`: takes the water along that line */
    INPUT_DRIVE      /* `axes`: the player's controls, which hold until the next such input */
} InputKind;

typedef struct {
    InputKind kind;
    /* Takes the place of the last edit, move or transform, so that a whole drag undoes as one step.
     * It must therefore state the whole change since the drag began. Water is the exception: it
     * adds to what the last input did. */
    bool amends;
    const Edit *edit;
    const Lamp *lantern;
    Id stroke;
    uint32_t ticks;
    Vec2 at;
    Vec2 axes; /* each from -1 to 1; Right and Up are positive */
    Pose pose;
    IdArray items;
    Affine affine;
    Vec2 from;
    Box box;
    double rate, radius;
    double hour, day_length;
} Input;

typedef struct {
    uint32_t tick; /* how many steps had been taken; a rewind does not lower it */
    Input input;
} LoggedInput;

typedef ARRAY(LoggedInput) InputLog;

/* A plain scene is a replay with no inputs. Inputs name items by the ids that scene_clone gives
 * them. */
typedef struct {
    Scene scene;
    InputLog log;   /* in order of tick */
    uint32_t ticks; /* how long the recording ran */
} Replay;

/* A copy in `arena` that shares nothing with the original. */
Input input_clone(Arena *arena, const Input *input);
