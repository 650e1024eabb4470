#include "ui/plot_panel.h"

static const Vec2 SIZE = {372, 228};
static const double COMPACT_HEIGHT = 170;
static const double PADDING = 6;
static const double AXIS_WIDTH = 44;
static const double LEGEND_HEIGHT = 28;
static const double SECONDS_SHOWN = 10;
static const double LEAST_SPAN = 0.1; /* of the values, so that a still line is not all noise */

#define FONT_AXIS ((Font){WEIGHT_MEDIUM, 11})

/* Each line belongs to the tab that is named after the series `tab`. */
static const struct {
    Series tab;
    const char *name, *unit;
    Color color;
} LINES[SERIES_COUNT] = {[SERIES_HEIGHT] = {SERIES_HEIGHT, "Height", " m", THEME_AMBER},
                         [SERIES_SPEED] = {SERIES_SPEED, "Speed", " m/s", THEME_AMBER},
                         [SERIES_KINETIC] = {SERIES_ENERGY, "Kinetic", NULL, 0xFFFF7A90U},
                         [SERIES_POTENTIAL] = {SERIES_ENERGY, "Potential", NULL, 0xFF6DB9FFU},
                         [SERIES_ELASTIC] = {SERIES_ENERGY, "Elastic", NULL, THEME_LEAF},
                         [SERIES_ENERGY] = {SERIES_ENERGY, "Energy", " J", THEME_AMBER},
                         [SERIES_READING] = {SERIES_READING, "Light", "", THEME_AMBER}};

/* The samples in sight, and how they map to the panel. */
typedef struct {
    const PlotSample *samples;
    size_t count;
    bool drawn[SERIES_COUNT];
    Box box;     /* units */
    Box ranges;  /* of seconds along x, and of values along y */
    double step; /* between the lines of the grid, in values */
} Graph;

/* The least of 1, 2 and 5 times a power of ten that is at least this. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double times = least / power;
    return power * (times <= 1 ? 1 : (times <= 2 ? 2 : (times <= 5 ? 5 : 10)));
}

static Graph graph_of(const Plot *plot, double now, Box box)
{
    const double start = greater(now - SECONDS_SHOWN, 0);
    const size_t first = plot_count_until(plot, start - 0.5 / TICKS_PER_SECOND);
    Graph graph = {.count = plot_count_until(plot, now) - first, .box = box};
    graph.samples = graph.count > 0 ? &plot->samples.items[first] : NULL;
    double low = plot->shown == SERIES_HEIGHT && graph.count > 0 ? INFINITY : 0;
    double high = plot->shown == SERIES_READING ? 1 : -low;
    for (Series series = 0; series < SERIES_COUNT; series++) {
        for (size_t i = 0; i < graph.count && LINES[series].tab == plot->shown; i++) {
            const double value = graph.samples[i].values[series];
            low = lesser(low, value);
            high = greater(high, value);
            graph.drawn[series] = graph.drawn[series] || series != SERIES_ELASTIC || value != 0;
        }
    }
    high = greater(high, low + LEAST_SPAN);
    graph.step = round_step((high - low) / 4);
    graph.ranges = (Box){{start, floor(low / graph.step) * graph.step},
                         {start + SECONDS_SHOWN, ceil(high / graph.step) * graph.step}};
    return graph;
}

static Vec2 graph_point(const Graph *graph, double seconds, double value)
{
    const Vec2 span = box_size(graph->ranges);
    return vec2(lerp(graph->box.min.x, graph->box.max.x, (seconds - graph->ranges.min.x) / span.x),
                lerp(graph->box.max.y, graph->box.min.y, (value - graph->ranges.min.y) / span.y));
}

static void draw_grid(Widgets *widgets, const Graph *graph)
{
    const Color faint = color_with_alpha(COLOR_WHITE, 0.09);
    const Box box = graph->box;
    const long lines = lround(box_size(graph->ranges).y / graph->step);
    for (long line = 0; line <= lines; line++) {
        const double value = graph->step * round(graph->ranges.min.y / graph->step + (double)line);
        const double y = graph_point(graph, 0, value).y;
        widgets_fill(widgets, box_at(box.min.x, y, box_size(box).x, 1.2), 0, faint);
        widgets_text(widgets, vec2(box.min.x - 6, y), ALIGN_RIGHT, FONT_AXIS, THEME_LABEL,
                     arena_format(&widgets->scratch, "%g", value + 0.0));
    }
    for (long second = 2 * lround(ceil(graph->ranges.min.x / 2));
         (double)second <= graph->ranges.max.x; second += 2) {
        const double x = graph_point(graph, (double)second, 0).x;
        widgets_fill(widgets, box_at(x, box.min.y, 1.2, box_size(box).y), 0, faint);
        widgets_text(widgets, vec2(x, box.max.y + 11), ALIGN_CENTER, FONT_AXIS, THEME_LABEL,
                     arena_format(&widgets->scratch, "%ld s", second));
    }
}

static void draw_series(Widgets *widgets, const Graph *graph, Series series)
{
    Vec2 *points = ARENA_TAKE(&widgets->scratch, Vec2, graph->count);
    for (size_t i = 0; i < graph->count; i++) {
        const PlotSample *sample = &graph->samples[i];
        points[i] =
            widgets_point(widgets, graph_point(graph, sample->seconds, sample->values[series]));
    }
    draw_polyline(&widgets->list, points, graph->count, 1.6 * widgets->scale, LINES[series].color);
    draw_disc(&widgets->list, points[graph->count - 1], 3 * widgets->scale, LINES[series].color);
}

/* The tab's own series shows its latest value, and the others their names. Returns the width. */
static double draw_legend(Widgets *widgets, const Graph *graph, Series series, Vec2 at)
{
    const char *text = LINES[series].name;
    if (LINES[series].unit != NULL) {
        const double value = graph->samples[graph->count - 1].values[series];
        text = arena_format(&widgets->scratch, "%.*f%s", fabs(value) < 100 ? 2 : 0, value,
                            LINES[series].unit);
    }
    widgets_text(widgets, at, ALIGN_LEFT, FONT_LABEL, LINES[series].color, text);
    return greater(widgets_measure(widgets, FONT_LABEL, text), 50) + 12;
}

