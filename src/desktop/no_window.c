/* Stands in for the rest of this room in a build without SDL, which has only the commands. */
#include <stdio.h>
#include <stdlib.h>

#include "desktop/window.h"

int window_run(const ToyOptions *options __attribute__((unused)))
{
    fputs("lampblack: this build has no window (it was made with LAMPBLACK_WINDOW=OFF)\n"
          "Try 'lampblack --help' for the commands that need none.\n",
          stderr);
    return EXIT_FAILURE;
}
