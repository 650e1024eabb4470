#include "formats/svg/style.h"

#include <string.h>
#include <strings.h>

#include "formats/svg/colors.h"
#include "formats/svg/values.h"
#include "formats/text.h"

/* Ink is solid. What is fainter than this is a highlight or a shadow, and better left out. */
static const double FAINTEST = 0.25;

/* How many gradients may borrow their stops from one another, in a row. */
enum { MOST_LINKS = 8 };

/* Properties that change the picture in a way that ink cannot, unless they are "none". */
static const struct {
    const char *property, *what;
} UNSUPPORTED[] = {{"clip-path", "clipping"}, {"mask", "masks"},
                   {"filter", "filters"},     {"stroke-dasharray", "dashes"},
                   {"marker", "markers"},     {"marker-start", "markers"},
                   {"marker-mid", "markers"}, {"marker-end", "markers"}};

/* One element's style, as it is being worked out. */
typedef struct {
    const Stylist *stylist;
    const SvgElement *element;
    const Style *parent;
    Style style;
    double diagonal;
    double own_opacity;
} Cascade;

Style svg_initial_style(void)
{
    const Paint black = {COLOR_BLACK, .opacity = 1};
    return (Style){.fill = black,
                   .stroke = {.opacity = 1},
                   .color = COLOR_BLACK,
                   .stroke_width = 1,
                   .opacity = 1,
                   .stop = black};
}

static Color color_of(const Style *style, Paint paint, double *opacity)
{
    const Color color = paint.is_current ? style->color : paint.color;
    *opacity = paint.opacity * (color >> 24) / 255;
    return color;
}

/* The mean of its stops, by their opacity; or 0 if it has none. */
static Color gradient_color(const Stylist *stylist, const SvgElement *gradient)
{
    for (int i = 0; i < MOST_LINKS && gradient != NULL && gradient->first_child == NULL; i++) {
        gradient = svg_follow(stylist->job, stylist->tree, svg_href(gradient));
    }
    Rgb sum = {0};
    double weight = 0;
    double count = 0;
    for (const SvgElement *stop = gradient != NULL ? gradient->first_child : NULL;
         stop != NULL && svg_spend(stylist->job, 1); stop = stop->next) {
        Style style = svg_initial_style();
        if (svg_is(stop, "stop") && svg_style_element(stylist, stop, 1, &style)) {
            double opacity = 0;
            const Rgb rgb = color_rgb(color_of(&style, style.stop, &opacity));
            sum = rgb_add(sum, rgb_scale(rgb, (float)opacity));
            weight += opacity;
            count++;
        }
    }
    if (weight < 1e-3) {
        return 0;
    }
    const Rgb mean = rgb_scale(sum, (float)(255 / weight));
    return color_with_alpha((Color)(lroundf(mean.r) << 16 | lroundf(mean.g) << 8 | lroundf(mean.b)),
                            weight / count);
}

static Color linked_color(const Stylist *stylist, const char *link)
{
    const SvgElement *source = svg_follow(stylist->job, stylist->tree, link);
    if (source != NULL && (svg_is(source, "linearGradient") || svg_is(source, "radialGradient"))) {
        if (source->first_child == NULL || source->first_child->next != NULL) {
            svg_skip(stylist->job, "gradients (drawn in one colour)");
        }
        return gradient_color(stylist, source);
    }
    svg_skip(stylist->job, source != NULL ? "patterns (drawn in one colour)" : "broken links");
    const char *end = link + strcspn(link, ")");
    Color fallback = source != NULL ? 0xFF808080U : 0;
    svg_color(end + strspn(end, ")" TEXT_SPACES), &fallback);
    return fallback;
}

static bool read_paint(const Cascade *cascade, const char *value, Paint inherited, Paint *paint)
{
    Paint read = {.is_current = strcasecmp(value, "currentColor") == 0};
    if (strcasecmp(value, "inherit") == 0) {
        read = inherited;
    } else if (strncmp(value, "url(", 4) == 0 && !svg_is(cascade->element, "stop")) {
        read.color = linked_color(cascade->stylist, value);
    } else if (!read.is_current && strcasecmp(value, "none") != 0 &&
               !svg_color(value, &read.color)) {
        return false;
    }
    *paint = (Paint){read.color, read.is_current, paint->opacity};
    return true;
}

static bool read_opacity(const char *value, double *opacity)
{
    const bool read = svg_length(value, 1, opacity);
    *opacity = clamp(*opacity, 0, 1);
    return read;
}

