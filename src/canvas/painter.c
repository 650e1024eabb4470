#include "canvas/painter.h"

#include "base/memory.h"
#include "canvas/draw_command.h"
#include "canvas/raster.h"

/* A shrunken image averages up to this many samples each way, which suits thumbnails. */
enum { MOST_TAPS = 4 };

/* A command that shows in the picture. */
typedef struct {
    Region region;
    const DrawCommand *command;
    size_t first_glyph, glyph_count;
} Task;

struct Painter {
    Workers *workers;
    Fonts *fonts;
    Raster *rasters[WORKERS_MAX];
    ARRAY(Task) tasks;
    GlyphArray glyphs;
    const Image *target;
};

Painter *painter_create(Workers *workers, Fonts *fonts)
{
    Painter *painter = MEMORY_NEW(Painter, 1);
    painter->workers = workers;
    painter->fonts = fonts;
    for (int i = 0; i < workers_count(workers); i++) {
        painter->rasters[i] = raster_create(raster_kernels_best());
    }
    return painter;
}

void painter_destroy(Painter *painter)
{
    if (painter == NULL) {
        return;
    }
    for (int i = 0; i < WORKERS_MAX; i++) {
        raster_destroy(painter->rasters[i]);
    }
    ARRAY_FREE(painter->tasks);
    ARRAY_FREE(painter->glyphs);
    free(painter);
}

static void paint_glyph(const Glyph *glyph, Color color, Region region, const Image *target)
{
    const Region part =
        region_common(region, (Region){glyph->left, glyph->top, glyph->left + glyph->width,
                                       glyph->top + glyph->height});
    for (int y = part.top; y < part.bottom; y++) {
        Color *pixels = image_row(target, y);
        for (int x = part.left; x < part.right; x++) {
            const int index = (y - glyph->top) * glyph->width + x - glyph->left;
            pixels[x] = pixel_over(pixels[x], color, (float)glyph->coverage[index] * (1.0F / 255));
        }
    }
}

static void paint_glow(const GlowCommand *glow, Region region, const Image *target)
{
    const Color color = glow->color | COLOR_BLACK;
    const float strength = (float)(glow->color >> 24) * PIXEL_WHOLE / 255;
    const float per_pixel = (float)(1 / glow->radius);
    const float left = (float)(0.5 - glow->center.x);
    for (int y = region.top; y < region.bottom; y++) {
        Color *pixels = image_row(target, y);
        const float down = (float)(y + 0.5 - glow->center.y);
        for (int x = region.left; x < region.right; x++) {
            const float across = left + (float)x;
            const float inside = 1 - sqrtf(across * across + down * down) * per_pixel;
            /* Without a branch, the compiler does several pixels at once. */
            const float nearness = (inside + fabsf(inside)) / 2;
            const int32_t share = (int32_t)(strength * nearness * nearness * nearness + 0.5F);
            pixels[x] = pixel_mix(pixels[x], color, (uint32_t)share);
        }
    }
}

/* Between the four pixels nearest to (x, y). */
static Color sample_image(const Image *image, double x, double y)
{
    const int across = (int)(PIXEL_WHOLE * clamp(x - 0.5, 0, image->width - 1) + 0.5);
    const int down = (int)(PIXEL_WHOLE * clamp(y - 0.5, 0, image->height - 1) + 0.5);
    const uint32_t share_across = (uint32_t)across % PIXEL_WHOLE;
    const uint32_t share_down = (uint32_t)down % PIXEL_WHOLE;
    const Color *above = image_row(image, down / PIXEL_WHOLE) + across / PIXEL_WHOLE;
    const Color *below = share_down > 0 ? above + image->stride : above;
    return pixel_mix(pixel_mix(above[0], above[share_across > 0], share_across),
                     pixel_mix(below[0], below[share_across > 0], share_across), share_down);
}

/* The mean colour of the part of an image that has this corner and size. */
static Color average_image(const Image *image, Vec2 corner, Vec2 size)
{
    const int taps = (int)clamp(greater(size.x, size.y) + 0.5, 1, MOST_TAPS);
    const Vec2 step = vec2_scale(size, 1.0 / taps);
    Color mean = 0;
    uint32_t count = 0;
    for (int y = 0; y < taps; y++) {
        for (int x = 0; x < taps; x++) {
            const Color sample =
                sample_image(image, corner.x + step.x * (x + 0.5), corner.y + step.y * (y + 0.5));
            mean = pixel_mix(mean, sample, PIXEL_WHOLE / ++count);
        }
    }
    return mean;
}

