/* The lamp: a click places one, a drag from the air aims a flashlight, a drag from a bulb moves
 * it, and handles shape the light of the one that is selected. */
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/lamp_handles.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

static const double AIMING_DRAG = 3; /* times the pointer's reach: any less is a careless click */

/* A parallel lamp is a laser or a broad beam. It is for following a long way. */
static const double LASER_WIDTH = 6;
static const double LASER_INTENSITY = 8; /* enough to be spread into a rainbow */
static const double BROAD_BEAM_WIDTH = 120;
static const double BROAD_BEAM_INTENSITY = 0.6; /* dim enough for a focus to stand out */
static const double BEAM_REACHES = 4;

const Swatch LAMP_COLORS[] = {{"Warm", 0xFFFF691AU},  {"White", 0xFFFFF0DCU}, {"Cool", 0xFF1280FFU},
                              {"Red", 0xFFFF2A20U},   {"Green", 0xFF30FF48U}, {"Blue", 0xFF2438FFU},
                              {"Violet", 0xFFB440FFU}};

Lamp lamp_choices_default(void)
{
    Lamp lamp = lamp_default();
    lamp.color = LAMP_COLORS[0].color;
    lamp.intensity = 1.8;
    lamp.reach = 700;
    return lamp;
}

static const Lamp *find_lamp(const Editor *editor, Id id)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->items.lamps, id);
}

const Lamp *lamp_under_pointer(const Editor *editor)
{
    return pick_lamp(world_frame(editor->world), pointer_in_scene(editor),
                     BULB_RADIUS + pointer_reach(editor) / 2);
}

static void put_lamp(Editor *editor, Lamp lamp)
{
    gesture_edit(editor, &(Edit){.put.lamps = {&lamp, 1, 1}});
}

/* Moving */

static bool carried_lamp(Editor *editor, Lamp *lamp)
{
    const Gesture *gesture = &editor->gesture;
    const Lamp *found = find_lamp(editor, gesture->item);
    if (found == NULL || !gesture->dragged) {
        return false;
    }
    *lamp = *found;
    lamp->on = NO_ID;
    lamp->at = vec2_add(gesture->grip, gesture_shift(gesture));
    return true;
}

static void carry(Editor *editor)
{
    Lamp lamp;
    if (carried_lamp(editor, &lamp)) {
        put_lamp(editor, lamp);
    }
}

static void set_down(Editor *editor)
{
    Lamp lamp;
    if (carried_lamp(editor, &lamp)) {
        const Placement plan =
            placement_of_lamp(&editor->scratch, editor->world, &lamp, pointer_reach(editor));
        if (plan.edit.put.lamps.count > 0) {
            gesture_edit(editor, &plan.edit);
        }
    }
}

/* Shows what would carry the lamp if it were let go. */
static void show_carrier(Editor *editor, const Lamp *lamp)
{
    const Placement plan =
        placement_of_lamp(&editor->scratch, editor->world, lamp, pointer_reach(editor));
    ARRAY_EACH (const Lamp, placed, plan.edit.put.lamps) {
        const FrameStroke *carrier = ARRAY_FIND_ID(world_frame(editor->world)->strokes, placed->on);
        if (carrier != NULL && !carrier->stroke->ground) {
            preview_highlight(editor, carrier, THEME_AMBER);
        }
        if (placed->on != NO_ID) {
            preview_ring(editor, placed->at, BULB_RADIUS, THEME_AMBER);
        }
    }
}

static void preview_carrying(Editor *editor)
{
    Lamp lamp;
    if (carried_lamp(editor, &lamp)) {
        show_carrier(editor, &lamp);
    }
}

static const GestureKind CARRYING = {
    .tick = carry, .finish = set_down, .preview = preview_carrying};

void lamp_drag(Editor *editor, const Lamp *lamp)
{
    const Lamp held = *lamp;
    const bool in_hand = lamp == lamp_under_pointer(editor);
    Gesture *gesture = gesture_begin(editor, &CARRYING);
    gesture->item = held.id;
    gesture->grip = in_hand ? held.at : gesture->start;
}

void lamp_drag_nearest(Editor *editor)
{
    const Vec2 at = pointer_in_scene(editor);
    const Lamp *nearest = NULL;
    ARRAY_EACH (const Lamp, lamp, world_frame(editor->world)->items.lamps) {
        const bool movable =
            !lamp->bare && (lamp->drawn || editor_offers(editor, OFFER_DRAG_LAMPS));
        if (movable &&
            (nearest == NULL || vec2_distance(lamp->at, at) < vec2_distance(nearest->at, at))) {
            nearest = lamp;
        }
    }
    if (nearest == NULL) {
        nearest = lamp_under_pointer(editor);
    }
    if (nearest != NULL) {
        lamp_drag(editor, nearest);
    }
}

/* Placing */

static Lamp new_lamp(const Editor *editor, Vec2 at, Vec2 drag)
{
    Lamp lamp = editor->choices.lamp;
    lamp.at = at;
    const bool is_aimed = vec2_length(drag) > AIMING_DRAG * pointer_reach(editor);
    if (lamp.beam > 0) {
        lamp.direction = is_aimed ? vec2_degrees(drag) : 0;
        lamp.reach *= BEAM_REACHES;
    } else if (is_aimed) {
        lamp.direction = vec2_degrees(drag);
        lamp.spread = LAMP_BEAM_SPREAD;
        lamp.reach *= 2;
    }
    return lamp;
}

