#include "cli/commands.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/share.h"

static volatile sig_atomic_t caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

typedef struct {
    int frames;
    bool shown;
} Countdown;

static bool show_progress(void *context, int frames_done)
{
    const Countdown *countdown = context;
    if (countdown->shown) {
        fprintf(stderr, "\rframe %d of %d", frames_done, countdown->frames);
    }
    return caught_signal == 0;
}

static lb_status render(lb_world *world, const Options *options, lb_error *error)
{
    lb_picture picture = LB_PICTURE_INIT;
    picture.format = options->format;
    picture.view = options->view;
    picture.width = options->width;
    picture.height = options->height;
    if (options->duration == 0) {
        return lb_export(world, &picture, options->output, error);
    }
    picture.frames_per_second = options->fps != 0 ? options->fps : picture.frames_per_second;
    picture.frames = (int)fmax(round(options->duration * picture.frames_per_second), 1);
    if (picture.format == LB_GIF) {
        /* A GIF keeps its own time, so a duration that is not whole frames need not be rounded. */
        picture.frames_per_second = fmin(picture.frames / options->duration, MOST_FPS);
    }
    Countdown countdown = {picture.frames, isatty(STDERR_FILENO) != 0};
    picture.progress = show_progress;
    picture.context = &countdown;

    /* An interrupt waits for the frame's end, so that no half-written file is left behind. */
    const struct sigaction once = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    const lb_status status = lb_export(world, &picture, options->output, error);
    if (countdown.shown) {
        fputs("\r\033[K", stderr);
    }
    if (caught_signal != 0) {
        raise(caught_signal);
    }
    return status;
}

/* Fifteen digits hide the last bit's noise, and are far finer than the polygon is exact. */
static void print_point(lb_point point)
{
    printf("[%.15g, %.15g]", point.x + 0.0, point.y + 0.0);
}

static lb_status sight(lb_world *world, const Options *options, lb_error *error)
{
    for (size_t i = 0; i < options->viewpoints.count; i++) {
        lb_polygon polygon;
        const lb_status status = lb_sight(world, options->viewpoints.items[i], options->direction,
                                          options->spread, &polygon, error);
        if (status != LB_OK) {
            return status;
        }
        printf("%s\n  {\"from\": ", i == 0 ? "[" : ",");
        print_point(options->viewpoints.items[i]);
        printf(", \"area\": %.15g%s", polygon.area, options->area_only ? "" : ", \"polygon\": [");
        for (size_t corner = 0; corner < polygon.point_count && !options->area_only; corner++) {
            fputs(corner > 0 ? ", " : "", stdout);
            print_point(polygon.points[corner]);
        }
        fputs(options->area_only ? "}" : "]}", stdout);
    }
    puts("\n]");
    return LB_OK;
}

static lb_status run_on(lb_world *world, const Options *options, lb_error *error)
{
    for (size_t i = 0; lb_warning(world, i) != NULL; i++) {
        fprintf(stderr, "%s\n", lb_warning(world, i));
    }
    const lb_status status =
        lb_step(world, (uint32_t)lround(options->time * LB_TICKS_PER_SECOND), error);
    if (status != LB_OK) {
        return status;
    }
    if (options->command == COMMAND_SIMULATE) {
        return lb_save(world, options->output != NULL ? options->output : "-", error);
    }
    return options->command == COMMAND_RENDER ? render(world, options, error)
                                              : sight(world, options, error);
}

int commands_run(const Options *options)
{
    if (options->command == COMMAND_SHARE) {
        return share_run(options);
    }
    lb_world *world = NULL;
    lb_error error;
    const bool done = lb_load(options->file, options->level, &world, &error) == LB_OK &&
                      run_on(world, options, &error) == LB_OK;
    lb_destroy(world);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