static void resample_image(const ImageCommand *command, Region region, const Image *target)
{
    const Vec2 size = box_size(command->box);
    const Vec2 scale = vec2(command->image.width / size.x, command->image.height / size.y);
    const double radius = greater(command->corner_radius, 0.5);
    const Box inner = box_grow(command->box, -radius);
    for (int y = region.top; y < region.bottom; y++) {
        Color *pixels = image_row(target, y);
        for (int x = region.left; x < region.right; x++) {
            const Vec2 center = vec2(x + 0.5, y + 0.5);
            const Vec2 nearest = box_nearest(inner, center);
            const double covered = clamp(radius + 0.5 - vec2_distance(center, nearest), 0, 1);
            const Vec2 corner =
                vec2((x - command->box.min.x) * scale.x, (y - command->box.min.y) * scale.y);
            const Color color = average_image(&command->image, corner, scale);
            pixels[x] = pixel_over(pixels[x], color, (float)covered);
        }
    }
}

/* The image's pixels line up with the picture's, and no corner is in the region. */
static void copy_image(const ImageCommand *command, Region region, const Image *target)
{
    const int left = (int)command->box.min.x;
    const int top = (int)command->box.min.y;
    for (int y = region.top; y < region.bottom; y++) {
        Color *pixels = image_row(target, y);
        const Color *source = image_row(&command->image, y - top);
        for (int x = region.left; x < region.right; x++) {
            const Color color = source[x - left];
            pixels[x] = color >> 24 == 255 ? color : pixel_over(pixels[x], color, 1);
        }
    }
}

static void paint_image(const ImageCommand *command, Region region, const Image *target)
{
    const Box box = command->box;
    const Vec2 size = vec2(command->image.width, command->image.height);
    if (!vec2_equal(box_size(box), size) ||
        !vec2_equal(box.min, vec2(round(box.min.x), round(box.min.y)))) {
        resample_image(command, region, target);
        return;
    }
    const double corner = ceil(greater(command->corner_radius, 1));
    for (int y = region.top; y < region.bottom; y++) {
        const double inset = y < box.min.y + corner || y >= box.max.y - corner ? corner : 0;
        const int left = (int)clamp(box.min.x + inset, region.left, region.right);
        const int right = (int)clamp(box.max.x - inset, left, region.right);
        resample_image(command, (Region){region.left, y, left, y + 1}, target);
        copy_image(command, (Region){left, y, right, y + 1}, target);
        resample_image(command, (Region){right, y, region.right, y + 1}, target);
    }
}

static void paint_task(const Painter *painter, const Task *task, Region region, int worker)
{
    const DrawCommand *command = task->command;
    switch (command->kind) {
    case DRAW_FIGURE:
        raster_paint(painter->rasters[worker], &command->figure, region, painter->target);
        break;
    case DRAW_TEXT:
        for (size_t i = 0; i < task->glyph_count; i++) {
            paint_glyph(&painter->glyphs.items[task->first_glyph + i], command->text.color, region,
                        painter->target);
        }
        break;
    case DRAW_IMAGE:
        paint_image(&command->image, region, painter->target);
        break;
    case DRAW_GLOW:
        paint_glow(&command->glow, region, painter->target);
        break;
    }
}

/* One job: a row of tiles. */
static void paint_band(void *context, size_t job, int worker)
{
    const Painter *painter = context;
    const int top = (int)job * TILE_HEIGHT;
    const Region band = {0, top, painter->target->width, top + TILE_HEIGHT};
    ARRAY_EACH (const Task, task, painter->tasks) {
        for (Region rest = region_common(task->region, band); !region_is_empty(rest);
             rest.left += TILE_WIDTH) {
            const Region tile = {rest.left, top, rest.left + TILE_WIDTH, band.bottom};
            paint_task(painter, task, region_common(rest, tile), worker);
        }
    }
}

/* FreeType works on one thread, so letters are set before the workers start. */
static void set_text(Painter *painter, Task *task)
{
    const TextCommand *text = &task->command->text;
    Vec2 start = text->at;
    if (text->align != ALIGN_LEFT) {
        const double width = fonts_measure(painter->fonts, text->font, text->text);
        start.x -= text->align == ALIGN_CENTER ? width / 2 : width;
    }
    task->first_glyph = painter->glyphs.count;
    fonts_set_line(painter->fonts, text->font, text->text, start, region_box(task->region),
                   &painter->glyphs);
    task->glyph_count = painter->glyphs.count - task->first_glyph;
}

void painter_paint(Painter *painter, const DrawList *lists, size_t count, const Image *target)
{
    const Region whole = {0, 0, target->width, target->height};
    fonts_trim(painter->fonts);
    painter->target = target;
    painter->tasks.count = painter->glyphs.count = 0;
    for (size_t i = 0; i < count; i++) {
        ARRAY_EACH (const DrawCommand, command, lists[i].commands) {
            Task task = {.region = region_common(command->region, whole), .command = command};
            if (region_is_empty(task.region)) {
                continue;
            }
            if (command->kind == DRAW_TEXT) {
                set_text(painter, &task);
            }
            ARRAY_PUSH(painter->tasks, task);
        }
    }
    const size_t bands = (size_t)(target->height + TILE_HEIGHT - 1) / TILE_HEIGHT;
    workers_run(painter->workers, paint_band, painter, bands);
}
