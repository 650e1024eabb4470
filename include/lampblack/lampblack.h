/* Lampblack: line-drawing physics with light and shadow.
 *
 * Units are pixels and seconds. The origin is top left and y points down. Angles are degrees,
 * clockwise from +x, so 90 is down.
 *
 * A function that can fail returns a status and, if `error` is not NULL, puts a message there.
 * The world is then as it was. The library has no global state and prints nothing. Any number of
 * worlds may run on different threads, but one world is for one thread at a time.
 *
 * A struct that begins with `size` may grow in later releases. Start from its LB_..._INIT, and
 * the program will keep working without being rebuilt. */
#ifndef LAMPBLACK_H
#define LAMPBLACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define LB_API __attribute__((visibility("default")))
#else
#define LB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct lb_world lb_world;

/* A stroke or any other item. Ids are never reused, and what has been removed or has fallen out of
 * the world no longer answers to its own. 0 is none: the background. */
typedef uint32_t lb_id;

typedef struct lb_point {
    double x, y;
} lb_point;

typedef enum lb_status {
    LB_OK = 0,
    LB_INVALID = 1, /* an argument is out of range, names nothing, or breaks a puzzle's rules */
    LB_BAD_FILE = 2 /* a file is missing, wrong or cannot be written */
} lb_status;

typedef struct lb_error {
    char message[1024]; /* one line of UTF-8: "FILE: place: cause", or "place: cause" */
} lb_error;

enum { LB_TICKS_PER_SECOND = 60 };

/* Such as "1.0.0". */
LB_API const char *lb_version(void);

/* ---- Worlds ---- */

/* An empty world at midnight, of scene version 1, with gravity (0, 1000) and no walls: a loose
 * stroke that falls far outside the rectangle is removed. */
LB_API lb_status lb_create(double width, double height, lb_world **world, lb_error *error);

/* Opens a scene file, a replay, an SVG drawing, or a Numpty Physics level or pack. The path "-" is
 * standard input. `level` picks from a pack, counting from 1; for any other file it is 1. */
LB_API lb_status lb_load(const char *path, int level, lb_world **world, lb_error *error);

/* What lb_load passed over, a line at a time from index 0, and then NULL. */
LB_API const char *lb_warning(const lb_world *world, size_t index);

/* Writes the world as it stands as a scene file. The path "-" is standard output. A failure
 * leaves the old file whole. */
LB_API lb_status lb_save(lb_world *world, const char *path, lb_error *error);

/* NULL is ignored. */
LB_API void lb_destroy(lb_world *world);

LB_API lb_point lb_size(const lb_world *world);
LB_API lb_status lb_set_gravity(lb_world *world, lb_point gravity, lb_error *error);

/* Speed and spin fade as exp(-air x seconds). */
LB_API lb_status lb_set_air(lb_world *world, double air, lb_error *error);

/* Whether the left, right and bottom sides hold things in. */
LB_API lb_status lb_set_walls(lb_world *world, bool walls, lb_error *error);

/* The part of the world that pictures show; a size of 0 by 0 is the world's. It keeps the stroke
 * `follow` in sight, unless that is 0. */
LB_API lb_status lb_set_view(lb_world *world, lb_point at, lb_point size, lb_id follow,
                             lb_error *error);

/* In version 2, weight follows area and nothing but air slows what hangs on a rope. */
LB_API int lb_scene_version(const lb_world *world);
LB_API lb_status lb_raise_version(lb_world *world, int version, lb_error *error);

/* The hour is 0 to 24. A day takes `day_length` seconds, and 0 holds it still. */
LB_API lb_status lb_set_sky(lb_world *world, double hour, double day_length, lb_error *error);

/* Advances by whole ticks. It fails only when the world is a replay with an input that cannot be
 * applied, and stops at that tick. A replay plays until you change something. */
LB_API lb_status lb_step(lb_world *world, uint32_t ticks, lb_error *error);

/* Whether the world's puzzle or level has been won. */
LB_API bool lb_is_won(lb_world *world);

/* ---- Strokes, lamps and joints ---- */

