/* Labels: a click starts one or changes its text, and a drag moves it. */
#include "render/label_layout.h"
#include "ui/editor/preview.h"
#include "ui/tools/tools.h"
#include "world/pick.h"

static const struct {
    const char *name;
    double size;
} SIZES[] = {{"Small", 16}, {"Medium", 24}, {"Large", 40}};

static const Label *label_under_pointer(const Editor *editor)
{
    return pick_label(world_frame(editor->world), editor->widgets.fonts, pointer_in_scene(editor),
                      pointer_reach(editor) / 2);
}

/* A label names what it stands beside, so it rides on loose ink within a letter's height. */
static const FrameStroke *carrier_of(const Editor *editor, const Label *label)
{
    const FrameStroke *stroke = pick_stroke(world_frame(editor->world), label->at, label->size);
    return stroke != NULL && !stroke->stroke->fixed && !stroke->stroke->decor ? stroke : NULL;
}

static Label set_at(const Editor *editor, Label label, Vec2 at)
{
    label.at = at;
    const FrameStroke *carrier = carrier_of(editor, &label);
    label.on = carrier != NULL ? carrier->id : NO_ID;
    return label;
}

static const Label *held_label(const Editor *editor)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->items.labels, editor->gesture.item);
}

static void move(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Label *held = held_label(editor);
    if (held != NULL) {
        Label label = set_at(editor, *held, vec2_add(gesture->grip, gesture_shift(gesture)));
        gesture_edit(editor, &(Edit){.put.labels = {&label, 1, 1}});
    }
}

static void let_go(Editor *editor)
{
    const Label *held = held_label(editor);
    if (editor->gesture.dragged) {
        move(editor);
    } else if (held != NULL) {
        typing_begin(editor, held);
    }
}

static void start_label(Editor *editor)
{
    const Label label = set_at(editor, editor->choices.label, editor->gesture.at);
    typing_begin(editor, &label);
}

static void hover(Editor *editor)
{
    const Label *under = label_under_pointer(editor);
    const Label label =
        under != NULL ? *under : set_at(editor, editor->choices.label, pointer_in_scene(editor));
    const FrameStroke *carrier = ARRAY_FIND_ID(world_frame(editor->world)->strokes, label.on);
    if (carrier != NULL) {
        preview_highlight(editor, carrier, THEME_AMBER);
    }
    if (under != NULL) {
        preview_box(editor, box_grow(label_box(editor->widgets.fonts, under), 4));
    }
}

static const GestureKind MOVING = {.tick = move, .finish = let_go, .preview = hover};
static const GestureKind PLACING = {.finish = start_label, .preview = hover};

static void press(Editor *editor)
{
    const Label *under = label_under_pointer(editor);
    Gesture *gesture = gesture_begin(editor, under != NULL ? &MOVING : &PLACING);
    if (under != NULL) {
        gesture->item = under->id;
        gesture->grip = under->at;
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    Label *choices = &editor->choices.label;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const ButtonLook look = {.label = SIZES[i].name, .on = choices->size == SIZES[i].size};
        choices->size = option_bar_button(bar, look) ? SIZES[i].size : choices->size;
    }
    option_bar_divider(bar);
    option_bar_swatches(bar, PEN_COLORS, COUNT_OF(PEN_COLORS), &choices->color);
    option_bar_divider(bar);
    if (option_bar_button(bar, (ButtonLook){ICON_SENSOR, "Sensor", "It reads the light, for a plot",
                                            .key = "9"})) {
        editor->tool = &TOOL_SENSOR;
    }
}

const Tool TOOL_LABEL = {.press = press, .hover = hover, .options = options};
