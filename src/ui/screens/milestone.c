#include "ui/screens/milestone.h"

#include "base/random.h"
#include "canvas/pixels.h"
#include "scene/rules.h"
#include "ui/screens/night_art.h"

/* In seconds. After the last, the picture holds still and the toy can rest. */
static const double FADE_IN = 0.6;
static const double LAUNCHING = 4.5, FLIGHT = 5;
static const double DAWN_BEGINS = 2.5, DAWN_ENDS = 11;
static const double STILL_AFTER = 60;

static const double BUTTON_ROW = 64;
static const Color SUNLIGHT = 0xFFFFD9A0U;
static const Color SHORE = 0xFF0D0E20U;

enum { SUNBEAMS = 9, RIPPLES = 14 };

/* A lake among hills, under a sky that is `dawn` of the way from night to morning. */
typedef struct {
    Box window;
    Vec2 horizon;  /* its middle */
    double height; /* of the sky */
    double seconds, dawn;
} Lake;

static Lake lake_in(const Widgets *widgets, double seconds, double dawn)
{
    const double height = lesser(0.72 * widgets->size.y, widgets->size.y - BUTTON_ROW - 12);
    return (Lake){widgets->window, {widgets->size.x / 2, height}, height, seconds, dawn};
}

/* Each is several faint wedges, one inside another, so that it has no edge. */
static void draw_sunbeams(Widgets *widgets, const Lake *lake)
{
    const double length = vec2_length(box_size(lake->window));
    for (int beam = 0; lake->dawn > 0.3 && beam < SUNBEAMS; beam++) {
        const double angle = -90 + 19 * (beam - (SUNBEAMS - 1) / 2.0) + 4 * sin(2.4 * beam) +
                             2 * sin(0.15 * lake->seconds + beam);
        for (int layer = 1; layer <= 3; layer++) {
            const double half = layer * (1.6 + 0.6 * sin(5.0 * beam));
            const Vec2 wedge[] = {
                widgets_point(widgets, lake->horizon),
                widgets_point(widgets,
                              vec2_along(lake->horizon, vec2_from_degrees(angle - half), length)),
                widgets_point(widgets,
                              vec2_along(lake->horizon, vec2_from_degrees(angle + half), length))};
            draw_polygon(&widgets->list, wedge, COUNT_OF(wedge),
                         color_with_alpha(SUNLIGHT, 0.012 * smoothstep(0.3, 1, lake->dawn)));
        }
    }
}

static void draw_sky(Widgets *widgets, const Lake *lake)
{
    const Box sky = {lake->window.min, {lake->window.max.x, lake->horizon.y}};
    const double dawn = lake->dawn;
    art_sky(widgets, sky, color_blend(0xFF080914U, 0xFF12163CU, dawn),
            color_blend(0xFF14183AU, 0xFF5A3A86U, dawn),
            color_blend(0xFF33285AU, 0xFFF08A62U, dawn));
    art_stars(widgets, sky, lake->seconds, 1 - 0.45 * dawn);
    widgets_clip(widgets, sky);
    draw_sunbeams(widgets, lake);
    art_glow(widgets, lake->horizon, 0.8 * lake->height, 0xFFFFB070U, 0.9 * dawn);
    const double radius = 0.05 * lake->height;
    const Vec2 sun = {lake->horizon.x, lake->horizon.y + lerp(1.2, -1.3, dawn) * radius};
    art_glow(widgets, sun, 6 * radius, SUNLIGHT, dawn);
    draw_disc(&widgets->list, widgets_point(widgets, sun), radius * widgets->scale, 0xFFFFF6DCU);
    widgets_unclip(widgets);
}

