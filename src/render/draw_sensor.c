/* The flower, which wants light, and the mushroom, which wants dark. Each is small and grey until
 * it is content, then opens out in full colour, and smiles when the puzzle is won. */
#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "optics/ray.h"
#include "render/ink_color.h"
#include "render/internal.h"
#include "render/stamp.h"
#include "world/fittings.h"

static const double DISC_RADIUS = 42;
static const double RING_WIDTH = 4;

/* The badge hides this many degrees of the ring to each side. */
static const double BADGE_GAP = 14;

/* A flower further than this from what is below it floats. */
static const double LONGEST_STEM = 120;

static const Vec2 MIDDLE = {0, 0};

typedef enum { MOOD_WANTING, MOOD_CONTENT, MOOD_HAPPY } Mood;

/* A pointed oval along +x, one unit long. */
static const Vec2 PETAL[] = {{0, 0},        {0.15, -0.13}, {0.35, -0.23}, {0.55, -0.27},
                             {0.75, -0.23}, {0.9, -0.13},  {1, 0},        {0.9, 0.13},
                             {0.75, 0.23},  {0.55, 0.27},  {0.35, 0.23},  {0.15, 0.13}};

static void draw_face(Stamp stamp)
{
    stamp_disc(stamp, vec2(-3.8, -2.6), 1.4, THEME_LAMPBLACK);
    stamp_disc(stamp, vec2(3.8, -2.6), 1.4, THEME_LAMPBLACK);
    stamp_arc(stamp, 5.2, 30, 120, 1.6, THEME_LAMPBLACK);
}

static void draw_flower(Stamp stamp, Mood mood, Color color)
{
    const double length = mood == MOOD_WANTING ? 13 : 20;
    const double root = mood == MOOD_HAPPY ? 9 : 7;
    for (int i = 0; i < 8; i++) {
        const double angle = 22.5 + 45 * i;
        stamp_figure(stamp_within(stamp, vec2_scale(vec2_from_degrees(angle), root), angle, length),
                     (Figure){PETAL, COUNT_OF(PETAL), 0.01, true, .color = color});
    }
    const double heart = mood == MOOD_HAPPY ? 11 : (mood == MOOD_CONTENT ? 7 : 5);
    stamp_disc(stamp, MIDDLE, heart + 1.5, THEME_LAMPBLACK);
    stamp_disc(stamp, MIDDLE, heart, mood == MOOD_WANTING ? THEME_LABEL : THEME_TEXT);
    if (mood == MOOD_HAPPY) {
        draw_face(stamp);
    }
}

static void draw_mushroom(Stamp stamp, Mood mood, Color color)
{
    if (mood == MOOD_WANTING) {
        stamp = stamp_within(stamp, vec2(0, 1), 16, 0.72);
    }
    const double girth = mood == MOOD_HAPPY ? 6 : 2;
    const Vec2 stalk[] = {{-girth, 6}, {girth, 6}, {girth, 19}, {-girth, 19}};
    stamp_figure(stamp, (Figure){stalk, COUNT_OF(stalk), 4, true,
                                 .color = mood == MOOD_WANTING ? THEME_LABEL : THEME_TEXT});
    Vec2 cap[17];
    const size_t cap_count = COUNT_OF(cap);
    for (size_t i = 0; i < cap_count; i++) {
        const Vec2 round = vec2_from_degrees(180 + 180 * (double)i / (double)(cap_count - 1));
        cap[i] = vec2(23 * round.x, 1 + 22 * round.y);
    }
    stamp_figure(stamp,
                 (Figure){cap, cap_count, 2, true, .color = color, .outline = THEME_LAMPBLACK});
    const Color spot = color_with_alpha(THEME_LAMPBLACK, 0.8);
    stamp_disc(stamp, vec2(-11, -6), 3.2, spot);
    stamp_disc(stamp, vec2(2, -13), 3.6, spot);
    stamp_disc(stamp, vec2(13, -5), 2.7, spot);
    if (mood == MOOD_HAPPY) {
        draw_face(stamp_within(stamp, vec2(0, 13), 0, 0.95));
    }
}

/* A moon or a sun. */
static void draw_badge(Stamp stamp, bool wants_dark, Color color)
{
    stamp_disc(stamp, MIDDLE, 12, THEME_LAMPBLACK);
    stamp_disc(stamp, MIDDLE, wants_dark ? 6.5 : 3.4, color);
    if (wants_dark) {
        stamp_disc(stamp, vec2(3.2, -2.2), 5.4, THEME_LAMPBLACK);
        return;
    }
    for (int i = 0; i < 8; i++) {
        const Vec2 ray = vec2_from_degrees(45 * i);
        stamp_line(stamp, vec2_scale(ray, 5.8), vec2_scale(ray, 7.8), 1.4, color);
    }
}

static const char *color_name(Color color)
{
    static const char *const HUES[] = {"Red",  "Orange", "Yellow", "Green",  "Green",   "Green",
                                       "Cyan", "Blue",   "Blue",   "Violet", "Magenta", "Pink"};
    const Rgb rgb = color_rgb(color);
    const Vec2 chroma = vec2(rgb.r - (rgb.g + rgb.b) / 2, sqrt(0.75) * (rgb.g - rgb.b));
    if (vec2_length(chroma) < 0.15 * rgb_brightest(rgb)) {
        return "White";
    }
    return HUES[lround(vec2_degrees(chroma) / 30 + 12) % 12];
}

