#include <signal.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "desktop/window.h"

enum { EXIT_USAGE = 2 };

static int run(const Options *options)
{
    if (options->help) {
        fputs(usage_text(options->command), stdout);
        return EXIT_SUCCESS;
    }
    if (options->version) {
        printf("lampblack %s\n", lb_version());
        return EXIT_SUCCESS;
    }
    if (options->command != COMMAND_PLAY) {
        return commands_run(options);
    }
    return window_run(&(ToyOptions){.file = options->file,
                                    .level = options->level,
                                    .width = options->width,
                                    .height = options->height,
                                    .paused = options->paused});
}

int main(int count, char **arguments)
{
    /* A file that outgrows its quota is then a failed write, which is reported and cleaned up. */
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Error error;
    int status = EXIT_USAGE;
    if (options_parse(count, arguments, &options, &error)) {
        status = run(&options);
    } else {
        const char *name = command_name(options.command);
        const char *gap = *name != '\0' ? " " : "";
        fprintf(stderr, "lampblack%s%s: %s\nTry 'lampblack%s%s --help'.\n", gap, name,
                error.message, gap, name);
    }
    ARRAY_FREE(options.viewpoints);
    if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        perror("stdout: cannot write");
        return EXIT_FAILURE;
    }
    return status;
}
