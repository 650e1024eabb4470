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

/* The same for a struct that can grow, which must also have a size that this release knows. When
 * one does grow, the smaller sizes of earlier releases must go on being accepted here. */
#define REQUIRE_SIZED(pointer, error)                                                              \
    do {                                                                                           \
        REQUIRE(pointer, error);                                                                   \
        if ((pointer)->size != sizeof *(pointer)) {                                                \
            return api_refuse(                                                                     \
                error, "%s.size: is not one that version %s knows; start from its LB_..._INIT",    \
                #pointer, lb_version());                                                           \
        }                                                                                          \
    } while (0)

/* Applies an input, and keeps the world's log from growing for ever. */
lb_status api_input(lb_world *world, const Input *input, lb_error *error);

static inline Vec2 from_point(lb_point point)
{
    return vec2(point.x, point.y);
}

static inline lb_point to_point(Vec2 point)
{
    return (lb_point){point.x, point.y};
}
