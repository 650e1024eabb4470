/* Emscripten's own flock grants everything. The autosave tells by it which drawings are in use, so
 * here a file is locked while this page has it open elsewhere, or while page/storage.js has set its
 * sticky bit to say that another tab has. */
#ifdef __EMSCRIPTEN__

#include <errno.h>
#include <stdbool.h>
#include <sys/file.h>
#include <sys/stat.h>

enum { DESCRIPTORS = 32 }; /* far more than the toy ever has open */

int flock(int descriptor, int operation __attribute__((unused)))
{
    struct stat file, other;
    if (fstat(descriptor, &file) != 0) {
        return -1;
    }
    bool locked = (file.st_mode & S_ISVTX) != 0;
    for (int i = 0; i < DESCRIPTORS && !locked; i++) {
        locked = i != descriptor && fstat(i, &other) == 0 && other.st_ino == file.st_ino;
    }
    errno = EWOULDBLOCK;
    return locked ? -1 : 0;
}

#endif
