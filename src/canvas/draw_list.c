#include "canvas/draw_list.h"

#include <string.h>

#include "canvas/draw_command.h"

/* Far beyond any zoom, yet small enough that its square fits a float. */
static const double LARGEST_NUMBER = 1e15;

/* An arc's chords stray from it by no more than this many pixels, up to ARC_MOST_STEPS of them. */
static const double ARC_TOLERANCE = 0.05;
enum { ARC_MOST_STEPS = 1024 };

void draw_list_clear(DrawList *list)
{
    list->commands.count = 0;
    list->hash = 0;
    list->clipped = false;
    arena_reset(&list->memory);
}

void draw_list_free(DrawList *list)
{
    ARRAY_FREE(list->commands);
    arena_free(&list->memory);
    *list = (DrawList){0};
}

static void hash_word(DrawList *list, uint64_t word)
{
    const uint64_t mixed = (list->hash + word + 1) * 0x9E3779B97F4A7C15U;
    list->hash = mixed ^ mixed >> 29;
}

static void hash_bytes(DrawList *list, const void *values, size_t size)
{
    const unsigned char *bytes = values;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash_word(list, word);
    }
    for (; size > 0; size--) {
        hash_word(list, *bytes++);
    }
}

/* A copy that lasts as long as the commands, and counts in the hash. */
static const void *keep(DrawList *list, const void *values, size_t count, size_t size)
{
    hash_word(list, count);
    hash_bytes(list, values, count * size);
    return arena_copy(&list->memory, values, count, size);
}

static bool is_usable(double number)
{
    return fabs(number) <= LARGEST_NUMBER;
}

/* Adds a command for the caller to fill in, or gives NULL if nothing could come of it. `numbers`
 * are all that describes it, apart from what the caller goes on to keep. */
static DrawCommand *add(DrawList *list, DrawKind kind, Box bounds, const double *numbers,
                        size_t count)
{
    Region region = region_covering(bounds);
    if (list->clipped) {
        region = region_common(region, region_covering(list->clip));
    }
    if (region_is_empty(region)) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_usable(numbers[i])) {
            return NULL;
        }
    }
    hash_word(list, kind);
    hash_bytes(list, &region, sizeof region);
    hash_bytes(list, numbers, count * sizeof *numbers);
    ARRAY_PUSH(list->commands, (DrawCommand){.kind = kind, .region = region});
    return &list->commands.items[list->commands.count - 1];
}

void draw_figure(DrawList *list, const Figure *figure)
{
    Box bounds = box_empty();
    for (size_t i = 0; i < figure->count; i++) {
        if (!is_usable(figure->points[i].x) || !is_usable(figure->points[i].y)) {
            return;
        }
        bounds = box_include(bounds, figure->points[i]);
    }
    if (figure->half_width < 0) {
        return;
    }
    const double numbers[] = {figure->half_width, figure->filled, figure->color,
                              figure->rim,        figure->core,   figure->outline,
                              figure->period,     figure->dash,   figure->phase};
    DrawCommand *command =
        add(list, DRAW_FIGURE, box_grow(bounds, figure_reach(figure)), numbers, COUNT_OF(numbers));
    if (command == NULL) {
        return;
    }
    command->figure = *figure;
    command->figure.points = keep(list, figure->points, figure->count, sizeof(Vec2));
    Shading *shading = &command->figure.shading;
    if (shading->count > 0) {
        shading->colors = keep(list, shading->colors, shading->count, sizeof(Color));
        shading->places = keep(list, shading->places, figure->count, sizeof(float));
    }
}

void draw_polyline(DrawList *list, const Vec2 *points, size_t count, double width, Color color)
{
    draw_figure(list, &(Figure){points, count, width / 2, .color = color});
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, double width, Color color)
{
    draw_polyline(list, (Vec2[]){from, to}, 2, width, color);
}

void draw_dashes(DrawList *list, const Vec2 *points, size_t count, double width, double dash,
                 double gap, Color color)
{
    draw_figure(list, &(Figure){points, count, width / 2, .color = color, .period = dash + gap,
                                .dash = dash});
}

