/* What stands behind the public header's opaque world, and what its functions share. */
#pragma once

#include <lampblack/lampblack.h>

#include "render/renderer.h"
#include "world/world.h"

struct lb_world {
    World *world;
    Renderer *renderer; /* made, with its threads, for the first picture */
    const char *file;   /* that it was loaded from, for messages */
    Warnings warnings;
    Arena memory;      /* of those two */
    Arena scratch;     /* for one call */
    Arena sight;       /* the last polygon */
    Arena line;        /* the last stroke read */
    Arena text;        /* of the last label read */
    size_t kept_bytes; /* of the log, when it was last forgotten */
};

/* Passes a message on to the caller, who may not want it, and returns `status`. */
lb_status api_fail(lb_status status, const Error *cause, lb_error *error);

__attribute__((format(printf, 2, 3))) lb_status api_refuse(lb_error *error, const char *format,
                                                           ...);

/* Refuses the call around it if a pointer is NULL. */
#define REQUIRE(pointer, error)                                                                    \
    do {                                                                                           \
        if ((pointer) == NULL) {                                                                   \
            api_refuse(error, "%s: is NULL", #pointer);                                            \
            return LB_INVALID;                                                                     \
        }                                                                                          \
    } while (0)

/* The same for a struct that can grow. It must have its present size, or the one that it had in
 * the release that brought it. */
#define REQUIRE_SIZED(pointer, first_size, error)                                                  \
    do {                                                                                           \
        REQUIRE(pointer, error);                                                                   \
        const size_t known_[] = {first_size, sizeof *(pointer)};                                   \
        if ((pointer)->size != known_[0] && (pointer)->size != known_[1]) {                        \
            return api_refuse(                                                                     \
                error, "%s.size: is not one that version %s knows; start from its LB_..._INIT",    \
                #pointer, lb_version());                                                           \
        }                                                                                          \
    } while (0)

/* Each of these ended just before the member named. Only `size` bytes of a caller's struct may be
 * touched, so it is copied to or from a whole one. */
#define FIRST_STROKE_SIZE offsetof(lb_stroke, mass)
#define FIRST_LAMP_SIZE offsetof(lb_lamp, beam)
#define FIRST_JOINT_SIZE offsetof(lb_joint, stiffness)
#define FIRST_POSE_SIZE offsetof(lb_pose, mass)

/* Applies an input, and keeps the world's log from growing for ever. */
lb_status api_input(lb_world *world, const Input *input, lb_error *error);

/* Makes the edit, and hands back the id of what it adds if `id` is not NULL. */
lb_status api_put(lb_world *world, Items items, lb_id *id, lb_error *error);

/* As lb_list_lamps, for any kind but strokes. */
size_t api_list(lb_world *world, ItemKind kind, lb_id *ids, size_t capacity);

static inline Color from_color(uint32_t color)
{
    return color == LB_DEFAULT_COLOR ? NO_COLOR : color_with_alpha(color, 1);
}

static inline uint32_t to_color(Color color)
{
    return color == NO_COLOR ? LB_DEFAULT_COLOR : color_with_alpha(color, 0);
}

static inline Vec2 from_point(lb_point point)
{
    return vec2(point.x, point.y);
}

static inline lb_point to_point(Vec2 point)
{
    return (lb_point){point.x, point.y};
}
