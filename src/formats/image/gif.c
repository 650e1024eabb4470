#include "formats/image/gif.h"

#include <gif_lib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/image/dither.h"

/* In hundredths of a second. */
enum { SHORTEST_DELAY = 2, LONGEST_DELAY = UINT16_MAX };

struct Gif {
    Output *output;
    GifFileType *file; /* NULL until the first frame, and after the trailer */
    Error failure;     /* the first that the output gave, which giflib cannot pass on */
    bool failed, muted;
    int width, height;
    double frames_per_second;
    size_t frame_count;
    Dither *dither;
    /* A frame's delay comes before its pixels, so each waits here until the next is chosen. */
    DitherPatch waiting;
    double start, end; /* the time that it covers so far, in whole hundredths */
    GifPixelType *row; /* giflib scribbles on the rows that it is given */
};

Gif *gif_create(Output *output, int width, int height, double frames_per_second)
{
    Gif *gif = MEMORY_NEW(Gif, 1);
    *gif = (Gif){.output = output,
                 .width = width,
                 .height = height,
                 .frames_per_second = frames_per_second,
                 .dither = dither_create(width, height),
                 .row = MEMORY_NEW(GifPixelType, (size_t)width)};
    return gif;
}

static void close_file(Gif *gif)
{
    if (gif->file != NULL) {
        EGifCloseFile(gif->file, NULL);
        gif->file = NULL;
    }
}

void gif_destroy(Gif *gif)
{
    /* An abandoned film gets no trailer, so that no reader takes it for a whole one. */
    gif->muted = true;
    close_file(gif);
    dither_destroy(gif->dither);
    free(gif->row);
    free(gif);
}

/* Claims success even so, because giflib overlooks some failed writes and not others. */
static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    Gif *gif = file->UserData;
    if (!gif->failed && !gif->muted) {
        gif->failed = !output_write(gif->output, bytes, (size_t)count, &gif->failure);
    }
    return count;
}

static ColorMapObject color_map(const Palette *palette, GifColorType colors[PALETTE_MOST + 1])
{
    for (int i = 0; i <= PALETTE_MOST; i++) {
        const Rgb entry = palette_entry(palette, i);
        colors[i] =
            (GifColorType){(GifByteType)entry.r, (GifByteType)entry.g, (GifByteType)entry.b};
    }
    return (ColorMapObject){.ColorCount = PALETTE_MOST + 1, .BitsPerPixel = 8, .Colors = colors};
}

static bool write_header(Gif *gif)
{
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const GifByteType LOOP_FOR_EVER[] = {1, 0, 0};
    GifColorType colors[PALETTE_MOST + 1];
    const ColorMapObject map = color_map(gif->waiting.palette, colors);
    gif->file = EGifOpen(gif, write_bytes, NULL);
    if (gif->file == NULL) {
        return false;
    }
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0, &map) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, (int)strlen(APPLICATION), APPLICATION) &&
           EGifPutExtensionBlock(gif->file, sizeof LOOP_FOR_EVER, LOOP_FOR_EVER) &&
           EGifPutExtensionTrailer(gif->file);
}

static bool write_patch(Gif *gif, const DitherPatch *patch, double delay)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = (int)delay,
                                          .TransparentColor = DITHER_UNCHANGED};
    GifByteType extension[4];
    const int length = (int)EGifGCBToExtension(&control, extension);
    GifColorType colors[PALETTE_MOST + 1];
    const ColorMapObject map = color_map(patch->palette, colors);
    bool written = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
                   EGifPutImageDesc(gif->file, patch->left, patch->top, patch->width, patch->height,
                                    false, patch->palette_is_first ? NULL : &map);
    for (int y = patch->top; written && y < patch->top + patch->height; y++) {
        memcpy(gif->row, patch->indices + (ptrdiff_t)y * gif->width + patch->left,
               (size_t)patch->width);
        written = EGifPutLine(gif->file, gif->row, patch->width);
    }
    return written;
}

/* A delay too long for one frame is made up with blank ones. */
static bool write_waiting(Gif *gif, double delay)
{
    const DitherPatch blank = {0,   0, 1, 1, (uint8_t[]){DITHER_UNCHANGED}, gif->waiting.palette,
                               true};
    bool written = true;
    for (const DitherPatch *patch = &gif->waiting; written && delay > 0; patch = &blank) {
        const double part = delay <= LONGEST_DELAY ? delay : LONGEST_DELAY - SHORTEST_DELAY;
        written = write_patch(gif, patch, part);
        delay -= part;
    }
    return written;
}

static bool report(const Gif *gif, bool encoded, Error *error)
{
    if (gif->failed) {
        *error = gif->failure;
        return false;
    }
    return encoded || FAIL(error, "%s: cannot encode the GIF", gif->output->name);
}

/* Times are rounded from the start of the film, so their errors do not add up. */
static double time_so_far(const Gif *gif)
{
    return round(100 * (double)gif->frame_count / gif->frames_per_second);
}

bool gif_add(Gif *gif, const Image *frame, Error *error)
{
    gif->frame_count++;
    const double end = time_so_far(gif);
    bool encoded = true;
    if (gif->frame_count == 1) {
        gif->waiting = dither_frame(gif->dither, frame);
        gif->end = greater(end, SHORTEST_DELAY);
        encoded = write_header(gif);
    } else if (end - gif->end >= SHORTEST_DELAY) {
        encoded = write_waiting(gif, gif->end - gif->start);
        gif->waiting = dither_frame(gif->dither, frame);
        gif->start = gif->end;
        gif->end = end;
    }
    return report(gif, encoded, error);
}

bool gif_finish(Gif *gif, Error *error)
{
    const bool encoded = write_waiting(gif, greater(time_so_far(gif), gif->end) - gif->start);
    close_file(gif);
    return report(gif, encoded, error);
}
