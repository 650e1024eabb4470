#include "formats/web_page.h"

#include <string.h>
#include <unistd.h>

#include "formats/file.h"
#include "formats/output.h"
#include "formats/save.h"

typedef struct {
    const char *name;
    Bytes bytes;
} Enclosure;

typedef ARRAY(Enclosure) Enclosures;

const char *web_page_find_player(Arena *arena, const char *program_folder)
{
    static const char *const PLACES[] = {"../share/lampblack/web", "../build-web/site"};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const char *path = arena_format(arena, "%s/%s/index.html", program_folder, PLACES[i]);
        if (access(path, R_OK) == 0) {
            return path;
        }
    }
    return NULL;
}

/* Renames the picture too, to what it is called in the page. */
static bool enclose_picture(Arena *arena, Enclosures *files, Picture *picture, const char *name,
                            Error *error)
{
    Bytes bytes;
    if (picture->found == NULL) {
        return true;
    }
    if (!file_read(arena, picture->found, &bytes, error)) {
        return false;
    }
    picture->path = name;
    ARENA_PUSH(arena, *files, (Enclosure){name, bytes});
    return true;
}

static bool gather(Arena *arena, Replay replay, Enclosures *files, Error *error)
{
    Settings *settings = &replay.scene.settings;
    if (!enclose_picture(arena, files, &settings->dark, "dark.png", error) ||
        !enclose_picture(arena, files, &settings->lit, "lit.png", error)) {
        return false;
    }
    const char *text = save_shared_text(arena, &replay, error);
    if (text != NULL) {
        ARENA_PUSH(arena, *files, (Enclosure){"shared.json", {text, strlen(text)}});
    }
    return text != NULL;
}

static bool write_page(Bytes player, Enclosures files, const char *path, Error *error)
{
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    fwrite(player.data, 1, player.size, output.stream);
    ARRAY_EACH (const Enclosure, file, files) {
        fprintf(output.stream, "<script type=\"text/plain\" data-file=\"%s\">", file->name);
        for (size_t i = 0; i < file->bytes.size; i++) {
            fprintf(output.stream, "%02x", (unsigned char)file->bytes.data[i]);
        }
        fputs("</script>\n", output.stream);
    }
    return output_commit(&output, error); /* which reports any write that failed */
}

bool web_page_write(const char *player, const Replay *replay, const char *path, Error *error)
{
    if (player == NULL) {
        return FAIL(error, "This build of Lampblack has no web parts, so it cannot write a page. "
                           "In its source folder, \"scripts/web --build\" makes them.");
    }
    Arena arena = {0};
    Bytes page;
    Enclosures files = {0};
    const bool written = file_read(&arena, player, &page, error) &&
                         gather(&arena, *replay, &files, error) &&
                         write_page(page, files, path, error);
    arena_free(&arena);
    return written;
}
