/* The one toy of a page: starting it, its files, its frames and its sound. */
#include "web/internal.h"

#include <unistd.h>

#include "formats/progress.h"
#include "scene/limits.h"
#include "web/link.h"

static const double RINGING_SECONDS = 3; /* by which any sound has died away */

/* All are in memory. page/storage.js keeps /player in the browser's database. */
static ToyFolders folders = {.examples = "/lampblack/scenes",
                             .puzzles = "/lampblack/puzzles",
                             .web_player = "/lampblack/index.html",
                             .data = "/player",
                             .scenes = "/player/scenes",
                             .unsaved = "/player/unsaved",
                             .pictures = "/tmp/downloads"};

static struct {
    Toy *toy;
    Image canvas;
    ARRAY(Color) pixels, rgba;
    PlatformRequests platform;
    Bytes link;
    Synth synth;
    ARRAY(float) samples;
    double ringing; /* seconds of sound still to come */
    Arena returned; /* holds what the page was last given */
    Error error;
} page;

Toy *web_toy(void)
{
    return page.toy;
}

static const char *outcome(bool succeeded)
{
    return succeeded ? NULL : page.error.message;
}

const char *web_start(int unsaved_numbers)
{
    folders.unsaved_numbers = unsaved_numbers;
    /* Text that comes from no file looks for its pictures among the examples'. */
    if (chdir(folders.examples) != 0) {
        return "The examples are missing.";
    }
    page.toy = toy_create(&folders, &(ToyOptions){0}, &page.error);
    return outcome(page.toy != NULL);
}

bool web_resume(const char *path, int level)
{
    return toy_resume(page.toy, path, level);
}

const char *web_open(const char *name, const char *bytes, size_t size)
{
    return outcome(toy_open_bytes(page.toy, name, (Bytes){bytes, size}, &page.error));
}

const char *web_open_link(const uint8_t *deflated, size_t size)
{
    static const char NAME[] = "The link";
    Arena arena = {0};
    Bytes text;
    const bool opened =
        link_unpack(&arena, (Bytes){(const char *)deflated, size}, &text, &page.error)
            ? toy_open_bytes(page.toy, NAME, text, &page.error)
            : FAIL_AT(&page.error, "%s", NAME);
    arena_free(&arena);
    return outcome(opened);
}

void web_open_path(const char *path)
{
    toy_drop(page.toy, path);
}

const char *web_scene(void)
{
    arena_free(&page.returned);
    return toy_scene_text(page.toy, &page.returned);
}

void web_notify(const char *text, bool is_error)
{
    toy_notify(page.toy, text, is_error);
}

int web_file_limit(void)
{
    return LIMIT_FILE_BYTES;
}

void web_keep_now(void)
{
    toy_keep_now(page.toy);
}

const char *web_kept_path(void)
{
    int level;
    return toy_kept_at(page.toy, &level);
}

int web_kept_level(void)
{
    int level;
    toy_kept_at(page.toy, &level);
    return level;
}

bool web_merge_progress(const char *bytes, size_t size, const char *into_path)
{
    Arena arena = {0};
    Progress ours = {0}, theirs = {0};
    bool merged = progress_load(&arena, into_path, &ours, &page.error) &&
                  progress_read(&arena, (Bytes){bytes, size}, &theirs, &page.error);
    bool gained = false;
    ARRAY_EACH (const Achievement, win, theirs) {
        gained |= progress_record(&arena, &ours, win->name, (int)win->stars, win->ink);
        gained |= (win->met & ~progress_find(&ours, win->name)->met) != 0;
        progress_meet(&ours, win->name, win->met);
    }
    merged = merged && (!gained || progress_save(&ours, into_path, &page.error));
    arena_free(&arena);
    return merged;
}

void web_resize(int width, int height, double density)
{
    ARRAY_RESERVE(page.pixels, (size_t)width * (size_t)height);
    ARRAY_RESERVE(page.rgba, (size_t)width * (size_t)height);
    page.canvas = (Image){page.pixels.items, width, height, width};
    toy_resize(page.toy, width, height, density);
}

void web_set_device(bool touch, double left, double top, double right, double bottom)
{
    toy_set_device(page.toy, (Device){touch, .is_page = true, .inset_top_left = {left, top},
                                      .inset_bottom_right = {right, bottom}});
}

unsigned web_advance(double seconds, bool audible)
{
    const PlatformRequests *platform = &page.platform;
    page.platform = toy_advance(page.toy, seconds);
    page.ringing -= seconds;
    if (audible) {
        synth_play(&page.synth, &platform->sounds);
        page.ringing = sounds_are_silent(&platform->sounds) ? page.ringing : RINGING_SECONDS;
    }
    arena_free(&page.returned);
    page.link = platform->link != NULL ? link_pack(&page.returned, platform->link) : (Bytes){0};
    return (platform->toggle_full_screen ? WANTS_FULL_SCREEN : 0U) |
           (platform->pick_file ? WANTS_FILE : 0U) | (platform->paste ? WANTS_PASTE : 0U);
}

const char *web_title(void)
{
    return page.platform.title;
}

const char *web_copied_text(void)
{
    return page.platform.copy;
}

const char *web_download(size_t index)
{
    return index < page.platform.downloads.count ? page.platform.downloads.items[index] : NULL;
}

const uint8_t *web_link(void)
{
    return (const uint8_t *)page.link.data;
}

size_t web_link_size(void)
{
    return page.link.size;
}

static void swap_red_and_blue(const Color *restrict from, Color *restrict to, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        to[i] = (from[i] & 0xFF00FF00U) | (from[i] >> 16 & 0xFFU) | (from[i] & 0xFFU) << 16;
    }
}

const void *web_draw(bool hurried, double present)
{
    toy_set_coarse_light(page.toy, hurried && !toy_is_idle(page.toy));
    if (!toy_draw(page.toy, &page.canvas, present)) {
        return NULL;
    }
    swap_red_and_blue(page.pixels.items, page.rgba.items,
                      (size_t)page.canvas.width * (size_t)page.canvas.height);
    return page.rgba.items;
}

bool web_is_idle(void)
{
    return toy_is_idle(page.toy);
}

const char *web_field_text(void)
{
    return toy_text_focus(page.toy).text;
}

const char *web_field_blank(void)
{
    return toy_text_focus(page.toy).blank;
}

const double *web_field_box(void)
{
    static Box box;
    box = toy_text_focus(page.toy).pixels;
    return &box.min.x;
}

const float *web_sound(size_t count)
{
    ARRAY_RESERVE(page.samples, 2 * count);
    synth_render(&page.synth, page.samples.items, count);
    return page.samples.items;
}

bool web_is_sounding(void)
{
    return page.ringing > 0;
}
