/* A scene's bodies, stepped. The scene is the truth and this is a cache of it: the caller says
 * what exists, and reads back how it moves. The same calls give the same bits. */
#pragma once

#include "ink/shape.h"
#include "scene/input.h"
#include "water/water.h"

typedef struct Physics Physics;

/* Ink this near to other ink is taken to lean on it, px. */
#define LEANING 0.5

typedef struct {
    Pose pose;
    Vec2 velocity; /* of the stroke's own centre of mass */
    double spin;   /* degrees a second */
    bool asleep;
} Motion;

/* A stroke in play. */
typedef struct {
    Id id;
    const Stroke *stroke;
    const InkShape *shape;
    Motion motion;
} LiveStroke;

typedef ARRAY(LiveStroke) LiveStrokeArray;

/* What it weighs in a scene with these settings, in kg. */
double live_stroke_mass(const LiveStroke *live, const Settings *settings);

/* From version 2, a stroke that is a circle meets what is outside it as a true one. This is how far
 * that may stand out from its ink, px, and so adds to LEANING. */
static inline double live_stroke_bulge(const LiveStroke *live, const Settings *settings)
{
    return settings->version > 1 ? live->shape->circle.error : 0;
}

/* Two strokes that are in contact. One may be NO_ID: the scene's walls. */
typedef struct {
    Id a, b;
    Vec2 at, normal;
} Contact;

/* A contact that began during the last tick. */
typedef struct {
    Id a, b;
    Vec2 at;
    double speed; /* at which they met, px/s */
    double size;  /* the square root of the smaller one's area, px */
} Impact;

/* A motor that cannot turn. */
typedef struct {
    Vec2 motor;
    Vec2 blocked; /* where its machine presses hardest on something; the motor, if nowhere */
} Stall;

typedef ARRAY(Stall) StallArray;
typedef ARRAY(Contact) ContactArray;
typedef ARRAY(Impact) ImpactArray;

Physics *physics_create(void);
void physics_destroy(Physics *physics);

/* Makes the bodies match `strokes` and `joints`, which are those of the scene that are in play, in
 * order of id. They need only last for the call. A stroke that is new, or whose motion is not the
 * one that physics_step last wrote, starts from that motion; the others go on undisturbed. Decor is
 * skipped. A shape must last until the first call that leaves its stroke out has returned. Welds
 * hold their strokes as they stand, and a new rope starts along its path.
 *
 * What a change should wake is the caller's to say, by clearing `asleep`: see world/waking.h. */
void physics_sync(Physics *physics, const Scene *scene, const LiveStrokeArray *strokes,
                  const JointArray *joints);

/* Whether a body would weigh the same and be pushed the same way in both, wherever it stood. */
bool physics_forces_alike(const Scene *a, const Scene *b);

/* Advances one tick, and writes the new motions into `strokes`, which are those last synced.
 * Returns whether anything, ropes included, moved, woke or fell asleep. */
bool physics_step(Physics *physics, LiveStrokeArray *strokes);

/* The same, with water that the ink pushes and is pushed by. It wakes and sleeps as it needs to. */
bool physics_step_with_water(Physics *physics, LiveStrokeArray *strokes, Water *water);

/* The ink that a scene's `walls` are made of, for the caller to destroy. */
InkShape *physics_walls_shape(Vec2 size);

/* Appends the line along which a rope now lies, from its `a` end to its `b` end. */
void physics_rope_path(const Physics *physics, Id rope, Arena *arena, Vec2Array *path);

/* The mouse joint: a soft pull from a point of a loose stroke to the pointer, too weak to pull ink
 * through walls. It lets go by itself if the stroke leaves. */
void physics_grab(Physics *physics, Id stroke, Vec2 at);
void physics_pull(Physics *physics, Vec2 to);
void physics_release(Physics *physics);

/* Sets the player's controls, each from -1 to 1, for the motors that have a `drive`. They hold
 * until the next call. Call it after a sync, and again for a new Physics. */
void physics_drive(Physics *physics, Vec2 axes);

/* Every pair that first touched in the last tick, however gently. Valid until the next step. */
const ImpactArray *physics_impacts(const Physics *physics);

/* The motors that have pushed in vain for the last half second or so, in `arena`. */
StallArray physics_stalls(const Physics *physics, Arena *arena);

/* Every point of contact, sleepers' included, in `arena`. */
ContactArray physics_contacts(const Physics *physics, Arena *arena);
