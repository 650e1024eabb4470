/* For making puzzles: draws decor or ground, or stamps a prop. */
#include "scene/limits.h"
#include "ui/editor/preview.h"
#include "ui/tools/pen_line.h"
#include "ui/tools/tools.h"

static const double DECOR_WIDTH = 3;
static const double GROUND_WIDTH = 4;
static const double GROUND_OVERHANG =
    40; /* past the scene's edges, so that none of its own shows */
static const double LEAST_SIZE = 0.3, GREATEST_SIZE = 4; /* of a prop, against its own */

/* A prop is a stroke with a name, and those that follow it with none. */
static StrokeArray nth_prop(const SceneryChoices *choices, size_t wanted)
{
    StrokeArray prop = {0};
    size_t begun = 0;
    ARRAY_EACH (Stroke, stroke, choices->props) {
        begun += stroke->name != NULL;
        if (begun == wanted + 1) {
            prop.items = prop.count++ == 0 ? stroke : prop.items;
        }
    }
    return prop;
}

static Box bounds_of(const StrokeArray *strokes)
{
    Box box = box_empty();
    ARRAY_EACH (const Stroke, stroke, *strokes) {
        for (size_t i = 0; i < stroke->point_count; i++) {
            box = box_include(box, stroke->points[i]);
        }
    }
    return box;
}

/* It stands on `foot`. A drag gives its size, and one to the left turns it round. */
static Placement stamped(Editor *editor, Vec2 foot, Vec2 drag)
{
    const SceneryChoices *choices = &editor->choices.scenery;
    StrokeArray strokes = nth_prop(choices, choices->prop);
    ARENA_DETACH(&editor->scratch, strokes);
    const Box box = bounds_of(&strokes);
    const Vec2 own_foot = {box_center(box).x, box.max.y};
    const double own_size = greater(greater(box_size(box).y, box_size(box).x / 2), 1);
    const double size =
        vec2_length(drag) > 0 ? clamp(vec2_length(drag) / own_size, LEAST_SIZE, GREATEST_SIZE) : 1;
    Id id = world_next_id(editor->world);
    ARRAY_EACH (Stroke, stroke, strokes) {
        Vec2 *points = ARENA_COPY(&editor->scratch, stroke->points, stroke->point_count);
        for (size_t i = 0; i < stroke->point_count; i++) {
            const Vec2 own = vec2_sub(points[i], own_foot);
            points[i] = vec2_along(foot, vec2(drag.x < 0 ? -own.x : own.x, own.y), size);
        }
        stroke->id = id++;
        stroke->name = NULL;
        stroke->points = points;
        stroke->width = clamp(stroke->width * size, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH);
    }
    return (Placement){.edit.put.strokes = strokes};
}

/* The line is its surface. An end that is near a side of the scene goes on past it. */
static Vec2Array filled_below(Editor *editor, Vec2Array line)
{
    const Vec2 size = editor_settings(editor)->size;
    Vec2 ends[] = {line.items[0], line.items[line.count - 1]};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i].x < GROUND_OVERHANG || ends[i].x > size.x - GROUND_OVERHANG) {
            ends[i].x += copysign(2 * GROUND_OVERHANG, ends[i].x - size.x / 2);
        }
    }
    ARENA_DETACH(&editor->scratch, line);
    ARENA_PUSH(&editor->scratch, line, ends[1]);
    ARENA_PUSH(&editor->scratch, line, vec2(ends[1].x, size.y + GROUND_OVERHANG));
    ARENA_PUSH(&editor->scratch, line, vec2(ends[0].x, size.y + GROUND_OVERHANG));
    ARENA_PUSH(&editor->scratch, line, ends[0]);
    return line;
}

static Placement planned(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const SceneryChoices *choices = &editor->choices.scenery;
    if (choices->brush == BRUSH_PROP) {
        return stamped(editor, gesture->start,
                       gesture->dragged ? gesture_shift(gesture) : vec2(0, 0));
    }
    const bool ground = choices->brush == BRUSH_GROUND;
    Stroke stroke = stroke_default();
    stroke.width = ground ? GROUND_WIDTH : DECOR_WIDTH;
    Vec2Array line = gesture->dragged ? pen_line_freehand(&editor->scratch, gesture->path,
                                                          pointer_step(editor), stroke.width, false)
                                      : (Vec2Array){&gesture->start, 1, 1};
    line = ground ? filled_below(editor, line) : line;
    stroke.points = line.items;
    stroke.point_count = line.count;
    if (ground) {
        stroke.fixed = stroke.filled = stroke.ground = true;
        return gesture->dragged ? placement_of_stroke(&editor->scratch, editor->world, &stroke)
                                : (Placement){0};
    }
    stroke.id = world_next_id(editor->world);
    stroke.decor = true;
    stroke.filled = choices->brush == BRUSH_PATCH && line.count > 2;
    stroke.color = choices->color;
    return (Placement){.edit.put.strokes = {ARENA_COPY(&editor->scratch, &stroke, 1), 1, 1}};
}

static void preview(Editor *editor)
{
    const Placement placement = planned(editor);
    preview_placement(editor, &placement);
}

static void finish(Editor *editor)
{
    const Placement placement = planned(editor);
    if (placement.edit.put.strokes.count > 0) {
        gesture_edit(editor, &placement.edit);
    } else {
        editor_notify(editor, "Drag along the top of the ground, where no loose ink is.", false);
    }
}

static const GestureKind DRAWING = {.finish = finish, .preview = preview};

static void press(Editor *editor)
{
    gesture_begin(editor, &DRAWING);
}

static void hover(Editor *editor)
{
    if (editor->choices.scenery.brush == BRUSH_PROP) {
        const Placement placement = stamped(editor, pointer_in_scene(editor), vec2(0, 0));
        preview_placement(editor, &placement);
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    static const ButtonLook BRUSHES[] = {
        [BRUSH_GROUND] = {.label = "Ground", .tip = "Drag along its top"},
        [BRUSH_DECOR] = {.label = "Decor", .tip = "A line with no body and no shadow"},
        [BRUSH_PATCH] = {.label = "Patch", .tip = "Filled decor"},
        [BRUSH_PROP] = {.label = "Props", .tip = "Click to stamp one, or drag for its size"}};
    SceneryChoices *choices = &editor->choices.scenery;
    const SceneryBrush shown = choices->brush;
    for (size_t i = 0; i < COUNT_OF(BRUSHES); i++) {
        ButtonLook look = BRUSHES[i];
        look.on = shown == i;
        look.disabled = i == BRUSH_PROP && nth_prop(choices, 0).count == 0;
        choices->brush = option_bar_button(bar, look) ? (SceneryBrush)i : choices->brush;
    }
    if (shown != BRUSH_GROUND) {
        option_bar_divider(bar);
    }
    for (size_t i = 0; shown == BRUSH_PROP && nth_prop(choices, i).count > 0; i++) {
        const ButtonLook look = {.label = nth_prop(choices, i).items[0].name,
                                 .on = choices->prop == i};
        choices->prop = option_bar_button(bar, look) ? i : choices->prop;
    }
    if (shown == BRUSH_DECOR || shown == BRUSH_PATCH) {
        option_bar_swatches(bar, PEN_COLORS, COUNT_OF(PEN_COLORS), &choices->color);
    }
}

const Tool TOOL_SCENERY = {.press = press, .hover = hover, .options = options};
