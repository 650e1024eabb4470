#include "app/autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/folders.h"
#include "formats/file.h"
#include "formats/output.h"
#include "formats/save.h"

static const char ATTEMPT[] = "attempt";
static const char DRAWING[] = "drawing";

/* Of declined drawings, and again of tries at puzzles: more than anyone scrolls through. */
enum { MOST_LISTED = 100 };

typedef struct {
    char path[PATH_MAX];
} MarkerName;

typedef enum { MARKER_ABSENT, MARKER_WAITING, MARKER_LOCKED } MarkerState;

static bool is_named(const char *path, const char *kind)
{
    return strncmp(file_leaf(path), kind, strlen(kind)) == 0;
}

static MarkerName marker_name(const char *path)
{
    MarkerName name;
    snprintf(name.path, sizeof name.path, "%s.open", path);
    return name;
}

static MarkerState marker_state(const char *path)
{
    const int marker = open(marker_name(path).path, O_RDONLY | O_CLOEXEC);
    if (marker < 0) {
        return MARKER_ABSENT;
    }
    const bool locked = flock(marker, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(marker);
    return locked ? MARKER_LOCKED : MARKER_WAITING;
}

static bool claim(Autosave *autosave, const char *path)
{
    const int marker =
        open(marker_name(path).path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (marker < 0) {
        return false;
    }
    if (flock(marker, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(marker);
        errno = EEXIST;
        return false;
    }
    autosave->marker = marker;
    autosave->path = strdup(path);
    return true;
}

/* Once the marker has been deleted or moved, its name is free for another toy to take. */
static bool holds_name(const Autosave *autosave)
{
    struct stat held, named;
    return autosave->path != NULL && fstat(autosave->marker, &held) == 0 &&
           stat(marker_name(autosave->path).path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

static void release(Autosave *autosave, bool offer)
{
    if (autosave->path == NULL) {
        return;
    }
    if (!offer && holds_name(autosave)) {
        unlink(marker_name(autosave->path).path);
    }
    close(autosave->marker);
    free(autosave->path);
    autosave->path = NULL;
}

/* Locking the marker is what reserves a name, so two toys never pick the same one. A marker that
 * was left with no file, by a toy that was killed, is taken over. */
static bool claim_new_file(Autosave *autosave, Error *error)
{
    const char *kind = puzzle_rules_apply(&autosave->scene.settings) ? ATTEMPT : DRAWING;
    for (int number = autosave->numbers + 1;; number++) {
        const char *path =
            arena_format(&autosave->arena, "%s/%s-%d.json", autosave->folder, kind, number);
        if (access(path, F_OK) == 0) {
            continue;
        }
        if (!claim(autosave, path)) {
            if (errno != EEXIST) {
                return output_fail(path, error);
            }
        } else if (access(path, F_OK) == 0) {
            release(autosave, true); /* another toy came and went meanwhile */
        } else {
            return true;
        }
    }
}

static void delete_oldest(Arena *arena, const char *folder)
{
    size_t listed[2] = {0};
    const Paths kept = folder_list_newest(arena, folder);
    ARRAY_EACH (const char *const, path, kept) {
        const bool attempt = autosave_is_attempt(*path);
        const bool ours = attempt || is_named(*path, DRAWING);
        if (ours && marker_state(*path) == MARKER_ABSENT && ++listed[attempt] > MOST_LISTED) {
            unlink(*path);
        }
    }
}

static void write_copy(void *context)
{
    Autosave *autosave = context;
    Error *error = &autosave->error;
    const bool first = !holds_name(autosave);
    if (first) {
        release(autosave, false);
    }
    autosave->written = folder_make(autosave->folder, error) &&
                        (!first || claim_new_file(autosave, error)) &&
                        save_scene(&autosave->scene, autosave->path, error);
    if (first && autosave->written) {
        delete_oldest(&autosave->arena, autosave->folder);
    } else if (first) {
        release(autosave, false);
    }
    arena_free(&autosave->arena);
}

void autosave_begin(Autosave *autosave, const Scene *scene)
{
    const Scene bare = scene_without_pixels(scene);
    autosave->scene = scene_clone(&autosave->arena, &bare);
    autosave->writing = true;
    background_task_start(&autosave->task, write_copy, autosave);
}

bool autosave_is_busy(Autosave *autosave)
{
    background_task_collect(&autosave->task);
    return autosave->task.pending;
}

bool autosave_finish(Autosave *autosave, Error *error)
{
    background_task_wait(&autosave->task);
    const bool failed = autosave->writing && !autosave->written;
    autosave->writing = false;
    return !failed || FAIL(error, "%s", autosave->error.message);
}

void autosave_leave(Autosave *autosave, bool offer)
{
    background_task_wait(&autosave->task);
    autosave->writing = false;
    release(autosave, offer);
}

void autosave_discard(Autosave *autosave)
{
    background_task_wait(&autosave->task);
    if (holds_name(autosave)) {
        unlink(autosave->path);
    }
    autosave_leave(autosave, false);
}

bool autosave_was_removed(const Autosave *autosave)
{
    return autosave->path != NULL && (!holds_name(autosave) || access(autosave->path, F_OK) != 0);
}

bool autosave_adopt(Autosave *autosave, const char *path)
{
    return claim(autosave, path);
}

bool autosave_in_use(const char *path)
{
    return marker_state(path) == MARKER_LOCKED;
}

bool autosave_is_attempt(const char *path)
{
    return is_named(path, ATTEMPT);
}

const char *autosave_recoverable(Arena *arena, const char *folder)
{
    const Paths kept = folder_list_newest(arena, folder);
    ARRAY_EACH (const char *const, path, kept) {
        if (marker_state(*path) == MARKER_WAITING) {
            return *path;
        }
    }
    return NULL;
}

void autosave_decline(const char *folder)
{
    Arena arena = {0};
    const Paths kept = folder_list(&arena, folder);
    ARRAY_EACH (const char *const, path, kept) {
        if (marker_state(*path) == MARKER_WAITING) {
            unlink(marker_name(*path).path);
        }
    }
    arena_free(&arena);
}
