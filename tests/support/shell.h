/* Runs shell commands as a user would type them, in a temporary folder, with the built program
 * on the PATH and the source tree in $SOURCE. */
#pragma once

#include "base/arena.h"

typedef struct {
    Arena arena;
    const char *folder;
} Shell;

typedef struct {
    int status;
    const char *out, *err; /* last as long as the shell */
    size_t out_size;
} Outcome;

Shell shell_open(void);

/* Removes the folder and all in it. */
void shell_close(Shell *shell);

Outcome shell_run(Shell *shell, const char *command);

/* Puts a file in the folder, and gives its full path. */
const char *shell_write(Shell *shell, const char *name, const char *text);