static void show_cone(Editor *editor, const Lamp *lamp, double length)
{
    if (lamp->beam > 0) {
        const Vec2 way = vec2_from_degrees(lamp->direction);
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 edge = vec2_along(lamp->at, vec2_perpendicular(way), side * lamp->beam / 2);
            preview_guide(editor, (const Vec2[]){edge, vec2_along(edge, way, length)}, 2);
        }
    } else if (lamp->spread < 360) {
        const Vec2 left = vec2_from_degrees(lamp->direction - lamp->spread / 2);
        const Vec2 right = vec2_from_degrees(lamp->direction + lamp->spread / 2);
        preview_guide(editor, (const Vec2[]){lamp->at, vec2_along(lamp->at, left, length)}, 2);
        preview_guide(editor, (const Vec2[]){lamp->at, vec2_along(lamp->at, right, length)}, 2);
    }
}

static void show_new_lamp(Editor *editor, Vec2 at, Vec2 drag)
{
    const Lamp lamp = new_lamp(editor, at, drag);
    show_carrier(editor, &lamp);
    show_cone(editor, &lamp, vec2_length(drag));
    preview_badge(editor, preview_point(editor, at),
                  lamp.beam > 0 ? ICON_BEAM : (lamp.spread < 360 ? ICON_FLASHLIGHT : ICON_LAMP),
                  THEME_TEXT);
}

static void preview_placing(Editor *editor)
{
    show_new_lamp(editor, editor->gesture.start, gesture_shift(&editor->gesture));
}

static void place(Editor *editor)
{
    const Lamp lamp = new_lamp(editor, editor->gesture.start, gesture_shift(&editor->gesture));
    const Placement plan =
        placement_of_lamp(&editor->scratch, editor->world, &lamp, pointer_reach(editor));
    if (plan.edit.put.lamps.count > 0 && gesture_edit(editor, &plan.edit)) {
        editor->selected = editor->just_placed = plan.edit.put.lamps.items[0].id;
        tip_give(editor, TIP_LAMP);
    }
}

static const GestureKind PLACING = {.finish = place, .preview = preview_placing};

/* The tool */

static void press(Editor *editor)
{
    if (lamp_handles_take(editor)) {
        return;
    }
    const Lamp *lamp = lamp_under_pointer(editor);
    if (lamp != NULL) {
        editor->selected = lamp->id;
        editor->just_placed = NO_ID;
        editor->option_bar = OPTION_BAR_TOOL;
        editor->choices.lamp.color = lamp->color;
        editor->choices.lamp.intensity = lamp->intensity;
        editor->choices.lamp.beam = lamp->beam;
        lamp_drag(editor, lamp);
    } else if (!editor_offers(editor, OFFER_LAMP)) {
        lamp_drag_nearest(editor);
    } else {
        editor->selected = NO_ID;
        gesture_begin(editor, &PLACING);
    }
}

static void hover(Editor *editor)
{
    const Lamp *lamp = lamp_under_pointer(editor);
    if (lamp != NULL) {
        preview_ring(editor, lamp->at, BULB_RADIUS, THEME_TEXT);
    } else if (editor_offers(editor, OFFER_LAMP) && !lamp_handles_hovered(editor)) {
        show_new_lamp(editor, pointer_in_scene(editor), vec2(0, 0));
    }
}

static void change_selected(Editor *editor)
{
    const Lamp *selected = find_lamp(editor, editor->selected);
    if (selected != NULL && selected->id != editor->just_placed) {
        Lamp lamp = *selected;
        lamp.color = editor->choices.lamp.color;
        lamp.intensity = editor->choices.lamp.intensity;
        lamp.beam = editor->choices.lamp.beam;
        put_lamp(editor, lamp);
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static bool beam_option(OptionBar *bar, ButtonLook look, double width, Lamp *choices)
{
    look.on = choices->beam > 0 && (choices->beam > 3 * LASER_WIDTH) == (width > 3 * LASER_WIDTH);
    const bool clicked = option_bar_button(bar, look);
    if (clicked) {
        const double intensity = width == LASER_WIDTH ? LASER_INTENSITY : BROAD_BEAM_INTENSITY;
        choices->beam = look.on ? 0 : width;
        choices->intensity = look.on ? lamp_choices_default().intensity : intensity;
    }
    return clicked;
}

static void options(Editor *editor, OptionBar *bar)
{
    Lamp *choices = &editor->choices.lamp;
    bool changed = option_bar_swatches(bar, LAMP_COLORS, COUNT_OF(LAMP_COLORS), &choices->color);
    option_bar_divider(bar);
    option_bar_label(bar, 76, "Brightness");
    changed |=
        option_bar_slider(bar, 140, NULL, &choices->intensity, 0.2, choices->beam > 0 ? 12 : 4);
    option_bar_divider(bar);
    changed |= beam_option(bar, (ButtonLook){ICON_LASER, .tip = "Laser"}, LASER_WIDTH, choices);
    changed |= beam_option(bar, (ButtonLook){ICON_BEAM, .tip = "Parallel beam"}, BROAD_BEAM_WIDTH,
                           choices);
    if (changed) {
        gesture_adjust(editor, &CHANGING);
    }
}

const Tool TOOL_LAMP = {
    .press = press, .hover = hover, .handles = lamp_handles_draw, .options = options};
