#include "support/temporary_home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

const char *temporary_home_make(Arena *arena)
{
    char *home = arena_text(arena, BUILD_DIR "/home-XXXXXX");
    if (mkdtemp(home) == NULL || setenv("XDG_DATA_HOME", home, 1) != 0) {
        perror(home);
        abort();
    }
    return home;
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

void temporary_home_remove(const char *home)
{
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
