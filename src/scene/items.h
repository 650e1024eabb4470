/* The things that a scene is made of. They are plain values; the text and points that they refer
 * to are never changed, and belong to an arena that outlives them.
 *
 * Each stroke has its own coordinates: those of the scene at the moment it was added. Its live
 * pose takes them to where it stands now. What is attached to a stroke is held in that stroke's
 * coordinates, so in a file or a new scene all positions are simply where things stand.
 *
 * `name` is the file's "id", or NULL. `drawn` marks what the player added to a puzzle or level;
 * the rest are its own pieces. Angles are degrees. */
#pragma once

#include "base/box.h"
#include "base/color.h"
#include "base/id.h"
#include "base/pose.h"
#include "scene/joint_kinds.h"

/* As a stroke's colour: the theme's ink, or white for glass. As a sensor's: any light. */
#define NO_COLOR ((Color)0)

typedef enum { MATERIAL_INK, MATERIAL_MIRROR, MATERIAL_GLASS } Material;

/* A token that touches a goal removes it. When the last goal goes, the scene is won. */
typedef enum { ROLE_NONE, ROLE_TOKEN, ROLE_GOAL } Role;

typedef struct {
    Vec2 velocity;
    double spin;
    bool asleep;
} HomeMotion;

typedef struct {
    Id id;
    const char *name;
    const Vec2 *points; /* the centre line; may repeat points */
    size_t point_count;
    double width; /* 0 on a fixed stroke gives bare edges */
    Material material;
    Color color;
    double friction, bounce;
    double mass;       /* in kg; 0 takes it from the area */
    double density;    /* where water is 1; 0 leaves it to the scene's version */
    uint32_t group;    /* strokes that share one other than 0 pass through each other */
    double index;      /* of refraction, of glass, for green light; at 1 it only tints */
    double dispersion; /* the index for violet less that for red */
    Vec2 velocity;     /* of its centre of mass, when it was added */
    double spin;
    Pose home; /* where a restart puts it, and where a stray token returns */
    /* How it sets off from there, if not as `velocity`, `spin` and `asleep` say. */
    bool has_home_motion;
    HomeMotion home_motion;
    Role role;
    bool fixed, filled, ground, asleep;
    bool decor; /* only a picture: no body and no shadow */
    bool trail; /* its centre of mass leaves a fading line */
    bool drawn;
} Stroke;

/* The axis of the player's controls that a motor's speed is multiplied by. */
typedef enum { DRIVE_NONE, DRIVE_X, DRIVE_Y } DriveAxis;

typedef struct {
    Id id;
    const char *name;
    JointKind kind;
    Id a, b;                 /* `b` may be NO_ID: the background */
    Vec2 anchor_a, anchor_b; /* a pin's or a weld's are the same place */
    double twist;            /* a's angle less b's when the joint was made */
    bool motorized;
    double motor;     /* pin: degrees a second of `a` against `b`; 0 brakes */
    DriveAxis drive;  /* pin */
    double friction;  /* pin: the torque that it holds, in kg px^2/s^2 */
    double length;    /* rope; or spring, at rest */
    double stiffness; /* spring: kg/s^2 */
    double damping;   /* spring: kg/s */
    const Vec2 *path; /* rope: how it lay when added, from a to b, in the scene; or none */
    size_t path_count;
    bool winds; /* rope: it wraps around `a`, as on a drum */
    bool bare;  /* weld: no mark is drawn */
    bool drawn;
} Joint;

typedef struct {
    Id id;
    const char *name;
    Id on; /* the stroke that carries it, or NO_ID */
    Vec2 at;
    Color color;
    double intensity, reach, radius, direction, spread;
    double beam; /* above 0, the light is parallel and this wide */
    bool bare;   /* a glow with no bulb drawn */
    bool drawn;
} Lamp;

typedef struct {
    Id id;
    const char *name;
    Id on;
    Vec2 at;
    bool wants_dark;
    double threshold;
    double radius; /* of the disc over which it reads the mean light */
    Color color;
    double reading; /* written on saving; the world works it out afresh */
} Sensor;

/* Where the player of a puzzle may not draw. */
typedef struct {
    Id id;
    Vec2 at, size;
} Zone;

/* A stream that pushes each loose stroke whose bounding box overlaps it. */
typedef struct {
    Id id;
    Vec2 at, size;
    Vec2 force; /* kg px/s^2 */
} Jet;

/* Words in the scene, with no body and no shadow. */
typedef struct {
    Id id;
    const char *name;
    Id on;
    Vec2 at; /* the middle of the text */
    const char *text;
    double size; /* px to the em */
    Color color;
} Label;

/* Where water comes from. */
typedef struct {
    Id id;
    const char *name;
    Id on;
    Vec2 at; /* its mouth */
    double direction;
    double rate; /* px^2/s */
    bool drawn;
} Tap;

typedef ARRAY(Stroke) StrokeArray;
typedef ARRAY(Joint) JointArray;
typedef ARRAY(Lamp) LampArray;
typedef ARRAY(Sensor) SensorArray;
typedef ARRAY(Zone) ZoneArray;
typedef ARRAY(Jet) JetArray;
typedef ARRAY(Label) LabelArray;
typedef ARRAY(Tap) TapArray;

/* Each array is in order of id, so ARRAY_FIND_ID looks things up. */
typedef struct {
    StrokeArray strokes;
    JointArray joints;
    LampArray lamps;
    SensorArray sensors;
    ZoneArray zones;
    JetArray jets;
    LabelArray labels;
    TapArray taps;
} Items;

static inline Box zone_box(const Zone *zone)
{
    return (Box){zone->at, vec2_add(zone->at, zone->size)};
}

static inline Box jet_box(const Jet *jet)
{
    return (Box){jet->at, vec2_add(jet->at, jet->size)};
}

/* Whether a joint can set its strokes going by itself. */
static inline bool joint_pulls(const Joint *joint)
{
    return JOINT_KINDS[joint->kind].pulls || joint->motorized;
}

/* A group that none of them is in, nor any after it. */
uint32_t strokes_next_group(const StrokeArray *strokes);

/* Swaps its ends. A rope's path is copied into `arena`, and it no longer winds. */
void joint_reverse(Arena *arena, Joint *joint);

/* Whether one can run into the other. */
static inline bool strokes_collide(const Stroke *first, const Stroke *second)
{
    return !first->decor && !second->decor && !(first->fixed && second->fixed) &&
           (first->group == 0 || first->group != second->group);
}

/* Whether the two have the very same points, and the same ink around them. */
bool strokes_share_shape(const Stroke *first, const Stroke *second);

/* Whether they also block the same things. */
bool strokes_collide_alike(const Stroke *first, const Stroke *second);

/* Whether they also weigh, grip and bounce the same. */
bool strokes_act_alike(const Stroke *first, const Stroke *second);

/* Whether the two do the same to the same strokes. */
bool joints_act_alike(const Joint *first, const Joint *second);
