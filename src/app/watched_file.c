#include "app/watched_file.h"

#include <string.h>

void watched_file_set(WatchedFile *file, const char *path, Bytes bytes)
{
    WatchedFile fresh = {0};
    fresh.path = arena_text(&fresh.arena, path);
    fresh.bytes = (Bytes){ARENA_COPY(&fresh.arena, bytes.data, bytes.size), bytes.size};
    watched_file_free(file);
    *file = fresh;
}

void watched_file_free(WatchedFile *file)
{
    arena_free(&file->arena);
    *file = (WatchedFile){0};
}

/* All zeros if nothing is there. */
static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

FileChange watched_file_compare(WatchedFile *file)
{
    if (file->path == NULL) {
        return FILE_SAME;
    }
    file->status = status_of(file->path);
    if (file->status.st_mode == 0) {
        return FILE_GONE;
    }
    Arena arena = {0};
    Bytes now;
    Error unreadable;
    const bool same =
        S_ISREG(file->status.st_mode) && file_read(&arena, file->path, &now, &unreadable) &&
        now.size == file->bytes.size && memcmp(now.data, file->bytes.data, now.size) == 0;
    arena_free(&arena);
    return same ? FILE_SAME : FILE_CHANGED;
}

bool watched_file_was_touched(const WatchedFile *file)
{
    if (file->path == NULL) {
        return false;
    }
    const struct stat now = status_of(file->path);
    const struct stat *then = &file->status;
    return now.st_ino != then->st_ino || now.st_size != then->st_size ||
           now.st_mtim.tv_sec != then->st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != then->st_mtim.tv_nsec;
}