static void draw_land(Widgets *widgets, const Lake *lake)
{
    const Box window = lake->window;
    const double y = lake->horizon.y;
    const double tall = lesser(lake->height, 0.8 * box_size(window).x);
    const Box water = {{window.min.x, y}, window.max};
    art_sky(widgets, water, color_blend(0xFF221E46U, 0xFFB0626AU, lake->dawn),
            color_blend(0xFF0C0E22U, 0xFF241C50U, lake->dawn), THEME_LAMPBLACK);
    const Color far = color_blend(0xFF191B3CU, 0xFF5A3468U, lake->dawn);
    const Color near = color_blend(0xFF111329U, 0xFF2A1F4CU, lake->dawn);
    const Vec2 end = {window.max.x, y};
    art_hills(widgets, (Box){{window.min.x, y - 0.3 * tall}, end}, 1, far);
    art_hills(widgets, (Box){{window.min.x, y - 0.16 * tall}, end}, 5, near);
    art_hills(widgets, (Box){{window.min.x, y + 0.18 * tall}, end}, 1, color_with_alpha(near, 0.4));
    art_hills(widgets, (Box){{window.min.x, y + 0.1 * tall}, end}, 5, color_with_alpha(SHORE, 0.5));
    art_pines(widgets, (Box){{window.min.x, y - 0.24 * tall}, {end.x, y + 2}}, SHORE);
}

/* A light's path on the water, broken by ripples. */
static void draw_glitter(Widgets *widgets, const Lake *lake, PaperLantern light, int ripples)
{
    const double depth = lake->window.max.y - lake->horizon.y;
    for (int i = 0; light.lit > 0 && i < ripples; i++) {
        const double down = (i + 0.6 + 0.4 * sin(light.radius * 40 + 3 * i)) / ripples;
        const double sway = sin(1.3 * lake->seconds + 2.1 * i + light.radius * 9);
        const double half = light.radius * (0.5 + down) * (1 + 0.35 * sway);
        const Vec2 at = {light.at.x + 0.4 * light.radius * sin(0.9 * lake->seconds + 1.7 * i),
                         lake->horizon.y + 2 + 0.8 * depth * pow(down, 1.5)};
        draw_line(&widgets->list, widgets_point(widgets, vec2(at.x - half, at.y)),
                  widgets_point(widgets, vec2(at.x + half, at.y)), (1 + down) * widgets->scale,
                  color_with_alpha(light.color, 0.7 * light.lit * (1 - down)));
    }
}

/* Every puzzle's lantern rises from the lake to its place in an arch. One that is not solved
 * rises dark. */
static void draw_flight(const Milestone *milestone, Widgets *widgets, const Lake *lake)
{
    const ChapterMap *map = &milestone->map;
    const Vec2 arch = {0.43 * widgets->size.x, 0.8 * lake->height};
    const double size = clamp(lesser(arch.x, arch.y) / 38, 4.5, 11);
    Random random = {11};
    for (int i = 0; i < map->total.puzzles; i++) {
        const size_t index = chapter_of(map, (size_t)i);
        const Chapter *chapter = &map->chapters.items[index];
        const double along = (i + 0.5) / map->total.puzzles;
        const Vec2 way = vec2_from_degrees(lerp(198, 342, along));
        const double out = 1 + 0.085 * (i % 3 - 1) + random_between(&random, -0.03, 0.03);
        const Vec2 place = {lake->horizon.x + out * arch.x * way.x,
                            lake->horizon.y + out * arch.y * way.y};
        const Vec2 launch = {lerp(lake->horizon.x, place.x, 0.55), lake->horizon.y + 6};
        const double age = lake->seconds - LAUNCHING * random_between(&random, 0, 1);
        const double flown = 1 - pow(1 - smoothstep(0, FLIGHT, age), 2);
        const Vec2 bob = {3 * sin(0.6 * age + i), 3 * sin(0.8 * age + 2 * i)};
        const bool solved = (int)((size_t)i - chapter->first) < chapter->tally.solved;
        const PaperLantern lantern = {
            vec2_along(vec2_lerp(launch, place, flown), bob, flown),
            size * random_between(&random, 0.75, 1.2) * lerp(0.4, 1, flown), art_spectrum(along),
            solved * smoothstep(-0.6, 0.2, age) * (0.93 + 0.07 * sin(5 * age + i))};
        PaperLantern reflected = lantern;
        reflected.radius = size * (0.8 + 0.01 * (i % 40));
        reflected.lit *= 0.5;
        draw_glitter(widgets, lake, reflected, 5);
        art_lantern(widgets, lantern);
    }
}