typedef enum lb_material { LB_INK = 0, LB_MIRROR = 1, LB_GLASS = 2 } lb_material;

/* As a stroke's colour: the theme's ink, or white for glass. Other colours are 0xRRGGBB. */
#define LB_DEFAULT_COLOR 0xFFFFFFFFU

typedef struct lb_stroke {
    size_t size;
    const lb_point *points; /* the centre line; one point is a dot */
    size_t point_count;
    double width; /* 2 to 200, or 0 for the bare edges of a fixed stroke */
    bool fixed;
    bool filled;
    bool decor;  /* only a picture, with no body and no shadow */
    bool smooth; /* the points are pointer samples, to be smoothed and thinned */
    lb_material material;
    uint32_t color;
    double friction, bounce; /* 0 to 1 */
    lb_point velocity;
    double spin;
    double mass;       /* in kg; 0 takes it from the area */
    double density;    /* 0.05 to 20, where water is 1; 0 for the scene version's default */
    uint32_t group;    /* strokes that share one other than 0 pass through each other */
    bool trail;        /* its centre of mass leaves a fading line */
    double index;      /* of refraction, for glass: 1 to 3. At 1, or 0, it only tints */
    double dispersion; /* the index for violet less that for red, 0 to 0.3 */
} lb_stroke;

#define LB_STROKE_INIT                                                                             \
    {                                                                                              \
        sizeof(lb_stroke), NULL, 0, 10, false, false, false, false, LB_INK, LB_DEFAULT_COLOR, 0.5, \
            0, {0, 0}, 0, 0, 0, 0, false, 1, 0                                                     \
    }

typedef struct lb_lamp {
    size_t size;
    lb_point at;
    lb_id on; /* the stroke that carries it, which it shines through */
    uint32_t color;
    double intensity;
    double reach;             /* the distance at which its light has faded to nothing */
    double radius;            /* of its disc; 0 gives hard shadows */
    double direction, spread; /* the middle and the full angle of its cone */
    double beam;              /* 2 to 400 makes the light parallel, and that wide */
} lb_lamp;

#define LB_LAMP_INIT                                                                               \
    {                                                                                              \
        sizeof(lb_lamp), {0, 0}, 0, 0xFFFFFF, 1, 900, 12, 90, 360, 0                               \
    }

typedef enum lb_joint_kind {
    LB_PIN = 0,
    LB_WELD = 1,
    LB_ROPE = 2,
    LB_MOTOR = 3,
    LB_SPRING = 4
} lb_joint_kind;

/* Which of the controls of lb_drive a motor answers. */
typedef enum lb_drive_axis { LB_DRIVE_NONE = 0, LB_DRIVE_X = 1, LB_DRIVE_Y = 2 } lb_drive_axis;

typedef struct lb_joint {
    size_t size;
    lb_joint_kind kind;
    lb_id a, b;    /* strokes; `b` may be the background */
    lb_point at;   /* the joint, or the end on `a` of a rope or a spring */
    lb_point to;   /* their end on `b` */
    double length; /* of a rope, or a spring at rest; 0 for the distance between its ends */
    double speed;  /* a motor is a pin that turns `a` against `b`, in degrees a second */
    double stiffness, damping; /* of a spring, in kg/s^2 and kg/s */
    lb_drive_axis drive;       /* of a motor */
    bool winds;                /* a rope wraps around `a`, as on a drum */
} lb_joint;

#define LB_JOINT_INIT                                                                              \
    {                                                                                              \
        sizeof(lb_joint), LB_PIN, 0, 0, {0, 0}, {0, 0}, 0, 0, 0, 0, LB_DRIVE_NONE, false           \
    }

/* Each copies what it is given, with positions as things stand now. `id` may be NULL, and is
 * set only on success. A stroke is added exactly where it is, so keep it clear of others unless
 * they are to be joined. */
LB_API lb_status lb_add_stroke(lb_world *world, const lb_stroke *stroke, lb_id *id,
                               lb_error *error);
LB_API lb_status lb_add_lamp(lb_world *world, const lb_lamp *lamp, lb_id *id, lb_error *error);
LB_API lb_status lb_add_joint(lb_world *world, const lb_joint *joint, lb_id *id, lb_error *error);

