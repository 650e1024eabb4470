#include "cli/share.h"

#include <limits.h>

#include "formats/file.h"
#include "formats/load.h"
#include "formats/web_page.h"

int share_run(const Options *options)
{
    Arena arena = {0};
    char program[PATH_MAX];
    const char *player = realpath("/proc/self/exe", program) != NULL
                             ? web_page_find_player(&arena, file_folder(&arena, program))
                             : NULL;
    Loaded loaded = {0};
    Error error;
    const bool done = load_file(&arena, options->file, options->level, &loaded, &error) &&
                      web_page_write(player, &loaded.replay, options->output, &error);
    ARRAY_EACH (const char *const, warning, loaded.warnings) {
        fprintf(stderr, "%s\n", *warning);
    }
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    arena_free(&arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