/* The colour is also named, for those who cannot tell it by eye. */
static void draw_wanted_color(Stamp stamp, Fonts *fonts, const char *name, Color color)
{
    const Font font = {WEIGHT_SEMIBOLD, 11};
    const double half = fonts_measure(fonts, font, name) / 2;
    const Vec2 ends[] = {{-half, 0}, {half, 0}};
    stamp_figure(stamp, (Figure){ends, 2, 9, .color = THEME_LAMPBLACK, .rim = 1.5, .core = color});
    draw_text(stamp.context->list, stamp.origin, ALIGN_CENTER,
              (Font){font.weight, font.size * stamp.scale}, stamp_color(stamp, THEME_LAMPBLACK),
              name);
}

static void draw_celebration(Stamp stamp, Color color)
{
    draw_glow(stamp.context->list, stamp.origin, 2.6 * DISC_RADIUS * stamp.scale,
              stamp_color(stamp, color));
    for (int i = 0; i < 10; i++) {
        const Vec2 at = vec2_scale(vec2_from_degrees(36 * i), DISC_RADIUS + (i % 2 == 0 ? 15 : 22));
        stamp_sparkle(stamp_within(stamp, at, 0, 1), i % 2 == 0 ? 8 : 5, THEME_TEXT);
    }
}

void draw_sensor(const DrawContext *context, Fonts *fonts, const FrameSensor *placed)
{
    const Sensor *sensor = &placed->sensor;
    if (!context_shows(context, sensor->at, 3 * DISC_RADIUS)) {
        return;
    }
    const Frame *frame = context->frame;
    const Stamp stamp = stamp_at(context, sensor->at, 0, DISC_RADIUS);
    const Mood mood = frame->won ? MOOD_HAPPY : (placed->content ? MOOD_CONTENT : MOOD_WANTING);
    const Color natural = sensor->wants_dark ? THEME_MUSHROOM : THEME_AMBER;
    const Color color =
        sensor->color == NO_COLOR ? natural : ink_color_of_stroke(frame, sensor->color).night;
    if (mood == MOOD_HAPPY) {
        draw_celebration(stamp, color);
    }
    stamp_disc(stamp, MIDDLE, DISC_RADIUS, THEME_LAMPBLACK);
    stamp_ring(stamp, MIDDLE, SENSOR_RING_RADIUS, RING_WIDTH,
               color_with_alpha(mood == MOOD_WANTING ? COLOR_WHITE : color,
                                mood == MOOD_WANTING ? 0.18 : 0.3));
    const double progress = frame->won ? 1 : frame->progress;
    if (mood != MOOD_WANTING && progress > 0) {
        stamp_arc(stamp, SENSOR_RING_RADIUS, BADGE_GAP - 90, progress * (360 - 2 * BADGE_GAP),
                  RING_WIDTH, color);
    }
    const Color body = mood == MOOD_WANTING ? color_blend(color, 0xFF55587A, 0.6) : color;
    (sensor->wants_dark ? draw_mushroom : draw_flower)(stamp, mood, body);
    draw_badge(stamp_within(stamp, vec2(0, -DISC_RADIUS - 1), 0, 1), sensor->wants_dark, color);
    if (sensor->color != NO_COLOR) {
        draw_wanted_color(stamp_within(stamp, vec2(0, SENSOR_RING_RADIUS + 2), 0, 1), fonts,
                          color_name(sensor->color), color);
    }
}

/* How far below a point the nearest fixed ink is, or INFINITY. Loose ink passing by is ignored. */
static double drop_to_fixed_ink(const Frame *frame, Vec2 from)
{
    double drop = INFINITY;
    for (size_t i = 0; i < frame->light_scene.occluder_count; i++) {
        const Occluder *occluder = &frame->light_scene.occluders[i];
        const LightScene alone = {occluder, 1, frame->light_scene.bounds};
        const double distance = ray_cast(&alone, (Ray){from, {0, 1}}, NO_ID).distance;
        if (distance < drop) {
            const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, occluder->id);
            drop = stroke != NULL && stroke->stroke->fixed ? distance : drop;
        }
    }
    return drop;
}

void draw_stem(const DrawContext *context, const Sensor *sensor)
{
    if (sensor->wants_dark || sensor->on != NO_ID) {
        return;
    }
    const double drop = drop_to_fixed_ink(context->frame, sensor->at);
    if (drop <= DISC_RADIUS || drop > LONGEST_STEM) {
        return;
    }
    const Stamp stamp = stamp_at(context, sensor->at, 0, DISC_RADIUS);
    const double length = drop - DISC_RADIUS;
    Vec2 stem[9];
    const size_t stem_count = COUNT_OF(stem);
    for (size_t i = 0; i < stem_count; i++) {
        const double share = (double)i / (double)(stem_count - 1);
        stem[i] = vec2(0.07 * length * sin(PI * share), DISC_RADIUS + share * length);
    }
    stamp_figure(stamp, (Figure){stem, stem_count, 3.4, .color = THEME_LAMPBLACK, .rim = 1.5,
                                 .core = THEME_LEAF});
    const double size = lesser(0.6 * length, 32);
    const Figure leaf = {PETAL,
                         COUNT_OF(PETAL),
                         0.03,
                         true,
                         .color = THEME_LAMPBLACK,
                         .rim = 1.5 / size,
                         .core = THEME_LEAF};
    if (size > 12) {
        stamp_figure(stamp_within(stamp, stem[4], -155, size), leaf);
        stamp_figure(stamp_within(stamp, stem[6], -30, size), leaf);
    }
}
