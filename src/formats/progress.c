#include "formats/progress.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/output.h"
#include "formats/text.h"
#include "scene/rules.h"

#define VERSION_KEY "lampblack_progress"

/* Release 1 would drop the challenges when it next saved, but leaves a newer version alone. So a
 * file takes that version once it has any, and until then both releases can share it. */
enum { PLAIN_VERSION = 1, PROGRESS_VERSION = 2 };

static const Field ACHIEVEMENT_FIELDS[] = {
    {FIELD("name", TEXT, Achievement, name), .rule = KEY_REQUIRED},
    {FIELD("stars", WHOLE, Achievement, stars), .rule = KEY_REQUIRED},
    {FIELD("ink", NUMBER, Achievement, ink), .rule = KEY_REQUIRED},
    {FIELD("met", CHOICES, Achievement, met), .words = CHALLENGE_WORDS},
    {0},
};

static bool read_achievement(Reader *reader, json_t *object, void *context)
{
    Progress *progress = context;
    Achievement best = {0};
    if (!read_fields(reader, object, ACHIEVEMENT_FIELDS, &best)) {
        return false;
    }
    if (best.stars < 1 || best.stars > MOST_STARS) {
        return READER_FAIL(reader, "stars must be from 1 to %d, not %u", MOST_STARS, best.stars);
    }
    if (best.ink < 0) {
        return READER_FAIL(reader, "ink must be at least 0, not %g", best.ink);
    }
    ARENA_PUSH(reader->arena, *progress, best);
    return true;
}

bool progress_read(Arena *arena, Bytes text, Progress *progress, Error *error)
{
    Warnings unheard = {0};
    Progress found = {0};
    Reader reader = {.arena = arena, .warnings = &unheard, .error = error};
    const locale_t locale = text_use_plain_locale();
    const bool read = reader_open(&reader, text) &&
                      read_version(&reader, reader.root, VERSION_KEY, PROGRESS_VERSION, NULL) &&
                      read_objects(&reader, reader.root, "puzzles", read_achievement, &found);
    reader_close(&reader);
    text_restore_locale(locale);
    *progress = read ? found : (Progress){0};
    return read;
}

bool progress_load(Arena *arena, const char *path, Progress *progress, Error *error)
{
    *progress = (Progress){0};
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    Bytes text;
    return file_read(arena, path, &text, error) &&
           (progress_read(arena, text, progress, error) || FAIL_AT(error, "%s", path));
}

bool progress_save(const Progress *progress, const char *path, Error *error)
{
    unsigned met = 0;
    ARRAY_EACH (const Achievement, best, *progress) {
        met |= best->met;
    }
    Writer writer;
    writer_begin(&writer);
    write_number(&writer, VERSION_KEY, met != 0 ? PROGRESS_VERSION : PLAIN_VERSION);
    write_open(&writer, "puzzles", '[', LAYOUT_LINES);
    ARRAY_EACH (const Achievement, best, *progress) {
        write_open(&writer, NULL, '{', LAYOUT_INLINE);
        write_fields(&writer, ACHIEVEMENT_FIELDS, best, &(Achievement){0});
        write_close(&writer);
    }
    write_close(&writer);
    Arena arena = {0};
    const char *text = writer_finish(&writer, &arena);
    const bool saved = output_write_file(path, text, strlen(text), error);
    arena_free(&arena);
    return saved;
}

const Achievement *progress_find(const Progress *progress, const char *name)
{
    ARRAY_EACH (const Achievement, best, *progress) {
        if (strcmp(best->name, name) == 0) {
            return best;
        }
    }
    return NULL;
}

bool progress_record(Arena *arena, Progress *progress, const char *name, int stars, double ink)
{
    const uint32_t earned = (uint32_t)clamp_int(stars, 1, MOST_STARS);
    const Achievement *found = progress_find(progress, name);
    if (found == NULL) {
        ARENA_PUSH(arena, *progress, (Achievement){arena_text(arena, name), earned, ink, 0});
        return true;
    }
    Achievement *best = &progress->items[found - progress->items];
    const bool better = earned > best->stars || ink < best->ink;
    best->stars = earned > best->stars ? earned : best->stars;
    best->ink = lesser(best->ink, ink);
    return better;
}

void progress_meet(Progress *progress, const char *name, unsigned challenges)
{
    ARRAY_EACH (Achievement, best, *progress) {
        best->met |= strcmp(best->name, name) == 0 ? challenges : 0;
    }
}