/* False if the value makes no sense. A property that does not concern us is passed over. */
static bool set_property(Cascade *cascade, const char *property, const char *value)
{
    Style *style = &cascade->style;
#define IS(name) (strcasecmp(property, name) == 0)
    if (IS("fill") || IS("stroke")) {
        return IS("fill") ? read_paint(cascade, value, cascade->parent->fill, &style->fill)
                          : read_paint(cascade, value, cascade->parent->stroke, &style->stroke);
    }
    if (strcasecmp(value, "inherit") == 0) {
        return true;
    }
    if (IS("stop-color")) {
        return read_paint(cascade, value, style->stop, &style->stop);
    }
    if (IS("color")) {
        return strcasecmp(value, "currentColor") == 0 || svg_color(value, &style->color);
    }
    if (IS("stroke-width")) {
        return svg_length(value, cascade->diagonal, &style->stroke_width);
    }
    double *opacity = IS("opacity")          ? &cascade->own_opacity
                      : IS("fill-opacity")   ? &style->fill.opacity
                      : IS("stroke-opacity") ? &style->stroke.opacity
                      : IS("stop-opacity")   ? &style->stop.opacity
                                             : NULL;
    if (IS("fill-rule")) {
        style->even_odd = strcasecmp(value, "evenodd") == 0;
    } else if (IS("display")) {
        style->undisplayed = strcasecmp(value, "none") == 0;
    } else if (IS("visibility")) {
        style->invisible = strcasecmp(value, "visible") != 0;
    } else if (IS("vector-effect")) {
        style->width_is_absolute = strcasecmp(value, "non-scaling-stroke") == 0;
    }
    for (size_t i = 0; i < COUNT_OF(UNSUPPORTED); i++) {
        if (IS(UNSUPPORTED[i].property) && strcasecmp(value, "none") != 0) {
            svg_skip(cascade->stylist->job, "%s", UNSUPPORTED[i].what);
        }
    }
#undef IS
    return opacity == NULL || read_opacity(value, opacity);
}

static void declare(Cascade *cascade, Declaration declaration)
{
    if (!set_property(cascade, declaration.property, declaration.value)) {
        svg_skip(cascade->stylist->job, "the %s %s", declaration.property,
                 text_quoted(declaration.value).text);
    }
}

static bool declare_all(Cascade *cascade, DeclarationArray declarations)
{
    SvgJob *job = cascade->stylist->job;
    ARRAY_EACH (const Declaration, declaration, declarations) {
        if (!svg_spend(job, 16 + strlen(declaration->value))) {
            return false;
        }
        if (strcasecmp(declaration->property, "transform") == 0) {
            svg_skip(job, "transforms in CSS");
        }
        declare(cascade, *declaration);
    }
    return true;
}

bool svg_style_element(const Stylist *stylist, const SvgElement *element, double diagonal,
                       Style *style)
{
    Cascade cascade = {stylist, element, style, *style, diagonal, .own_opacity = 1};
    cascade.style.width_is_absolute = false;
    Arena arena = {0};
    bool affordable = svg_spend(stylist->job, 100 + element->size);
    for (const char **pair = element->attributes; affordable && *pair != NULL; pair += 2) {
        declare(&cascade, (Declaration){pair[0], text_trimmed(&arena, pair[1])});
    }
    const char *classes = svg_attribute(element, "class");
    const size_t match_cost = 2 + (classes != NULL ? strlen(classes) / 8 : 0);
    for (size_t i = 0; affordable && i < stylist->rules.count; i++) {
        const CssRule *rule = &stylist->rules.items[i];
        affordable = svg_spend(stylist->job, match_cost) &&
                     (!css_matches(rule, element) || declare_all(&cascade, rule->declarations));
    }
    const char *own = svg_attribute(element, "style");
    affordable =
        affordable && (own == NULL || declare_all(&cascade, css_declarations(&arena, own)));
    arena_free(&arena);
    *style = cascade.style;
    style->opacity *= cascade.own_opacity;
    return affordable;
}

Color svg_paint_color(SvgJob *job, const Style *style, Paint paint)
{
    double opacity = 0;
    const Color color = color_of(style, paint, &opacity);
    opacity *= style->invisible ? 0 : style->opacity;
    if (opacity > 0 && opacity < 0.99) {
        svg_skip(job, opacity < FAINTEST ? "very faint shapes" : "transparency");
    }
    return opacity < FAINTEST ? 0 : color | COLOR_BLACK;
}