/* The chapter's own lantern is lit by those of its puzzles, one after another. */
static void draw_lighting(const Milestone *milestone, Widgets *widgets, const Lake *lake)
{
    const Tally *tally = &milestone->map.chapters.items[milestone->chapter].tally;
    const Color color = chapter_color(&milestone->map, milestone->chapter);
    const double radius = lesser(0.085 * lake->height, 0.1 * widgets->size.x);
    const double sag = 0.17 * lake->height;
    const double half = box_size(lake->window).x / 2;
    Vec2 wire[33];
    for (int i = 0; i < (int)COUNT_OF(wire); i++) {
        const double x = i / 16.0 - 1;
        wire[i] = widgets_point(widgets, vec2(lake->horizon.x + x * half, sag * (1 - 0.8 * x * x)));
    }
    draw_polyline(&widgets->list, wire, COUNT_OF(wire), 1.4 * widgets->scale, WIDGET_DIMMED);
    const int on_the_left = (tally->puzzles + 1) / 2;
    for (int i = 0; i < tally->puzzles; i++) {
        const int step = i < on_the_left ? i - on_the_left : i - on_the_left + 1;
        const int on_this_side = step < 0 ? on_the_left : tally->puzzles - on_the_left;
        const double x = copysign(0.14 + 0.78 * abs(step) / (on_this_side + 0.6), step);
        const double lit = smoothstep(0, 0.3, lake->seconds - 0.4 - 1.0 * i / tally->puzzles);
        const double small = lesser(0.36 * radius, 0.3 * half / on_the_left);
        const Vec2 at = {lake->horizon.x + x * half, sag * (1 - 0.8 * x * x) + 1.2 * small};
        const PaperLantern lantern = {at, small, color, i < tally->solved ? lit : 0};
        draw_glitter(widgets, lake, lantern, 6);
        art_lantern(widgets, lantern);
    }
    const double lit = smoothstep(1.4, 2.1, lake->seconds);
    const PaperLantern great = {{lake->horizon.x, sag + 1.15 * radius}, radius, color, lit};
    art_glow(widgets, great.at, 1.2 * lake->height, color, 0.3 * lit);
    draw_glitter(widgets, lake, great, RIPPLES);
    art_lantern(widgets, great);
}

typedef struct {
    const char *over, *title;
    const Tally *tally;
    double opacity;
} Words;

static void draw_words(Widgets *widgets, Vec2 at, Words words)
{
    Font font = {WEIGHT_SEMIBOLD, widgets->compact ? 25 : 46};
    font.size *= lesser(0.66 * widgets->size.x / widgets_measure(widgets, font, words.title), 1);
    const Font small = widgets->compact ? FONT_LABEL : FONT_BODY;
    const double gap = widgets->compact ? 27 : 48;
    widgets_text(widgets, vec2(at.x, at.y - gap), ALIGN_CENTER, small,
                 color_with_alpha(THEME_TEXT, 0.8 * words.opacity), words.over);
    widgets_text(widgets, at, ALIGN_CENTER, font, color_with_alpha(THEME_TEXT, words.opacity),
                 words.title);
    if (words.opacity == 1) {
        tally_draw(words.tally, widgets, vec2(at.x, at.y + gap), ALIGN_CENTER, small);
    }
}

