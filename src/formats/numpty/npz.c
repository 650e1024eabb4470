#include "formats/numpty/npz.h"

#include <string.h>
#include <zip.h>

#include "formats/numpty/level.h"
#include "formats/text.h"
#include "scene/limits.h"

typedef struct {
    double rank;
    zip_uint64_t index, size;
    const char *name; /* belongs to the archive */
} Member;

typedef struct {
    zip_t *archive;
    ARRAY(Member) levels; /* in order, on the heap */
} Pack;

/* Levels of one rank stay in the archive's order, as they do in the game. */
static int compare_members(const void *first, const void *second)
{
    const Member *a = first;
    const Member *b = second;
    const int order = compare_doubles(&a->rank, &b->rank);
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

static bool list_levels(Arena *arena, Pack *pack, Warnings *warnings, Error *error)
{
    zip_uint64_t room = LIMIT_FILE_BYTES;
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(pack->archive, 0);
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t member;
        if (zip_stat_index(pack->archive, i, 0, &member) != 0) {
            return FAIL(error, "the pack is damaged: %s", zip_strerror(pack->archive));
        }
        if (member.size > room) {
            return FAIL(error, "%s: the pack unpacks to more than the limit of %d MB",
                        text_quoted(member.name).text, LIMIT_FILE_BYTES >> 20);
        }
        room -= member.size;
        /* Hidden files, such as the "._" twin that macOS zips beside each level, are not levels. */
        const char *leaf = file_leaf(member.name);
        if (leaf[0] != '.' && numpty_reader_for(leaf) != NULL) {
            ARRAY_PUSH(pack->levels, (Member){numpty_rank(leaf), i, member.size, member.name});
        } else if (leaf[0] != '\0') {
            text_warn(arena, warnings, "skipped %s, which is not a level",
                      text_quoted(member.name).text);
        }
    }
    if (pack->levels.count == 0) {
        return FAIL(error, "there is no level here: the pack has no .nph or .npsvg file");
    }
    qsort(pack->levels.items, pack->levels.count, sizeof(Member), compare_members);
    return true;
}

/* Close the pack even on failure. */
static bool open_pack(Arena *arena, Bytes bytes, Pack *pack, Warnings *warnings, Error *error)
{
    *pack = (Pack){0};
    if (bytes.size == 0) {
        return FAIL(error, "the file is empty");
    }
    zip_error_t problem;
    zip_error_init(&problem);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, 0, &problem);
    pack->archive = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, &problem) : NULL;
    if (pack->archive == NULL) {
        zip_source_free(source);
        error_set(error, "not a whole pack of levels: %s", zip_error_strerror(&problem));
    }
    zip_error_fini(&problem);
    return pack->archive != NULL && list_levels(arena, pack, warnings, error);
}

static void close_pack(Pack *pack)
{
    zip_discard(pack->archive);
    ARRAY_FREE(pack->levels);
}

static bool unpack(Arena *arena, const Pack *pack, const Member *member, Bytes *text, Error *error)
{
    zip_file_t *file = zip_fopen_index(pack->archive, member->index, 0);
    if (file == NULL) {
        return FAIL(error, "cannot unpack: %s", zip_strerror(pack->archive));
    }
    /* Reading past the end is what makes libzip test the checksum, and it exposes a false size. */
    char *data = ARENA_TAKE(arena, char, member->size + 1);
    const zip_int64_t size = zip_fread(file, data, member->size);
    const zip_int64_t more = size >= 0 ? zip_fread(file, data + member->size, 1) : -1;
    const bool whole = (zip_uint64_t)size == member->size && more == 0;
    if (!whole) {
        error_set(error, "cannot unpack: %s",
                  more < 0 ? zip_file_strerror(file)
                           : "it is not of the size that the pack states, which is the limit");
    }
    zip_fclose(file);
    *text = (Bytes){data, member->size};
    return whole;
}

static bool load_member(Arena *arena, const Pack *pack, const Member *member, Loaded *loaded,
                        Error *error)
{
    const Quoted name = text_quoted(member->name);
    Arena scratch = {0};
    Warnings warnings = {0};
    Bytes text;
    const bool read = unpack(&scratch, pack, member, &text, error) &&
                      numpty_load(arena, numpty_reader_for(member->name), member->name, text,
                                  &loaded->replay.scene, &warnings, error);
    arena_free(&scratch);
    ARRAY_EACH (const char *, warning, warnings) {
        text_warn(arena, &loaded->warnings, "%s: %s", name.text, *warning);
    }
    return read || FAIL_AT(error, "%s", name.text);
}

bool npz_load(Arena *arena, Bytes pack, int level, Loaded *loaded, Error *error)
{
    Pack opened;
    bool read = open_pack(arena, pack, &opened, &loaded->warnings, error);
    if (read && (level < 1 || (size_t)level > opened.levels.count)) {
        read = FAIL(error, "there is no level %d: the pack has %zu", level, opened.levels.count);
    }
    read = read && load_member(arena, &opened, &opened.levels.items[level - 1], loaded, error);
    close_pack(&opened);
    return read;
}

bool npz_level_names(Arena *arena, Bytes pack, LevelNames *names, Error *error)
{
    Pack opened;
    const bool read = open_pack(arena, pack, &opened, &(Warnings){0}, error);
    for (size_t i = 0; read && i < opened.levels.count; i++) {
        ARENA_PUSH(arena, *names, numpty_shown_name(arena, opened.levels.items[i].name));
    }
    close_pack(&opened);
    return read;
}
