#include "cli/options.h"

#include <getopt.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/scalar.h"
#include "scene/limits.h"

/* The letters only tell the options apart: -o and -h alone have short forms. */
static const struct option OPTIONS[] = {{"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'V'},
                                        {"level", required_argument, NULL, 'l'},
                                        {"window", required_argument, NULL, 'w'},
                                        {"paused", no_argument, NULL, 'p'},
                                        {"time", required_argument, NULL, 't'},
                                        {"output", required_argument, NULL, 'o'},
                                        {"size", required_argument, NULL, 's'},
                                        {"view", required_argument, NULL, 'v'},
                                        {"duration", required_argument, NULL, 'd'},
                                        {"fps", required_argument, NULL, 'f'},
                                        {"from", required_argument, NULL, 'F'},
                                        {"direction", required_argument, NULL, 'D'},
                                        {"spread", required_argument, NULL, 'S'},
                                        {"area-only", no_argument, NULL, 'a'},
                                        {0}};

static const struct {
    const char *name;
    const char *letters; /* of the options that it takes */
} COMMANDS[] = {[COMMAND_PLAY] = {"", "hVlwp"},
                [COMMAND_SIMULATE] = {"simulate", "hVlto"},
                [COMMAND_RENDER] = {"render", "hVltosvdf"},
                [COMMAND_SIGHT] = {"sight", "hVltFDSa"},
                [COMMAND_SHARE] = {"share", "hVlo"}};

static const char *const VIEWS[] = {[LB_VIEW_SCENE] = "scene",
                                    [LB_VIEW_LIGHT] = "light",
                                    [LB_VIEW_RAYS] = "rays",
                                    [LB_VIEW_COLLIDERS] = "colliders"};

static const double MOST_LEVELS = 1e6;

const char *command_name(Command command)
{
    return COMMANDS[command].name;
}

/* Reads a number that ends at one of `ends`, or at the end of the text if that is empty. Returns
 * what follows, or NULL. */
static const char *scan_number(const char *text, const char *ends, double low, double high,
                               double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    const bool ends_well = *end == '\0' ? *ends == '\0' : strchr(ends, *end) != NULL;
    return end != text && ends_well && *value >= low && *value <= high ? end + 1 : NULL;
}

static bool read_number(const char *text, double low, double high, double *value, Error *error)
{
    return scan_number(text, "", low, high, value) != NULL ||
           FAIL(error, "must be a number from %.15g to %.15g, not \"%.200s\"", low, high, text);
}

static bool read_level(const char *text, int *level, Error *error)
{
    double value = 0;
    if (scan_number(text, "", 1, MOST_LEVELS, &value) == NULL || value != floor(value)) {
        return FAIL(error, "must be a whole number, counting from 1, not \"%.200s\"", text);
    }
    *level = (int)value;
    return true;
}

static bool read_size(const char *text, Options *options, Error *error)
{
    double width = 0;
    double height = 0;
    const char *rest = scan_number(text, "xX", 1, LIMIT_SIDE, &width);
    if (rest == NULL || scan_number(rest, "", 1, LIMIT_SIDE, &height) == NULL ||
        width != floor(width) || height != floor(height)) {
        return FAIL(
            error,
            "must be WxH, such as 1280x720, with sides from 1 to the limit of %d, not \"%.200s\"",
            LIMIT_SIDE, text);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_viewpoint(const char *text, Options *options, Error *error)
{
    lb_point point = {0, 0};
    const char *rest = scan_number(text, ",", -LIMIT_COORDINATE, LIMIT_COORDINATE, &point.x);
    if (rest == NULL ||
        scan_number(rest, "", -LIMIT_COORDINATE, LIMIT_COORDINATE, &point.y) == NULL) {
        return FAIL(error, "must be X,Y, such as 640,360, each within ±%d, not \"%.200s\"",
                    LIMIT_COORDINATE, text);
    }
    ARRAY_PUSH(options->viewpoints, point);
    return true;
}

static bool read_view(const char *text, lb_view *view, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        if (strcasecmp(text, VIEWS[i]) == 0) {
            *view = (lb_view)i;
            return true;
        }
    }
    return FAIL(error, "must be scene, light, rays or colliders, not \"%.200s\"", text);
}

static bool read_value(int letter, const char *text, Options *options, Error *error)
{
    switch (letter) {
    case 'l':
        return read_level(text, &options->level, error);
    case 'w':
    case 's':
        return read_size(text, options, error);
    case 't':
        return read_number(text, 0, LIMIT_SECONDS, &options->time, error);
    case 'v':
        return read_view(text, &options->view, error);
    case 'd':
        return read_number(text, 0.001, LIMIT_SECONDS, &options->duration, error);
    case 'f':
        return read_number(text, 0.01, MOST_FPS, &options->fps, error);
    case 'F':
        return read_viewpoint(text, options, error);
    case 'D':
        return read_number(text, -LIMIT_COORDINATE, LIMIT_COORDINATE, &options->direction, error);
    case 'S':
        return read_number(text, 1, 360, &options->spread, error);
    default:
        options->output = text;
        return *text != '\0' || FAIL(error, "must name a file, or - for standard output");
    }
}

static bool read_option(int letter, const char *text, Options *options, Error *error)
{
    const struct option *option = OPTIONS;
    while (option->val != letter) {
        option++;
    }
    if (strchr(COMMANDS[options->command].letters, letter) == NULL) {
        return FAIL(error, "--%s is not an option of this command", option->name);
    }
    options->help |= letter == 'h';
    options->version |= letter == 'V';
    options->paused |= letter == 'p';
    options->area_only |= letter == 'a';
    return option->has_arg == no_argument || read_value(letter, text, options, error) ||
           FAIL_AT(error, "--%s", option->name);
}

static bool read_file_name(const char *text, Options *options, Error *error)
{
    if (options->file != NULL && options->command == COMMAND_PLAY) {
        return FAIL(error,
                    "\"%.200s\" is not a command: they are simulate, render, sight and share",
                    options->file);
    }
    if (options->file != NULL) {
        return FAIL(error, "only one FILE is taken, and \"%.200s\" is a second", text);
    }
    options->file = text;
    return true;
}

static bool read_arguments(int count, char **arguments, Options *options, Error *error)
{
    optind = 0; /* makes getopt start afresh */
    opterr = 0;
    int letter = 0;
    while ((letter = getopt_long(count, arguments, "-:ho:", OPTIONS, NULL)) != -1) {
        if (letter == ':') {
            return FAIL(error, "%.200s needs a value", arguments[optind - 1]);
        }
        if (letter == '?') {
            const bool is_long = strncmp(arguments[optind - 1], "--", 2) == 0 &&
                                 (optopt == 0 || strchr(arguments[optind - 1], '=') != NULL);
            return is_long ? FAIL(error, "there is no option %.200s", arguments[optind - 1])
                           : FAIL(error, "there is no option -%c", optopt);
        }
        if (letter == 1 ? !read_file_name(optarg, options, error)
                        : !read_option(letter, optarg, options, error)) {
            return false;
        }
    }
    while (optind < count) {
        if (!read_file_name(arguments[optind++], options, error)) {
            return false;
        }
    }
    return true;
}

static bool is_other_format(const char *extension)
{
    static const char *const OTHERS[] = {".jpg",  ".jpeg", ".bmp", ".tif", ".tiff",
                                         ".webp", ".svg",  ".pdf", ".mp4", ".json"};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        if (strcasecmp(extension, OTHERS[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* A name that promises another format is refused, or its file would not open. */
static bool choose_format(Options *options, Error *error)
{
    const char *leaf = strrchr(options->output, '/');
    const char *dot = strrchr(leaf != NULL ? leaf : options->output, '.');
    const char *extension = dot != NULL ? dot : "";
    const bool ppm = strcmp(options->output, "-") == 0 || strcasecmp(extension, ".ppm") == 0;
    if (options->duration == 0) {
        if (options->fps != 0 || strcasecmp(extension, ".gif") == 0) {
            return FAIL(error, "%s needs --duration", options->fps != 0 ? "--fps" : "a GIF");
        }
        options->format = ppm && *extension != '\0' ? LB_PPM : LB_PNG;
        return !is_other_format(extension) ||
               FAIL(error, "one picture is a PNG, not %s", extension);
    }
    options->format = ppm ? LB_PPM : LB_GIF;
    return ppm || *extension == '\0' || strcasecmp(extension, ".gif") == 0 ||
           FAIL(error,
                "--duration writes a GIF, or with -o - PPM frames for ffmpeg, but not %.200s",
                extension);
}

bool options_parse(int count, char **arguments, Options *options, Error *error)
{
    const lb_lamp lamp = LB_LAMP_INIT;
    *options = (Options){.level = 1, .direction = lamp.direction, .spread = lamp.spread};
    for (size_t i = COMMAND_SIMULATE; count > 1 && i < COUNT_OF(COMMANDS); i++) {
        options->command =
            strcmp(arguments[1], COMMANDS[i].name) == 0 ? (Command)i : options->command;
    }
    const int skipped = options->command != COMMAND_PLAY;
    if (!read_arguments(count - skipped, arguments + skipped, options, error)) {
        return false;
    }
    if (options->help || options->version || options->command == COMMAND_PLAY) {
        return true;
    }
    if (options->file == NULL) {
        return FAIL(error, "FILE is missing");
    }
    if (options->command == COMMAND_SIGHT) {
        return options->viewpoints.count > 0 || FAIL(error, "--from X,Y is missing");
    }
    if (options->command != COMMAND_SIMULATE && options->output == NULL) {
        return FAIL(error, "-o OUT is missing");
    }
    return options->command != COMMAND_RENDER || choose_format(options, error);
}