static Words words_of(const Milestone *milestone, Arena *arena)
{
    const Tally *total = &milestone->map.total;
    if (milestone->kind == MILESTONE_CHAPTER) {
        const Chapter *chapter = &milestone->map.chapters.items[milestone->chapter];
        return (Words){arena_format(arena, "End of chapter %zu", milestone->chapter + 1),
                       chapter->title, &chapter->tally, smoothstep(0.2, 1.4, milestone->seconds)};
    }
    const int dark = total->puzzles - total->solved;
    const bool perfect =
        total->stars == MOST_STARS * total->puzzles && total->met == total->challenges;
    const char *over = dark > 0 ? arena_format(arena, "%d %s still dark", dark,
                                               dark == 1 ? "lantern is" : "lanterns are")
                                : (perfect ? "Every star is yours" : "Every lantern is lit");
    return (Words){over, "The night is over", total, smoothstep(4, 7, milestone->seconds)};
}

static void describe_buttons(Milestone *milestone, Widgets *widgets, RequestArray *answers)
{
    const bool goes_on = milestone->kind == MILESTONE_CHAPTER && milestone->has_next;
    const double width = lesser(148, widgets->size.x / 2 - 8);
    const Vec2 at = {widgets->size.x / 2, widgets->size.y - (widgets->compact ? 50 : BUTTON_ROW)};
    const Box left = box_at(at.x - width - 4, at.y, width, WIDGET_SIDE);
    widgets_fill(widgets, left, 8, THEME_PANEL);
    answer_if(widgets_button(widgets, left, (ButtonLook){ICON_PUZZLE, "The map", .framed = true}) ||
                  widgets_key(widgets, 'p'),
              answers, REQUEST_PUZZLES);
    const ButtonLook onward = goes_on ? (ButtonLook){ICON_RIGHT, "Go on", .on = true}
                                      : (ButtonLook){ICON_PEN, "Make your own", .on = true};
    answer_if(widgets_button(widgets, box_at(at.x + 4, at.y, width, WIDGET_SIDE), onward) ||
                  (goes_on && widgets_key(widgets, KEY_ENTER)),
              answers, goes_on ? REQUEST_NEXT : REQUEST_NEW);
    const Box close = box_at(widgets->size.x - WIDGET_SIDE - 8, 8, WIDGET_SIDE, WIDGET_SIDE);
    if (widgets_button(widgets, close, (ButtonLook){ICON_CLOSE, .tip = "Close", .key = "Esc"}) ||
        widgets_key(widgets, KEY_ESCAPE)) {
        milestone->kind = MILESTONE_NONE;
    }
}

void milestone_describe(Milestone *milestone, Widgets *widgets, RequestArray *answers)
{
    const bool ending = milestone->kind == MILESTONE_ENDING;
    const double seconds = lesser(milestone->seconds, STILL_AFTER);
    const Lake lake =
        lake_in(widgets, seconds, ending ? smoothstep(DAWN_BEGINS, DAWN_ENDS, seconds) : 0);
    widgets->animating = widgets->animating || seconds < STILL_AFTER;
    widgets_scrim(widgets, 0);
    draw_sky(widgets, &lake);
    draw_land(widgets, &lake);
    if (ending) {
        const PaperLantern sun = {lake.horizon, 0.07 * lake.height, SUNLIGHT, lake.dawn};
        draw_glitter(widgets, &lake, sun, 2 * RIPPLES);
        draw_flight(milestone, widgets, &lake);
    } else {
        draw_lighting(milestone, widgets, &lake);
    }
    /* In an upright window, the arch has room for the words only at its foot. */
    const double in_arch = widgets->size.y > widgets->size.x ? 0.72 : 0.53;
    draw_words(widgets, vec2(lake.horizon.x, (ending ? in_arch : 0.62) * lake.height),
               words_of(milestone, &widgets->scratch));
    if (seconds < FADE_IN) {
        widgets_fill(widgets, box_grow(lake.window, 1), 0,
                     color_with_alpha(THEME_LAMPBLACK, 1 - seconds / FADE_IN));
    }
    describe_buttons(milestone, widgets, answers);
}