void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color)
{
    if (count < 3) {
        return;
    }
    Vec2 *loop = ARENA_TAKE(&list->memory, Vec2, count + 1);
    memcpy(loop, points, count * sizeof *points);
    loop[count] = points[0];
    draw_figure(list, &(Figure){loop, count + 1, .filled = true, .color = color});
}

void draw_disc(DrawList *list, Vec2 center, double radius, Color color)
{
    draw_polyline(list, &center, 1, 2 * radius, color);
}

void draw_ring(DrawList *list, Vec2 center, double radius, double width, Color color)
{
    if (width > 0) {
        draw_figure(list, &(Figure){&center, 1, radius + width / 2, .color = color, .rim = width});
    }
}

void draw_arc(DrawList *list, Vec2 center, double radius, double start, double sweep, double width,
              Color color)
{
    if (!is_usable(sweep)) {
        return;
    }
    const double turn = clamp(sweep, -360, 360);
    const double wanted = fabs(radians(turn)) * sqrt(fabs(radius) / (8 * ARC_TOLERANCE));
    const size_t steps = (size_t)ceil(clamp(wanted, 1, ARC_MOST_STEPS));
    Vec2 points[ARC_MOST_STEPS + 1];
    for (size_t i = 0; i <= steps; i++) {
        const double angle = start + turn * (double)i / (double)steps;
        points[i] = vec2_along(center, vec2_from_degrees(angle), radius);
    }
    draw_polyline(list, points, steps + 1, width, color);
}

static double fitting_radius(Box box, double corner_radius)
{
    const Vec2 size = box_size(box);
    return lesser(greater(corner_radius, 0), lesser(size.x, size.y) / 2);
}

static void draw_rounded(DrawList *list, Box box, double corner_radius, double rim, Color color)
{
    const double radius = fitting_radius(box, corner_radius);
    const BoxCorners loop = box_corners(box_grow(box, -radius));
    draw_figure(list, &(Figure){loop.points, COUNT_OF(loop.points), radius, .filled = true,
                                .color = color, .rim = rim});
}

void draw_box(DrawList *list, Box box, double corner_radius, Color color)
{
    draw_rounded(list, box, corner_radius, 0, color);
}

void draw_border(DrawList *list, Box box, double corner_radius, double width, Color color)
{
    if (width > 0) {
        draw_rounded(list, box, corner_radius, width, color);
    }
}

void draw_glow(DrawList *list, Vec2 center, double radius, Color color)
{
    const double numbers[] = {center.x, center.y, radius, color};
    DrawCommand *command =
        add(list, DRAW_GLOW, box_around(center, radius), numbers, COUNT_OF(numbers));
    if (command != NULL) {
        command->glow = (GlowCommand){center, radius, color};
    }
}

void draw_text(DrawList *list, Vec2 at, Align align, Font font, Color color, const char *text)
{
    /* Its width is not known until it is painted. */
    const Box rows = {{-INFINITY, at.y - 2 * font.size}, {INFINITY, at.y + 2 * font.size}};
    const double numbers[] = {at.x, at.y, align, font.weight, font.size, color};
    DrawCommand *command = add(list, DRAW_TEXT, rows, numbers, COUNT_OF(numbers));
    if (command != NULL) {
        const char *kept = keep(list, text, strlen(text) + 1, 1);
        command->text = (TextCommand){at, align, font, color, kept};
    }
}

void draw_image(DrawList *list, Box box, double corner_radius, const Image *image)
{
    const Vec2 size = box_size(box);
    if (image->width < 1 || image->height < 1 || size.x <= 0 || size.y <= 0) {
        return;
    }
    const double numbers[] = {box.min.x,     box.min.y,    box.max.x,     box.max.y,
                              corner_radius, image->width, image->height, image->stride};
    DrawCommand *command = add(list, DRAW_IMAGE, box, numbers, COUNT_OF(numbers));
    if (command != NULL) {
        hash_word(list, (uintptr_t)image->pixels);
        command->image = (ImageCommand){box, fitting_radius(box, corner_radius), *image};
    }
}

void draw_clip(DrawList *list, Box box)
{
    list->clip = box;
    list->clipped = true;
}

void draw_unclip(DrawList *list)
{
    list->clipped = false;
}