static void describe_buttons(ActionContext *context, Box row)
{
    Plot *plot = &context->editor->plot;
    Widgets *widgets = &context->editor->widgets;
    double x = row.min.x;
    for (Series series = 0; series < SERIES_COUNT; series++) {
        if (LINES[series].tab == series && plot->of_sensor == (series == SERIES_READING)) {
            const ButtonLook look = {.label = LINES[series].name, .framed = series == plot->shown};
            const double width = widgets_measure(widgets, FONT_LABEL, look.label) + 18;
            if (widgets_button(widgets, box_at(x, row.min.y, width, WIDGET_SIDE), look)) {
                plot->shown = series;
            }
            x += width;
        }
    }
    const Box close = box_at(row.max.x - WIDGET_SIDE, row.min.y, WIDGET_SIDE, WIDGET_SIDE);
    const Box save = box_at(close.min.x - 64, row.min.y, 64, WIDGET_SIDE);
    answer_if(widgets_button(widgets, save, (ButtonLook){ICON_SAVE, "CSV", .tip = "Save as CSV"}),
              &context->requests, REQUEST_SAVE_PLOT);
    if (widgets_button(widgets, close, (ButtonLook){ICON_CLOSE, .tip = "Close the plot"})) {
        plot_close(plot);
    }
}

void plot_panel_describe(ActionContext *context)
{
    Editor *editor = context->editor;
    Widgets *widgets = &editor->widgets;
    if (editor->plot.item == NO_ID) {
        return;
    }
    const double margin = widgets->compact ? PADDING : 28;
    const double width = lesser(SIZE.x, widgets->size.x - 2 * margin);
    const Box panel =
        box_at(editor->plot.on_left ? margin : widgets->size.x - margin - width,
               widgets->compact ? 50 : 78, width, widgets->compact ? COMPACT_HEIGHT : SIZE.y);
    widgets_panel(widgets, panel);
    const Box box = {
        {panel.min.x + AXIS_WIDTH, panel.min.y + WIDGET_SIDE + PADDING + LEGEND_HEIGHT},
        {panel.max.x - 20, panel.max.y - 26}};
    const Graph graph = graph_of(&editor->plot, world_frame(editor->world)->seconds, box);
    draw_grid(widgets, &graph);
    Vec2 legend = {box.min.x, box.min.y - LEGEND_HEIGHT / 2};
    for (Series series = 0; series < SERIES_COUNT; series++) {
        if (graph.drawn[series]) {
            draw_series(widgets, &graph, series);
            legend.x += draw_legend(widgets, &graph, series, legend);
        }
    }
    describe_buttons(context, box_grow(panel, -PADDING));
}