/* Moves or changes a lamp. */
LB_API lb_status lb_set_lamp(lb_world *world, lb_id id, const lb_lamp *lamp, lb_error *error);

/* In degrees a second; 0 brakes. */
LB_API lb_status lb_set_motor(lb_world *world, lb_id id, double speed, lb_error *error);

/* Sets the controls, each from -1 to 1, by which the speeds of driven motors are multiplied. They
 * hold until the next call. */
LB_API lb_status lb_drive(lb_world *world, double x, double y, lb_error *error);

/* The hand, of which a world has one. It holds a loose stroke at a point, and draws that point
 * towards where it was last pulled, too softly to force ink through walls. Letting go on the move
 * throws. Pulling or releasing with an empty hand does nothing. */
LB_API lb_status lb_grab(lb_world *world, lb_id stroke, lb_point at, lb_error *error);
LB_API lb_status lb_pull(lb_world *world, lb_point at, lb_error *error);
LB_API lb_status lb_release(lb_world *world, lb_error *error);

/* A stroke takes its joints, and all that it carries, with it. */
LB_API lb_status lb_remove(lb_world *world, lb_id id, lb_error *error);

/* The item with this "id" in the file that was loaded, or 0. */
LB_API lb_id lb_find(lb_world *world, const char *name);

/* Each returns how many are in the world, and puts the first `capacity` of their ids, oldest
 * first, in `ids`. */
LB_API size_t lb_list_strokes(lb_world *world, lb_id *ids, size_t capacity);
LB_API size_t lb_list_lamps(lb_world *world, lb_id *ids, size_t capacity);

/* A stroke as it was added, after any smoothing: its pose says where it is now. The points are
 * valid until the next lb_get_stroke on that world. */
LB_API lb_status lb_get_stroke(lb_world *world, lb_id id, lb_stroke *stroke, lb_error *error);

/* A lamp as it stands now, ready to be changed and given to lb_set_lamp. */
LB_API lb_status lb_get_lamp(lb_world *world, lb_id id, lb_lamp *lamp, lb_error *error);

/* A point that was given with the stroke is now where you get by turning it about the origin by
 * `angle` and then adding `offset`. */
typedef struct lb_pose {
    size_t size;
    lb_point offset;
    double angle;
    lb_point center; /* of mass, now */
    lb_point velocity;
    double spin;
    bool asleep;
    double mass; /* in kg */
} lb_pose;

#define LB_POSE_INIT                                                                               \
    {                                                                                              \
        sizeof(lb_pose), {0, 0}, 0, {0, 0}, {0, 0}, 0, false, 0                                    \
    }

LB_API lb_status lb_get_pose(lb_world *world, lb_id stroke, lb_pose *pose, lb_error *error);

/* ---- Labels ---- */

/* Words that can be read in any light, with no body and no shadow. */
typedef struct lb_label {
    size_t size;
    const char *text; /* UTF-8 */
    lb_point at;      /* its middle */
    lb_id on;         /* the stroke that carries it */
    uint32_t color;
    double text_size; /* px to the em */
} lb_label;

#define LB_LABEL_INIT                                                                              \
    {                                                                                              \
        sizeof(lb_label), NULL, {0, 0}, 0, LB_DEFAULT_COLOR, 24                                    \
    }

/* These work as those for lamps do. The text is valid until the next lb_get_label on that world. */
LB_API lb_status lb_add_label(lb_world *world, const lb_label *label, lb_id *id, lb_error *error);
LB_API lb_status lb_set_label(lb_world *world, lb_id id, const lb_label *label, lb_error *error);
LB_API lb_status lb_get_label(lb_world *world, lb_id id, lb_label *label, lb_error *error);
LB_API size_t lb_list_labels(lb_world *world, lb_id *ids, size_t capacity);

/* ---- Water ---- */

/* Water is drops, each of which stands for this many px^2. A world holds at most 20,000. */
#define LB_DROP_AREA 36

typedef struct lb_drop {
    lb_point at, velocity;
} lb_drop;

