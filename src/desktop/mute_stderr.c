#include "desktop/mute_stderr.h"

#include <fcntl.h>
#include <unistd.h>

int mute_stderr_begin(void)
{
    const int kept = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return kept;
}

void mute_stderr_end(int kept)
{
    dup2(kept, STDERR_FILENO);
    close(kept);
}
