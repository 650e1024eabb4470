/* One instant of a world, to be read and not changed. All positions, anchors and directions in
 * it are where things stand now, except a stroke's points and shape, which its transform places. */
#pragma once

#include "optics/light_scene.h"
#include "physics/physics.h"
#include "water/surface.h"

typedef struct {
    Id id;
    const Stroke *stroke;
    const InkShape *shape;
    Motion motion;
    Transform transform;
} FrameStroke;

typedef struct {
    Id id;
    Sensor sensor; /* with its reading */
    bool content;
} FrameSensor;

/* Where its centre of mass stands. */
static inline Vec2 frame_stroke_center(const FrameStroke *stroke)
{
    return transform_apply(stroke->transform, stroke->shape->centroid);
}

/* In kg. */
static inline double frame_stroke_mass(const FrameStroke *stroke, const Settings *settings)
{
    return live_stroke_mass(&(LiveStroke){.stroke = stroke->stroke, .shape = stroke->shape},
                            settings);
}

/* A trail fades away over this time. */
enum { TRAIL_TICKS = 6 * TICKS_PER_SECOND };

typedef struct {
    Vec2 at;
    double age; /* from 0, now, to 1, when it has faded away */
} TrailPoint;

/* Where a stroke's centre of mass has lately been, from now backwards. */
typedef struct {
    Id id;
    ARRAY(TrailPoint) points;
} Trail;

typedef ARRAY(Trail) TrailArray;
typedef ARRAY(FrameStroke) FrameStrokeArray;
typedef ARRAY(FrameSensor) FrameSensorArray;
typedef ARRAY(Light) LightArray;

typedef struct {
    /* Differs whenever anything below does, so an equal number means the same picture. */
    uint64_t version;
    const Settings *settings;

    /* In order of id. A rope's path is how it lies now. */
    FrameStrokeArray strokes;
    FrameSensorArray sensors;
    TrailArray trails;
    Items items;               /* all that is in play, but for the strokes */
    const Lamp *lantern;       /* or NULL */
    const WaterSurface *water; /* or NULL */
    bool taps_paused;          /* there are taps, and no room for more drops */

    LightScene light_scene;
    LightArray lights; /* one for each lamp, then the lantern's */
    Sun sun;
    double hour, day_length;
    /* 0 for night's pale ink and 1 for day's dark ink. It is only ever between them for a short
     * fade, so that ink never rests at the sky's brightness. */
    double day_ink;
    FogMemory seen; /* its grid is stretched over the scene's rectangle */

    Vec2 drive;      /* the player's controls, as they were last set */
    double seconds;  /* since the start or the last restart */
    double progress; /* of a puzzle's hold, 0 to 1 */
    double ink_left; /* INFINITY where there is no limit */
    unsigned met;    /* the puzzle's challenges that its win has met */
    bool won;
} Frame;