/* Fills a box with water, wherever it is clear of ink and of other water. */
LB_API lb_status lb_add_water(lb_world *world, lb_point corner, lb_point size, lb_error *error);
LB_API lb_status lb_remove_water(lb_world *world, lb_point center, double radius, lb_error *error);

/* Writes up to `capacity` drops, in no lasting order, and returns how many there are. */
LB_API size_t lb_list_drops(lb_world *world, lb_drop *drops, size_t capacity);

/* A tap runs until the world is full, and again when there is room. */
typedef struct lb_tap {
    size_t size;
    lb_point at;      /* its mouth */
    lb_id on;         /* the stroke that carries it */
    double direction; /* degrees */
    double rate;      /* px^2/s */
} lb_tap;

#define LB_TAP_INIT                                                                                \
    {                                                                                              \
        sizeof(lb_tap), {0, 0}, 0, 90, 4000                                                        \
    }

/* These work as those for lamps do. */
LB_API lb_status lb_add_tap(lb_world *world, const lb_tap *tap, lb_id *id, lb_error *error);
LB_API lb_status lb_set_tap(lb_world *world, lb_id id, const lb_tap *tap, lb_error *error);
LB_API lb_status lb_get_tap(lb_world *world, lb_id id, lb_tap *tap, lb_error *error);
LB_API size_t lb_list_taps(lb_world *world, lb_id *ids, size_t capacity);

/* ---- Light ---- */

typedef struct lb_polygon {
    const lb_point *points; /* in angle order; valid until the next lb_sight on that world */
    size_t point_count;
    double area;
} lb_polygon;

/* The part of the world's rectangle that `from` sees within a cone; a spread of 360 looks all
 * around. Ink and mirrors block, glass does not, and nothing is reflected. From inside ink the
 * polygon is empty. */
LB_API lb_status lb_sight(lb_world *world, lb_point from, double direction, double spread,
                          lb_polygon *polygon, lb_error *error);

/* Linear light: 1 is a white lamp of intensity 1 at its centre, or the sun at noon. */
typedef struct lb_light {
    double red, green, blue;
} lb_light;

/* All the light that reaches a point, from lamps and sun, through glass and by mirrors. */
LB_API lb_status lb_light_at(lb_world *world, lb_point at, lb_light *light, lb_error *error);

/* ---- Pictures ---- */

typedef enum lb_view {
    LB_VIEW_SCENE = 0,
    LB_VIEW_LIGHT = 1,    /* the lamps' light alone: 255 x min(1, sum) in each channel */
    LB_VIEW_RAYS = 2,     /* the scene, with each lamp's rays and fan */
    LB_VIEW_COLLIDERS = 3 /* the scene, with quads, centres of mass, contacts and sleep */
} lb_view;

/* Draws the world, or its view if it has one, fitted and letterboxed, as opaque 0xAARRGGBB pixels.
 * `stride` is the number of pixels from one row to the next. A side may be up to 8,192. */
LB_API lb_status lb_render(lb_world *world, lb_view view, uint32_t *pixels, int width, int height,
                           int stride, lb_error *error);

typedef enum lb_format { LB_PNG = 0, LB_GIF = 1, LB_PPM = 2 } lb_format;

typedef struct lb_picture {
    size_t size;
    lb_format format; /* a PNG is one frame, a GIF loops, and PPM frames follow one another */
    lb_view view;
    int width, height; /* 0 by 0 for the size of the world, or of its view */
    int frames;
    double frames_per_second;
    /* If not NULL, is called after each frame, and must leave the world alone. Returning false
     * gives up, and fails. */
    bool (*progress)(void *context, int frames_done);
    void *context;
} lb_picture;

#define LB_PICTURE_INIT                                                                            \
    {                                                                                              \
        sizeof(lb_picture), LB_PNG, LB_VIEW_SCENE, 0, 0, 1, 30, NULL, NULL                         \
    }

/* Draws to a file; the path "-" is standard output. The world is stepped between frames, and
 * those steps stand even after a failure, which leaves the old file whole. */
LB_API lb_status lb_export(lb_world *world, const lb_picture *picture, const char *path,
                           lb_error *error);

#ifdef __cplusplus
}
#endif

#endif
