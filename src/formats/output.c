// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#define _GNU_SOURCE /* for O_TMPFILE */
#include "formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/file.h"

enum {
    MAX_LINKS = 40,        /* as many as Linux follows */
    MAX_TEMPORARIES = 1000 /* names to try, past those that other writers hold */
};

#define OPEN_FILES "/proc/self/fd"

/* Unlike realpath, this also finds where a link leads when nothing is there yet. */
static const char *follow_links(Arena *arena, const char *path)
{
    char link[PATH_MAX];
    for (int i = 0; i < MAX_LINKS; i++) {
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length <= 0) {
            break;
        }
        link[length] = '\0';
        path = link[0] == '/' ? arena_text(arena, link)
                              : arena_format(arena, "%s/%s", file_folder(arena, path), link);
    }
    return path;
}

static const char *temporary_name(Output *output, int attempt)
{
    return arena_format(&output->arena, "%s/.lampblack-%ld-%d.tmp",
                        file_folder(&output->arena, output->target), (long)getpid(), attempt);
}

/* Not mkstemp, whose files ignore the umask. */
static int open_named(Output *output)
{
    for (int i = 0; i < MAX_TEMPORARIES; i++) {
        const char *path = temporary_name(output, i);
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            output->temporary = descriptor >= 0 ? path : NULL;
            return descriptor;
        }
    }
    return -1;
}

/* A file with no name goes with the program, however that ends. Not every file system has them. */
static int open_nameless(const char *folder __attribute__((unused)))
{
#ifdef __linux__
    if (access(OPEN_FILES, F_OK) == 0) {
        return open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    }
#endif
    return -1;
}

/* A link cannot replace a file, so a nameless one needs a name to be renamed from. */
static bool give_name(Output *output)
{
    const char *nameless = arena_format(&output->arena, OPEN_FILES "/%d", fileno(output->stream));
    for (int i = 0; i < MAX_TEMPORARIES && output->temporary == NULL; i++) {
        const char *path = temporary_name(output, i);
        if (linkat(AT_FDCWD, nameless, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0) {
            output->temporary = path;
        } else if (errno != EEXIST) {
            break;
        }
    }
    return output->temporary != NULL;
}

/* `old` is NULL if there is no file to replace. */
static FILE *open_temporary(Output *output, const struct stat *old)
{
    int descriptor = open_nameless(file_folder(&output->arena, output->target));
    descriptor = descriptor >= 0 ? descriptor : open_named(output);
    if (descriptor < 0) {
        return NULL;
    }
    if (old != NULL) {
        /* A memory stick may have no permissions to set, and the drawing matters more. */
        (void)fchmod(descriptor, old->st_mode & 0777);
    }
    return fdopen(descriptor, "wb");
}

/* As /dev/stdout is, even when the shell has pointed it at an ordinary file. */
static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static FILE *open_stream(Output *output, const char *path)
{
    if (file_is_standard(path)) {
        return stdout;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && is_standard_output(&old)) {
        return stdout;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return fopen(path, "wb");
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return NULL;
    }
    output->target = follow_links(&output->arena, arena_text(&output->arena, path));
    return open_temporary(output, exists ? &old : NULL);
}

bool output_fail(const char *name, Error *error)
{
    return FAIL(error, "%s: cannot write: %s%s", name, strerror(errno),
                errno == ENOSPC ? " (the disk is full)" : "");
}

bool output_open(Output *output, const char *path, Error *error)
{
    *output = (Output){0};
    output->name = file_is_standard(path) ? "stdout" : arena_text(&output->arena, path);
    output->stream = open_stream(output, path);
    if (output->stream == NULL) {
        output_fail(output->name, error);
        output_abandon(output);
        return false;
    }
    return true;
}

bool output_write(Output *output, const void *bytes, size_t size, Error *error)
{
    return fwrite(bytes, 1, size, output->stream) == size || output_fail(output->name, error);
}

static bool close_stream(Output *output)
{
    FILE *stream = output->stream;
    output->stream = NULL;
    return stream == NULL || stream == stdout || fclose(stream) == 0;
}

bool output_commit(Output *output, Error *error)
{
    const bool straight = output->target == NULL;
    const bool done = fflush(output->stream) == 0 && !ferror(output->stream) &&
                      (straight || (fsync(fileno(output->stream)) == 0 && give_name(output))) &&
                      close_stream(output) &&
                      (straight || rename(output->temporary, output->target) == 0);
    if (done) {
        output->temporary = NULL;
    } else {
        output_fail(output->name, error);
    }
    output_abandon(output);
    return done;
}

void output_abandon(Output *output)
{
    close_stream(output);
    if (output->temporary != NULL) {
        unlink(output->temporary);
    }
    arena_free(&output->arena);
    *output = (Output){0};
}

bool output_write_file(const char *path, const void *bytes, size_t size, Error *error)
{
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    if (!output_write(&output, bytes, size, error)) {
        output_abandon(&output);
        return false;
    }
    return output_commit(&output, error);
}
