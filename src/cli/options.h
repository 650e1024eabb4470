/* The command line, read and checked. */
#pragma once

#include <lampblack/lampblack.h>

#include "base/array.h"
#include "base/error.h"

enum { MOST_FPS = 240 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIMULATE,
    COMMAND_RENDER,
    COMMAND_SIGHT,
    COMMAND_SHARE
} Command;

typedef struct {
    Command command;
    bool help, version;
    const char *file;   /* or NULL */
    const char *output; /* or NULL */
    int level;
    double time;
    int width, height; /* of the window or the picture; 0 for the default */
    bool paused;
    lb_view view;
    lb_format format;
    double duration; /* 0 for one picture */
    double fps;
    ARRAY(lb_point) viewpoints; /* on the heap */
    double direction, spread;
    bool area_only;
} Options;

/* Even after a failure, `command` is set and `viewpoints` needs freeing. */
bool options_parse(int count, char **arguments, Options *options, Error *error);

/* The word for it on the command line; empty for COMMAND_PLAY. */
const char *command_name(Command command);
